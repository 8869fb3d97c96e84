//! Finding the tile of a texel of a standard mip with one test and one multiplication.

use super::{
    address::Texel,
    hint::unlikely,
    subresource::{Shifts, Subresource},
};

/// The subresources that one byte tells apart.
const SLOTS: usize = 256;
/// Where a tile's number in its mip starts in the product.
const PRODUCT_SHIFT: u32 = 49;
const MAX_TILES: u32 = 1 << (64 - PRODUCT_SHIFT);
/// No texel is within this limit.
const NO_SHORTCUT: u64 = u64::MAX;

/// For the standard mips of a single-sampled texture of up to 256 subresources and 2^15 tiles a mip.
///
/// A texel's word holds x and y, and the multiplier holds a factor for each. Their product has the tile's
/// column plus its row times the pitch at the top. Of the two cross terms one overflows, and the other
/// stays below the top.
#[derive(Debug)]
pub(super) struct Shortcuts {
    /// The bits of each subresource's last texel.
    last: [u64; SLOTS],
    multiplier: [u64; SLOTS],
    first_tile: [usize; SLOTS],
}

impl Shortcuts {
    /// Every standard mip gets a shortcut or none does, so that the branch is predictable.
    pub fn new(standard: &[Subresource], shifts: &Shifts) -> Self {
        let mut shortcuts =
            Self { last: [NO_SHORTCUT; SLOTS], multiplier: [0; SLOTS], first_tile: [0; SLOTS] };
        let fits = |&Subresource { last, pitch, .. }: &Subresource| {
            last.sample() == 0 && pitch * ((last.y() >> shifts.tile_height) + 1) <= MAX_TILES
        };
        if standard.len() > SLOTS || !standard.iter().all(fits) {
            return shortcuts;
        }
        for (slot, &Subresource { last, first, pitch, .. }) in standard.iter().enumerate() {
            shortcuts.last[slot] = Texel::new(slot as u32, last.x(), last.y()).to_bits();
            shortcuts.multiplier[slot] = (1 << (PRODUCT_SHIFT - 16 - shifts.tile_width))
                + (u64::from(pitch) << (PRODUCT_SHIFT - 32 - shifts.tile_height));
            shortcuts.first_tile[slot] = first as usize;
        }
        shortcuts
    }

    pub fn exist(&self) -> bool {
        self.last[0] != NO_SHORTCUT
    }

    /// `None` for a texel that is out of bounds or has no shortcut.
    /// `tile_corner` masks a texel down to the x and y of its tile's corner.
    #[inline(always)]
    pub fn tile(&self, texel: Texel, tile_corner: u64) -> Option<usize> {
        let slot = texel.subresource() as usize % SLOTS;
        if !texel.is_within(self.last[slot]) {
            unlikely();
            return None;
        }
        let nth = (texel.to_bits() & tile_corner).wrapping_mul(self.multiplier[slot]) >> PRODUCT_SHIFT;
        Some(self.first_tile[slot] + nth as usize)
    }
}
