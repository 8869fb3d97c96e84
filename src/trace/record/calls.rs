//! The fields of each command.

use std::fmt::{self, Display};

use super::{
    Handle, Recorder,
    line::{FlagNames, JsonObject, Name, Quoted, Real, Tuple},
};
use crate::{
    device::{Command, JournalEntry, Resource},
    layout::Tiling,
    types::{
        Area, BufferDesc, Dimension, Format, Mappings, PoolDesc, RegionSize, ResourceDesc, TextureDesc,
        TileCoord, TileRange, TileRegion,
    },
};

/// Writes the flags that every description has, where they differ from the default's.
macro_rules! flags {
    ($line:expr, $desc:expr, $default:expr) => {
        $line
            .unless("usage", Name($desc.usage), Name($default.usage))
            .unless("bind", FlagNames($desc.bind), FlagNames($default.bind))
            .unless("cpu_access", FlagNames($desc.cpu_access), FlagNames($default.cpu_access))
            .unless("misc", FlagNames($desc.misc - $default.misc), FlagNames(Default::default()))
    };
}

pub(super) fn coordinate(at: TileCoord) -> impl Display {
    Tuple([at.x, at.y, at.z, at.subresource])
}

struct Size(RegionSize);

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            RegionSize::Run(tiles) => tiles.fmt(f),
            RegionSize::Box(sides) => Tuple(sides).fmt(f),
        }
    }
}

impl JsonObject {
    fn region(&mut self, start_field: &str, region: TileRegion) -> &mut Self {
        match region {
            TileRegion::Whole => self.field("size", Quoted("all")),
            TileRegion::At(start, size) => {
                self.field(start_field, coordinate(start)).field("size", Size(size))
            }
        }
    }

    fn area(&mut self, subresource_field: &str, resource: &Resource, area: &Area) -> &mut Self {
        self.unless(subresource_field, area.subresource, 0);
        let Some(bounds) = &area.bounds else { return self };
        let (left, right) = (bounds.x.start, bounds.x.end);
        let [top, bottom, front, back] =
            [bounds.y.start, bounds.y.end, bounds.z.start, bounds.z.end].map(u64::from);
        match [top, bottom, front, back] {
            [0, 1, 0, 1] if resource.tiling().desc.is_buffer() => self.field("box", Tuple([left, right])),
            [_, _, 0, 1] => self.field("box", Tuple([left, top, right, bottom])),
            _ => self.field("box", Tuple([left, top, front, right, bottom, back])),
        }
    }

    fn description(&mut self, desc: &ResourceDesc) -> &mut Self {
        match desc {
            ResourceDesc::Buffer(desc) => {
                flags!(
                    self.field("size", desc.bytes).unless("stride", desc.stride, 0),
                    desc,
                    BufferDesc::bytes(0)
                )
            }
            ResourceDesc::Texture(desc) => {
                self.field("format", Name(desc.format))
                    .field("width", desc.width)
                    .field("height", desc.height)
                    .unless("mip_levels", desc.mip_levels, 1)
                    .unless("array_size", desc.array_size, 1)
                    .unless("samples", desc.samples, 1)
                    .unless("quality", desc.quality, 0)
                    .unless("dimension", Name(desc.dimension), Name(Dimension::Texture2D));
                flags!(self, desc, TextureDesc::new(Format::UNKNOWN, 0, 0))
            }
        }
    }
}

impl Recorder {
    pub(super) fn command(&mut self, entry: &JournalEntry<'_>) {
        let (line, ids, succeeded) = (&mut self.out.line, &mut self.ids, entry.outcome.is_ok());
        let is_release = matches!(entry.command, Command::ReleasePool { .. });
        line.field("call", Quoted(if is_release { "release" } else { entry.call.name }));
        match *entry.command {
            Command::CreateTilePool { id, label, desc } => {
                ids.create(line, Handle::Pool(id), label, succeeded);
                flags!(line.field("size", desc.bytes), desc, PoolDesc::bytes(0))
            }
            Command::CreateResource { id, label, desc, tiling } => {
                ids.create(line, Handle::Resource(id), label, succeeded);
                // A profile's own mistake is recorded as another, which is rejected in the same way.
                let packing =
                    tiling.map_or([u32::MAX, 0], |tiling| [tiling.standard_mips(), tiling.packed_tiles()]);
                line.description(desc).optional(
                    "packing",
                    (self.has_custom_profile && !desc.is_buffer()).then_some(Tuple(packing)),
                )
            }
            Command::ReleasePool { id, dropped } => {
                line.optional("id", ids.release(Handle::Pool(id))).unless("dropped", dropped, false)
            }
            Command::ReleaseResource { id } => line.optional("id", ids.release(Handle::Resource(id))),
            Command::ResizeTilePool { pool, bytes } => {
                line.field("pool", ids.pool(pool)).field("size", bytes)
            }
            Command::MarkScratch { pool, tile } => line.field("pool", ids.pool(pool)).field("tile", tile),
            Command::UpdateTileMappings { resource, pool, .. } => line
                .field("resource", ids.resource(resource))
                .optional("pool", pool.map(|pool| ids.pool(pool))),
            Command::CopyTileMappings { destination, start, source, region } => line
                .field("dst", ids.resource(destination))
                .field("dst_at", coordinate(start))
                .field("src", ids.resource(source))
                .region("src_at", region),
            Command::UpdateTiles { resource, region, .. } | Command::ReadTiles { resource, region } => {
                line.field("resource", ids.resource(resource)).region("at", region)
            }
            Command::UpdateSubresource { resource, area, .. }
            | Command::Read { resource, area }
            | Command::Clear { resource, area, .. }
            | Command::Render { resource, area, .. }
            | Command::ShaderRead { resource, area }
            | Command::ShaderWrite { resource, area, .. } => {
                line.field("resource", ids.resource(resource)).area("subresource", resource, area)
            }
            Command::CopySubresourceRegion { destination, corner, source, area } => {
                line.field("dst", ids.resource(destination)).unless("dst_subresource", corner.subresource, 0);
                match corner.z {
                    0 => line.unless("dst_at", Tuple([corner.x, corner.y.into()]), Tuple([0; 2])),
                    z => line.field("dst_at", Tuple([corner.x, corner.y.into(), z.into()])),
                };
                line.field("src", ids.resource(source)).area("src_subresource", source, area)
            }
            Command::CopyResource { destination, source } => {
                line.field("dst", ids.resource(destination)).field("src", ids.resource(source))
            }
            Command::OnView { view, .. } => {
                line.field("resource", ids.resource(view.resource)).view(&view.desc)
            }
            Command::SetResourceMinLod { resource, min_lod } => {
                line.field("resource", ids.resource(resource)).field("min_lod", Real(min_lod))
            }
            Command::Barrier { before, after } => line
                .optional("before", before.map(|before| ids.resource(before)))
                .optional("after", after.map(|after| ids.resource(after))),
            Command::Submit | Command::EndFrame => line,
            Command::Signal => line.field("fence", entry.call.sequence),
            Command::Wait { fence } => line.optional("fence", fence.map(|fence| fence.sequence)),
            Command::SetLevel { resource, rule, level } => line
                .optional("resource", resource.map(|resource| ids.resource(resource)))
                .field("rule", Name(rule))
                .field("level", Name(level)),
            Command::BeginScope { rule, level } => {
                line.field("id", entry.call.sequence).field("rule", Name(rule)).field("level", Name(level))
            }
            Command::EndScope { scope } => line.field("id", scope),
        }
        .unless("no_overwrite", entry.no_overwrite, false);

        match *entry.command {
            Command::UpdateTileMappings { resource, mappings, .. } => {
                self.mappings(resource.tiling(), mappings)
            }
            Command::OnView { call, .. } => self.out.view_call(call),
            _ => self.data(entry),
        }
    }

    fn mappings(&mut self, tiling: &Tiling, Mappings { regions, ranges, open_ended }: Mappings<'_>) {
        if regions != [TileRegion::Whole] {
            let resolved = || regions.iter().map(|region| region.resolve(tiling));
            self.out.list("coordinates", resolved().map(|(start, _)| coordinate(start)));
            if resolved().any(|(_, size)| size != RegionSize::Run(1)) {
                self.out.list("sizes", resolved().map(|(_, size)| Size(size)));
            }
        }
        let spelled = || {
            ranges.iter().map(|range| match *range {
                TileRange::Pool { first, .. } => (r#""NONE""#, Some(first)),
                TileRange::Repeat { tile, .. } => (r#""REUSE_SINGLE_TILE""#, Some(tile)),
                TileRange::Null { .. } => (r#""NULL""#, None),
                TileRange::Skip { .. } => (r#""SKIP""#, None),
            })
        };
        if !ranges.iter().all(|range| matches!(range, TileRange::Pool { .. })) {
            self.out.list("range_flags", spelled().map(|(flag, _)| flag));
        }
        if spelled().any(|(_, offset)| offset.is_some()) {
            self.out.list("offsets", spelled().map(|(_, offset)| offset.unwrap_or(0)));
        }
        if !open_ended {
            self.out.list("counts", ranges.iter().map(|range| range.count()));
        }
    }
}
