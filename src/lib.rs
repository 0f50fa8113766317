//! Step-wise trainers for the Perceptron Learning Algorithm (PLA), Pocket and their relatives.
//!
//! ```
//! use perceptron_lab::data::Dataset;
//! use perceptron_lab::train::{Options, train};
//!
//! // No line splits XOR. The pocket keeps the best one that PLA meets.
//! let xor = Dataset::from_rows(&[([0., 0.], -1), ([0., 1.], 1), ([1., 0.], 1), ([1., 1.], -1)])?;
//! assert_eq!(train(&xor, &Options::pocket().seed(7), None)?.mistakes, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the algorithms, start at [`train::rules`]. The shortcuts in [`score`] change no result.

pub mod analysis;
pub mod check;
pub mod data;
pub mod experiment;
mod fields;
pub mod limits;
pub mod practice;
pub mod random;
pub mod scene;
pub mod score;
mod slices;
pub mod train;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;
