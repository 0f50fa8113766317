//! "Check my answer": finds the conventions under which a student's own program gives their result.
//!
//! ```
//! use perceptron_lab::check::{Submission, check_answer};
//! use perceptron_lab::data::Dataset;
//! use perceptron_lab::train::Options;
//!
//! let data = Dataset::from_rows(&[([3.0, 3.0], 1), ([4.0, 3.0], 1), ([1.0, 1.0], -1)])?;
//! let answer = Submission { weights: Some(vec![-1.5, 0.5, 0.5]), ..Submission::default() };
//! let report = check_answer(&data, &Options::default(), &answer)?;
//! assert_eq!(report.matches[0].changes.learning_rate, Some(0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod finding;
mod parting;
mod weights;

use serde::{Deserialize, Serialize};

pub use finding::{Finding, Habit};
pub use parting::Parting;

use crate::data::Dataset;
use crate::train::{Inputs, Options, Order, Tie, TrainError};
use candidates::candidates;

/// More explanations than this, all equally good, would not help anyone.
const MOST_MATCHES: usize = 3;

/// What a student's program gave. Any part may be left out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify), tsify(rename = "Answer"))]
#[serde(default, expecting = "struct Answer")]
pub struct Submission {
    pub updates: Option<u32>,
    /// The final weights, to as many digits as were printed.
    pub weights: Option<Vec<f64>>,
    /// The rows that it updated on, in turn: all of them, or the first few.
    pub rows: Option<Vec<u32>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The simplest conventions that give the whole answer.
    pub matches: Vec<Finding>,
    /// If there are none, the run that comes nearest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Finding>,
    /// Where the student's rows leave every known order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parting: Option<Parting>,
    /// If there are no matches and no rows to go by, the update counts of the usual conventions.
    pub usual: Vec<Usual>,
    /// The training rows that the student's weights get wrong, if they have a bias to put first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<usize>,
}

/// What a fixed order and a tie rule give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Usual {
    pub order: Order,
    pub tie: Tie,
    pub updates: u64,
}

/// Why an answer cannot be checked.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CheckError {
    #[error("Give the number of updates, the final weights or the rows to check.")]
    EmptyAnswer,
    #[error("The list of rows does not fit the {rows} rows of these data, counted from 0 or from 1.")]
    RowsDoNotFit { rows: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Train(#[from] TrainError),
}

/// Searches outward from `options`, so that the explanation with the fewest changes wins.
///
/// # Errors
/// If nothing is submitted, the rows or the weights do not fit the data, or an option is not valid.
pub fn check_answer(
    data: &Dataset,
    options: &Options,
    submission: &Submission,
) -> Result<Report, CheckError> {
    if *submission == Submission::default() {
        return Err(CheckError::EmptyAnswer);
    }
    let mistakes = count_mistakes(data, options, submission)?;
    let findings = search(data, options, submission)?;
    let nearest =
        |wanted: &dyn Fn(&&Finding) -> bool| findings.iter().filter(wanted).min_by_key(|found| found.rank());
    let best = nearest(&|_| true).ok_or(CheckError::RowsDoNotFit { rows: data.len() })?;

    // A replay of the student's rows agrees with them trivially. Report where they leave the nearest known order.
    let known = nearest(&|found| !found.follows_picks()).unwrap_or(best);
    let parted = if best.rows_agree && best.follows_picks() { known } else { best };
    let parting = Parting::of(data, parted)?;
    if best.is_match() {
        let equals = findings.iter().filter(|found| found.rank() == best.rank());
        let matches = equals.take(MOST_MATCHES).cloned().collect();
        return Ok(Report { matches, parting, mistakes, ..Report::default() });
    }
    let usual = if submission.rows.is_none() { usual(&findings) } else { Vec::new() };
    Ok(Report { matches: Vec::new(), nearest: Some(best.clone()), parting, usual, mistakes })
}

fn search(data: &Dataset, options: &Options, submission: &Submission) -> Result<Vec<Finding>, TrainError> {
    let (mut findings, mut simplest_match) = (Vec::new(), u32::MAX);
    for candidate in candidates(data, options, submission)? {
        if candidate.cost > simplest_match {
            break;
        }
        // Some combinations are not allowed, or do not suit the data. They are not what the student ran.
        let Ok(found) = Finding::of(data, options, submission, candidate) else { continue };
        if found.is_match() {
            simplest_match = simplest_match.min(found.cost);
        }
        findings.push(found);
    }
    Ok(findings)
}

fn count_mistakes(
    data: &Dataset,
    options: &Options,
    submission: &Submission,
) -> Result<Option<usize>, TrainError> {
    let settings = options.resolve()?;
    let inputs = Inputs::new(data, &settings)?;
    let Some(weights) = &submission.weights else { return Ok(None) };
    let (found, needed) = (weights.len(), inputs.width());
    let numbers_within = |length| weights::numbers_within(data, needed - 1, length);
    if found != needed && found + 1 != needed && numbers_within(found).is_none() {
        return Err(TrainError::WeightsLength { found, needed });
    }
    let at_numbers = |numbers: &[u32]| [0].iter().chain(numbers).map(|&at| weights[at as usize]).collect();
    let with_bias: Option<Vec<f64>> = if found == needed {
        Some(weights.clone())
    } else {
        numbers_within(found.saturating_sub(1)).map(at_numbers)
    };
    Ok(with_bias.map(|weights| inputs.trained().count_mistakes(&weights, settings.tie)))
}

fn usual(findings: &[Finding]) -> Vec<Usual> {
    let simplest = |order, tie| {
        let found = findings.iter().find(|found| (found.order, found.tie) == (order, tie))?;
        Some(Usual { order, tie, updates: found.updates })
    };
    let pairs = candidates::ORDERS.into_iter().flat_map(|order| candidates::TIES.map(|tie| (order, tie)));
    pairs.filter_map(|(order, tie)| simplest(order, tie)).collect()
}
