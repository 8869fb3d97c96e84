//! Reads into the caller's memory, which need not be initialised.
//!
//! A `Sink` is a `&mut [u8]`, which must not cover uninitialised bytes, and zeroing them first would change
//! the bytes between rows and those of a call that fails. So the device reads into zeroed memory of the same
//! shape, and the rows are copied from there.

use tilemu::{Area, Device, Sink, Tiling};

use crate::{
    pointers::{CallerBytes, array_mut, store_all},
    status::{Failure, Outcome},
};

/// What a read writes if it succeeds.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub count: u64,
    pub row_bytes: u64,
}

impl Rows {
    pub fn one(row_bytes: u64) -> Self {
        Self { count: 1, row_bytes }
    }

    /// No bytes if the device will not read the area.
    pub fn of_area(tiling: &Tiling, area: &Area) -> Self {
        let Some(packed @ 1..) = tiling.area_bytes(area, None) else { return Self::one(0) };
        // One more byte of pitch adds a byte for each row but the last.
        let span = |pitch| tiling.area_bytes(area, Some(pitch)).unwrap_or(0);
        let count = span(packed + 1) - span(packed) + 1;
        Self { count, row_bytes: packed / count }
    }
}

pub(crate) fn zeroed(bytes: usize) -> Outcome<Vec<u8>> {
    bytemuck::try_zeroed_vec(bytes).map_err(|()| Failure::HostMemory { bytes })
}

/// Runs `read`, which is one call on `device`, and gives the caller what it read.
pub(crate) unsafe fn receive(
    device: &Device,
    memory: CallerBytes,
    rows: Rows,
    read: impl FnOnce(Sink<'_>) -> tilemu::Result<()>,
) -> Outcome {
    if memory.is_no_data() {
        return Ok(read(Sink::discard())?);
    }
    // SAFETY: passed on from the caller.
    let destination = unsafe { array_mut(memory.start.cast_mut().cast::<u8>(), memory.len(), "data") }?;
    let row_pitch = (memory.row_pitch != 0).then_some(u64::from(memory.row_pitch));
    let pitch = row_pitch.unwrap_or(rows.row_bytes);
    let span = (rows.count - 1) * pitch + rows.row_bytes;
    // If the caller's memory is too short then so is this, and the device says so.
    let mut staging = zeroed(span.min(memory.bytes) as usize)?;

    let accesses = device.stats().accesses;
    read(match row_pitch {
        Some(pitch) => Sink::pitched(&mut staging, pitch),
        None => Sink::bytes(&mut staging),
    })?;
    // A call that is dropped after a warning succeeds, but is no access and has read nothing.
    if device.stats().accesses > accesses {
        for start in (0..rows.count).map(|row| (row * pitch) as usize) {
            let row = start..start + rows.row_bytes as usize;
            store_all(&mut destination[row.clone()], staging[row].iter().copied());
        }
    }
    Ok(())
}
