//! What a pool tile holds, who wrote it, and which layouts can read it.

use super::{
    bytes::{ByteSet, Bytes, UNDEFINED, Unpredictable},
    ids::{ResourceTile, Time},
};
use crate::geometry::{Desc, TILE};

/// How a resource tile arranges its bytes.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub desc: Desc,
    /// `None` for a standard tile.
    pub tail_position: Option<u32>,
}

/// One call's write through one resource tile.
#[derive(Clone)]
pub struct PastWrite {
    pub through: ResourceTile,
    pub time: Time,
    pub is_rendered: bool,
    /// The tiles that a copy between two resources took its bytes from.
    pub copied_from: Vec<ResourceTile>,
    /// The bytes that no later write has replaced.
    pub remaining: ByteSet,
}

#[derive(Clone)]
pub struct Contents {
    pub bytes: Bytes,
    /// The writes that those bytes came from.
    pub writes: Vec<PastWrite>,
    /// That of the last write.
    pub layout: Option<Layout>,
}

impl Default for Contents {
    fn default() -> Self {
        Self { bytes: Bytes::new(TILE, UNDEFINED), writes: Vec::new(), layout: None }
    }
}

impl Contents {
    /// The table "Which layouts share data", row by row.
    pub fn suits(&self, reader: Layout) -> Result<bool, Unpredictable> {
        let Some(writer) = self.layout else { return Ok(true) };
        let formats_agree = reader.desc.shares_data_with(&writer.desc);
        let target_bytes = |desc: Desc| desc.is_target().then_some(desc.width);
        // Standard tiles have none, and so all have the same.
        let place_in_tail = |Layout { desc, tail_position }| {
            Some((tail_position?, desc.width, desc.height, desc.mips, desc.block(), desc.element_bytes()))
        };
        Ok(reader.desc.is_buffer()
            && writer.desc.is_buffer()
            && target_bytes(reader.desc) == target_bytes(writer.desc)
            || formats_agree && place_in_tail(reader) == place_in_tail(writer)
            || !self.writes.iter().any(|write| write.is_rendered) && self.bytes.is_zero()?
            || formats_agree && self.bytes.is_one_colour(reader.desc.sample_bytes())?)
    }
}
