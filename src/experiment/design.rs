//! What an experiment repeats, and the inputs that one run of it gets.

use super::ExperimentError;
use crate::analysis::{Analysis, unmet_assumptions};
use crate::data::Dataset;
use crate::data::generate::{Generator, generate, split};
use crate::limits::{MAX_RUNS, MAX_VALUES};
use crate::train::{Inputs, Options, Settings, TrainError};

/// Where the rows come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Supply {
    /// The same rows for every run.
    Rows(Dataset),
    /// A fresh sample for every run.
    Generator(Generator),
}

#[derive(Clone, Debug)]
pub struct Design {
    pub source: Supply,
    /// In place of a generator's own test set.
    pub test: Option<Dataset>,
    /// The share of the rows that each run sets aside, afresh, as its test set.
    pub split: Option<f64>,
    /// Gives every run the one sample and split that this seed makes, in place of fresh ones.
    pub data_seed: Option<u32>,
    /// Their `seed` gives every run its own seeds.
    pub options: Options,
    pub runs: u32,
    /// Whether to follow the errors through each run, which costs a full count at every sampled update.
    pub curves: bool,
    /// Whether to find the bound (R/γ)² for each run's rows.
    pub bound: bool,
}

/// Every run's weights are kept, so runs with very many of them must be fewer.
pub fn most_runs(weights: usize) -> usize {
    MAX_RUNS.min(MAX_VALUES / weights.max(1))
}

/// What runs on the same rows share.
#[derive(Debug)]
pub(super) struct Prepared {
    pub inputs: Inputs,
    pub test: Option<Inputs>,
    pub bound: Option<f64>,
}

impl Design {
    /// With the default options, and nothing that costs extra.
    pub fn new(source: Supply, runs: u32) -> Self {
        Self {
            source,
            test: None,
            split: None,
            data_seed: None,
            options: Options::default(),
            runs,
            curves: false,
            bound: false,
        }
    }

    /// Whether each run has rows of its own.
    pub(super) fn is_fresh(&self) -> bool {
        self.data_seed.is_none() && (self.split.is_some() || matches!(self.source, Supply::Generator(_)))
    }

    pub(super) fn prepare(&self, settings: &Settings, data_seed: u32) -> Result<Prepared, ExperimentError> {
        let data_seed = self.data_seed.unwrap_or(data_seed);
        match &self.source {
            Supply::Rows(rows) => self.divide(rows, self.test.as_ref(), settings, data_seed),
            Supply::Generator(generator) => {
                let made = generate(generator, data_seed)?;
                self.divide(&made.train, self.test.as_ref().or(made.test.as_ref()), settings, data_seed)
            }
        }
    }

    fn divide(
        &self,
        rows: &Dataset,
        test: Option<&Dataset>,
        settings: &Settings,
        data_seed: u32,
    ) -> Result<Prepared, ExperimentError> {
        match (self.split, test) {
            (None, _) => self.prepare_rows(rows, test, settings),
            (Some(share), None) => {
                let (train, test) = split(rows, share, data_seed)?;
                self.prepare_rows(&train, Some(&test), settings)
            }
            _ => Err(TrainError::OptionsConflict { option: "split".into(), other: "test".into() }.into()),
        }
    }

    fn prepare_rows(
        &self,
        train: &Dataset,
        test: Option<&Dataset>,
        settings: &Settings,
    ) -> Result<Prepared, ExperimentError> {
        let inputs = Inputs::new(train, settings)?;
        let most = most_runs(inputs.width());
        if self.runs as usize > most {
            return Err(ExperimentError::TooManyWeights { weights: inputs.width(), limit: MAX_VALUES, most });
        }
        let test = test.map(|test| inputs.like(test)).transpose()?;
        let may_apply = self.bound && unmet_assumptions(settings, Some(true)).is_empty();
        let bound = may_apply.then(|| Analysis::of(&inputs).bound).flatten();
        Ok(Prepared { inputs, test, bound })
    }
}
