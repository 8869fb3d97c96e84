//! What the model remembers: a byte of state for each byte of memory, and lists that are never pruned.

use std::collections::BTreeSet;

use tilemu::{Api, Level, Rule};

use crate::{
    call::Options,
    shape::{Desc, Shape, TILE},
};

pub const UNDEFINED: u8 = 0;
pub const KNOWN: u8 = 1;
/// Defined, with a value that the rules leave open: it was copied from a scratch tile.
pub const OPAQUE: u8 = 2;

/// A pool, and a tile of it.
pub type PageId = (usize, usize);
/// A resource, and a tile of it.
pub type TileId = (usize, usize);

#[derive(Clone, Default)]
pub struct Bytes {
    pub values: Vec<u8>,
    /// [`UNDEFINED`], [`KNOWN`] or [`OPAQUE`].
    pub states: Vec<u8>,
}

impl Bytes {
    pub fn new(length: usize, state: u8) -> Self {
        Self { values: vec![0; length], states: vec![state; length] }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PastAccess {
    pub resource: usize,
    /// All packed mips have the number of the first.
    pub subresource: u32,
    pub is_write: bool,
    pub time: usize,
}

/// A resource tile that has written to a page, by rendering or otherwise.
#[derive(Clone)]
pub struct Author {
    pub tile: TileId,
    pub rendered: bool,
    pub time: usize,
    /// 1 for each byte that still holds what it wrote.
    pub mask: Vec<u8>,
}

#[derive(Clone)]
pub struct Page {
    pub bytes: Bytes,
    pub authors: Vec<Author>,
    /// Its layout is the page's.
    pub last_writer: Option<TileId>,
    pub accesses: Vec<PastAccess>,
    pub last_mapped_for_buffer: bool,
    pub is_scratch: bool,
}

impl Page {
    pub fn new() -> Self {
        Self {
            bytes: Bytes::new(TILE, UNDEFINED),
            authors: Vec::new(),
            last_writer: None,
            accesses: Vec::new(),
            last_mapped_for_buffer: false,
            is_scratch: false,
        }
    }

    pub fn is_solid(&self, texel_bytes: usize) -> bool {
        let Bytes { values, states } = &self.bytes;
        !states.contains(&UNDEFINED) && values[texel_bytes..] == values[..TILE - texel_bytes]
    }

    pub fn is_zero(&self) -> bool {
        self.is_solid(1) && self.bytes.values[0] == 0
    }

    pub fn holds_rendered_data(&self) -> bool {
        self.authors.iter().any(|author| author.rendered && author.mask.contains(&1))
    }
}

pub struct Pool {
    pub tiles: usize,
    pub pages: Vec<Page>,
    pub is_released: bool,
}

#[derive(Clone, Default)]
pub struct Tile {
    pub page: Option<PageId>,
    pub mapped_at: usize,
    /// Whether that mapping was made without NO_OVERWRITE.
    pub mapping_waits: bool,
    pub used_at: usize,
    /// `no-overwrite-hazard` was off at that use, so the device need not remember it.
    pub used_unwatched: bool,
    /// 1 for each byte that a clear or a copy has covered since the tile went stale.
    pub covered: Vec<u8>,
}

pub struct Resource {
    pub shape: Shape,
    pub tiles: Vec<Tile>,
    pub pool: Option<usize>,
    pub levels: Vec<(Rule, Level)>,
    pub is_released: bool,
}

pub struct Barrier {
    pub before: Option<usize>,
    pub after: Option<usize>,
    pub time: usize,
}

/// Why a call has no effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    InvalidArgument,
    DeviceRemoved,
    Error(Rule),
    /// It broke a rule of bounds that was lowered.
    Dropped,
    /// The outcome hangs on bytes that the rules leave open, so the call is not made.
    Unpredictable,
}

pub struct Model {
    pub options: Options,
    pub pools: Vec<Pool>,
    pub resources: Vec<Resource>,
    pub barriers: Vec<Barrier>,
    pub fences: Vec<usize>,
    /// The program has waited for all work up to this time.
    pub finished: usize,
    pub levels: Vec<(Rule, Level)>,
    pub scopes: Vec<Option<(Rule, Level)>>,
    pub is_removed: bool,
    /// The current call: its time, its flag, and each rule that it breaks through each resource.
    pub now: usize,
    pub no_overwrite: bool,
    pub broken: BTreeSet<(Rule, usize)>,
}

impl Model {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            pools: Vec::new(),
            resources: Vec::new(),
            barriers: Vec::new(),
            fences: Vec::new(),
            finished: 0,
            levels: Vec::new(),
            scopes: Vec::new(),
            is_removed: false,
            now: 0,
            no_overwrite: false,
            broken: BTreeSet::new(),
        }
    }

    pub fn desc(&self, resource: usize) -> Desc {
        self.resources[resource].shape.desc
    }

    pub fn shape(&self, resource: usize) -> &Shape {
        &self.resources[resource].shape
    }

    pub fn tile(&self, (resource, tile): TileId) -> &Tile {
        &self.resources[resource].tiles[tile]
    }

    pub fn page(&self, (pool, index): PageId) -> &Page {
        &self.pools[pool].pages[index]
    }

    pub fn page_mut(&mut self, (pool, index): PageId) -> &mut Page {
        &mut self.pools[pool].pages[index]
    }

    pub fn is_released_heap(&self, (pool, _): PageId) -> bool {
        self.options.api == Api::D3D12 && self.pools[pool].is_released
    }

    /// The memory behind a tile, if there is any.
    pub fn memory(&self, tile: TileId) -> Option<PageId> {
        self.tile(tile).page.filter(|&page| !self.is_released_heap(page))
    }

    pub fn mappings_of(&self, page: PageId) -> Vec<TileId> {
        let tiles = |resource: usize| (0..self.resources[resource].tiles.len()).map(move |n| (resource, n));
        (0..self.resources.len()).flat_map(tiles).filter(|&tile| self.tile(tile).page == Some(page)).collect()
    }

    pub fn level(&self, rule: Rule, resource: usize) -> Level {
        let settings = self.levels.iter().chain(&self.resources[resource].levels);
        let chosen = settings.chain(self.scopes.iter().flatten()).rfind(|(other, _)| *other == rule);
        chosen.map(|&(_, level)| level).unwrap_or(match rule {
            Rule::BufferTextureSwitch if self.options.api == Api::D3D12 => Level::Off,
            Rule::NoOverwriteHazard | Rule::UnorderedRecycle | Rule::RecycledTileRead => Level::Off,
            Rule::UndefinedCopy
            | Rule::DuplicateWrite
            | Rule::MissingSubresourceBarrier
            | Rule::MappedPastPoolEnd => Level::Warning,
            _ => Level::Error,
        })
    }

    pub fn broken_at(&self, level: Level) -> BTreeSet<Rule> {
        let at_level = self.broken.iter().filter(|&&(rule, resource)| self.level(rule, resource) == level);
        at_level.map(|&(rule, _)| rule).collect()
    }

    /// Stops the call if what it has broken so far does.
    pub fn verdict(&self) -> Result<(), Stop> {
        match self.broken_at(Level::Error).first() {
            Some(&rule) => Err(Stop::Error(rule)),
            None if self.broken.iter().any(|&(rule, _)| rule <= Rule::PackedTileCopy) => Err(Stop::Dropped),
            None => Ok(()),
        }
    }

    /// Ends a call that has broken a rule of bounds.
    pub fn refuse(&mut self, rule: Rule, resource: usize) -> Stop {
        self.broken.insert((rule, resource));
        self.verdict().unwrap_err()
    }
}

pub fn reject_if(is_invalid: bool) -> Result<(), Stop> {
    if is_invalid { Err(Stop::InvalidArgument) } else { Ok(()) }
}
