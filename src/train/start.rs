//! The starting weights.

use super::{Inputs, Settings, Start, TrainError, least_squares};
use crate::random::{Random, Stream};

/// The weights at update 0, for the inputs as trained.
pub fn starting_weights(inputs: &Inputs, settings: &Settings) -> Result<Vec<f64>, TrainError> {
    let width = inputs.width();
    let mut w = match &settings.start {
        Start::Weights(w) if w.len() == width => return Ok(w.clone()),
        Start::Weights(w) => return Err(TrainError::StartLength { found: w.len(), needed: width }),
        Start::Zero => vec![0.0; width],
        Start::Random => {
            let mut random = Random::new(settings.seed, Stream::Start);
            (0..width).map(|_| random.between(-1.0, 1.0)).collect()
        }
        Start::LeastSquares => least_squares::solve(inputs)?,
    };
    if settings.x0 == 0.0 {
        w[0] = 0.0;
    }
    Ok(w)
}
