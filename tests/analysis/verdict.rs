use perceptron_lab::analysis::Analysis;
use perceptron_lab::data::Dataset;
use proptest::prelude::*;

use crate::oracles::largest_margin;
use crate::{cases, generated, grid, mapped, margins, verdict};

fn near(found: f64, expected: f64) -> bool {
    (found / expected - 1.0).abs() < 1e-5
}

fn subset(data: &Dataset, numbers: &[usize]) -> Dataset {
    let x = numbers.iter().flat_map(|&number| data.row(number).unwrap().0).copied().collect();
    Dataset::new(x, numbers.iter().map(|number| data.y()[number - 1]).collect(), data.dims()).unwrap()
}

fn assert_agrees_with_clarabel(data: &Dataset) {
    let (found, expected) = (verdict(data, "{}"), largest_margin(data));
    assert_eq!(found.separable, Some(expected.is_some()));
    if let Some(margin) = expected {
        let attained = margins(data, &found.separator.unwrap()).into_iter().fold(f64::INFINITY, f64::min);
        assert!(near(found.margin.unwrap(), margin) && near(attained, margin));
        assert!(near(largest_margin(&subset(data, &found.support.unwrap())).unwrap(), margin));
    } else {
        let witness = found.witness.unwrap();
        assert!(witness.len() <= data.dims() + 2);
        assert_eq!(largest_margin(&subset(data, &witness)), None);
    }
}

fn any_grid() -> impl Strategy<Value = Dataset> {
    (1..=6usize).prop_flat_map(|dims| grid(dims, 3 * dims + 3))
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn it_agrees_with_clarabel_on_degenerate_grids(data in any_grid()) {
        assert_agrees_with_clarabel(&data);
    }

    #[test]
    fn units_and_offsets_do_not_change_the_verdict(
        data in any_grid(),
        powers in prop::collection::vec(-480..480, 6),
    ) {
        let expected = verdict(&data, "{}").separable;
        let changed = [
            mapped(&data, |x, _| (x + 11.0) / 1000.0),
            mapped(&data, |x, _| x + 1e8),
            mapped(&data, |x, at| x * 2f64.powi(powers[at] / 10)),
            mapped(&data, |x, at| x * 2f64.powi(powers[at])),
            mapped(&data, |x, _| x * 2f64.powi(990)),
            mapped(&data, |x, _| x * 2f64.powi(-990)),
        ];
        for (at, data) in changed.iter().enumerate() {
            prop_assert_eq!(verdict(data, "{}").separable, expected, "change {}", at);
        }
        prop_assert_eq!(verdict(&changed[0], r#"{"standardize":true}"#).separable, expected);
    }
}

#[test]
fn it_agrees_with_clarabel_on_long_decimals_and_wide_data() {
    for (seed, (rows, dims, flips)) in
        [(300, 2, 0), (2500, 3, 0), (2500, 3, 9), (150, 12, 25), (20, 60, 5)].into_iter().enumerate()
    {
        let json = format!(r#"{{"generator":"random-line","n":{rows},"dims":{dims},"flips":{flips}}}"#);
        assert_agrees_with_clarabel(&generated(&json, seed as u32));
    }
}

#[test]
fn repeated_and_dependent_columns_do_not_hide_a_witness() {
    let data = generated(r#"{"generator":"random-line","n":200,"dims":8,"flips":60}"#, 1);
    let widened = |row: usize| {
        let one_hot = (0..5).map(move |level| f64::from(row % 5 == level));
        let (x, _) = data.row(row + 1).unwrap();
        x.iter().copied().chain([x[0], 0.0, 7.0]).chain(one_hot)
    };
    let wide = Dataset::new((0..200).flat_map(widened).collect(), data.y().to_vec(), 16).unwrap();
    assert_agrees_with_clarabel(&wide);
    assert_eq!(verdict(&wide, r#"{"standardize":true}"#).separable, Some(false));
}

#[test]
fn a_point_with_both_labels_is_the_witness_at_any_degree() {
    let data = generated(r#"{"generator":"semi-circles","n":150}"#, 1);
    let twinned =
        Dataset::new([data.x(), data.row(7).unwrap().0].concat(), [data.y(), &[-1]].concat(), 2).unwrap();
    assert_eq!(verdict(&twinned, r#"{"degree":10}"#).witness, Some(vec![7, 151]));
}

#[test]
fn neighbouring_large_numbers_are_separable_with_the_exact_margin() {
    for low in [1e4, 1e8, 1e10] {
        let found = verdict(&Dataset::from_rows(&[([low], -1), ([low + 1.0], 1)]).unwrap(), "{}");
        // The shortest w is (−(2·low + 1), 2).
        assert!(near(found.margin.unwrap(), 1.0 / f64::hypot(2.0 * low + 1.0, 2.0)), "{found:?}");
        assert_eq!(found.support, Some(vec![1, 2]));
    }
}

#[test]
fn collinear_decimals_are_inseparable_and_a_bend_of_one_digit_is_not() {
    let with_middle = |y| Dataset::from_rows(&[([0.1, 0.3], 1), ([0.2, y], -1), ([0.3, 0.9], 1)]).unwrap();
    assert_eq!(verdict(&with_middle(0.6), "{}").witness, Some(vec![1, 2, 3]));
    assert_eq!(verdict(&with_middle(0.600000001), "{}").separable, Some(true));
    assert_ne!(verdict(&with_middle(0.6f64.next_up()), "{}").separable, Some(false));
}

#[test]
fn a_gap_that_rounding_could_close_is_undecided() {
    let found = verdict(&Dataset::from_rows(&[([1.0], -1), ([1f64.next_up()], 1)]).unwrap(), "{}");
    assert_eq!((found.separable, found.separator, found.witness), (None, None, None));
}

#[test]
fn the_options_shape_the_inputs() {
    let data = Dataset::from_rows(&[([0.0], -1), ([2.0], 1)]).unwrap();
    assert_eq!(verdict(&data, r#"{"x0":0}"#).witness, Some(vec![1]));
    let (plain, scaled) = (verdict(&data, "{}"), verdict(&data, r#"{"scale":0.5}"#));
    assert!(near(plain.radius, 5f64.sqrt()) && near(plain.bound.unwrap(), 10.0));
    let mut halved = plain.clone();
    (halved.radius, halved.margin) = (plain.radius / 2.0, plain.margin.map(|margin| margin / 2.0));
    assert_eq!(scaled, halved);
}

#[test]
fn no_rows_are_separable() {
    let found = verdict(&generated(r#"{"generator":"empty"}"#, 1), "{}");
    let mut expected = Analysis::default();
    expected.separable = Some(true);
    assert_eq!(found, expected);
}

#[test]
fn the_built_in_sets_are_what_their_names_promise() {
    for (seed, rows) in (0..40).flat_map(|seed| [(seed, 6), (seed, 50)]) {
        let set = |name: &str| generated(&format!(r#"{{"generator":"{name}","n":{rows}}}"#), seed);
        for name in ["separable", "thin-margin", "credit", "random-line", "semi-circles"] {
            assert_eq!(verdict(&set(name), "{}").separable, Some(true), "{name} {seed}");
        }
        for name in ["noisy", "xor", "ring"] {
            assert_eq!(verdict(&set(name), "{}").separable, Some(false), "{name} {seed}");
        }
        for name in ["xor", "ring"] {
            assert_eq!(verdict(&set(name), r#"{"degree":2}"#).separable, Some(true), "{name} {seed}");
        }
    }
}

#[test]
fn the_margin_setting_squeezes_the_gap() {
    for margin in [0.01, 0.05, 0.2, 0.8] {
        let found =
            verdict(&generated(&format!(r#"{{"generator":"separable","margin":{margin}}}"#), 1), "{}");
        let w = found.separator.unwrap();
        let half_width = found.margin.unwrap() / w[1].hypot(w[2]);
        assert!((margin..margin + 0.05).contains(&half_width), "{margin}: {half_width}");
    }
}
