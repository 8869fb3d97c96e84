//! M mips in N tiles: a pure function of a description, a profile and a tier.
//!
//! The leading mips of each array slice take whole standard tiles. The other M share N tiles, the
//! slice's *tail*. Direct3D fixes only how many mips are standard at the least; the rest of this
//! module is a profile's choice.
//!
//! ```text
//! | mip 0: 4x4 tiles | mip 1: 2x2 | mip 2: 1x1 | mips 3 to 9: N tiles | next slice ...
//! ```

use crate::{
    layout::{Element, Profile},
    types::{InvalidArgument, TILE_BYTES, TextureDesc, Tier},
};

/// The most tiles that a custom profile may give a tail: eight times the largest possible need.
const MAX_TAIL_TILES: u32 = 1 << 20;

/// The mips of a valid texture, including those past its last.
#[derive(Clone, Copy)]
pub(crate) struct MipChain<'a> {
    pub desc: &'a TextureDesc,
    pub element: Element,
}

impl MipChain<'_> {
    pub fn texels(&self, mip: u32) -> (u32, u32) {
        ((self.desc.width >> mip).max(1), (self.desc.height >> mip).max(1))
    }

    /// The size in elements; a BC mip is rounded up to whole blocks.
    pub fn elements(&self, mip: u32) -> (u32, u32) {
        let (width, height) = self.texels(mip);
        (width.div_ceil(self.element.block), height.div_ceil(self.element.block))
    }

    /// How many leading mips every driver of this tier keeps standard (specification 5.9.7.1.1
    /// and 5.9.7.2).
    pub fn guaranteed_standard(&self, tier: Tier) -> u32 {
        let shape = self.element.tile_shape();
        let is_standard = |&mip: &u32| match tier {
            Tier::One => {
                let (width, height) = self.texels(mip);
                width % shape.width == 0 && height % shape.height == 0
            }
            Tier::Two => {
                let (columns, rows) = self.elements(mip);
                columns >= self.element.tile_columns && rows >= self.element.tile_rows
            }
        };
        (0..self.desc.mip_levels).take_while(is_standard).count() as u32
    }
}

/// Where a packed mip lies in its tail, whose tiles are taken as one run of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMip {
    pub offset: u64,
    /// The bytes from one row of elements to the next.
    pub pitch: u32,
}

/// The packing of one array slice. Every slice of a texture is packed alike.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct MipPacking {
    pub standard_mips: u32,
    /// M entries.
    pub packed: Vec<PackedMip>,
    /// N.
    pub tail_tiles: u32,
}

pub(crate) fn pack(
    chain: MipChain<'_>,
    profile: &Profile,
    tier: Tier,
) -> Result<MipPacking, InvalidArgument> {
    let mip_levels = chain.desc.mip_levels;
    let standard_mips = standard_mips(chain, profile)?.max(chain.guaranteed_standard(tier));
    let mut packing = MipPacking { standard_mips, ..MipPacking::default() };
    if standard_mips == mip_levels {
        return Ok(packing);
    }

    // NVIDIA makes room for the full chain as soon as there is a second mip.
    let sized_mips = match profile {
        Profile::Nvidia if mip_levels > 1 => chain.desc.full_chain_length(),
        _ => mip_levels,
    };
    let mut offset = 0;
    for mip in standard_mips..sized_mips {
        let (pitch, bytes) = packed_size(chain, mip, profile);
        if mip < mip_levels {
            packing.packed.push(PackedMip { offset, pitch });
        }
        offset += bytes;
    }
    packing.tail_tiles = tail_tiles(chain, profile, offset.div_ceil(TILE_BYTES) as u32)?;
    Ok(packing)
}

fn standard_mips(chain: MipChain<'_>, profile: &Profile) -> Result<u32, InvalidArgument> {
    let guaranteed = chain.guaranteed_standard(Tier::One);
    let chosen = match profile {
        Profile::Compact | Profile::Padded => guaranteed,
        Profile::Late | Profile::Nvidia => chain.guaranteed_standard(Tier::Two),
        Profile::Lavapipe => chain.desc.mip_levels,
        Profile::Custom(custom) => (custom.standard_mips)(chain.desc, guaranteed),
    };
    if chosen < guaranteed {
        return Err(InvalidArgument::ProfilePacksStandardMip { standard_mips: chosen, guaranteed });
    }
    Ok(chosen.min(chain.desc.mip_levels))
}

/// The row pitch of a packed mip, and the bytes that it takes in the tail.
fn packed_size(chain: MipChain<'_>, mip: u32, profile: &Profile) -> (u32, u64) {
    let (columns, mut rows) = chain.elements(mip);
    let mut pitch = columns * chain.element.bytes();
    if matches!(profile, Profile::Nvidia) {
        pitch = pitch.next_multiple_of(64);
        rows = rows.next_multiple_of(rows.next_power_of_two().clamp(8, chain.element.tile_rows));
    }
    let alignment = if matches!(profile, Profile::Padded) { TILE_BYTES } else { 1 };
    (pitch, (u64::from(pitch) * u64::from(rows)).next_multiple_of(alignment))
}

fn tail_tiles(chain: MipChain<'_>, profile: &Profile, needed: u32) -> Result<u32, InvalidArgument> {
    let Profile::Custom(custom) = profile else { return Ok(needed) };
    match (custom.packed_tiles)(chain.desc, needed) {
        tiles if tiles < needed => Err(InvalidArgument::ProfileTailTooSmall { tiles, needed }),
        tiles if tiles > MAX_TAIL_TILES => {
            Err(InvalidArgument::ProfileTailTooLarge { tiles, max: MAX_TAIL_TILES })
        }
        tiles => Ok(tiles),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Format, Tiling};

    fn m_and_n(desc: TextureDesc, profile: &Profile) -> (usize, u32) {
        let chain = MipChain { desc: &desc, element: Element::texture(4, 1, 1) };
        let packing = pack(chain, profile, Tier::One).unwrap();
        (packing.packed.len(), packing.tail_tiles)
    }

    #[test]
    fn m_and_n_are_per_array_slice() {
        let single = TextureDesc::new(Format::R8G8B8A8_UNORM, 384, 256).mip_levels(9);
        // Mips 1 to 8 take 98304 + 24576 + 6144 + 1536 + 384 + 96 + 24 + 4 = 131068 bytes.
        for slices in [1, 6, 2048] {
            let desc = single.array_size(slices);
            assert_eq!(m_and_n(desc, &Profile::Compact), (8, 2));
            assert_eq!(m_and_n(desc, &Profile::Padded), (8, 9));
            assert_eq!(m_and_n(desc, &Profile::Late), (7, 1));
            assert_eq!(m_and_n(desc, &Profile::Lavapipe), (0, 0));
        }
    }

    #[test]
    fn each_slice_has_its_tail_after_its_standard_mips() {
        let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 384, 256).mip_levels(9).array_size(3);
        let tiling = Tiling::of_texture(desc, &Profile::Compact, Tier::One).unwrap();
        assert_eq!(tiling.total_tiles(), 3 * (6 + 2));
        assert_eq!(tiling.tile_index(crate::TileCoord::new(1, 0, 9 + 4)), Some(8 + 6 + 1));
    }

    #[test]
    fn packing_one_mip_packs_all_later_ones() {
        // Mip 1 is exactly one tile, but mip 0 is not a multiple of the shape.
        let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 257, 257).mip_levels(2);
        assert_eq!(m_and_n(desc, &Profile::Compact), (2, 6));
    }
}
