//! Options, checked once and with every default filled in.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::Parameter;
use super::{Algorithm, Course, Options, Order, RuleInfo, Start, TrainError};
use crate::fields::name_of;
use crate::limits::{MAX_COUNT, MAX_DEGREE, MAX_ROWS};
use crate::score::Tie;

/// Every option, resolved. See [`Options`] for what each one means.
///
/// ```
/// use perceptron_lab::train::{Options, Order};
///
/// let settings = Options::pocket().resolve()?;
/// assert_eq!((settings.order, settings.max_updates), (Order::RandomMistake, Some(1000)));
/// # Ok::<(), perceptron_lab::train::TrainError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    pub algorithm: Algorithm,
    pub order: Order,
    pub picks: Vec<u32>,
    pub first_row: u32,
    pub repeat_until_correct: bool,
    pub tie: Tie,
    pub test_tie: Tie,
    pub learning_rate: f64,
    /// Present in the rules that take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update_margin: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step_cap: Option<f64>,
    pub standardize: bool,
    pub degree: u32,
    pub x0: f64,
    pub scale: f64,
    pub start: Start,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_updates: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_passes: Option<u32>,
    pub stop_at_mistakes: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<u32>,
    pub seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<Course>,
}

impl Settings {
    #[inline]
    pub fn rule(&self) -> &'static RuleInfo {
        self.algorithm.rule()
    }

    /// Whether the run starts from w = 0, by name or by a list of zeros.
    pub fn starts_at_zero(&self) -> bool {
        match &self.start {
            Start::Weights(weights) => weights.iter().all(|&weight| weight == 0.0),
            start => *start == Start::Zero,
        }
    }

    /// Checks the options that name rows. With no rows there is no run, so nothing to check.
    pub(super) fn check_rows(&self, count: usize) -> Result<(), TrainError> {
        let picks = self.picks.iter().map(|&row| ("picks", row));
        for (option, row) in picks.chain([("firstRow", self.first_row)]).filter(|_| count > 0) {
            whole(option, row.into(), 1..=count as u32)?;
        }
        Ok(())
    }
}

impl Options {
    /// Checks all that can be checked without data, and fills in the course and the defaults.
    ///
    /// # Errors
    /// If a value is out of range, or two options make no sense together.
    pub fn resolve(&self) -> Result<Settings, TrainError> {
        let (algorithm, order) = (self.resolved_algorithm(), self.resolved_order());
        if let Some(conflict) = self.conflict(order) {
            return Err(conflict);
        }
        let tie = self.tie.or(self.course.map(|course| course.conventions().1)).unwrap_or_default();
        let max_passes = count("maxPasses", self.max_passes)?;
        let rule = algorithm.rule();
        let usual_limit = max_passes.is_none().then_some(rule.default_limit);
        let update_margin = self.update_margin.or(suits_rule("updateMargin", rule).then_some(1.0));
        Ok(Settings {
            algorithm,
            order,
            picks: self.picks.clone().unwrap_or_default(),
            first_row: count("firstRow", self.first_row)?.unwrap_or(1),
            repeat_until_correct: self.repeat_until_correct.unwrap_or(false),
            tie,
            test_tie: self.test_tie.unwrap_or(tie),
            learning_rate: positive("learningRate", self.learning_rate.unwrap_or(rule.default_rate))?,
            update_margin: update_margin.map(|margin| positive("updateMargin", margin)).transpose()?,
            step_cap: self.step_cap.map(|cap| positive("stepCap", cap)).transpose()?,
            standardize: self.standardize.unwrap_or(false),
            degree: count("degree", self.degree)?.unwrap_or(1),
            x0: finite("x0", self.x0.unwrap_or(1.0))?,
            scale: positive("scale", self.scale.unwrap_or(1.0))?,
            start: self.checked_start()?,
            max_updates: count("maxUpdates", self.max_updates)?.or(usual_limit),
            max_passes,
            stop_at_mistakes: count("stopAtMistakes", self.stop_at_mistakes)?.unwrap_or(0),
            streak: count("streak", self.streak)?,
            seed: count("seed", self.seed)?.unwrap_or(1),
            course: self.course,
        })
    }

    /// The names of the options that make sense with this algorithm, order and start.
    pub fn applicable(&self) -> Vec<&'static str> {
        let (algorithm, order) = (self.resolved_algorithm(), self.resolved_order());
        let seed_matters = order.is_random() || self.start == Some(Start::Random);
        let applies = |name: &&str| {
            suits_rule(name, algorithm.rule())
                && suits_order(name, order)
                && (*name != "seed" || seed_matters)
        };
        Self::NAMES.iter().copied().filter(applies).collect()
    }

    /// Whether the option called `name` is a whole number.
    pub(crate) fn is_count(name: &str) -> bool {
        count_range(name).is_some()
    }

    /// For links and JavaScript, where a count can be any number. One that fits no `u32`, such as −1 or 2.5,
    /// gets the error that [`resolve`](Self::resolve) has for the rest of the values out of range.
    pub(crate) fn check_raw_count(name: &str, value: f64) -> Result<(), TrainError> {
        match count_range(name) {
            Some(range) if f64::from(value as u32) != value => whole(name, value, range).map(drop),
            _ => Ok(()),
        }
    }

    fn resolved_algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or(Algorithm::DEFAULT)
    }

    /// A course's order gives way to explicit options that rule it out.
    fn resolved_order(&self) -> Order {
        let of_course = self.course.and_then(|course| course.conventions().0);
        let usual = self.resolved_algorithm().rule().default_order;
        self.order.or(of_course.filter(|&order| self.conflict(order).is_none())).unwrap_or(usual)
    }

    fn conflict(&self, order: Order) -> Option<TrainError> {
        let algorithm = self.resolved_algorithm();
        let named_algorithm = || format!("algorithm={}", algorithm.name());
        let named_order = || format!("order={}", name_of(order));
        let between = |option, other| Some(TrainError::OptionsConflict { option, other });
        if !algorithm.rule().orders.contains(&order) {
            return between(named_algorithm(), named_order());
        }
        let given = [
            ("picks", self.picks.as_ref().is_some_and(|picks| !picks.is_empty())),
            ("firstRow", self.first_row.is_some_and(|row| row != 1)),
            ("repeatUntilCorrect", self.repeat_until_correct == Some(true)),
            ("maxPasses", self.max_passes.is_some()),
            ("streak", self.streak.is_some()),
            ("updateMargin", self.update_margin.is_some()),
            ("stepCap", self.step_cap.is_some()),
        ];
        given.into_iter().filter(|(_, given)| *given).find_map(|(name, _)| {
            match (suits_rule(name, algorithm.rule()), suits_order(name, order)) {
                (false, _) => between(name.into(), named_algorithm()),
                (_, false) => between(name.into(), named_order()),
                _ => None,
            }
        })
    }

    fn checked_start(&self) -> Result<Start, TrainError> {
        if let Some(Start::Weights(weights)) = &self.start {
            weights.iter().try_for_each(|&weight| finite("start", weight).map(drop))?;
        }
        Ok(self.start.clone().unwrap_or_default())
    }
}

fn suits_rule(option: &str, rule: &RuleInfo) -> bool {
    Parameter::named(option).is_none_or(|parameter| rule.parameters.contains(&parameter))
}

fn suits_order(option: &str, order: Order) -> bool {
    match option {
        "picks" => order == Order::Manual,
        "firstRow" => order == Order::Cyclic,
        "maxPasses" | "streak" => order.has_visits(),
        _ => true,
    }
}

/// The values that an option may take, if it is a count.
fn count_range(option: &str) -> Option<RangeInclusive<u32>> {
    match option {
        "firstRow" => Some(1..=MAX_ROWS as u32),
        "degree" => Some(1..=MAX_DEGREE),
        "maxUpdates" | "maxPasses" | "stopAtMistakes" => Some(0..=MAX_COUNT),
        "streak" => Some(1..=MAX_COUNT),
        "seed" => Some(0..=u32::MAX),
        _ => None,
    }
}

fn count(option: &str, value: Option<u32>) -> Result<Option<u32>, TrainError> {
    value.zip(count_range(option)).map(|(value, range)| whole(option, value.into(), range)).transpose()
}

/// `value` as a count within `range`.
pub(crate) fn whole(option: &str, value: f64, range: RangeInclusive<u32>) -> Result<u32, TrainError> {
    let (count, min, max) = (value as u32, *range.start(), *range.end());
    let valid = f64::from(count) == value && range.contains(&count);
    valid.then_some(count).ok_or_else(|| TrainError::OutOfRange { option: option.into(), value, min, max })
}

fn positive(option: &str, value: f64) -> Result<f64, TrainError> {
    let valid = value.is_finite() && value > 0.0;
    valid.then_some(value).ok_or_else(|| TrainError::NotPositive { option: option.into(), value })
}

fn finite(option: &str, value: f64) -> Result<f64, TrainError> {
    let valid = value.is_finite();
    valid.then_some(value).ok_or_else(|| TrainError::OptionNotFinite { option: option.into(), value })
}
