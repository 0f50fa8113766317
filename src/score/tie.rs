//! What a score says about a row.

use serde::{Deserialize, Serialize};

/// What a score of exactly zero means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tie {
    /// Wrong for either label: y·score ≤ 0.
    #[default]
    Mistake,
    /// sign(0) = −1.
    Negative,
    /// sign(0) = +1.
    Positive,
}

impl Tie {
    /// The label that a score gives: +1, −1, or 0 for neither.
    #[inline]
    pub fn sign(self, score: f64) -> i8 {
        let of_zero = match self {
            Self::Mistake => 0,
            Self::Negative => -1,
            Self::Positive => 1,
        };
        if score == 0.0 { of_zero } else { i8::from(score > 0.0) - i8::from(score < 0.0) }
    }

    #[inline]
    pub fn is_mistake(self, score: f64, label: i8) -> bool {
        self.sign(score) != label
    }
}
