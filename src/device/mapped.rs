//! Map and Unmap as Direct3D 11 has them: the CPU gets all of a subresource, and does with it as it likes.

use std::fmt;

use super::{context::Device, handles::Resource};
use crate::{
    commands::{ReadCall, Readback, Room},
    layout::Rows,
    report::Result,
    types::{Area, InvalidArgument, Limit, MapKind, Sink, SinkKind},
    validation,
};

/// Direct3D's promise for the address of mapped memory.
const ALIGNMENT: usize = 16;

/// The bytes of a mapped subresource. Their address is a multiple of 16, and stays the same when this is moved.
///
/// What is written here reaches the resource at [`Device::end_map`].
#[must_use]
pub struct MappedMemory {
    resource: Resource,
    subresource: u32,
    kind: MapKind,
    rows: Rows,
    /// The bytes begin at `start`.
    memory: Vec<u8>,
    start: usize,
    /// What a buffer held at the start of a WRITE_NO_OVERWRITE.
    before: Option<Readback>,
}

impl MappedMemory {
    /// Row after row, and in a volume depth slice after depth slice.
    pub fn bytes(&self) -> &[u8] {
        &self.memory[self.start..]
    }

    /// The same, to write.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.memory[self.start..]
    }

    /// The bytes from one row to the next. A row of BC is a row of blocks, and a buffer is one row.
    pub fn row_pitch(&self) -> u64 {
        self.rows.row_bytes
    }

    /// The bytes from one depth slice to the next.
    pub fn depth_pitch(&self) -> u64 {
        self.rows.bytes()
    }
}

impl fmt::Debug for MappedMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { resource, subresource, kind, .. } = self;
        f.debug_tuple("MappedMemory").field(resource).field(subresource).field(kind).finish()
    }
}

impl Device {
    /// Map. `subresource` is Direct3D's, so of a volume it is a mip with all its depth slices.
    ///
    /// The device cannot see which bytes the CPU then reads. So it judges only those that a copy brought undefined
    /// out of a tiled resource: as `undefined-contents` if the subresource holds nothing else, and otherwise as
    /// `undefined-copy`. [`cpu_read`](Self::cpu_read) judges every byte.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// let desc = BufferDesc::bytes(16).bind(BindFlags::CONSTANT_BUFFER);
    /// let constants = device.create_untiled_buffer("b0", desc.usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE))?;
    /// let mut mapped = device.begin_map(&constants, 0, MapKind::WriteDiscard)?;
    /// mapped.bytes_mut().fill(7);
    /// device.end_map(mapped)?;
    /// assert_eq!(device.read(&constants, 0)?, [7; 16]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The resource lacks the CPU access or the subresource, its usage does not offer the kind, or the bytes do not
    /// fit the memory budget.
    #[track_caller]
    pub fn begin_map(&self, resource: &Resource, subresource: u32, kind: MapKind) -> Result<MappedMemory> {
        let (id, tiling) = (self.id_of(resource)?, resource.tiling());
        let slices = match validation::check_whole_map(tiling, subresource, kind, self.capabilities().api) {
            Ok(slices) => slices,
            Err(cause) => return Err(self.fail("begin_map", cause)),
        };
        let rect = tiling.whole_rect(subresource).unwrap_or_default();
        let rows = Rows::of_rect(tiling, &rect);
        let bytes = rows.bytes() * slices.clone().count() as u64;
        Limit::MemoryBudget.check(bytes, self.state().gpu.limits.memory_budget)?;
        self.check_not_removed()?;

        let mut memory = vec![0; bytes as usize + ALIGNMENT];
        let start = memory.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        memory.truncate(start + bytes as usize);
        let mut before = None;
        for (slice, out) in slices.zip(memory[start..].chunks_mut(rows.bytes() as usize)) {
            match kind {
                MapKind::WriteDiscard => break,
                MapKind::WriteNoOverwrite => {
                    let rect = tiling.whole_rect(slice).unwrap_or_default();
                    let readback = Readback::unjudged(&self.state().gpu, id, &rect);
                    readback.copy_to(out);
                    before = Some(readback).filter(|_| tiling.desc.is_buffer());
                }
                MapKind::Read | MapKind::Write | MapKind::ReadWrite => {
                    let readback =
                        self.read_back(resource, ReadCall::BeginMap(slice, kind), Room::InPlace)?;
                    readback.inspect(|readback| readback.copy_to(out));
                }
            }
        }
        Ok(MappedMemory { resource: resource.clone(), subresource, kind, rows, memory, start, before })
    }

    /// Unmap. After WRITE_NO_OVERWRITE only the bytes that have changed count as written, and otherwise all do.
    /// The end of a WRITE_DISCARD can be [deferred](Self::defer).
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn end_map(&self, mut mapped: MappedMemory) -> Result<()> {
        // The old bytes are let go first, or the writes would have to copy the tiles that they share.
        let changes = mapped.before.take().map(|before| before.changes_in(mapped.bytes()));
        let (resource, bytes, mode) = (&mapped.resource, mapped.bytes(), mapped.kind.mode());
        if let Some(changes) = changes {
            for change in changes {
                self.cpu_write(
                    resource,
                    Area::bytes(change.start as u64..change.end as u64),
                    &bytes[change],
                    mode,
                )?;
            }
        } else if mapped.kind != MapKind::Read {
            let slices = (mapped.subresource..).step_by(resource.tiling().mip_levels() as usize);
            for (bytes, slice) in bytes.chunks(mapped.depth_pitch() as usize).zip(slices) {
                self.cpu_write(resource, slice, bytes, mode)?;
            }
        }
        Ok(())
    }

    /// Copies out what a subresource or a box of it holds, tiled or not. It is not a call: it breaks no rule, waits
    /// for nothing and is not recorded. Undefined bytes, and on Tier 1 those of NULL tiles, are garbage.
    ///
    /// # Errors
    /// The box leaves the resource or splits a BC block, or the memory is too short.
    pub fn inspect<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        sink: impl Into<Sink<'a>>,
    ) -> Result<()> {
        self.check_resource(resource)?;
        let (area, tiling) = (area.into(), resource.tiling());
        let rect = validation::rect_of(tiling, &area)?
            .ok_or(InvalidArgument::AreaOutside { subresource: area.subresource })?;
        if let SinkKind::Memory { bytes, row_pitch } = sink.into().0 {
            let pitch = Rows::of_rect(tiling, &rect).pitch_in(bytes.len(), row_pitch)?;
            let readback = Readback::unjudged(&self.state().gpu, resource.id(), &rect);
            readback.with_pitch(pitch).copy_to(bytes);
        }
        Ok(())
    }
}
