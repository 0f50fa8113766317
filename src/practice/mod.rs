//! Practice: a learner's predictions judged, and problems for pencil and paper.

pub(crate) mod prediction;
pub(crate) mod slip;
mod worksheet;

use serde::Serialize;

pub use worksheet::{PaperOrder, PaperRule, Problem, Sheet};

/// Why a prediction cannot be judged, or a worksheet cannot be made.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PracticeError {
    #[error("The run has ended, so there is nothing to predict.")]
    NothingToPredict,
    #[error("The data have no such row.")]
    NoSuchRow,
    #[error("The prediction needs {needed} finite numbers, with the bias first.")]
    BadPrediction { needed: usize },
    #[error("A worksheet's {setting} must be from {min} to {max}, not {value}.")]
    SheetOutOfRange { setting: &'static str, value: u32, min: u32, max: u32 },
    #[error("No problem of {rows} rows was found that takes {updates} updates. Try other numbers.")]
    NoProblemFound { rows: u32, updates: u32 },
}
