//! The record of one update. Weights and scores are for the inputs as trained, and rows count from 1.

use serde::Serialize;

use super::run::{Next, Update};
use super::{Inputs, ModelKind, Run};

/// An update, without the facts that would take a pass over the rows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    pub update: u64,
    pub row: usize,
    pub label: i8,
    /// The row's score before the update.
    pub score: f64,
    /// w after the update.
    pub weights: Vec<f64>,
}

/// An update, with every number that explains it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StepDetail {
    pub update: u64,
    pub row: usize,
    pub label: i8,
    /// The kind of model that `before`, `change` and each list of `weights` belong to.
    pub model: ModelKind,
    /// The row as trained, x0 first.
    pub input: Vec<f64>,
    pub score: f64,
    pub before: Vec<f64>,
    /// w gains `factor` × `input`, which is `change`.
    pub factor: f64,
    pub change: Vec<f64>,
    /// w after the update, and after any rollback.
    pub weights: Vec<f64>,
    /// The row's score under `weights`.
    pub score_after: f64,
    /// The run's visits so far, this update's included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visits: Option<u64>,
    /// The score was exactly zero, and not merely because w started at zero.
    pub zero_score: bool,
    /// The training rows that `weights` gets wrong.
    pub mistakes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pocket: Option<PocketDetail>,
    /// Whether `rollback` undid the update.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undone: Option<bool>,
    /// What `rollback` tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tried: Option<TrialDetail>,
    /// The probability of the label +1 before the update, in a rule that gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    /// How far y·score was below `updateMargin`, in a rule that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<f64>,
}

/// The pocket after an update.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PocketDetail {
    pub weights: Vec<f64>,
    pub mistakes: usize,
    pub found_at: u64,
    /// Whether this update went into the pocket.
    pub replaced: bool,
    pub mistakes_before: usize,
}

/// The updated w that `rollback` weighed, and the count that it had to beat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TrialDetail {
    pub weights: Vec<f64>,
    /// The row's score under these weights.
    pub score: f64,
    pub mistakes: usize,
    pub mistakes_before: usize,
}

impl Run {
    /// [`advance`](Self::advance), with a record of the update.
    pub fn step(&mut self) -> Option<Step> {
        let Next::Update(Update { row, .. }) = self.next else { return None };
        let (label, score) = (self.plan.rows.labels()[row], self.plan.score(&self.w, row));
        self.advance();
        Some(Step { update: self.updates(), row: row + 1, label, score, weights: self.weights() })
    }

    /// [`step`](Self::step) in full, which takes a count of the mistakes.
    pub(super) fn step_in_detail(&mut self, inputs: &Inputs) -> Option<StepDetail> {
        let Next::Update(next) = self.next else { return None };
        let before = self.clone();
        let Step { update, row, label, score, weights } = self.step()?;
        let (plan, settings) = (&self.plan, self.settings());
        let (rule, x) = (settings.rule(), plan.rows.row(next.row));
        let change: Vec<f64> = x.iter().map(|x| next.factor * x).collect();
        let is_zero = plan.rows.score(&before.w, next.row) == 0.0;
        let tried = before.trial(next);
        Some(StepDetail {
            update,
            row,
            label,
            model: self.last_model().kind(),
            input: inputs.trained_row(next.row),
            score,
            before: before.weights(),
            factor: if rule.scale_free { settings.learning_rate * f64::from(label) } else { next.factor },
            change: plan.report(&change),
            weights,
            score_after: plan.score(&self.w, next.row),
            visits: settings.order.has_visits().then_some(self.visits),
            zero_score: is_zero && !before.is_at_zero_start() && rule.is_mistake_driven(),
            mistakes: self.last_mistakes(None),
            pocket: self.pocket_since(&before),
            undone: tried.as_ref().map(|tried| tried.mistakes >= tried.mistakes_before),
            tried,
            probability: rule.probability.map(|probability| probability(score)),
            shortfall: settings.update_margin.map(|margin| margin - f64::from(label) * score),
        })
    }

    fn pocket_since(&self, before: &Self) -> Option<PocketDetail> {
        let pocket = self.pocket()?;
        Some(PocketDetail {
            weights: self.answer(),
            mistakes: pocket.mistakes,
            found_at: pocket.found_at,
            replaced: pocket.found_at == self.updates(),
            mistakes_before: before.answer_mistakes(None),
        })
    }

    fn trial(&self, update: Update) -> Option<TrialDetail> {
        let best = self.rule.best().filter(|_| self.settings().rule().undoes_updates)?;
        let w = self.updated(update);
        let mistakes = self.plan.rows.count_mistakes(&w, self.settings().tie);
        let score = self.plan.score(&w, update.row);
        Some(TrialDetail { weights: self.plan.report(&w), score, mistakes, mistakes_before: best.mistakes })
    }
}
