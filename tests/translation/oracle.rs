//! Translation by divide and modulo, from the specification's tile shapes and the measured layouts.

use tilemu::{Fault, Format, Profile, TextureDesc};

pub const TILE: u64 = 65536;

/// One format of each element size, with its bytes and block size.
pub const FORMATS: [(Format, u32, u32); 7] = [
    (Format::R8_UNORM, 1, 1),
    (Format::R16_FLOAT, 2, 1),
    (Format::R8G8B8A8_UNORM, 4, 1),
    (Format::R16G16B16A16_FLOAT, 8, 1),
    (Format::R32G32B32A32_FLOAT, 16, 1),
    (Format::BC1_UNORM, 8, 4),
    (Format::BC7_UNORM, 16, 4),
];

/// In elements of 1, 2, 4, 8 and 16 bytes (D3D11.3 specification, 5.9.2.8.2).
const TILE_SHAPES: [(u32, u32); 5] = [(256, 256), (256, 128), (128, 128), (128, 64), (64, 64)];

type Masks = [(u32, u32); 5];
/// Both were measured through Vulkan, which is neither Direct3D nor Tier 1.
const NVIDIA: Masks =
    [(0xc14f, 0x3eb0), (0xe14e, 0x1eb0), (0xe14c, 0x1eb0), (0xf148, 0x0eb0), (0xf140, 0x0eb0)];
const LAVAPIPE: Masks =
    [(0x00ff, 0xff00), (0x01fe, 0xfe00), (0x01fc, 0xfe00), (0x03f8, 0xfc00), (0x03f0, 0xfc00)];
/// Direct3D 12's standard swizzle.
const STANDARD: Masks =
    [(0xaa0f, 0x55f0), (0xaa8e, 0x5570), (0xaa8c, 0x5570), (0xaac8, 0x5530), (0xaac0, 0x5530)];

/// The profiles whose layouts have a source outside the crate.
pub const PROFILES: [Profile; 3] = [Profile::Compact, Profile::Nvidia, Profile::Lavapipe];

#[derive(Debug)]
pub struct Oracle {
    pub desc: TextureDesc,
    pub profile: Profile,
    bytes: u32,
    block: u32,
}

impl Oracle {
    pub fn new(desc: TextureDesc, profile: Profile) -> Self {
        let &(_, bytes, block) = FORMATS.iter().find(|(format, ..)| *format == desc.format).unwrap();
        Self { desc, profile, bytes, block }
    }

    pub fn mip_size(&self, mip: u32) -> (u32, u32) {
        ((self.desc.width / 2u32.pow(mip)).max(1), (self.desc.height / 2u32.pow(mip)).max(1))
    }

    /// In texels.
    pub fn tile_size(&self) -> (u32, u32) {
        let (columns, rows) = self.tile_elements();
        (columns * self.block, rows * self.block)
    }

    fn tile_elements(&self) -> (u32, u32) {
        let (columns, rows) = TILE_SHAPES[self.bytes.ilog2() as usize];
        if self.desc.samples == 4 { (columns / 2, rows / 2) } else { (columns, rows) }
    }

    fn mip_elements(&self, mip: u32) -> (u32, u32) {
        let (width, height) = self.mip_size(mip);
        (width.div_ceil(self.block), height.div_ceil(self.block))
    }

    fn mip_tiles(&self, mip: u32) -> (u32, u32) {
        let ((columns, rows), (tile_columns, tile_rows)) = (self.mip_elements(mip), self.tile_elements());
        (columns.div_ceil(tile_columns), rows.div_ceil(tile_rows))
    }

    pub fn standard_mips(&self) -> u32 {
        let is_standard = |&mip: &u32| match self.profile {
            Profile::Compact => {
                let ((width, height), (tile_width, tile_height)) = (self.mip_size(mip), self.tile_size());
                width % tile_width == 0 && height % tile_height == 0
            }
            Profile::Nvidia => {
                let ((columns, rows), (tile_columns, tile_rows)) =
                    (self.mip_elements(mip), self.tile_elements());
                columns >= tile_columns && rows >= tile_rows
            }
            _ => true,
        };
        (0..self.desc.mip_levels).take_while(is_standard).count() as u32
    }

    /// The bytes of a row, and the rows, that a packed mip takes.
    fn packed_size(&self, mip: u32) -> (u64, u64) {
        let (columns, mut rows) = self.mip_elements(mip);
        let mut pitch = columns * self.bytes * self.desc.samples;
        if self.profile == Profile::Nvidia {
            pitch = pitch.next_multiple_of(64);
            rows = rows.next_multiple_of(rows.next_power_of_two().max(8).min(self.tile_elements().1));
        }
        (pitch.into(), rows.into())
    }

    fn swizzle(&self, mut column: u32, mut row: u32, sample: u32) -> u32 {
        let masks = match self.profile {
            Profile::Compact => STANDARD,
            Profile::Nvidia => NVIDIA,
            _ => LAVAPIPE,
        };
        let (x_mask, y_mask) = masks[self.bytes.ilog2() as usize];
        // Each sample has a quarter of the single-sampled tile, and the quarters are in address order.
        let (right, below) =
            if x_mask < y_mask { (sample % 2, sample / 2) } else { (sample / 2, sample % 2) };
        column += right * self.tile_elements().0;
        row += below * self.tile_elements().1;
        deal(column, x_mask) + deal(row, y_mask)
    }

    /// The index of the texel's tile in the resource, and its offset there.
    pub fn locate(&self, [subresource, x, y, sample]: [u32; 4]) -> Result<(u32, u32), Fault> {
        let (slice, mip) = (subresource / self.desc.mip_levels, subresource % self.desc.mip_levels);
        let (width, height) = self.mip_size(mip);
        let bounds = [
            (slice, self.desc.array_size, Fault::SubresourceOutOfBounds),
            (x, width, Fault::XOutOfBounds),
            (y, height, Fault::YOutOfBounds),
            (sample, self.desc.samples, Fault::SampleOutOfBounds),
        ];
        if let Some((_, _, fault)) = bounds.into_iter().find(|(value, limit, _)| value >= limit) {
            return Err(fault);
        }

        let (column, row, standard_mips) = (x / self.block, y / self.block, self.standard_mips());
        let tiles_before =
            |mip| (0..mip).map(|mip| self.mip_tiles(mip)).map(|(across, down)| across * down).sum::<u32>();
        if mip < standard_mips {
            let (columns, rows) = self.tile_elements();
            let first = slice * tiles_before(standard_mips) + tiles_before(mip);
            let tile = first + row / rows * self.mip_tiles(mip).0 + column / columns;
            return Ok((tile, self.swizzle(column % columns, row % rows, sample)));
        }
        let start: u64 =
            (standard_mips..mip).map(|mip| self.packed_size(mip)).map(|(pitch, rows)| pitch * rows).sum();
        let in_row = (column * self.desc.samples + sample) * self.bytes;
        let byte = start + u64::from(row) * self.packed_size(mip).0 + u64::from(in_row);
        Ok((tiles_before(standard_mips) + (byte / TILE) as u32, (byte % TILE) as u32))
    }
}

/// Deals the bits of `value`, lowest first, into the set bits of `mask`.
fn deal(mut value: u32, mask: u32) -> u32 {
    let mut dealt = 0;
    for place in (0..16).map(|bit| 2u32.pow(bit)).filter(|place| mask / place % 2 == 1) {
        dealt += value % 2 * place;
        value /= 2;
    }
    dealt
}
