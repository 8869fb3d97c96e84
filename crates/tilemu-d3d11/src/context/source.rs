//! The data of an upload.

use tilemu::Data;

use super::shadow::reserve;
use crate::emulator::Fallible;

/// The program's memory that an upload reads: `slices` depth slices, each of `rows` rows.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    pub layout: SourceLayout,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SourceLayout {
    pub row_bytes: u64,
    pub row_pitch: u64,
    pub rows: u64,
    pub depth_pitch: u64,
    pub slices: u64,
}

impl SourceLayout {
    pub fn one_row(row_bytes: u64) -> Self {
        Self { row_bytes, row_pitch: row_bytes, rows: 1, depth_pitch: row_bytes, slices: 1 }
    }

    pub fn has_overlapping_rows(&self) -> bool {
        self.rows > 1 && self.row_pitch < self.row_bytes
    }

    /// From the first byte that is read to the last. What follows the last row need not exist.
    pub fn length(&self) -> u64 {
        let [rows, slices] = [self.rows, self.slices].map(|count| count.saturating_sub(1));
        slices * self.depth_pitch + rows * self.row_pitch + self.row_bytes
    }
}

impl<'a> Source<'a> {
    /// The data of one depth slice.
    pub fn slice(&self, z: usize) -> Data<'a> {
        let bytes = &self.bytes[z * self.layout.depth_pitch as usize..];
        if self.layout.rows > 1 { Data::pitched(bytes, self.layout.row_pitch) } else { Data::bytes(bytes) }
    }

    /// A copy without the gaps between rows.
    pub fn copy(&self) -> Fallible<(Vec<u8>, SourceLayout)> {
        let SourceLayout { row_bytes, row_pitch, rows, depth_pitch, slices } = self.layout;
        let mut copy = reserve((row_bytes * rows * slices) as usize)?;
        for (z, y) in (0..slices).flat_map(|z| (0..rows).map(move |y| (z, y))) {
            copy.extend_from_slice(
                &self.bytes[(z * depth_pitch + y * row_pitch) as usize..][..row_bytes as usize],
            );
        }
        Ok((copy, SourceLayout { row_pitch: row_bytes, depth_pitch: row_bytes * rows, ..self.layout }))
    }
}
