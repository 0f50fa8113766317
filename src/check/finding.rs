//! One candidate's run, held against the student's answer.

use std::cmp::Reverse;

use serde::Serialize;

use super::Submission;
use super::candidates::{Candidate, changed};
use super::weights::explain_weights;
use crate::data::Dataset;
use crate::train::{Inputs, Options, Order, Run, Tie, TrainError};

/// A way of reporting a run that differs from the lab's, and that no option expresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    RowsFromZero,
    /// By their place in the file, which has rows that the data leave out.
    RowsOfFile,
    BiasLast,
    BiasLeftOut,
    /// Every weight has the other sign, as when the classes are the other way round.
    ClassesSwapped,
    /// The last weights, where the algorithm's answer is the pocket or the mean.
    LastWeights,
    CountsOneMore,
    CountsVisits,
    CountsPasses,
}

impl Habit {
    /// A lone number can equal one of these counts by chance, so they come after real conventions.
    pub(super) fn cost(self) -> u32 {
        match self {
            Self::CountsOneMore | Self::CountsVisits | Self::CountsPasses => 3,
            _ => 1,
        }
    }
}

/// A run of the lab, and how far it agrees. A part of the answer that was left out agrees,
/// and so do the count and the weights once the rows have parted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Finding {
    /// The options that differ from the lab's.
    pub changes: Options,
    /// All the options that give this run.
    pub options: Options,
    pub habits: Vec<Habit>,
    pub updates: u64,
    pub weights: Vec<f64>,
    pub updates_agree: bool,
    pub weights_agree: bool,
    pub rows_agree: bool,
    #[serde(skip)]
    pub(super) cost: u32,
    #[serde(skip)]
    pub(super) order: Order,
    #[serde(skip)]
    pub(super) tie: Tie,
    /// How many of the student's rows the run takes too.
    #[serde(skip)]
    pub(super) shared_rows: usize,
    /// The student's row after those, counted from 1.
    #[serde(skip)]
    pub(super) parting_row: Option<u32>,
}

impl Finding {
    pub(super) fn of(
        data: &Dataset,
        options: &Options,
        submission: &Submission,
        Candidate { mut changes, mut cost, numbering, rows }: Candidate,
    ) -> Result<Self, TrainError> {
        let mut run = begin(data, options, &mut changes)?;
        let mut takes = |row: u32| run.advance() && run.last_row() == Some(row as usize);
        let shared_rows = rows.iter().take_while(|&&row| takes(row)).count();
        let rows_agree = shared_rows == rows.len();
        // Once the rows have parted, the end of the run says nothing, and could only agree by chance.
        let submission = if rows_agree { submission } else { &Submission::default() };
        if rows_agree {
            run.finish();
        }
        let counting = submission.updates.map_or(Some(None), |count| explain_count(&run, count, data.len()));
        let weighing = submission
            .weights
            .as_ref()
            .map_or(Some(Default::default()), |given| explain_weights(data, &run, given));
        let (updates_agree, weights_agree) = (counting.is_some(), weighing.is_some());

        let (mut habits, rate) = weighing.unwrap_or_default();
        habits.extend(counting.flatten());
        changes.learning_rate = rate.or(changes.learning_rate);
        cost += habits.iter().map(|habit| habit.cost()).sum::<u32>() + u32::from(rate.is_some());
        habits.extend(numbering);
        Ok(Self {
            options: changed(options, &changes),
            changes,
            habits,
            updates: run.updates(),
            weights: run.answer(),
            updates_agree,
            weights_agree,
            rows_agree,
            cost,
            order: run.settings().order,
            tie: run.settings().tie,
            shared_rows,
            parting_row: rows.get(shared_rows).copied(),
        })
    }

    pub fn is_match(&self) -> bool {
        self.updates_agree && self.weights_agree && self.rows_agree
    }

    /// Whether it merely replays the student's own rows.
    pub(super) fn follows_picks(&self) -> bool {
        self.changes.order == Some(Order::Manual)
    }

    /// Lower is nearer to the answer. Shared rows count first, then the weights, then the number of updates.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.shared_rows), !self.weights_agree, !self.updates_agree, self.cost)
    }
}

/// The run at update 0. Picks are cut short before the first that is no mistake.
fn begin(data: &Dataset, options: &Options, changes: &mut Options) -> Result<Run, TrainError> {
    let settings = changed(options, changes).resolve()?;
    match (Run::new(&Inputs::new(data, &settings)?, &settings), &mut changes.picks) {
        (Err(TrainError::BadPick { pick, .. }), Some(picks)) => {
            picks.truncate(pick - 1);
            begin(data, options, changes)
        }
        (run, _) => run,
    }
}

/// `None` if the count cannot be explained, and otherwise the habit that it needs, if any.
fn explain_count(run: &Run, count: u32, rows: usize) -> Option<Option<Habit>> {
    let passes = run.visits().filter(|_| run.settings().order != Order::Restart);
    let counts = [
        (None, Some(run.updates())),
        (Some(Habit::CountsOneMore), Some(run.updates() + 1)),
        (Some(Habit::CountsVisits), run.visits()),
        (Some(Habit::CountsPasses), passes.map(|visits| visits.div_ceil(rows.max(1) as u64))),
    ];
    counts.into_iter().find(|&(_, counted)| counted == Some(count.into())).map(|(habit, _)| habit)
}
