//! Writes of the caller's data: uploads, clears, and what a draw or a dispatch declares.

use super::{
    aspect::{Aspect, AspectClear},
    cpu_access::{finish_map, fresh_memory},
    discard::UndefinedBytes,
    execution::Execution,
    extent::{Extent, Located},
    info::{CallInfo, Timing},
};
use crate::{
    layout::{LaidOutData, Tiling},
    report::Result,
    rules::{Role, SourcedWrite, Touch, WriteSource},
    tile_pool::{Contents, NewBytes},
    types::{
        Api, Area, BindFlags, CpuAccess, Fill, InvalidArgument, MapMode, Payload, ResourceId, TileRegion,
        require,
    },
    validation::{self, check_bind},
};

#[derive(Clone, Debug)]
pub(crate) struct WriteCommand<'a> {
    pub resource: ResourceId,
    pub call: WriteCall,
    pub payload: Payload<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum WriteCall {
    UpdateTiles(TileRegion),
    UpdateSubresource(Area),
    /// Its data repeats one texel.
    Clear(Area),
    /// The same, for some bytes of each texel.
    #[cfg_attr(not(feature = "sampling"), allow(dead_code))]
    ClearAspect(Area, Aspect),
    Render(Area),
    ShaderWrite(Area),
    /// By the CPU, through a Map.
    Cpu(Area, MapMode),
    /// Part of an untiled resource's creation.
    Initial(Area),
}

impl WriteCommand<'_> {
    pub(super) fn info(&self) -> CallInfo {
        let named = |name| CallInfo::new(name, Timing::Queued).on(self.resource);
        match self.call {
            WriteCall::UpdateTiles(_) => named("update_tiles").with_no_overwrite(),
            WriteCall::UpdateSubresource(_) => named("update_subresource").with_no_overwrite(),
            WriteCall::Clear(_) | WriteCall::ClearAspect(..) => named("clear"),
            WriteCall::Initial(_) => CallInfo { timing: Timing::Immediate, ..named("initial_data") },
            WriteCall::Render(_) => named("render"),
            WriteCall::ShaderWrite(_) => named("shader_write"),
            // A deferred context can map only with a discard.
            WriteCall::Cpu(_, MapMode::Discard) => named("cpu_write"),
            WriteCall::Cpu(..) => CallInfo { timing: Timing::Answered, ..named("cpu_write") },
        }
    }

    pub(super) fn owned(&self) -> WriteCommand<'static> {
        WriteCommand { resource: self.resource, call: self.call.clone(), payload: self.payload.owned() }
    }

    pub fn extent(&self) -> Extent<'_> {
        match &self.call {
            &WriteCall::UpdateTiles(region) => Extent::Tiles(region),
            WriteCall::UpdateSubresource(area) | WriteCall::Cpu(area, _) | WriteCall::Initial(area) => {
                Extent::Exact(area)
            }
            WriteCall::Clear(area)
            | WriteCall::ClearAspect(area, _)
            | WriteCall::Render(area)
            | WriteCall::ShaderWrite(area) => Extent::Clipped(area),
        }
    }

    /// What kind of write it is, if the runtime takes it.
    fn role(&self, tiling: &Tiling, api: Api) -> Result<Role, InvalidArgument> {
        match &self.call {
            &WriteCall::Cpu(_, mode) => {
                validation::check_map(tiling, CpuAccess::WRITE, mode, api).map(|()| Role::Overwrite)
            }
            WriteCall::UpdateTiles(_) => {
                validation::check_tiled(tiling)?;
                validation::check_tile_pitch(tiling, self.payload.data().row_pitch())
                    .map(|()| Role::Overwrite)
            }
            WriteCall::UpdateSubresource(area) => {
                validation::check_update(tiling, area, api).map(|()| Role::Overwrite)
            }
            WriteCall::Initial(_) => {
                require!(!tiling.desc.is_tiled(), TiledInitialData);
                validation::check_initial(tiling, true).map(|()| Role::Overwrite)
            }
            WriteCall::Clear(_) | WriteCall::ClearAspect(..) => {
                validation::check_clear(tiling, self.payload.data()).map(|()| Role::Overwrite)
            }
            WriteCall::Render(_) => check_bind(tiling, BindFlags::TARGET).map(|()| Role::Render),
            WriteCall::ShaderWrite(_) => {
                check_bind(tiling, BindFlags::UNORDERED_ACCESS).map(|()| Role::ShaderWrite)
            }
        }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let identity = execution.gpu[self.resource].identity();
        let role = self.role(&identity.tiling, execution.gpu.api)?;
        let Some(located) = execution.or_drop(self.extent().locate(identity)?)? else { return Ok(()) };
        let tiling = execution.gpu[self.resource].tiling();
        let source = &LaidOutData::new(self.payload.data(), located.rows(tiling))?;
        let is_whole = matches!(&located, Located::Rect(rect) if tiling.whole_rect(rect.subresource).as_ref() == Some(rect));
        let Some(access) = &mut located.access(execution, self.resource, role)? else { return Ok(()) };
        match self.call {
            WriteCall::Cpu(Area { subresource, .. }, mode) => {
                access.map_mode = Some(mode);
                let fresh = (mode == MapMode::Discard && !is_whole)
                    .then(|| fresh_memory(execution.gpu, self.resource, subresource))
                    .transpose()?;
                let write = SourcedWrite { access, source };
                match &fresh {
                    Some(access) => {
                        execution.perform(&[], &[SourcedWrite { access, source: &UndefinedBytes }, write])
                    }
                    None => execution.perform(&[], &[write]),
                }?;
                finish_map(execution.gpu, access, subresource);
                return Ok(());
            }
            WriteCall::ClearAspect(_, aspect) => {
                let source = &AspectClear::new(execution, access, aspect, source)?;
                return execution.perform(&[], &[SourcedWrite { access, source }]);
            }
            WriteCall::Initial(_) => access.map_mode = Some(MapMode::Wait),
            WriteCall::UpdateTiles(_) | WriteCall::UpdateSubresource(_) => access.is_upload = true,
            WriteCall::Clear(_) | WriteCall::Render(_) | WriteCall::ShaderWrite(_) => {}
        }
        execution.perform(&[], &[SourcedWrite { access, source }])
    }
}

impl WriteSource for LaidOutData<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.fill_of(&touch.piece)
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        let piece = &touch.piece;
        match (self.fill_of(piece), self.memory_of(piece)) {
            (Some(fill), _) => NewBytes::Tile(fill.into()),
            (None, Some((bytes, pitch))) => NewBytes::Rows { bytes, pitch },
            (None, None) => {
                NewBytes::Tile(Contents::staged(piece.span, |row, out| self.write_row(piece, row, out)))
            }
        }
    }
}
