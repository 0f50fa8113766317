//! A line that turns about one pivot, from the slope −∞ to +∞.

/// Slopes that agree this closely differ only by rounding: no doubles describe a line between them.
const NARROWEST_GAP: f64 = 8.0 * f64::EPSILON;

/// A line through the pivot, and how to label its sides.
pub struct Turn {
    pub mistakes: usize,
    pub slope: f64,
    /// The label given to the side above the line.
    pub above: f64,
    /// The label given to the rows at the pivot.
    pub pivot_side: f64,
}

/// Counts are for the labelling with +1 above; the other labelling is wrong on the other rows.
#[derive(Default)]
pub struct Sweep {
    /// The slopes at which a wrong row becomes right, and a right row wrong.
    mended: Vec<f64>,
    broken: Vec<f64>,
    wrong_at_first: usize,
    away_from_pivot: usize,
    positives_at_pivot: usize,
    negatives_at_pivot: usize,
}

impl Sweep {
    pub fn new(points: &[[f64; 2]], labels: &[i8], pivot: [f64; 2]) -> Self {
        let mut sweep = Self::default();
        for (point, &label) in points.iter().zip(labels) {
            sweep.add(point[0] - pivot[0], point[1] - pivot[1], label > 0);
        }
        sweep
    }

    fn add(&mut self, across: f64, up: f64, positive: bool) {
        if across == 0.0 && up == 0.0 {
            self.positives_at_pivot += usize::from(positive);
            self.negatives_at_pivot += usize::from(!positive);
            return;
        }
        let starts_above = if across == 0.0 { up > 0.0 } else { across > 0.0 };
        let starts_wrong = starts_above != positive;
        self.away_from_pivot += 1;
        self.wrong_at_first += usize::from(starts_wrong);
        if across != 0.0 {
            if starts_wrong { &mut self.mended } else { &mut self.broken }.push(up / across);
        }
    }

    /// The best line, if it makes fewer mistakes than `bar`. A tie goes to the widest gap between slopes.
    pub fn best_turn(mut self, bar: usize) -> Option<Turn> {
        if self.lower_bound() >= bar {
            return None;
        }
        let (mended, broken) =
            (sorted(std::mem::take(&mut self.mended)), sorted(std::mem::take(&mut self.broken)));
        let (mut mends, mut breaks, mut from) = (0, 0, f64::NEG_INFINITY);
        let (mut best, mut best_rank) = (None, (bar, f64::NEG_INFINITY));
        while from < f64::INFINITY {
            let next = |slopes: &[f64], at: usize| slopes.get(at).copied().unwrap_or(f64::INFINITY);
            let to = next(&mended, mends).min(next(&broken, breaks));
            let wrong = self.wrong_at_first + breaks - mends;
            let rank = (self.mistakes(wrong, wrong), bearing(from) - bearing(to));
            if let Some(slope) = between(from, to).filter(|_| rank < best_rank) {
                (best, best_rank) = (Some(self.turn(wrong, slope)), rank);
            }
            mends += mended[mends..].iter().take_while(|&&slope| slope == to).count();
            breaks += broken[breaks..].iter().take_while(|&&slope| slope == to).count();
            from = to;
        }
        best
    }

    /// No line makes fewer mistakes than this. It needs no sorting, and rules out most pivots: within
    /// each sector of slopes it assumes the order of rows that would give the fewest.
    fn lower_bound(&self) -> usize {
        let sectors = self.away_from_pivot / 4 + 1;
        let tally = |slopes: &[f64]| {
            let mut counts = vec![0; sectors + 1];
            slopes.iter().for_each(|&slope| counts[(bearing(slope) * sectors as f64) as usize] += 1);
            counts
        };
        let (mut wrong, mut bound) = (self.wrong_at_first, usize::MAX);
        for (mends, breaks) in tally(&self.mended).into_iter().zip(tally(&self.broken)) {
            bound = bound.min(self.mistakes(wrong - mends, wrong + breaks));
            wrong = wrong + breaks - mends;
        }
        bound
    }

    /// The better labelling's mistakes, where the first one's count is from `least` to `most`.
    fn mistakes(&self, least: usize, most: usize) -> usize {
        least.min(self.away_from_pivot - most) + self.positives_at_pivot.min(self.negatives_at_pivot)
    }

    fn turn(&self, wrong: usize, slope: f64) -> Turn {
        let sign = |positive: bool| if positive { 1.0 } else { -1.0 };
        Turn {
            mistakes: self.mistakes(wrong, wrong),
            slope,
            above: sign(2 * wrong <= self.away_from_pivot),
            pivot_side: sign(self.positives_at_pivot >= self.negatives_at_pivot),
        }
    }
}

fn sorted(mut slopes: Vec<f64>) -> Vec<f64> {
    slopes.sort_unstable_by(f64::total_cmp);
    slopes
}

/// From 0 to 1, rising with the slope much as the angle does, and never falling even after rounding.
fn bearing(slope: f64) -> f64 {
    0.5 + (0.5 - 0.5 / (1.0 + slope.abs())).copysign(slope)
}

/// A slope well inside the gap, and not needlessly steep.
fn between(from: f64, to: f64) -> Option<f64> {
    let low = from.max(-1.0 - 3.0 * to.abs());
    let high = to.min(1.0 + 3.0 * from.abs());
    if low.is_infinite() && high.is_infinite() {
        return Some(0.0);
    }
    (high - low > NARROWEST_GAP * low.abs().max(high.abs())).then_some((low + high) / 2.0)
}
