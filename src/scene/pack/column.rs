//! A feature's values, without loss. People's numbers are short decimals that resemble the one
//! above them, so each is written as its digits, and how its size differs from the last one's.

use super::bits::{BitReader, BitWriter, bit_length};
use crate::scene::SceneError;
use crate::train::decimal::power_of_ten;

/// 10²² is the last power of ten that an f64 holds exactly, so up to here a division rounds once.
const MAX_PLACES: u32 = 22;
/// In place of the number of places: the value's own 64 bits follow.
const VERBATIM: u32 = MAX_PLACES + 1;
/// Longer digits would save nothing over the value's own bits.
const MAX_LENGTH: u32 = 50;

/// The size of the column's last value.
#[derive(Clone, Copy, Default)]
pub struct ColumnCodec {
    places: u32,
    length: u32,
}

impl ColumnCodec {
    pub fn write(&mut self, out: &mut BitWriter, value: f64) {
        let (digits, places) = as_decimal(value).unwrap_or((0, VERBATIM));
        out.step(self.places, places);
        self.places = places;
        if places == VERBATIM {
            return out.bits(value.to_bits(), 64);
        }
        let length = bit_length(digits);
        out.step(self.length, length);
        self.length = length;
        // The highest bit of the digits is always 1.
        out.bits(digits, length.saturating_sub(1));
        out.flag(value.is_sign_negative());
    }

    pub fn read(&mut self, input: &mut BitReader) -> Result<f64, SceneError> {
        self.places = input.step(self.places)?;
        if self.places == VERBATIM {
            return input.bits(64).map(f64::from_bits);
        }
        self.length = input.step(self.length)?;
        if self.places > MAX_PLACES || self.length > MAX_LENGTH {
            return Err(SceneError::DamagedLink);
        }
        let digits = match self.length.checked_sub(1) {
            Some(width) => 1 << width | input.bits(width)?,
            None => 0,
        };
        let size = digits as f64 / power_of_ten(self.places);
        Ok(if input.flag()? { -size } else { size })
    }
}

/// The digits and the fewest places for which digits ÷ 10^places is exactly the size of `value`.
fn as_decimal(value: f64) -> Option<(u64, u32)> {
    let size = value.abs();
    for places in 0..=MAX_PLACES {
        let power = power_of_ten(places);
        let digits = (size * power + 0.5) as u64;
        if bit_length(digits) > MAX_LENGTH {
            break;
        }
        if digits as f64 / power == size {
            return Some((digits, places));
        }
    }
    None
}
