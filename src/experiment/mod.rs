//! Repeated runs and their summaries.
//!
//! ```
//! use perceptron_lab::data::generate::GeneratorName;
//! use perceptron_lab::experiment::{Design, Runner, Sample, Supply};
//!
//! let design = Design::new(Supply::Generator(GeneratorName::Separable.into()), 50);
//! let trials = Runner::new(design, 0..50)?.finish()?;
//! let finished = trials.iter().map(|trial| trial.outcome.updates as f64).collect();
//! assert!(Sample { finished, limited: vec![] }.summary().unwrap().min >= 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod curves;
mod design;
mod histogram;
mod runner;
mod summary;
mod trial;

use serde::Serialize;

pub use curves::{Band, CurveSums, MeanCurves};
pub use design::{Design, Supply, most_runs};
pub use histogram::{Bin, Counts, Histogram, histogram};
pub use runner::Runner;
pub use summary::{Sample, Summary};
pub use trial::{Errors, Measures, Trial};

use crate::data::generate::GenerateError;
use crate::train::TrainError;

/// Why an experiment cannot be made.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ExperimentError {
    #[error("With {weights} weights a run, the limit of {limit} values allows at most {most} runs.")]
    TooManyWeights { weights: usize, limit: usize, most: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Train(#[from] TrainError),
    #[error(transparent)]
    #[serde(untagged)]
    Generate(#[from] GenerateError),
}
