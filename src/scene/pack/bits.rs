//! A stream of bits, the highest of each byte first, in which small numbers take little room.

use crate::scene::SceneError;

pub fn bit_length(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn flag(&mut self, flag: bool) {
        let (byte, bit) = (self.length / 8, self.length % 8);
        if bit == 0 {
            self.bytes.push(0);
        }
        self.bytes[byte] |= u8::from(flag) << (7 - bit);
        self.length += 1;
    }

    /// The lowest `width` bits of `number`.
    pub fn bits(&mut self, number: u64, width: u32) {
        for bit in (0..width).rev() {
            self.flag(number >> bit & 1 == 1);
        }
    }

    /// An exponential Golomb code: 0 takes one bit, 1 and 2 take three, 3 to 6 take five.
    pub fn count(&mut self, count: u32) {
        let number = u64::from(count) + 1;
        self.bits(0, bit_length(number) - 1);
        self.bits(number, bit_length(number));
    }

    /// The wrapping step from one number to another, as a count: 0, −1, 1, −2, 2 and so on.
    pub fn step(&mut self, from: u32, to: u32) {
        let step = to.wrapping_sub(from).cast_signed();
        self.count((step << 1 ^ step >> 31).cast_unsigned());
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len() as u32);
        for byte in text.bytes() {
            self.bits(byte.into(), 8);
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`BitWriter`] wrote, with methods of the same names.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn bits_left(&self) -> usize {
        self.bytes.len() * 8 - self.at
    }

    pub fn flag(&mut self) -> Result<bool, SceneError> {
        let byte = self.bytes.get(self.at / 8).ok_or(SceneError::DamagedLink)?;
        let flag = byte >> (7 - self.at % 8) & 1 == 1;
        self.at += 1;
        Ok(flag)
    }

    pub fn bits(&mut self, width: u32) -> Result<u64, SceneError> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | u64::from(self.flag()?)))
    }

    pub fn count(&mut self) -> Result<u32, SceneError> {
        for width in 0..=u32::BITS {
            if self.flag()? {
                let number = 1 << width | self.bits(width)?;
                return u32::try_from(number - 1).map_err(|_| SceneError::DamagedLink);
            }
        }
        Err(SceneError::DamagedLink)
    }

    pub fn step(&mut self, from: u32) -> Result<u32, SceneError> {
        let count = self.count()?;
        Ok(from.wrapping_add(count >> 1 ^ (count & 1).wrapping_neg()))
    }

    pub fn text(&mut self) -> Result<String, SceneError> {
        let mut bytes = Vec::new();
        for _ in 0..self.count()? {
            bytes.push(self.bits(8)? as u8);
        }
        String::from_utf8(bytes).map_err(|_| SceneError::DamagedLink)
    }
}
