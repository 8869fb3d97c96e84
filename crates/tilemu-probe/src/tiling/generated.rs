//! The textures that the probe asks about when it is given none.

use std::collections::HashSet;

use fastrand::Rng;
use tilemu::{Format, Profile, TextureDesc, Tiling};

use super::case::{Case, FORMATS};

const MAX_SIDE: u32 = 16_384;
const RANDOM_SIZES_PER_FORMAT: usize = 40;

/// Textures of every probed format, mostly near the sizes at which the profiles pack mips differently.
/// They are the same on every run, and none comes twice.
pub fn generated_cases() -> Vec<Case> {
    let mut rng = Rng::with_seed(1);
    let mut seen = HashSet::new();
    FORMATS
        .into_iter()
        .flat_map(|(format, _)| candidates(format, &mut rng))
        // Tier 1 rules out some arrays, and multisampling for some formats.
        .filter_map(|desc| Case::new(desc).ok())
        .filter(|&case| seen.insert(case))
        .collect()
}

fn candidates(format: Format, rng: &mut Rng) -> Vec<TextureDesc> {
    let block = format.block_size();
    let texture = |width, height| TextureDesc::new(format, width, height);
    let one_element = Case::new(texture(block, block)).expect("every probed format can be tiled");
    let tile = Tiling::new(one_element.desc(), &Profile::default()).expect("a case is valid").tile_shape();

    let edges =
        |tile| [block, tile / 2, tile - block, tile, tile + block, 2 * tile - block, 3 * tile, MAX_SIDE];
    let mut sizes: Vec<_> = (0..=MAX_SIDE.ilog2()).map(|bits| (1 << bits, 1 << bits)).collect();
    sizes.extend(edges(tile.width).into_iter().flat_map(|w| edges(tile.height).map(|h| (w, h))));
    // Each power of two is as likely as the next, or nearly every side would be huge.
    let mut side = || {
        let most = MAX_SIDE >> rng.u32(0..8);
        rng.u32(1..=most).next_multiple_of(block)
    };
    sizes.extend((0..RANDOM_SIZES_PER_FORMAT).map(|_| (side(), side())));

    let mut descs = Vec::new();
    for (width, height) in sizes {
        descs.extend([texture(width, height), texture(width, height).full_mip_chain()]);
    }
    // A driver may size the tail of a short chain as if the chain were full.
    descs.extend((2..=8).map(|mips| texture(5 * tile.width, 7 * tile.height).mip_levels(mips)));
    let whole_tiles = texture(4 * tile.width, 4 * tile.height);
    descs.extend((1..=3).map(|mips| whole_tiles.mip_levels(mips).array_size(6)));
    descs.extend([1, 3].map(|slices| whole_tiles.samples(4).array_size(slices)));
    descs
}
