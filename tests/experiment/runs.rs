//! An experiment's runs and curves, against single runs made one by one.

use std::cell::Cell;

use perceptron_lab::analysis::analyze;
use perceptron_lab::data::Dataset;
use perceptron_lab::data::generate::{Generator, GeneratorName, Setting, generate, split};
use perceptron_lab::experiment::{CurveSums, Design, ExperimentError, Runner, Supply, Trial};
use perceptron_lab::train::{Algorithm, Options, Order, Start, TrainError, Trainer, train};
use proptest::prelude::*;

fn noisy() -> Generator {
    Generator::from(GeneratorName::Noisy).with(Setting::TestSize, 50.0)
}

fn pocket(source: Supply, runs: u32, limit: u32) -> Design {
    let options = Options::pocket().max_updates(limit);
    Design { options, curves: true, ..Design::new(source, runs) }
}

fn whole(design: &Design) -> (Vec<Trial>, CurveSums) {
    let mut runner = Runner::new(design.clone(), 0..design.runs).unwrap();
    (runner.finish().unwrap(), runner.take_curves())
}

fn seeded(design: &Design, trial: &Trial) -> Options {
    design.options.clone().seed(trial.measures.seed)
}

#[test]
fn a_runs_seeds_give_it_again_on_fresh_data() {
    let design = pocket(Supply::Generator(noisy()), 20, 30);
    for trial in whole(&design).0 {
        let made = generate(&noisy(), trial.measures.data_seed.unwrap()).unwrap();
        let options = seeded(&design, &trial);
        assert_eq!(train(&made.train, &options, made.test.as_ref()).unwrap(), trial.outcome);

        let walker = options.algorithm(Algorithm::Pla).order(Order::RandomMistake);
        let last = train(&made.train, &walker, made.test.as_ref()).unwrap();
        assert_eq!(trial.measures.last_error, Some(last.mistakes as f64 / 60.0));
        assert_eq!(trial.measures.last_test_error, Some(last.test_mistakes.unwrap() as f64 / 50.0));
        assert_eq!(trial.measures.test_error, Some(trial.outcome.test_mistakes.unwrap() as f64 / 50.0));
        assert!(trial.measures.limited);
    }
}

#[test]
fn a_runs_seeds_give_it_again_on_a_fresh_split() {
    let rows = generate(&noisy(), 1).unwrap().train;
    let design = Design { split: Some(0.25), ..pocket(Supply::Rows(rows.clone()), 10, 30) };
    for trial in whole(&design).0 {
        let (training, test) = split(&rows, 0.25, trial.measures.data_seed.unwrap()).unwrap();
        assert_eq!(train(&training, &seeded(&design, &trial), Some(&test)).unwrap(), trial.outcome);
    }
}

#[test]
fn a_least_squares_start_that_is_solved_once_gives_the_same_runs() {
    let rows = generate(&noisy(), 1).unwrap().train;
    let mut design = pocket(Supply::Rows(rows.clone()), 10, 30);
    design.options.start = Some(Start::LeastSquares);
    for trial in whole(&design).0 {
        assert_eq!(trial.measures.data_seed, None);
        assert_eq!(train(&rows, &seeded(&design, &trial), None).unwrap(), trial.outcome);
    }
}

#[test]
fn each_run_has_the_bound_of_its_own_rows_where_the_theorem_applies() {
    let generator = GeneratorName::Separable.into();
    let mut design = Design { bound: true, ..Design::new(Supply::Generator(generator), 10) };
    for Trial { outcome, measures, .. } in whole(&design).0 {
        let rows = generate(&generator, measures.data_seed.unwrap()).unwrap().train;
        assert_eq!(measures.bound, analyze(&rows, &design.options).unwrap().bound);
        assert!(outcome.updates as f64 <= measures.bound.unwrap() && !measures.limited);
    }
    design.options.start = Some(Start::Random);
    assert!(whole(&design).0.iter().all(|trial| trial.measures.bound.is_none()));
}

#[test]
fn the_curves_are_the_mean_and_the_deviation_of_the_runs_own() {
    // Thin margins give runs of many lengths, some of them past the updates that are all sampled.
    let generator =
        Generator::from(GeneratorName::ThinMargin).with(Setting::Margin, 0.01).with(Setting::N, 150.0);
    let design = pocket(Supply::Generator(generator), 12, 1000);
    let (trials, sums) = whole(&design);
    let longest = trials.iter().map(|trial| trial.outcome.updates).max().unwrap();
    let curves = sums.means(longest);
    assert!(longest > 128 && curves.updates.last() == Some(&longest) && curves.test_error.is_none());
    assert!(curves.updates.is_sorted_by(|a, b| a < b));

    let begin = |trial: &Trial| {
        let rows = generate(&generator, trial.measures.data_seed.unwrap()).unwrap().train;
        Trainer::new(rows, &seeded(&design, trial), None).unwrap()
    };
    let (mut trainers, band): (Vec<_>, _) = (trials.iter().map(begin).collect(), curves.error.unwrap());
    for (at, &update) in curves.updates.iter().enumerate() {
        trainers.iter_mut().for_each(|trainer| trainer.seek(update));
        let errors: Vec<f64> =
            trainers.iter().map(|trainer| trainer.outcome_at_moment().mistakes as f64 / 150.0).collect();
        let mean = errors.iter().sum::<f64>() / 12.0;
        let deviation = (errors.iter().map(|error| (error - mean).powi(2)).sum::<f64>() / 11.0).sqrt();
        assert!((band.mean[at] - mean).abs() < 1e-12, "update {update}");
        assert!((band.high[at] - (mean + deviation).min(1.0)).abs() < 1e-9, "update {update}");
    }
}

#[test]
fn the_curves_take_no_more_room_for_more_runs() {
    let size = |runs| whole(&pocket(Supply::Generator(noisy()), runs, 300)).1.0.len();
    assert_eq!(size(2), size(20));
}

#[test]
fn a_design_past_a_limit_is_refused() {
    let refusal = |design: Design| Runner::new(design, 0..1).unwrap_err();
    let wide = Generator::from(GeneratorName::Blobs).with(Setting::Dims, 999.0).with(Setting::N, 6.0);
    let expected = ExperimentError::TooManyWeights { weights: 1000, limit: 20_000_000, most: 20_000 };
    assert_eq!(refusal(Design::new(Supply::Generator(wide), 20_001)), expected);
    for runs in [0, 100_001] {
        let refused = refusal(Design::new(Supply::Generator(noisy()), runs));
        assert!(matches!(refused, ExperimentError::Train(TrainError::OutOfRange { max: 100_000, .. })));
    }
    let two_test_sets = refusal(Design { split: Some(0.5), ..Design::new(Supply::Generator(noisy()), 1) });
    assert!(matches!(two_test_sets, ExperimentError::Train(TrainError::OptionsConflict { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn sharing_the_runs_out_and_pausing_them_changes_nothing(cut in 0..=8u32, looks in 1..40u32, seed: u32) {
        let mut design = pocket(Supply::Generator(noisy()), 8, 200);
        design.options.seed = Some(seed);
        let clock = Cell::new(0u32);
        let is_time_up = || clock.replace(clock.get() + 1).is_multiple_of(looks);
        let (mut trials, mut sums) = (Vec::new(), CurveSums::default());
        for numbers in [0..cut, cut..8] {
            let mut runner = Runner::new(design.clone(), numbers.clone()).unwrap();
            while trials.len() < numbers.end as usize {
                trials.extend(runner.work(&is_time_up).unwrap());
                sums.merge(&runner.take_curves());
            }
        }
        prop_assert_eq!((trials, sums), whole(&design));
    }
}

#[test]
fn a_data_seed_gives_every_run_that_one_sample_and_split() {
    let generator = Generator::from(GeneratorName::Noisy);
    let (rows, test) = split(&generate(&generator, 7).unwrap().train, 0.25, 7).unwrap();
    let named =
        Design { data_seed: Some(7), split: Some(0.25), ..pocket(Supply::Generator(generator), 5, 30) };
    assert_eq!(whole(&named), whole(&Design { test: Some(test), ..pocket(Supply::Rows(rows), 5, 30) }));
}

#[test]
fn the_curve_of_a_run_that_cycles_keeps_its_whole_range() {
    let xor = Dataset::new(vec![0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0], vec![-1, 1, 1, -1], 2).unwrap();
    let options = Options::default().max_updates(65_536);
    let design = Design { options, curves: true, ..Design::new(Supply::Rows(xor), 1) };
    let errors = whole(&design).1.means(65_536).error.unwrap().mean;
    let range = |errors: &[f64]| {
        errors.iter().fold((1.0, 0.0), |(low, high), &error| (error.min(low), error.max(high)))
    };
    // Every update below 128 is measured, and after that 32 for each doubling.
    let (cycle, doublings) = (range(&errors[64..128]), errors[128..].chunks_exact(32));
    assert!(cycle.0 < cycle.1 && doublings.len() == 9);
    doublings.for_each(|doubling| assert_eq!(range(doubling), cycle));
}
