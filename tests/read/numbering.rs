//! Features keep the numbers that their file gives them.

use perceptron_lab::check::{Habit, Submission, check_answer};
use perceptron_lab::data::read::ReadOptions;
use perceptron_lab::train::Options;

use crate::{named, plain, reading};

const SKIPS_THREE: &str = "1 1:1 4:3\n-1 1:2 2:1\n1 4:2\n-1 2:4\n";

#[test]
fn numbers_are_given_only_where_they_differ_from_places() {
    let numbers = |text, features: &[&str]| {
        let features = named(features).filter(|features| !features.is_empty());
        reading(text, ReadOptions { features, ..ReadOptions::default() }).data.about.feature_numbers
    };
    assert_eq!(numbers(SKIPS_THREE, &[]), Some(vec![1, 2, 4]));
    assert_eq!(numbers("1 0:1 3:3\n-1 0:2", &[]), Some(vec![1, 4]));
    assert_eq!(numbers("5,6,7,1\n8,9,2,-1", &["3", "1"]), Some(vec![3, 1]));
    assert_eq!(numbers("1,5,6\n-1,8,9\n1,2,3", &[]), None);
    assert_eq!(numbers("x1,x4,y\n5,6,1\n8,9,0", &[]), Some(vec![1, 4]));
    assert_eq!(numbers("a,b,y\n5,6,1\n8,9,0", &["b"]), None);
}

#[test]
fn an_answer_may_have_a_weight_for_every_index() {
    let data = plain(SKIPS_THREE).data;
    let habits = |weights: &[f64]| {
        let answer = Submission { weights: Some(weights.to_vec()), ..Submission::default() };
        let report = check_answer(&data, &Options::default(), &answer).unwrap();
        report.matches.first().map(|found| found.habits.clone())
    };
    // By hand: row 1 gives (1, 1, 0, 0, 3), and row 2 takes (1, 2, 1, 0, 0) from it.
    assert_eq!(habits(&[0.0, -1.0, -1.0, 0.0, 3.0]), Some(vec![]));
    assert_eq!(habits(&[0.0, -1.0, -1.0, 0.0, 3.0, 0.0, 0.0]), Some(vec![]));
    assert_eq!(habits(&[0.0, -1.0, -1.0, 3.0]), Some(vec![]));
    assert_eq!(habits(&[-1.0, -1.0, 0.0, 3.0, 0.0]), Some(vec![Habit::BiasLast]));
    assert_eq!(habits(&[0.0, -1.0, -1.0, 7.0, 3.0]), None);
}
