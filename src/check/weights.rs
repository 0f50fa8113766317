//! Whether printed weights are a run's, rounded, rearranged or at another learning rate.

use super::Habit;
use crate::data::Dataset;
use crate::score::vector::largest;
use crate::train::Run;
use crate::train::decimal::{places_of, power_of_ten};

/// Programs that compute in 32-bit floats drift by about this share of the largest weight.
const DRIFT: f64 = 1e-5;
/// However few digits were typed, a weight must be within this share of the largest.
const COARSEST: f64 = 0.02;

/// The habits under which `given` are the run's weights, and the learning rate if it must differ.
pub fn explain_weights(data: &Dataset, run: &Run, given: &[f64]) -> Option<(Vec<Habit>, Option<f64>)> {
    let settings = run.settings();
    let rate_only_scales = settings.rule().scale_free && settings.starts_at_zero();
    let tolerance = tolerance(given);
    for (mut habits, weights) in layouts(data, run, given.len()) {
        let agrees =
            |factor: f64| weights.iter().zip(given).all(|(w, given)| (w * factor - given).abs() <= tolerance);
        if agrees(1.0) {
            return Some((habits, None));
        }
        let Some(ratio) = ratio(&weights, given).filter(|_| rate_only_scales) else { continue };
        let exact_rate = ratio.abs() * settings.learning_rate;
        let mut rates = [settings.learning_rate, rounded(exact_rate, 1), rounded(exact_rate, 2)].into_iter();
        if let Some(rate) = rates.find(|rate| agrees((rate / settings.learning_rate).copysign(ratio))) {
            habits.extend((ratio < 0.0).then_some(Habit::ClassesSwapped));
            return Some((habits, (rate != settings.learning_rate).then_some(rate)));
        }
    }
    None
}

/// The ways in which a program might print the run's weights as `length` numbers.
fn layouts(data: &Dataset, run: &Run, length: usize) -> Vec<(Vec<Habit>, Vec<f64>)> {
    let mut layouts = Vec::new();
    for (whose, weights) in [(None, run.answer()), (Some(Habit::LastWeights), run.weights())] {
        let mut add =
            |habit: Option<Habit>, printed| layouts.push((whose.into_iter().chain(habit).collect(), printed));
        let (bias, rest) = weights.split_at(1);
        for rest in printed_forms(data, rest, length.saturating_sub(1)) {
            add(None, [bias, &rest].concat());
            add(Some(Habit::BiasLast), [&rest, bias].concat());
        }
        for rest in printed_forms(data, rest, length) {
            add((run.settings().x0 != 0.0).then_some(Habit::BiasLeftOut), rest);
        }
    }
    layouts
}

/// The features' weights as `length` numbers: as they are, or at the file's own numbers with zeros between.
fn printed_forms(data: &Dataset, weights: &[f64], length: usize) -> Vec<Vec<f64>> {
    let spread = numbers_within(data, weights.len(), length).map(|numbers| {
        let mut spread = vec![0.0; length];
        numbers.iter().zip(weights).for_each(|(&number, &weight)| spread[number as usize - 1] = weight);
        spread
    });
    (weights.len() == length).then(|| weights.to_vec()).into_iter().chain(spread).collect()
}

/// The file's numbers for the features, if each of the `terms` is a feature and none is past `length`.
pub fn numbers_within(data: &Dataset, terms: usize, length: usize) -> Option<&[u32]> {
    let fits = |&number: &u32| (1..=length).contains(&(number as usize));
    data.about.feature_numbers.as_deref().filter(|numbers| numbers.len() == terms && numbers.iter().all(fits))
}

/// Half a unit in the last place that was typed.
fn tolerance(given: &[f64]) -> f64 {
    let rounding = places_of(given).map_or(0.0, |places| 0.5 / power_of_ten(places));
    rounding.min(COARSEST * largest(given)) + DRIFT * largest(given)
}

/// `given` over `weights`, at the largest weight, where rounding matters least.
fn ratio(weights: &[f64], given: &[f64]) -> Option<f64> {
    let size = largest(weights);
    let (weight, given) = weights.iter().zip(given).find(|(weight, _)| weight.abs() == size)?;
    Some(given / weight).filter(|ratio| ratio.is_normal())
}

fn rounded(value: f64, significant_digits: i32) -> f64 {
    let scale = libm::pow(10.0, f64::from(significant_digits - 1) - libm::floor(libm::log10(value)));
    libm::round(value * scale) / scale
}
