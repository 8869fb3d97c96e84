//! Between Direct3D's numbers and the enums that check them.

use std::fmt::Display;

use tilemu::Format;
use tilemu_d3d11_bindings::DXGI_FORMAT;

use crate::emulator::{Failure, Fallible};

/// The enum's variant with this number.
pub(super) fn numbered<T: TryFrom<u32, Error: Display>>(number: i32) -> Fallible<T> {
    T::try_from(number.cast_unsigned()).map_err(Failure::invalid)
}

pub(crate) fn format(format: DXGI_FORMAT) -> Fallible<Format> {
    numbered(format.0)
}

pub(crate) fn dxgi_format(format: Format) -> DXGI_FORMAT {
    DXGI_FORMAT(u32::from(format).cast_signed())
}

/// Fails with a bad argument, in these words, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($words:tt)+) => {
        if !$condition {
            return Err($crate::emulator::Failure::invalid(format!($($words)+)));
        }
    };
}

pub(crate) use require;
