//! What kind of rule a rule is. The engine and the page ask these questions, and never test a rule's name.

use serde::{Serialize, Serializer};

use super::Visit;
use crate::train::Order;

/// It has no default, so a rule that leaves a question unanswered does not compile.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleInfo {
    pub trigger: Trigger,
    /// Whether it looks only at signs and steps by η·y·x. It then trains in whole numbers where it can,
    /// and from zero, η only rescales its weights.
    pub scale_free: bool,
    /// Whether its updates depend on w and the row alone, so that a state that comes back is a cycle.
    pub stationary: bool,
    /// Whether its last w takes the very path of PLA's, so that the proof and the dual form apply.
    pub follows_pla: bool,
    /// Whether it counts the mistakes after each update.
    pub counts_mistakes: bool,
    /// Whether it may take an update back.
    pub undoes_updates: bool,
    pub answer: AnswerKind,
    #[serde(skip)]
    pub(crate) loss: Loss,
    /// The probability of the label +1 at some score, if the rule has one. JavaScript sees whether it has.
    #[serde(serialize_with = "is_some")]
    #[cfg_attr(feature = "bindings", tsify(type = "boolean"))]
    pub probability: Option<fn(f64) -> f64>,
    /// The orders that it can be trained in.
    pub orders: &'static [Order],
    pub default_order: Order,
    pub parameters: &'static [Parameter],
    pub default_rate: f64,
    /// Of updates.
    pub default_limit: u32,
    /// The parts in which an update is explained.
    pub(crate) stages: &'static [Stage],
    /// What an update adds to w. `{rate}`, `{correction}` (y·x) and `{target}` are written as the course writes them.
    pub(crate) formula: &'static str,
    /// Whether the formula holds only for the labels ±1, and so not in a course's notation of 0 and 1.
    pub(crate) needs_signed_labels: bool,
    /// Whether a newcomer sees it at once. The other rules are under "More".
    pub(crate) is_basic: bool,
}

impl RuleInfo {
    pub fn is_mistake_driven(&self) -> bool {
        self.trigger == Trigger::Mistake
    }

    /// Whether its answer is something other than the last w.
    pub fn has_own_answer(&self) -> bool {
        self.answer != AnswerKind::Last
    }
}

fn is_some<S: Serializer, T>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(value.is_some())
}

/// Which visits lead to an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Trigger {
    Mistake,
    /// y·score falls short of `updateMargin`.
    Margin,
    EveryVisit,
}

/// What a run answers with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnswerKind {
    Last,
    /// The weights with the fewest mistakes so far.
    Best,
    /// The mean of the weights held after each visit.
    Mean,
}

/// What the rule descends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Loss {
    /// The sum of −y·score over the mistakes.
    PerceptronCriterion,
    /// The mean of this over every row.
    Mean(fn(&Visit) -> f64),
}

/// An option that only some rules take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Parameter {
    RepeatUntilCorrect,
    Streak,
    UpdateMargin,
    StepCap,
}

impl Parameter {
    /// The parameter that an option of this name is, if it is one.
    pub(in crate::train) fn named(option: &str) -> Option<Self> {
        match option {
            "repeatUntilCorrect" => Some(Self::RepeatUntilCorrect),
            "streak" => Some(Self::Streak),
            "updateMargin" => Some(Self::UpdateMargin),
            "stepCap" => Some(Self::StepCap),
            _ => None,
        }
    }
}

/// One numbered part of the explanation of an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// The row is a mistake.
    Find,
    /// The row falls short of the margin.
    FindShort,
    /// The row is simply the next, and this is how far off its score is.
    Measure,
    /// η·y·x is added.
    Correct,
    /// A computed multiple of x is added.
    Nudge,
    /// The new weights' mistakes.
    Repeat,
    /// The new weights against the pocket's.
    Compare,
    KeepOrUndo,
    Average,
    /// The rule set beside the perceptron's, from which it differs in one symbol.
    SameRule,
}
