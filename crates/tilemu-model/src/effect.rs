//! What a valid call would do. The rules judge this, and need not know which call it came from.

use std::ops::Range;

use tilemu::{MapMode, Rule};

use crate::{
    geometry::Run,
    state::{Bytes, PoolTile, ResourceTile, State, TileAccess},
};

#[derive(Default)]
pub struct Effect {
    /// A rule of bounds that the call breaks through a resource. Only a batch of loads then does anything else.
    pub out_of_bounds: Option<(Rule, usize)>,
    pub remap: Option<Remap>,
    pub release: Option<Release>,
    /// The pool tiles that a shrink leaves past the pool's end.
    pub cut_off: Vec<PoolTile>,
    pub read: Option<Access>,
    pub write: Option<Access>,
    /// What `write` puts there, as it lies in the caller's memory.
    pub data: Bytes,
    /// The tiles that a sample does not read, but may touch on other hardware.
    pub possibly_touched: Vec<ResourceTile>,
    /// The pool tiles on which a copy only puts a target's bytes back where they were.
    pub copied_in_place: Vec<PoolTile>,
    /// Whether `data` is the device's choice.
    pub is_unspecified: bool,
    /// Whether it is CopySubresourceRegion or CopyResource, which keep the layout.
    pub is_plain_copy: bool,
    /// Whether it is a batch of samples or loads.
    pub is_by_texel: bool,
    /// For an access by the CPU, the mode of its Map and the subresource.
    pub map: Option<(MapMode, usize)>,
    pub no_overwrite: bool,
    pub returned: Returned,
}

/// What the caller gets back.
#[derive(Default)]
pub struct Returned {
    pub bytes: Bytes,
    /// The channels of each sample or load, where the model knows them.
    pub colours: Vec<[Option<f64>; 4]>,
}

pub struct Remap {
    pub resource: usize,
    /// The pool that the call names.
    pub pool: Option<usize>,
    /// The resource that CopyTileMappings reads.
    pub source: Option<usize>,
    /// In the call's order, so a later change to a tile wins.
    pub changes: Vec<Change>,
    pub has_empty_box: bool,
}

pub struct Change {
    pub tile: ResourceTile,
    pub to: Option<PoolTile>,
    /// The length of its range, if that has REUSE_SINGLE_TILE.
    pub repeats: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum Release {
    Pool(usize),
    Resource(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// By the CPU, a shader, a sample, a load or GenerateMips.
    Read,
    ReadTiles,
    CopySource,
    /// An update, or the destination of a copy.
    Upload,
    GeneratedMips,
    Clear,
    Render,
    ShaderWrite,
    Discard,
}

#[derive(Clone, Copy)]
pub enum Extent {
    /// With their padding.
    WholeTiles,
    OneBox {
        subresource: usize,
    },
    ManyBoxes,
}

/// The bytes that one call reads, or writes, through one resource.
pub struct Access {
    pub resource: usize,
    pub kind: Kind,
    pub extent: Extent,
    pub runs: Vec<Run>,
    /// The tiles that the runs are in.
    pub tiles: Vec<ResourceTile>,
}

impl Access {
    pub fn new(resource: usize, kind: Kind, extent: Extent, runs: Vec<Run>) -> Self {
        let mut indices: Vec<_> = runs.iter().map(|run| run.tile).collect();
        let mut tiles = Vec::new();
        while let Some(&index) = indices.first() {
            tiles.push(ResourceTile { resource, index });
            indices.retain(|&other| other != index);
        }
        Self { resource, kind, extent, runs, tiles }
    }

    pub fn is_write(&self) -> bool {
        !matches!(self.kind, Kind::Read | Kind::ReadTiles | Kind::CopySource)
    }

    /// Its size in the caller's memory.
    pub fn length(&self) -> usize {
        self.runs.last().map_or(0, |run| run.in_caller_memory().end)
    }

    pub fn runs_in(&self, tile: ResourceTile) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.tile == tile.index)
    }

    pub fn bytes_in(&self, tile: ResourceTile) -> impl Iterator<Item = Range<usize>> {
        self.runs_in(tile).map(|run| run.bytes.clone())
    }

    /// The same, without padding past a mip's edge.
    pub fn texel_bytes_in(&self, state: &State, tile: ResourceTile) -> Vec<Range<usize>> {
        let tiling = state.tiling(self.resource);
        match self.extent {
            Extent::WholeTiles => {
                tiling.real_bytes(tile.index, tiling.tiles[tile.index].subresource as usize)
            }
            _ => self.bytes_in(tile).collect(),
        }
    }

    /// All of the tail, if the access is to a packed mip.
    pub fn tail_touched(&self, state: &State) -> Vec<ResourceTile> {
        let is_packed = |&tile: &ResourceTile| state.layout(tile).tail_position.is_some();
        if self.tiles.iter().any(is_packed) {
            state.tiles(self.resource).filter(is_packed).collect()
        } else {
            Vec::new()
        }
    }

    /// The tiles that count for residency and for barriers: its own, and the rest of a tail.
    pub fn tiles_touched(&self, state: &State) -> Vec<ResourceTile> {
        let rest = self.tail_touched(state).into_iter().filter(|tile| !self.tiles.contains(tile));
        self.tiles.iter().copied().chain(rest).collect()
    }
}

impl Effect {
    pub fn accesses(&self) -> impl Iterator<Item = &Access> {
        self.read.iter().chain(&self.write)
    }

    /// The tiles that a plain copy takes the bytes of one written tile from.
    pub fn sources_of(&self, tile: ResourceTile) -> Vec<ResourceTile> {
        let (Some(from), Some(to), true) = (&self.read, &self.write, self.is_plain_copy) else {
            return Vec::new();
        };
        let mut sources = Vec::new();
        for written in to.runs_in(tile).map(Run::in_caller_memory) {
            let first = from.runs.partition_point(|run| run.in_caller_memory().end <= written.start);
            for run in from.runs[first..].iter().take_while(|run| run.position < written.end) {
                let source = ResourceTile { resource: from.resource, index: run.tile };
                sources.extend((!sources.contains(&source)).then_some(source));
            }
        }
        sources
    }

    /// How one of its accesses through one tile goes down in the pool tile's history.
    pub fn tile_access(&self, state: &State, access: &Access, tile: ResourceTile) -> TileAccess {
        let entry = state.entry(tile);
        let is_in_place = entry.mapped_to.is_some_and(|to| self.copied_in_place.contains(&to));
        let sides =
            self.read.as_ref().zip(self.write.as_ref()).map(|(from, to)| [from.resource, to.resource]);
        TileAccess {
            through: tile,
            subresource: state.tiling(tile.resource).tiles[tile.index].subresource,
            is_write: access.is_write(),
            time: state.now,
            waiting_mapping: entry.mapping_waits.then_some(entry.mapped_at),
            copied_in_place: sides.filter(|_| is_in_place),
        }
    }
}

/// The bytes of a run of `to` that a copy changes: all but those of a target that land on themselves.
pub fn moved_bytes(state: &State, run: &Run, to: &Access, from: &Access) -> impl Iterator<Item = usize> {
    let pool_tile = |access: &Access, run: &Run| state.resources[access.resource].tiles[run.tile].mapped_to;
    let lands_on_itself = |source: &&Run| {
        source.bytes.start + run.position == run.bytes.start + source.position
            && source.bytes.start < run.bytes.end
            && run.bytes.start < source.bytes.end
            && pool_tile(from, source) == pool_tile(to, run)
    };
    let exempt = if state.desc(from.resource).is_target() { &from.runs[..] } else { &[] };
    let mut kept: Vec<_> = exempt.iter().filter(lands_on_itself).map(|source| source.bytes.clone()).collect();
    kept.sort_by_key(|bytes| bytes.start);
    let starts: Vec<_> = [run.bytes.start].into_iter().chain(kept.iter().map(|bytes| bytes.end)).collect();
    let ends = kept.into_iter().map(|bytes| bytes.start).chain([run.bytes.end]);
    starts.into_iter().zip(ends).flat_map(|(start, end)| start..end)
}
