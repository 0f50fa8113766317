//! Samples counted into the same bins.

use serde::Serialize;

use super::summary::finite;
use super::{Sample, Summary};

/// A value this many interquartile ranges above the upper quartile goes into one last, open bin.
/// Update counts have such long tails that most runs would otherwise share the first bar.
const FENCE: f64 = 5.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Histogram {
    /// One more than there are bins. A bin holds its lower edge.
    pub edges: Vec<f64>,
    pub bins: Vec<Bin>,
    /// For each sample.
    pub counts: Vec<Counts>,
}

/// A bin as a reader would name it: for counts, by the first and the last that it can hold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Bin {
    pub from: f64,
    /// Absent in a last bin that also holds all that lies past its upper edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<f64>,
}

/// The runs in each bin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Counts {
    pub finished: Vec<u32>,
    pub limited: Vec<u32>,
}

/// Bins of a round width, at most about `most` of them.
///
/// Values that are whole multiples of 1 / `per_unit`, as errors over that many rows are, get bins
/// that each hold equally many such multiples. Otherwise the bars would alternate in height, which the data do not.
pub fn histogram(samples: &[Sample], per_unit: f64, most: u32) -> Histogram {
    let summaries: Vec<Summary> = samples.iter().filter_map(Sample::summary).collect();
    let Some(low) = summaries.iter().map(|summary| summary.min).reduce(f64::min) else {
        return Histogram::default();
    };
    let high = summaries.iter().map(fenced_max).fold(low, f64::max);
    let on_grid =
        per_unit > 0.0 && samples.iter().flat_map(Sample::values).all(|value| is_whole(value * per_unit));
    let ruler = Ruler::new(low, high, on_grid.then_some(per_unit), most.max(1).into());

    let (first, last) = (ruler.index(low), ruler.index(high));
    let is_open = summaries.iter().any(|summary| summary.max >= ruler.edge(last + 1));
    let last = last + i64::from(is_open);
    let edges: Vec<f64> = (first..=last + 1).map(|index| ruler.edge(index)).collect();
    let bins = (first..=last).map(|index| ruler.bin(index, is_open && index == last)).collect();
    let counts = samples
        .iter()
        .map(|sample| Counts {
            finished: count(&sample.finished, &edges),
            limited: count(&sample.limited, &edges),
        })
        .collect();
    Histogram { edges, bins, counts }
}

/// Allows for rounding. A very large value does not count, since rounding would make any of those whole.
fn is_whole(value: f64) -> bool {
    value.abs() < 1e12 && (value.round() - value).abs() <= value.abs() * 1e-14
}

fn fenced_max(summary: &Summary) -> f64 {
    let (lower, upper) = summary.quartiles;
    if upper > lower { summary.max.min(upper + FENCE * (upper - lower)) } else { summary.max }
}

fn count(values: &[f64], edges: &[f64]) -> Vec<u32> {
    let inner_edges = &edges[1..edges.len() - 1];
    let mut counts = vec![0; edges.len() - 1];
    for value in finite(values) {
        counts[inner_edges.partition_point(|&edge| edge <= value)] += 1;
    }
    counts
}

/// Endless bins, each `digit` × 10^`power` wide, with bin 0 beginning at zero.
struct Ruler {
    digit: f64,
    power: f64,
    /// For values on a grid, its steps in a unit. The width is then in steps.
    grid: Option<f64>,
}

impl Ruler {
    fn new(low: f64, high: f64, grid: Option<f64>, most: f64) -> Self {
        let (spread, size) = (high / most - low / most, low.abs().max(high.abs()));
        let least = match grid {
            Some(steps) => (spread * steps).max(1.0),
            // Values that differ by rounding alone are one bar.
            None if spread < size * 1e-9 => size / most,
            None => spread,
        };
        let least = least.max(1e-305);
        let power = libm::floor(libm::log10(least));
        let fits = |digit: &f64| digit * libm::pow(10.0, power) >= least;
        Self { digit: [1.0, 2.0, 5.0].into_iter().find(fits).unwrap_or(10.0), power, grid }
    }

    /// Dividing by a power of ten gives 0.3 where multiplying by 0.1 would not.
    fn start(&self, index: i64) -> f64 {
        let (digits, scale) = (index as f64 * self.digit, libm::pow(10.0, self.power.abs()));
        if self.power < 0.0 { digits / scale } else { digits * scale }
    }

    /// On a grid, edges lie halfway between its values.
    fn edge(&self, index: i64) -> f64 {
        self.grid.map_or(self.start(index), |steps| (self.start(index) - 0.5) / steps)
    }

    fn index(&self, value: f64) -> i64 {
        let near = (value * self.grid.unwrap_or(1.0) / self.start(1)).round() as i64;
        near - i64::from(self.edge(near) > value)
    }

    fn bin(&self, index: i64, is_open: bool) -> Bin {
        let (start, end) = (self.start(index), self.start(index + 1));
        let (from, to) = self.grid.map_or((start, end), |steps| (start / steps, (end - 1.0) / steps));
        Bin { from, to: (!is_open).then_some(to) }
    }
}
