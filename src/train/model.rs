//! What decides a row's class: the last weights of a run, or its answer.

use std::borrow::Cow;

use serde::Serialize;

use super::decimal::Decimal;
use crate::score::{Rows, Tie};

/// Whatever judges rows asks a model. Only what needs a plane looks inside, by a `match` that a new kind of
/// model will have to extend.
#[derive(Debug)]
pub enum Model<'a> {
    /// The score is w·x.
    Linear(ExactWeights<'a>),
}

/// Which kind of model a record's weights belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ModelKind {
    /// One weight for each input, bias first. The score is w·x.
    Linear,
}

/// Each weight is `w` × `unit` / `divisor`. Signs can be taken from `w` alone, so a tie on paper is a tie here.
#[derive(Debug)]
pub struct ExactWeights<'a> {
    pub w: Cow<'a, [f64]>,
    pub unit: Decimal,
    pub divisor: f64,
}

impl<'a> Model<'a> {
    /// The weights `w`, in each of which 1 stands for `unit`.
    pub fn linear(w: impl Into<Cow<'a, [f64]>>, unit: Decimal) -> Self {
        Self::Linear(ExactWeights { w: w.into(), unit, divisor: 1.0 })
    }

    pub fn kind(&self) -> ModelKind {
        match self {
            Self::Linear(_) => ModelKind::Linear,
        }
    }

    /// As they are reported.
    pub fn weights(&self) -> Vec<f64> {
        let Self::Linear(ExactWeights { w, unit, divisor }) = self;
        w.iter().copied().map(unit.converter(*divisor)).collect()
    }

    /// Each row's score as it is reported, where 1 in `rows` stands for `input_unit`.
    pub fn scores(&self, rows: &Rows, input_unit: Decimal) -> Vec<f64> {
        let Self::Linear(ExactWeights { w, unit, divisor }) = self;
        rows.scores(w).map(unit.times(input_unit).converter(*divisor)).collect()
    }

    /// The label that it gives one row: +1, −1, or 0 for neither.
    pub fn label(&self, rows: &Rows, row: usize, tie: Tie) -> i8 {
        let Self::Linear(weights) = self;
        tie.sign(rows.score(&weights.w, row))
    }

    /// The indices of the rows that it gets wrong.
    pub fn mistakes(&self, rows: &Rows, tie: Tie) -> Vec<usize> {
        let Self::Linear(weights) = self;
        rows.mistakes(&weights.w, tie)
    }

    pub fn count_mistakes(&self, rows: &Rows, tie: Tie) -> usize {
        let Self::Linear(weights) = self;
        rows.count_mistakes(&weights.w, tie)
    }

    /// Quicker than a count, since it stops once there are too many.
    pub fn makes_at_most(&self, mistakes: usize, rows: &Rows, tie: Tie) -> bool {
        let Self::Linear(weights) = self;
        rows.count_below(&weights.w, tie, mistakes + 1).is_some()
    }

    /// Whether reporting it would shrink a number past the range in which doubles keep their digits.
    pub fn underflows(&self) -> bool {
        let Self::Linear(ExactWeights { w, unit, .. }) = self;
        let report = unit.converter(1.0);
        w.iter().any(|&weight| report(weight).abs() < weight.abs().min(f64::MIN_POSITIVE))
    }
}
