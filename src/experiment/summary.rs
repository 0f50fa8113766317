//! The statistics of one measure over many runs.

use serde::Serialize;

use crate::score::vector::norm;

/// One measure of some runs. Those that were cut short are kept apart, so that a chart can mark them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub finished: Vec<f64>,
    pub limited: Vec<f64>,
}

/// Over all the runs, limited ones included. A value that is not finite is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    pub count: usize,
    /// How many of them were cut short.
    pub limited: usize,
    pub mean: f64,
    pub median: f64,
    /// The sample standard deviation. One run has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deviation: Option<f64>,
    /// Student's 95% confidence interval for the mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<(f64, f64)>,
    pub min: f64,
    pub max: f64,
    /// The middle half of the runs lies between these.
    pub quartiles: (f64, f64),
    /// The mean without the limited runs, if any run is left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_mean: Option<f64>,
}

impl Sample {
    /// `None` without a finite value.
    pub fn summary(&self) -> Option<Summary> {
        let mut values: Vec<f64> = self.values().collect();
        values.sort_unstable_by(f64::total_cmp);
        let (count, mean) = (values.len(), mean_of(&values)?);
        let finished: Vec<f64> = finite(&self.finished).collect();
        let residuals: Vec<f64> = values.iter().map(|value| value - mean).collect();
        let deviation = (count > 1).then(|| norm(&residuals) / ((count - 1) as f64).sqrt());
        let reach = deviation.map(|deviation| student_95(count - 1) * deviation / (count as f64).sqrt());
        Some(Summary {
            count,
            limited: count - finished.len(),
            mean,
            median: quantile(&values, 0.5),
            deviation,
            interval: reach.map(|reach| (mean - reach, mean + reach)),
            min: values[0],
            max: values[count - 1],
            quartiles: (quantile(&values, 0.25), quantile(&values, 0.75)),
            finished_mean: mean_of(&finished),
        })
    }

    pub(super) fn values(&self) -> impl Iterator<Item = f64> {
        finite(&self.finished).chain(finite(&self.limited))
    }
}

pub(super) fn finite(values: &[f64]) -> impl Iterator<Item = f64> {
    values.iter().copied().filter(|value| value.is_finite())
}

/// Taken from the first value, so that equal values have exactly that mean, and no deviation.
fn mean_of(values: &[f64]) -> Option<f64> {
    let first = *values.first()?;
    Some(first + values.iter().map(|value| value - first).sum::<f64>() / values.len() as f64)
}

/// Interpolates between neighbours, as NumPy and R do by default.
fn quantile(sorted: &[f64], share: f64) -> f64 {
    let position = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[position as usize], sorted[position.ceil() as usize]);
    below + (above - below) * position.fract()
}

/// The 97.5% point of Student's t, to four digits.
fn student_95(freedom: usize) -> f64 {
    const FEW: [f64; 4] = [12.7062, 4.3027, 3.1824, 2.7764];
    // Fisher's expansion about the normal's 97.5% point, in powers of 1 / freedom.
    const SERIES: [f64; 5] = [1.959964, 2.372271, 2.822499, 2.555850, 1.589534];
    let expansion = || SERIES.iter().rev().fold(0.0, |sum, term| sum / freedom as f64 + term);
    FEW.get(freedom - 1).copied().unwrap_or_else(expansion)
}
