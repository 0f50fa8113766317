//! The curve of a long run shows the range that stepping finds.

use perceptron_lab::analysis::proof;
use perceptron_lab::data::Dataset;
use perceptron_lab::data::generate::{GeneratorName, generate};
use perceptron_lab::train::Trainer;
use serde_json::{Value, json};

use crate::{options, xor};

fn explored(data: &Dataset, json: Value) -> Trainer {
    let mut trainer = Trainer::new(data.clone(), &options(json), None).unwrap();
    assert!(trainer.explore(f64::INFINITY, &|| 0.0));
    trainer
}

fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)))
}

#[test]
fn a_short_cycle_shows_its_range_all_along_the_run() {
    let data = xor();
    let mut trainer = explored(&data, json!({}));
    let (curve, steps) = (trainer.curve(), trainer.describe(1000, 8));
    let counts = range(steps.iter().map(|step| step.mistakes as f64));
    let lengths = range(steps.iter().map(|step| step.weights.iter().map(|w| w * w).sum()));
    assert!(curve.sampled && curve.full_range && counts.0 < counts.1);
    let proof = proof(&trainer);
    for part in (1000..99_000).step_by(1000).map(|from| from..from + 1100) {
        let points = curve.points.iter().filter(|point| part.contains(&point.update));
        assert_eq!(range(points.map(|point| point.mistakes as f64)), counts);
        let (low, high) =
            range(proof.iter().filter(|at| part.contains(&at.update)).map(|at| at.length.value));
        assert!((low - lengths.0).abs() + (high - lengths.1).abs() < 1e-12);
    }
}

#[test]
fn the_lowest_and_highest_counts_of_a_noisy_run_are_on_its_curve() {
    let data = generate(&GeneratorName::Noisy.into(), 1).unwrap().train;
    for algorithm in ["pla", "pocket", "averaged", "logistic"] {
        let mut trainer = explored(&data, json!({ "algorithm": algorithm, "maxUpdates": 9001 }));
        let (curve, steps) = (trainer.curve(), trainer.describe(1025, usize::MAX));
        let later = curve.points.iter().filter(|point| point.update >= 1025);
        let (shown, all) = (
            range(later.map(|point| point.mistakes as f64)),
            range(steps.iter().map(|step| step.mistakes as f64)),
        );
        assert_eq!(shown, all, "{algorithm}");
    }
}
