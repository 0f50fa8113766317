//! The mean error after each update, over many runs, in memory that does not grow with them.

use serde::Serialize;

use super::Errors;
use super::design::Prepared;
use crate::train::Run;

/// Every update below this is sampled.
const DENSE: usize = 128;
/// After that, this many are from each power of two to the next.
const PER_DOUBLING: usize = 32;

/// The update at which a sample is taken. It does not depend on a run's length, so all runs share it.
fn sampled_update(sample: usize) -> u64 {
    let Some(sparse) = sample.checked_sub(DENSE) else { return sample as u64 };
    let stride = ((DENSE / PER_DOUBLING) as u64) << (sparse / PER_DOUBLING);
    // Even steps would meet a run that cycles at the same place each time, and draw its curve flat.
    let scatter = (sparse as u64).pow(2).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    (PER_DOUBLING + sparse % PER_DOUBLING) as u64 * stride + scatter % stride
}

/// One run's mistakes at each sample so far, in the order of [`Errors::ALL`].
#[derive(Debug, Default)]
pub(super) struct Trace(Vec<[usize; Errors::ALL.len()]>);

impl Trace {
    /// Takes the run to its next sample, but not past `pause`. True once its end is recorded.
    pub fn follow(&mut self, run: &mut Run, prepared: &Prepared, pause: u64) -> bool {
        let due = sampled_update(self.0.len());
        run.advance_to(due.min(pause));
        let has_ended = run.stop().is_some();
        if has_ended || run.updates() == due {
            let count =
                |errors: Errors| errors.rows(run, prepared).map_or(0, |_| errors.mistakes(run, prepared));
            self.0.push(Errors::ALL.map(count));
        }
        has_ended
    }
}

/// Totals over runs, as a table with two columns for each of [`Errors::ALL`]. Two such tables merge
/// by adding them cell by cell; the cells are whole numbers, so the order of adding does not matter.
///
/// The first row holds the runs and their rows. Each later one holds how much the sum of the mistakes,
/// and of their squares, changes at one sample: so a run that has ended keeps its last value with no more entries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CurveSums(pub Vec<f64>);

const COLUMNS: usize = 2 * Errors::ALL.len();

/// A mean error at each sampled update, and one standard deviation to either side, within 0 and 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Band {
    pub mean: Vec<f64>,
    pub low: Vec<f64>,
    pub high: Vec<f64>,
}

/// A run that has ended counts on with its final errors.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MeanCurves {
    /// Every update up to 128, and then fewer and fewer.
    pub updates: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Band>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_error: Option<Band>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_error: Option<Band>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_test_error: Option<Band>,
}

impl CurveSums {
    pub(super) fn add(&mut self, Trace(samples): Trace, run: &Run, prepared: &Prepared) {
        self.grow((samples.len() + 1) * COLUMNS);
        for (column, errors) in Errors::ALL.into_iter().enumerate() {
            let Some(rows) = errors.rows(run, prepared) else { continue };
            let mut add =
                |row: usize, pair: [f64; 2]| add_cells(&mut self.0[row * COLUMNS + 2 * column..], &pair);
            add(0, [1.0, rows as f64]);
            let mut before = 0.0;
            for (sample, mistakes) in samples.iter().enumerate() {
                let now = mistakes[column] as f64;
                add(sample + 1, [now - before, now * now - before * before]);
                before = now;
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.grow(other.0.len());
        add_cells(&mut self.0, &other.0);
    }

    /// `longest` is the most updates that any of the runs made.
    pub fn means(&self, longest: u64) -> MeanCurves {
        let samples = (self.0.len() / COLUMNS).saturating_sub(1);
        let updates = (0..samples).map(|sample| sampled_update(sample).min(longest)).collect();
        let [error, test_error, last_error, last_test_error] =
            std::array::from_fn(|column| self.band(column));
        MeanCurves { updates, error, test_error, last_error, last_test_error }
    }

    fn band(&self, column: usize) -> Option<Band> {
        let mut pairs = self.0.chunks_exact(COLUMNS).map(|row| (row[2 * column], row[2 * column + 1]));
        let (runs, all_rows) = pairs.next().filter(|&(runs, _)| runs > 0.0)?;
        let (mut sum, mut squares, mut band) = (0.0, 0.0, Band::default());
        for (sum_change, squares_change) in pairs {
            (sum, squares) = (sum + sum_change, squares + squares_change);
            let variance = (squares - sum * sum / runs).max(0.0) / (runs - 1.0).max(1.0);
            let (mean, deviation) = (sum / all_rows, variance.sqrt() * runs / all_rows);
            band.mean.push(mean);
            band.low.push((mean - deviation).max(0.0));
            band.high.push((mean + deviation).min(1.0));
        }
        Some(band)
    }

    fn grow(&mut self, length: usize) {
        self.0.resize(length.max(self.0.len()), 0.0);
    }
}

fn add_cells(cells: &mut [f64], others: &[f64]) {
    cells.iter_mut().zip(others).for_each(|(cell, other)| *cell += other);
}
