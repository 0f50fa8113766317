//! The first update at which a student's rows and a run of the lab differ.

use serde::Serialize;

use super::{Finding, Habit};
use crate::data::Dataset;
use crate::train::{Options, TrainError, Trainer};

/// Rows count from 1, however the student numbers them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Parting {
    /// The options of the lab's run that differ from its present ones, and all of them.
    pub changes: Options,
    pub options: Options,
    pub habits: Vec<Habit>,
    pub update: u64,
    /// The weights that both runs hold before it.
    pub weights: Vec<f64>,
    /// The student's row, and its label and score under those weights.
    pub row: u32,
    pub label: i8,
    pub score: f64,
    /// If not, no order could have updated on it.
    pub is_mistake: bool,
    /// The lab's row. There is none if its run has ended, or only replays the student's rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lab_row: Option<usize>,
}

impl Parting {
    /// `None` if the run takes all of the student's rows.
    pub(super) fn of(data: &Dataset, found: &Finding) -> Result<Option<Self>, TrainError> {
        let Some(row) = found.parting_row else { return Ok(None) };
        let at = row as usize - 1;
        let mut trainer = Trainer::new(data.clone(), &found.options, None)?;
        trainer.seek(found.shared_rows as u64);
        let is_numbering = |habit: &Habit| matches!(habit, Habit::RowsFromZero | Habit::RowsOfFile);
        Ok(Some(Self {
            changes: found.changes.clone(),
            options: found.options.clone(),
            habits: found.habits.iter().copied().filter(is_numbering).collect(),
            update: found.shared_rows as u64 + 1,
            weights: trainer.moment().weights(),
            row,
            label: data.y()[at],
            score: trainer.moment().scores(None)?[at],
            is_mistake: trainer.moment().wrong_rows(None)?[at] == 1,
            lab_row: trainer.step().map(|step| step.row),
        }))
    }
}
