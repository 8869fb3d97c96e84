//! A list of whole numbers in few bytes.

use base64::{display::Base64Display, engine::general_purpose::STANDARD};
use serde::{Serialize, Serializer};

/// It serialises as LEB128 in base64, which the `NumberReader` of `decode.js` reads.
#[derive(Debug, Default)]
pub struct Numbers(Vec<u8>);

impl Numbers {
    pub fn push(&mut self, mut number: u64) {
        while number >= 128 {
            self.0.push(number as u8 | 128);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Base64Display::new(&self.0, &STANDARD))
    }
}
