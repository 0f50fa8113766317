//! Showing quickly that a w makes too many mistakes for the pocket, as nearly every w does.
//!
//! That takes only enough sure mistakes, from any rows. So the rows most likely to be wrong come first:
//! those on the wrong side of the mean of the w asked about so far, which is a good line.

use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::i32x4;

use super::sieve::{BLOCK, Pair, Probe, Tile, add_tile, first_cell, products, splat};

/// Sorting costs about this many sweeps, so the first sort waits until as many w have been tested.
const FIRST_SORT: u64 = 32;
/// How much longer each sort waits than the one before.
const BACKOFF: u64 = 8;
/// The fewest blocks between two looks at the count.
const SHORTEST_STRETCH: usize = 4;
/// From this many pairs in a row, a sweep here costs nearly as much as a full count.
const WIDE: usize = 8;

#[derive(Debug, Default)]
pub struct Suspects {
    /// The sieve's rows in a better order. Empty before the first sort.
    sorted: Vec<Tile>,
    /// The sum of the rounded w since the last sort.
    total: Vec<[i64; 2]>,
    asked: u64,
    sorts: u32,
    /// A sweep that proves nothing is wasted, and a w that nearly enters the pocket is often followed by another.
    was_close: bool,
}

impl Suspects {
    /// True only if the rows of `tiles` hold `bar` mistakes or more. False proves nothing.
    #[inline(never)]
    pub fn surely_reach(&mut self, bar: usize, tiles: &[Tile], probe: &Probe) -> bool {
        self.learn(tiles, &probe.w);
        if std::mem::take(&mut self.was_close) {
            return false;
        }
        let (tiles, w) = (if self.sorted.is_empty() { tiles } else { &self.sorted }, &*probe.w);
        let (mut rest, mut count) = (tiles, 0);
        while count < bar && !rest.is_empty() {
            // Fewer blocks than these hold too few rows to reach `bar` mistakes.
            let blocks = ((bar - count) / BLOCK).max(SHORTEST_STRETCH);
            let (stretch, later) = rest.split_at(rest.len().min(blocks.saturating_mul(w.len())));
            count += count_sure_mistakes(stretch, w, probe.bound);
            rest = later;
        }
        self.was_close = count < bar && w.len() >= WIDE;
        count >= bar
    }

    fn learn(&mut self, tiles: &[Tile], w: &[Pair]) {
        self.total.resize(w.len(), [0; 2]);
        for (total, pair) in self.total.iter_mut().zip(w) {
            *total = [total[0] + i64::from(pair[0]), total[1] + i64::from(pair[1])];
        }
        self.asked += 1;
        if self.asked == FIRST_SORT * BACKOFF.pow(self.sorts) {
            let mean = |total: i64| (total / self.asked as i64) as i16;
            let mean: Vec<Pair> = self.total.drain(..).map(|total| total.map(mean)).collect();
            self.sorted = sort_by_product(tiles, &mean);
            (self.asked, self.sorts) = (0, self.sorts + 1);
        }
    }
}

#[inline(never)]
fn count_sure_mistakes(tiles: &[Tile], w: &[Pair], bound: i32) -> usize {
    let (offset, mut counts) = (splat(bound), i32x4::ZERO);
    let mut count = |[a, b, c, d]: [i32x4; 4]| counts -= ((a >> 31) + (b >> 31)) + ((c >> 31) + (d >> 31));
    if let &[first, second] = w {
        for [left, right] in tiles.as_chunks().0 {
            count(add_tile(add_tile([offset, offset, offset, offset], left, first), right, second));
        }
    } else {
        tiles.chunks_exact(w.len()).for_each(|block| count(products(block, w, offset)));
    }
    counts.reduce_add() as usize
}

/// A counting sort of the rows, ascending, on the top byte of their product with `w`.
#[inline(never)]
fn sort_by_product(tiles: &[Tile], w: &[Pair]) -> Vec<Tile> {
    let (pairs, mut places) = (w.len(), vec![0; 256]);
    let mut keys = vec![[0u8; BLOCK]; tiles.len() / pairs];
    for (keys, block) in keys.iter_mut().zip(tiles.chunks_exact(pairs)) {
        let products: [i32; BLOCK] = cast(products(block, w, i32x4::ZERO));
        for (key, product) in keys.iter_mut().zip(&products) {
            *key = ((product >> 24) + 128) as u8;
            places[usize::from(*key)] += 1;
        }
    }
    places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
    let mut sorted = tiles.to_vec();
    let (from, to): (&[Pair], &mut [Pair]) = (cast_slice(tiles), cast_slice_mut(&mut sorted));
    for (row, &key) in keys.as_flattened().iter().enumerate() {
        let place = &mut places[usize::from(key)];
        let (source, target) = (first_cell(row, pairs), first_cell(*place, pairs));
        *place += 1;
        for pair in 0..pairs {
            to[target + pair * BLOCK] = from[source + pair * BLOCK];
        }
    }
    sorted
}
