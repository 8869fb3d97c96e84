//! Where a resource's bytes lie in its tiles, by division and remainder.

use std::ops::Range;

use tilemu::{Profile, RegionSize, Tier, TileCoord, TileRegion};

use super::description::{Desc, TILE};

/// A box of one subresource, in elements.
#[derive(Clone, Debug)]
pub struct Rect {
    pub subresource: usize,
    pub x: Range<usize>,
    pub y: Range<usize>,
}

/// Consecutive bytes of one resource tile.
#[derive(Clone, Debug)]
pub struct Run {
    pub tile: usize,
    pub bytes: Range<usize>,
    /// Where the first of them is in the caller's memory.
    pub position: usize,
}

impl Run {
    pub fn in_caller_memory(&self) -> Range<usize> {
        self.position..self.position + self.bytes.len()
    }
}

/// A description as one profile and tier pack it.
#[derive(Clone, Debug)]
pub struct Tiling {
    pub desc: Desc,
    /// Every tile in order. Those of the tail are named through its first mip.
    pub tiles: Vec<TileCoord>,
    standard_mips: usize,
    /// The offset in the tail and the row pitch of each packed mip.
    packed: Vec<(usize, usize)>,
}

impl Tiling {
    pub fn new(desc: Desc, profile: &Profile, tier: Tier) -> Self {
        let (tile_columns, tile_rows) = desc.tile_size();
        let is_standard = |&mip: &usize| {
            let ((width, height), (columns, rows)) = (desc.texels(mip), desc.elements(mip));
            if desc.is_buffer() || !desc.is_tiled() || matches!(profile, Profile::Lavapipe) {
                true
            } else if tier == Tier::Two || matches!(profile, Profile::Late | Profile::Nvidia) {
                columns >= tile_columns && rows >= tile_rows
            } else {
                width % (tile_columns * desc.block()) == 0 && height % (tile_rows * desc.block()) == 0
            }
        };
        let standard_mips = (0..desc.mips).take_while(is_standard).count();

        let (mut packed, mut tail_bytes) = (Vec::new(), 0);
        let sizes_full_chain = matches!(profile, Profile::Nvidia) && standard_mips < desc.mips;
        let sized =
            if sizes_full_chain { desc.width.max(desc.height).ilog2() as usize + 1 } else { desc.mips };
        for mip in standard_mips..sized {
            let (columns, mut rows) = desc.elements(mip);
            let mut pitch = columns * desc.element_bytes();
            if matches!(profile, Profile::Nvidia) {
                pitch = pitch.next_multiple_of(64);
                rows = rows.next_multiple_of(tile_rows.min(rows.next_power_of_two().max(8)));
            }
            packed.push((tail_bytes, pitch));
            tail_bytes += pitch * rows;
            if matches!(profile, Profile::Padded) {
                tail_bytes = tail_bytes.next_multiple_of(TILE);
            }
        }

        let mut tiles = Vec::new();
        for slice in 0..desc.slices {
            for mip in 0..standard_mips {
                let (across, down) = desc.grid(mip);
                tiles.extend(
                    (0..across * down).map(|n| coord(n % across, n / across, slice * desc.mips + mip)),
                );
            }
            tiles.extend((0..tail_bytes.div_ceil(TILE)).map(|x| coord(x, 0, standard_mips)));
        }
        Self { desc, tiles, standard_mips, packed }
    }

    pub fn is_packed_mip(&self, subresource: usize) -> bool {
        subresource < self.desc.subresources() && subresource % self.desc.mips >= self.standard_mips
    }

    /// Where in the tail a tile is, if it is packed.
    pub fn tail_position(&self, tile: usize) -> Option<u32> {
        self.is_packed_mip(self.tiles[tile].subresource as usize).then_some(self.tiles[tile].x)
    }

    pub fn tail(&self) -> Vec<usize> {
        (0..self.tiles.len()).filter(|&tile| self.tail_position(tile).is_some()).collect()
    }

    fn find(&self, mut tile: TileCoord) -> Option<usize> {
        if self.is_packed_mip(tile.subresource as usize) {
            tile.subresource = self.standard_mips as u32;
        }
        self.tiles.iter().position(|&other| other == tile)
    }

    pub fn start_and_size(&self, region: TileRegion) -> (TileCoord, RegionSize) {
        match region {
            TileRegion::At(start, size) => (start, size),
            _ => (coord(0, 0, 0), RegionSize::Run(self.tiles.len() as u32)),
        }
    }

    pub fn tile_count(&self, region: TileRegion) -> usize {
        match self.start_and_size(region).1 {
            RegionSize::Run(count) => count as usize,
            RegionSize::Box(sides) => sides.iter().product::<u32>() as usize,
        }
    }

    pub fn is_box_on_packed_mip(&self, region: TileRegion) -> bool {
        let (start, size) = self.start_and_size(region);
        matches!(size, RegionSize::Box(_))
            && self.tile_count(region) > 0
            && self.is_packed_mip(start.subresource as usize)
    }

    /// A region's tiles, or `None` if it leaves the resource.
    pub fn tiles_of(&self, region: TileRegion) -> Option<Vec<usize>> {
        let (start, size) = self.start_and_size(region);
        let nth_tile = |nth: u32| match size {
            RegionSize::Run(_) => {
                Some(self.find(start)? + nth as usize).filter(|&tile| tile < self.tiles.len())
            }
            RegionSize::Box([width, height, _]) => self.find(TileCoord::from([
                start.x + nth % width,
                start.y + nth / width % height,
                start.z,
                start.subresource + nth / width / height * self.desc.mips as u32,
            ])),
        };
        (0..self.tile_count(region) as u32).map(nth_tile).collect()
    }

    pub fn whole(&self, subresource: usize) -> Rect {
        let (columns, rows) = self.desc.elements(subresource % self.desc.mips);
        Rect { subresource, x: 0..columns, y: 0..rows }
    }

    /// A box's bytes, row by row.
    pub fn runs(&self, rect: &Rect) -> Vec<Run> {
        let (element, (tile_columns, tile_rows)) = (self.desc.element_bytes(), self.desc.tile_size());
        let mip = rect.subresource % self.desc.mips;
        let first = self.find(coord(0, 0, rect.subresource)).unwrap();
        let (mut runs, mut position) = (Vec::new(), 0);
        for y in rect.y.clone() {
            let mut x = rect.x.start;
            while x < rect.x.end {
                let (tile, start, room) = if mip < self.standard_mips {
                    let tile = y / tile_rows * self.desc.grid(mip).0 + x / tile_columns;
                    let start = (y % tile_rows * tile_columns + x % tile_columns) * element;
                    (tile, start, tile_columns - x % tile_columns)
                } else {
                    let (offset, pitch) = self.packed[mip - self.standard_mips];
                    let byte = offset + y * pitch + x * element;
                    (byte / TILE, byte % TILE, (TILE - byte % TILE) / element)
                };
                let elements = room.min(rect.x.end - x);
                runs.push(Run { tile: first + tile, bytes: start..start + elements * element, position });
                x += elements;
                position += elements * element;
            }
        }
        runs
    }

    /// The bytes of several boxes, one after another.
    pub fn runs_of_all(&self, rects: impl IntoIterator<Item = Rect>) -> Vec<Run> {
        let mut all: Vec<Run> = Vec::new();
        for rect in rects {
            let start = all.last().map_or(0, |run| run.in_caller_memory().end);
            all.extend(self.runs(&rect).into_iter().map(|run| Run { position: start + run.position, ..run }));
        }
        all
    }

    /// The bytes of one tile that hold texels of a subresource, and not padding.
    pub fn real_bytes(&self, tile: usize, subresource: usize) -> Vec<Range<usize>> {
        let runs = self.runs(&self.whole(subresource));
        runs.into_iter().filter(|run| run.tile == tile).map(|run| run.bytes).collect()
    }

    /// What a tile copy moves: all of each tile, but of a buffer only the bytes that exist.
    pub fn tile_runs(&self, tiles: &[usize]) -> Vec<Run> {
        let length =
            |tile| if self.desc.is_buffer() { TILE.min(self.desc.width - tile * TILE) } else { TILE };
        let run = |(nth, &tile)| Run { tile, bytes: 0..length(tile), position: nth * TILE };
        tiles.iter().enumerate().map(run).collect()
    }
}

pub fn coord(x: usize, y: usize, subresource: usize) -> TileCoord {
    TileCoord::new(x as u32, y as u32, subresource as u32)
}
