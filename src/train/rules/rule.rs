//! What a rule does, and what it is given to do it with.

use std::fmt::Debug;

use super::RuleInfo;
use super::pocket::Pocket;
use crate::score::Rows;
use crate::train::decimal::Decimal;
use crate::train::{Model, Settings};

/// An update is w ← w + [`factor`](Self::factor)·x. These methods are called once an update, never once a row.
pub trait Rule: Clone + Debug {
    const INFO: RuleInfo;

    /// What the rule remembers at the start, when the weights are `w`.
    fn new(w: &[f64], progress: &Progress) -> Self;

    /// How many times the visited row is added to w. It includes η.
    fn factor(visit: &Visit) -> f64;

    /// Called just before the row is added.
    fn before(&mut self, _w: &mut [f64], _progress: &Progress) {}

    /// Called just after it, when `progress` counts this update too.
    fn after(&mut self, _w: &mut [f64], _progress: &Progress) {}

    /// The answer, where that is not simply the last weights `w`.
    fn answer(&self, _w: &[f64], _progress: &Progress) -> Option<Model<'_>> {
        None
    }

    /// The best weights so far, in a rule that [counts mistakes](RuleInfo::counts_mistakes).
    fn best(&self) -> Option<&Pocket> {
        None
    }
}

/// One row, under the present weights. In a [scale-free](RuleInfo::scale_free) rule, all is in the run's own units.
#[derive(Clone, Copy, Debug)]
pub struct Visit<'a> {
    pub w: &'a [f64],
    /// The row as trained, x0 first.
    pub x: &'a [f64],
    /// +1 or −1.
    pub y: f64,
    /// η.
    pub rate: f64,
    pub settings: &'a Settings,
}

impl Visit<'_> {
    /// w·x.
    #[inline]
    pub fn score(&self) -> f64 {
        crate::score::score(self.w, self.x)
    }
}

/// How far a run has come.
pub struct Progress<'a> {
    pub rows: &'a Rows,
    pub settings: &'a Settings,
    /// What a weight of 1 stands for.
    pub unit: Decimal,
    pub updates: u64,
    /// Up to and including the last update's.
    pub visits: u64,
    /// Those made since, which left w as it was.
    pub right_visits: u64,
}
