//! The resources that a case can create, and where their bytes lie, by division and remainder.

use std::ops::Range;

use tilemu::{BindFlags, BufferDesc, Format, Profile, RegionSize, TextureDesc, Tier, TileCoord, TileRegion};

pub const TILE: usize = 65536;

/// A description. A buffer has no format, and is one row of bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Desc {
    pub format: Option<Format>,
    pub width: usize,
    pub height: usize,
    pub mips: usize,
    pub slices: usize,
    pub samples: usize,
    pub bind: BindFlags,
}

pub const TARGET: BindFlags = BindFlags::RENDER_TARGET.union(BindFlags::DEPTH_STENCIL);

pub const CATALOGUE: [Desc; 18] = {
    use Format::*;
    const SAMPLED: BindFlags = BindFlags::SHADER_RESOURCE;
    const UNORDERED: BindFlags = BindFlags::UNORDERED_ACCESS;
    const COLOUR: BindFlags = BindFlags::RENDER_TARGET;
    const fn texture(format: Format, width: usize, height: usize, mips: usize, bind: BindFlags) -> Desc {
        Desc { format: Some(format), width, height, mips, slices: 1, samples: 1, bind }
    }
    const fn buffer(width: usize, bind: BindFlags) -> Desc {
        Desc { format: None, width, height: 1, mips: 1, slices: 1, samples: 1, bind }
    }
    [
        buffer(2 * TILE, UNORDERED),
        buffer(2 * TILE + 1000, SAMPLED),
        texture(R8G8B8A8_UNORM, 256, 128, 1, UNORDERED),
        texture(R8G8B8A8_UINT, 128, 128, 3, UNORDERED),
        texture(R8G8B8A8_UNORM, 200, 130, 2, UNORDERED),
        Desc { slices: 3, ..texture(R8G8B8A8_UNORM, 128, 128, 1, SAMPLED) },
        texture(R8G8B8A8_UNORM, 256, 128, 1, COLOUR),
        texture(R8G8B8A8_UNORM, 128, 128, 3, COLOUR.union(UNORDERED)),
        texture(R8G8B8A8_UNORM, 140, 130, 2, COLOUR),
        Desc { slices: 2, ..texture(R8G8B8A8_UNORM, 128, 256, 1, COLOUR) },
        Desc { samples: 4, ..texture(R8G8B8A8_UNORM, 128, 64, 1, COLOUR) },
        texture(R32_TYPELESS, 256, 128, 1, BindFlags::DEPTH_STENCIL),
        texture(R32_UINT, 256, 128, 1, UNORDERED),
        texture(R16G16_UINT, 128, 128, 2, UNORDERED),
        texture(BC1_UNORM, 512, 256, 2, SAMPLED),
        texture(BC1_UNORM, 520, 260, 4, SAMPLED),
        texture(R32G32_UINT, 128, 128, 1, UNORDERED),
        Desc { slices: 2, ..texture(R32G32_UINT, 256, 128, 2, UNORDERED) },
    ]
};

impl Desc {
    pub fn buffer(&self) -> BufferDesc {
        BufferDesc::bytes(self.width as u64).bind(self.bind)
    }

    pub fn texture(&self, format: Format) -> TextureDesc {
        TextureDesc::new(format, self.width as u32, self.height as u32)
            .mip_levels(self.mips as u32)
            .array_size(self.slices as u32)
            .samples(self.samples as u32)
            .bind(self.bind)
    }

    pub fn is_buffer(&self) -> bool {
        self.format.is_none()
    }

    pub fn is_target(&self) -> bool {
        self.bind.intersects(TARGET)
    }

    /// Only whole subresources of these are copied, and none is updated.
    pub fn is_depth_or_multisampled(&self) -> bool {
        self.bind.contains(BindFlags::DEPTH_STENCIL) || self.samples > 1
    }

    /// The texels along an element's side.
    pub fn block(&self) -> usize {
        if self.format == Some(Format::BC1_UNORM) { 4 } else { 1 }
    }

    pub fn sample_bytes(&self) -> usize {
        match self.format {
            None => 1,
            Some(Format::BC1_UNORM | Format::R32G32_UINT) => 8,
            Some(_) => 4,
        }
    }

    pub fn element_bytes(&self) -> usize {
        self.sample_bytes() * self.samples
    }

    /// A standard tile, in elements.
    pub fn tile(&self) -> (usize, usize) {
        match self.element_bytes() {
            1 => (TILE, 1),
            4 => (128, 128),
            8 => (128, 64),
            _ => (64, 64),
        }
    }

    pub fn texels(&self, mip: usize) -> (usize, usize) {
        ((self.width >> mip).max(1), (self.height >> mip).max(1))
    }

    pub fn elements(&self, mip: usize) -> (usize, usize) {
        let (width, height) = self.texels(mip);
        (width.div_ceil(self.block()), height.div_ceil(self.block()))
    }

    pub fn grid(&self, mip: usize) -> (usize, usize) {
        let ((columns, rows), tile) = (self.elements(mip), self.tile());
        (columns.div_ceil(tile.0), rows.div_ceil(tile.1))
    }

    pub fn subresources(&self) -> usize {
        self.mips * self.slices
    }

    /// Formats that a copy can go between have the same number.
    pub fn family(&self) -> u8 {
        match self.format {
            None => 0,
            Some(Format::R8G8B8A8_UNORM | Format::R8G8B8A8_UINT) => 1,
            Some(Format::R32_TYPELESS | Format::R32_UINT) => 2,
            Some(Format::R16G16_UINT) => 3,
            Some(_) => 4,
        }
    }

    /// Whether standard tiles of the two textures share data (specification 5.9.4.4.7).
    pub fn shares_data_with(&self, other: &Self) -> bool {
        if self.is_buffer() || other.is_buffer() || self.samples != other.samples {
            return false;
        }
        if self.is_target() || other.is_target() {
            let key = |desc: &Self| (desc.width, desc.height, desc.format, desc.bind & TARGET);
            return key(self) == key(other);
        }
        self.family() == other.family() || matches!((self.family(), other.family()), (2, 1 | 3) | (1 | 3, 2))
    }
}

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
    /// Where they are in the caller's memory.
    pub position: usize,
}

impl Run {
    pub fn place(&self) -> Range<usize> {
        self.position..self.position + self.bytes.len()
    }
}

/// A description as one profile and tier pack it.
#[derive(Clone, Debug)]
pub struct Shape {
    pub desc: Desc,
    /// Every tile in order. Those of the tail are named through its first mip.
    pub tiles: Vec<TileCoord>,
    standard_mips: usize,
    /// The offset in the tail and the row pitch of each packed mip.
    packed: Vec<(usize, usize)>,
}

impl Shape {
    pub fn new(desc: Desc, profile: &Profile, tier: Tier) -> Self {
        let (tile_columns, tile_rows) = desc.tile();
        let is_standard = |&mip: &usize| {
            let ((width, height), (columns, rows)) = (desc.texels(mip), desc.elements(mip));
            if desc.is_buffer() || matches!(profile, Profile::Lavapipe) {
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

    pub fn count(&self, region: TileRegion) -> usize {
        match self.start_and_size(region).1 {
            RegionSize::Run(count) => count as usize,
            RegionSize::Box(sides) => sides.iter().product::<u32>() as usize,
        }
    }

    pub fn is_box_on_packed_mip(&self, region: TileRegion) -> bool {
        let (start, size) = self.start_and_size(region);
        matches!(size, RegionSize::Box(_))
            && self.count(region) > 0
            && self.is_packed_mip(start.subresource as usize)
    }

    /// A region's tiles, or `None` if it leaves the resource.
    pub fn walk(&self, region: TileRegion) -> Option<Vec<usize>> {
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
        (0..self.count(region) as u32).map(nth_tile).collect()
    }

    pub fn whole(&self, subresource: usize) -> Rect {
        let (columns, rows) = self.desc.elements(subresource % self.desc.mips);
        Rect { subresource, x: 0..columns, y: 0..rows }
    }

    /// A box's bytes, row by row.
    pub fn runs(&self, rect: &Rect) -> Vec<Run> {
        let (element, (tile_columns, tile_rows)) = (self.desc.element_bytes(), self.desc.tile());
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
