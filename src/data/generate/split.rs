//! Setting rows aside for testing.

use super::GenerateError;
use crate::data::Dataset;
use crate::random::{Random, Stream};

/// The training set and the test set, which gets the share `fraction` of the rows, chosen at random.
/// Both keep the rows' order and their numbers in the file. Of two or more rows, each gets at least one.
///
/// # Errors
/// Unless `fraction` is above 0 and below 1.
pub fn split(data: &Dataset, fraction: f64, data_seed: u32) -> Result<(Dataset, Dataset), GenerateError> {
    if !(fraction > 0.0 && fraction < 1.0) {
        return Err(GenerateError::BadSplit { value: fraction });
    }
    let wanted = libm::round(fraction * data.len() as f64) as usize;
    let test_size = wanted.max(1).min(data.len().saturating_sub(1));
    let mut in_test: Vec<bool> = (0..data.len()).map(|row| row < test_size).collect();
    Random::new(data_seed, Stream::Split).shuffle(&mut in_test);
    let part =
        |test: bool| data.subset(&(0..data.len()).filter(|&row| in_test[row] == test).collect::<Vec<_>>());
    Ok((part(false), part(true)))
}
