//! Reads for the caller: readbacks, and what a draw or a dispatch declares.

use super::{
    cpu_access::{begin_map, finish_map},
    execution::Execution,
    extent::Extent,
    info::{CallInfo, Timing},
    readback::Readback,
};
use crate::{
    report::Result,
    rules::Role,
    types::{Area, BindFlags, CpuAccess, Limit, MapKind, MapMode, ResourceId, Sink, SinkKind, TileRegion},
    validation::{self, check_bind},
};

#[derive(Clone, Debug)]
pub(crate) struct ReadCommand {
    pub resource: ResourceId,
    pub call: ReadCall,
    pub room: Room,
}

#[derive(Clone, Debug)]
pub(crate) enum ReadCall {
    ReadTiles(TileRegion),
    Read(Area),
    ShaderRead(Area),
    /// By the CPU, through a Map.
    Cpu(Area, MapMode),
    /// A Map that waits, and hands over all of a subresource. Nobody knows which of its bytes the CPU will use.
    BeginMap(u32, MapKind),
}

/// The memory that the caller has for the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    /// It wants only the verdict.
    Nowhere,
    Slice {
        bytes: usize,
        row_pitch: Option<u64>,
    },
    /// It will allocate what is needed, which must fit the memory budget.
    NewVector,
    /// It will look at the tiles where they lie.
    InPlace,
}

impl From<&Sink<'_>> for Room {
    fn from(sink: &Sink<'_>) -> Self {
        match sink.0 {
            SinkKind::Discard => Self::Nowhere,
            SinkKind::Memory { ref bytes, row_pitch } => Self::Slice { bytes: bytes.len(), row_pitch },
        }
    }
}

impl ReadCommand {
    pub(super) fn info(&self) -> CallInfo {
        let timing = if self.room == Room::Nowhere { Timing::Queued } else { Timing::Answered };
        let named = |name| CallInfo::new(name, timing).on(self.resource).only_reading();
        match self.call {
            ReadCall::ReadTiles(_) => named("read_tiles").with_no_overwrite(),
            ReadCall::Read(_) => named("read"),
            ReadCall::ShaderRead(_) => named("shader_read"),
            ReadCall::Cpu(..) => CallInfo { timing: Timing::Answered, ..named("cpu_read") },
            ReadCall::BeginMap(..) => CallInfo { timing: Timing::Answered, ..named("begin_map") },
        }
    }

    /// The bytes, unless the caller wants none or the call is dropped.
    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<Option<Readback>> {
        let identity = execution.gpu[self.resource].identity();
        let (extent, role) = match &self.call {
            &ReadCall::BeginMap(subresource, kind) => {
                return begin_map(execution, self.resource, subresource, kind);
            }
            &ReadCall::Cpu(ref area, mode) => {
                validation::check_map(&identity.tiling, CpuAccess::READ, mode, execution.gpu.api)?;
                (Extent::Exact(area), Role::Read)
            }
            &ReadCall::ReadTiles(region) => {
                validation::check_tiled(&identity.tiling)?;
                if let Room::Slice { row_pitch, .. } = self.room {
                    validation::check_tile_pitch(&identity.tiling, row_pitch)?;
                }
                (Extent::Tiles(region), Role::CopyOut)
            }
            ReadCall::Read(area) if self.room == Room::Nowhere => (Extent::Texels(area), Role::Read),
            ReadCall::Read(area) => (Extent::Exact(area), Role::Read),
            ReadCall::ShaderRead(area) => {
                check_bind(&identity.tiling, BindFlags::UNORDERED_ACCESS)?;
                (Extent::Clipped(area), Role::Read)
            }
        };
        let Some(located) = execution.or_drop(extent.locate(identity)?)? else { return Ok(None) };
        let rows = located.rows(execution.gpu[self.resource].tiling());
        let mut pitch = rows.row_bytes;
        if let Room::Slice { bytes, row_pitch } = self.room {
            pitch = rows.pitch_in(bytes, row_pitch)?;
        } else if self.room == Room::NewVector {
            Limit::MemoryBudget.check(rows.bytes(), execution.gpu.limits.memory_budget)?;
        }
        let Some(mut access) = located.access(execution, self.resource, role)? else { return Ok(None) };
        let map =
            if let ReadCall::Cpu(area, mode) = &self.call { Some((area.subresource, *mode)) } else { None };
        access.map_mode = map.map(|(_, mode)| mode);
        let pieces = (self.room != Room::Nowhere)
            .then(|| execution.pin(&access, |touch, view| (touch.piece, view)))
            .transpose()?;
        execution.perform(&[&access], &[])?;
        map.into_iter().for_each(|(subresource, _)| finish_map(execution.gpu, &access, subresource));
        Ok(pieces.map(|pieces| Readback { rows, pitch, pieces }))
    }
}
