//! The lows and highs of a long run's measures.
//!
//! Evenly spaced samples can hide a run's range: every 128th update of a cycle of 4 is the same update.
//! So the run is cut into stretches, and each is replayed to find where each measure is least and greatest.

use crate::train::Run;

/// With this many, each stretch is a few pixels wide on a chart.
const MOST_STRETCHES: u64 = 256;
/// Where not every update can be measured, each stretch still has this many in a row measured.
const SHORTEST_WINDOW: u64 = 32;

/// A search in progress, for points of type `P`.
#[derive(Debug)]
pub struct Survey<P> {
    /// The first update of each stretch that is not done, the latest first.
    starts: Vec<u64>,
    /// How many updates are measured from the start of each stretch.
    window: u64,
    replay: Option<Run>,
    /// The lowest and the highest point of each measure in the current stretch, with their values.
    extremes: Vec<[(f64, P); 2]>,
    /// The extremes of the stretches that are done. They are in no order, and may repeat.
    pub points: Vec<P>,
    /// Whether every update is measured.
    pub is_exhaustive: bool,
}

impl<P: Copy> Survey<P> {
    /// For a run of `updates` with a checkpoint at `every` update, of which about `affordable` are measured.
    pub fn new(updates: u64, every: u64, affordable: u64) -> Self {
        let stretches = (affordable / SHORTEST_WINDOW).clamp(1, MOST_STRETCHES);
        let length = updates.div_ceil(stretches).max(1).next_multiple_of(every);
        let starts: Vec<u64> = (0..updates.div_ceil(length)).rev().map(|stretch| stretch * length).collect();
        let window = if affordable >= updates { length } else { length.min(affordable / stretches).max(1) };
        let is_exhaustive = window == length;
        Self { starts, window, replay: None, extremes: Vec::new(), points: Vec::new(), is_exhaustive }
    }

    pub fn is_complete(&self) -> bool {
        self.starts.is_empty()
    }

    /// Measures one more update. `measure` gives a point and its values, with NaN for one that it lacks.
    pub fn advance<const MEASURES: usize>(
        &mut self,
        checkpoint_at: impl FnOnce(u64) -> Run,
        measure: impl FnOnce(&Run) -> (P, [f64; MEASURES]),
    ) {
        let Some(&start) = self.starts.last() else { return };
        let run = self.replay.get_or_insert_with(|| checkpoint_at(start));
        let (point, values) = measure(run);
        self.extremes.resize(MEASURES, [(f64::INFINITY, point), (f64::NEG_INFINITY, point)]);
        for ([low, high], value) in self.extremes.iter_mut().zip(values) {
            if value < low.0 {
                *low = (value, point);
            }
            if value > high.0 {
                *high = (value, point);
            }
        }
        if run.updates() + 1 == start + self.window || !run.advance() {
            self.points.extend(self.extremes.drain(..).flatten().map(|(_, point)| point));
            self.starts.pop();
            self.replay = None;
        }
    }
}
