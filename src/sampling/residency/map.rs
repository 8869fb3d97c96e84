//! A streamer's map of the finest resident mip of each region, and how its shader reads it.

use crate::{
    report::Result,
    sampling::{
        address::floor,
        cube::{self, FACES},
        instruction::{MAX_GATHER_OFFSET, MAX_SAMPLE_OFFSET},
        sampler::{AddressMode, Sampler},
    },
    types::{InvalidArgument, require},
};

const MAX_SIDE: u32 = 16384;
const MAX_CELLS: u32 = 1 << 26;

/// How a shader turns a residency map into a LOD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapRead {
    /// The cell under the uv.
    #[default]
    Point,
    /// The greatest of the 2x2 cells that a gather gives.
    GatherMax,
    /// Those four cells, interpolated.
    Bilinear,
}

impl MapRead {
    /// How far behind the uv, in cells, the first cell's centre may be.
    pub(super) fn half_width(self) -> f64 {
        if self == Self::Point { 0.0 } else { 0.5 }
    }
}

/// The size of a residency map, and how the shader reads it. The map spans uv 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct MapDesc {
    /// Cells across.
    pub width: u32,
    /// Cells down.
    pub height: u32,
    /// One for each slice of the view; or 1, or 6 for cubes, which all of them share.
    pub layers: u32,
    /// Whether the map and the texture are both sampled as cubes.
    pub is_cube: bool,
    /// How the shader reads it.
    pub read: MapRead,
    /// The address modes of that read. `None` is the texture sampler's, with clamp for border.
    pub address: Option<[AddressMode; 2]>,
    /// The greatest offset, in texels each way, with which the shader reads the texture: up to 8,
    /// or 32 if it gathers. Cubes take none.
    pub max_offset: u32,
    /// Whether the shader also gathers from the texture, wherever the map gives a LOD below 1.
    pub gathers: bool,
}

/// Where a coordinate falls along one axis of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellPair {
    /// The same cell twice if one alone counts. On a cube either may be one step off the face.
    pub cells: [i32; 2],
    /// The weight of the second.
    pub fraction: f32,
}

impl MapDesc {
    /// A map of one layer, read at a point.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            layers: 1,
            is_cube: false,
            read: MapRead::Point,
            address: None,
            max_offset: 0,
            gathers: false,
        }
    }

    /// A cube map of six layers, read at a point.
    pub fn cube(size: u32) -> Self {
        Self { layers: FACES, is_cube: true, ..Self::new(size, size) }
    }

    /// Sets the number of layers.
    pub fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Sets how the shader reads it.
    pub fn read(self, read: MapRead) -> Self {
        Self { read, ..self }
    }

    /// Sets the address modes with which the shader reads it.
    pub fn address(self, u: AddressMode, v: AddressMode) -> Self {
        Self { address: Some([u, v]), ..self }
    }

    /// Sets the greatest offset with which the shader reads the texture.
    pub fn max_offset(self, max_offset: u32) -> Self {
        Self { max_offset, ..self }
    }

    /// Sets whether the shader also gathers from the texture.
    pub fn gathers(self, gathers: bool) -> Self {
        Self { gathers, ..self }
    }

    /// The number of cells, or why there can be no such map.
    pub(super) fn cells(&self) -> Result<usize, InvalidArgument> {
        let &Self { width, height, layers, .. } = self;
        let size = [width, height, layers];
        let fits = size.iter().all(|side| (1..=MAX_SIDE).contains(side))
            && u64::from(width * height) * u64::from(layers) <= MAX_CELLS.into();
        require!(fits, ResidencyMapSize { size, max_side: MAX_SIDE, max_cells: MAX_CELLS });
        require!(!self.is_cube || width == height, CubeNotSquare { width, height });
        require!(!self.address.is_some_and(|modes| modes.contains(&AddressMode::Border)), ResidencyMapBorder);
        let max = if self.is_cube {
            0
        } else if self.gathers {
            MAX_GATHER_OFFSET
        } else {
            MAX_SAMPLE_OFFSET
        };
        require!(self.max_offset <= max, ResidencyOffset { max_offset: self.max_offset, max });
        Ok((width * height * layers) as usize)
    }

    pub(super) fn side(&self, axis: usize) -> i32 {
        [self.width, self.height][axis] as i32
    }

    pub(super) fn mode(&self, sampler: &Sampler, axis: usize) -> AddressMode {
        match self.address.unwrap_or(sampler.address)[axis] {
            AddressMode::Border => AddressMode::Clamp,
            mode => mode,
        }
    }

    /// `position` is in cells, less the read's half width.
    pub(super) fn between(&self, mode: AddressMode, axis: usize, position: f64) -> CellPair {
        let (first, side) = (floor(position), self.side(axis));
        let fraction =
            if self.read == MapRead::Bilinear { (position - f64::from(first)) as f32 } else { 0.0 };
        let second = first + i32::from(self.read == MapRead::GatherMax || fraction > 0.0);
        let cell = |index: i32| match self.read {
            _ if !self.is_cube => mode.texel(index, side).unwrap_or(0),
            MapRead::Point => index.clamp(0, side - 1),
            _ => index.clamp(-1, side),
        };
        CellPair { cells: [cell(first), cell(second)], fraction }
    }

    /// The cells that a read in a slice of the view uses.
    #[inline]
    pub(super) fn lookup(&self, slice: u32, across: CellPair, down: CellPair) -> Lookup {
        let (layer, width) = (slice % self.layers, self.width as i32);
        let cell = |x: i32, y: i32| {
            // Off a cube's corner, the face's own cell stands in.
            let own = || (layer, [x, y].map(|index| index.clamp(0, width - 1)));
            let (layer, [x, y]) = if self.is_cube {
                cube::texel(layer, [x, y], width).unwrap_or_else(own)
            } else {
                (layer, [x, y])
            };
            (layer * self.height + y as u32) * self.width + x as u32
        };
        let ([left, right], [top, bottom]) = (across.cells, down.cells);
        Lookup {
            cells: [cell(left, top), cell(right, top), cell(left, bottom), cell(right, bottom)],
            fraction: [across.fraction, down.fraction],
        }
    }
}

/// One read of a map: four cells, row by row, which may repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lookup {
    pub cells: [u32; 4],
    fraction: [f32; 2],
}

impl Lookup {
    #[inline]
    pub fn lod(&self, read: MapRead, lods: &[f32]) -> f32 {
        let [a, b, c, d] = self.cells.map(|cell| lods[cell as usize]);
        let mix = |from: f32, to: f32, axis: usize| from + (to - from) * self.fraction[axis];
        if read == MapRead::Bilinear { mix(mix(a, b, 0), mix(c, d, 0), 1) } else { a.max(b).max(c.max(d)) }
    }
}

/// For each region of a texture, the finest LOD that the shader will ask for there.
///
/// ```
/// use tilemu::{MapDesc, MapRead, ResidencyMap};
///
/// let map = ResidencyMap::new(MapDesc::new(2, 2).read(MapRead::GatherMax), [0u8, 1, 1, 3])?;
/// assert_eq!(map.lods(), [0.0, 1.0, 1.0, 3.0]);
/// # Ok::<(), tilemu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ResidencyMap {
    pub(super) desc: MapDesc,
    pub(super) lods: Vec<f32>,
}

impl ResidencyMap {
    /// From its cells, row by row and layer by layer. LODs count from the view's first mip.
    ///
    /// # Errors
    /// If the description is invalid, a LOD is not finite, or their number is wrong.
    pub fn new(desc: MapDesc, lods: impl IntoIterator<Item: Into<f32>>) -> Result<Self> {
        let expected = desc.cells()?;
        let lods: Vec<f32> = lods.into_iter().take(MAX_CELLS as usize + 1).map(Into::into).collect();
        require!(
            lods.len() == expected,
            ListLength { list: "residency cells", length: lods.len(), expected }
        );
        if let Some(index) = lods.iter().position(|lod| !lod.is_finite()) {
            return Err(InvalidArgument::ResidencyMapValue { index, value: lods[index] }.into());
        }
        Ok(Self { desc, lods })
    }

    /// The description.
    pub fn desc(&self) -> &MapDesc {
        &self.desc
    }

    /// The cells, row by row and layer by layer.
    pub fn lods(&self) -> &[f32] {
        &self.lods
    }
}
