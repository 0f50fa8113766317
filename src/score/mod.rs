//! The one definition of a score and of a mistake, and the ways to find and count mistakes.

pub(crate) mod basis;
mod census;
mod rows;
mod search;
mod sieve;
mod sum;
mod suspects;
mod tie;
pub(crate) mod vector;

pub use rows::Rows;
pub(crate) use sum::TINY;
pub use sum::{dot, inline_dot, score};
pub use tie::Tie;
