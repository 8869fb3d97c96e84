//! Each call that a device can receive, as data: for its name, its handles, and any recording.

// Most fields are read only by the trace recorder.
#![cfg_attr(not(feature = "trace"), allow(dead_code))]

use super::{
    handles::{Resource, TilePool},
    ordering::Fence,
};
use crate::{
    layout::Tiling,
    report::{Call, Error, Level, Report, Rule},
    types::{
        Area, Corner, Data, Mappings, PoolDesc, PoolId, ResourceDesc, ResourceId, TileCoord, TileRegion,
    },
};

pub(crate) enum Command<'a> {
    CreateTilePool {
        id: PoolId,
        label: &'a str,
        desc: &'a PoolDesc,
    },
    /// `tiling` is `None` if the description is rejected.
    CreateResource {
        id: ResourceId,
        label: &'a str,
        desc: &'a ResourceDesc,
        tiling: Option<&'a Tiling>,
    },
    ReleasePool {
        id: PoolId,
        dropped: bool,
    },
    ReleaseResource {
        id: ResourceId,
    },
    ResizeTilePool {
        pool: &'a TilePool,
        bytes: u64,
    },
    MarkScratch {
        pool: &'a TilePool,
        tile: u32,
    },
    UpdateTileMappings {
        resource: &'a Resource,
        pool: Option<&'a TilePool>,
        mappings: Mappings<'a>,
    },
    CopyTileMappings {
        destination: &'a Resource,
        start: TileCoord,
        source: &'a Resource,
        region: TileRegion,
    },
    UpdateTiles {
        resource: &'a Resource,
        region: TileRegion,
        data: Data<'a>,
    },
    ReadTiles {
        resource: &'a Resource,
        region: TileRegion,
    },
    UpdateSubresource {
        resource: &'a Resource,
        area: &'a Area,
        data: Data<'a>,
    },
    Read {
        resource: &'a Resource,
        area: &'a Area,
    },
    CopySubresourceRegion {
        destination: &'a Resource,
        corner: Corner,
        source: &'a Resource,
        area: &'a Area,
    },
    CopyResource {
        destination: &'a Resource,
        source: &'a Resource,
    },
    Clear {
        resource: &'a Resource,
        area: &'a Area,
        texel: &'a [u8],
    },
    Render {
        resource: &'a Resource,
        area: &'a Area,
        data: Data<'a>,
    },
    ShaderRead {
        resource: &'a Resource,
        area: &'a Area,
    },
    ShaderWrite {
        resource: &'a Resource,
        area: &'a Area,
        data: Data<'a>,
    },
    #[cfg(feature = "sampling")]
    OnView {
        view: super::View<'a>,
        call: super::sample::ViewCall<'a>,
    },
    #[cfg(feature = "sampling")]
    SetResourceMinLod {
        resource: &'a Resource,
        min_lod: f32,
    },
    Barrier {
        before: Option<&'a Resource>,
        after: Option<&'a Resource>,
    },
    Submit,
    /// The fence is named by this call's sequence number.
    Signal,
    Wait {
        fence: Option<&'a Fence>,
    },
    EndFrame,
    SetLevel {
        resource: Option<&'a Resource>,
        rule: Rule,
        level: Level,
    },
    /// The scope is named by this call's sequence number.
    BeginScope {
        rule: Rule,
        level: Level,
    },
    EndScope {
        scope: u64,
    },
}

/// What the device needs to know of any command.
pub(super) struct Summary<'a> {
    pub name: &'static str,
    /// The first is the one acted on.
    pub resources: [Option<&'a Resource>; 2],
    pub pool: Option<&'a TilePool>,
}

impl<'a> Command<'a> {
    #[inline]
    pub(super) fn summary(&self) -> Summary<'a> {
        let plain = |name| Summary { name, resources: [None; 2], pool: None };
        let on = |name, resource| Summary { resources: [Some(resource), None], ..plain(name) };
        let between = |name, to, from| Summary { resources: [Some(to), Some(from)], ..plain(name) };
        match *self {
            Self::CreateTilePool { .. } => plain("create_tile_pool"),
            Self::CreateResource { desc: ResourceDesc::Buffer(_), .. } => plain("create_buffer"),
            Self::CreateResource { .. } => plain("create_texture"),
            Self::ReleasePool { dropped: true, .. } => plain("drop"),
            Self::ReleasePool { .. } | Self::ReleaseResource { .. } => plain("release"),
            Self::ResizeTilePool { pool, .. } => Summary { pool: Some(pool), ..plain("resize_tile_pool") },
            Self::MarkScratch { pool, .. } => Summary { pool: Some(pool), ..plain("mark_scratch") },
            Self::UpdateTileMappings { resource, pool, .. } => {
                Summary { pool, ..on("update_tile_mappings", resource) }
            }
            Self::CopyTileMappings { destination, source, .. } => {
                between("copy_tile_mappings", destination, source)
            }
            Self::UpdateTiles { resource, .. } => on("update_tiles", resource),
            Self::ReadTiles { resource, .. } => on("read_tiles", resource),
            Self::UpdateSubresource { resource, .. } => on("update_subresource", resource),
            Self::Read { resource, .. } => on("read", resource),
            Self::CopySubresourceRegion { destination, source, .. } => {
                between("copy_subresource_region", destination, source)
            }
            Self::CopyResource { destination, source } => between("copy_resource", destination, source),
            Self::Clear { resource, .. } => on("clear", resource),
            Self::Render { resource, .. } => on("render", resource),
            Self::ShaderRead { resource, .. } => on("shader_read", resource),
            Self::ShaderWrite { resource, .. } => on("shader_write", resource),
            #[cfg(feature = "sampling")]
            Self::OnView { view, call } => on(call.name(), view.resource),
            #[cfg(feature = "sampling")]
            Self::SetResourceMinLod { resource, .. } => on("set_resource_min_lod", resource),
            Self::Barrier { before, after } => Summary { resources: [after, before], ..plain("barrier") },
            Self::Submit => plain("submit"),
            Self::Signal => plain("signal"),
            Self::Wait { .. } => plain("wait"),
            Self::EndFrame => plain("frame"),
            Self::SetLevel { resource, .. } => Summary { resources: [resource, None], ..plain("set_level") },
            Self::BeginScope { .. } => plain("begin_scope"),
            Self::EndScope { .. } => plain("end_scope"),
        }
    }

    /// Whether Direct3D has a NO_OVERWRITE flag for it. Clears and draws have none.
    pub(super) fn takes_no_overwrite(&self) -> bool {
        matches!(
            self,
            Self::UpdateTileMappings { .. }
                | Self::CopyTileMappings { .. }
                | Self::UpdateTiles { .. }
                | Self::ReadTiles { .. }
                | Self::UpdateSubresource { .. }
                | Self::CopySubresourceRegion { .. }
                | Self::CopyResource { .. }
        )
    }

    /// Whether it is only bookkeeping, which goes on after the device is removed.
    pub(super) fn survives_removal(&self) -> bool {
        matches!(
            self,
            Self::ReleasePool { .. }
                | Self::ReleaseResource { .. }
                | Self::EndFrame
                | Self::SetLevel { .. }
                | Self::BeginScope { .. }
                | Self::EndScope { .. }
        )
    }
}

/// One call and what came of it.
pub(crate) struct JournalEntry<'a> {
    pub call: &'a Call,
    pub command: &'a Command<'a>,
    pub no_overwrite: bool,
    /// The call's warnings, or why it failed.
    pub outcome: Result<&'a [Report], &'a Error>,
    /// The state after the call.
    pub gpu: &'a crate::state::Gpu,
}

/// Is told of every call in order, with the device still locked. It must hold no handle.
pub(crate) trait Journal: Send {
    fn record(&mut self, entry: JournalEntry<'_>);

    fn flush(&mut self) -> std::io::Result<()>;
}
