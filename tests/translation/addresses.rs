//! Every back end against the oracle.

use std::{collections::HashMap, ops::Range};

use proptest::prelude::*;
use tilemu::{
    Api, BindFlags, BufferDesc, Device, Fault, Format, PoolTile, Profile, Texel, TextureDesc, Tier,
    TileCoord, TileRegion,
};

use crate::{
    of_offsets, of_texels,
    oracle::{FORMATS, Oracle, PROFILES, TILE},
    pool, rgba8, seeded,
};

/// Subresource, x, y and sample.
pub type Coordinates = [u32; 4];

/// All that an address can hold, or few enough for Miri.
const HEAP_TILES: u32 = if cfg!(miri) { 1 << 10 } else { 1 << 24 };

/// Checks a batch of each length, from the start of `places`.
pub fn check(oracle: &Oracle, tier: Tier, places: &[Coordinates], lengths: impl IntoIterator<Item = usize>) {
    check_batches(oracle, tier, places, lengths.into_iter().map(|length| 0..length));
}

/// Maps the tiles of `places` across three heaps, leaving a quarter NULL, and compares each answer.
fn check_batches(
    oracle: &Oracle,
    tier: Tier,
    places: &[Coordinates],
    batches: impl Iterator<Item = Range<usize>>,
) {
    let builder = Device::builder().api(Api::D3D12).tier(tier).address_space(u64::MAX);
    let device = builder.profile(oracle.profile.clone()).build();
    let texture = device.create_texture("texture", oracle.desc).unwrap();
    let (tiling, heaps) = (texture.tiling(), [0; 3].map(|_| pool(&device, HEAP_TILES)));
    let first_packed = tiling.total_tiles() - tiling.packed_tiles();
    device.map(&texture, tiling.tail(), &heaps[0], 1000).unwrap();

    let mut mapped = HashMap::new();
    let mut pool_tile_of = |tile: u32| -> Option<PoolTile> {
        if tile >= first_packed {
            return Some(heaps[0].tile(1000 + tile - first_packed));
        }
        let hash = (tile + 1).wrapping_mul(0x9e37_79b9);
        let heap = heaps.get((hash >> 30) as usize)?;
        let target = *mapped.entry(tile).or_insert_with(|| {
            device.map(&texture, tiling.tile_coord(tile).unwrap(), heap, hash % HEAP_TILES).unwrap();
            hash % HEAP_TILES
        });
        Some(heap.tile(target))
    };
    let null = if tier == Tier::One { Fault::NullAccess } else { Fault::Unmapped };
    let expected: Vec<_> = places
        .iter()
        .map(|&place| {
            oracle.locate(place).and_then(|(tile, offset)| Ok((pool_tile_of(tile).ok_or(null)?, offset)))
        })
        .collect();

    let translator = device.translator(&texture).unwrap();
    let texels: Vec<_> = places
        .iter()
        .map(|&[subresource, x, y, sample]| Texel::new(subresource, x, y).with_sample(sample))
        .collect();
    for batch in batches {
        for ((answer, expected), place) in of_texels(&translator, &texels[batch.clone()])
            .into_iter()
            .zip(&expected[batch.clone()])
            .zip(&places[batch])
        {
            let answer = answer.map(|address| (address.tile(), address.offset()));
            assert_eq!(answer, *expected, "{place:?} of {:?} under {}", oracle.desc, oracle.profile);
        }
    }
}

/// Both sides of the first tile edge, of the last, and of the edge of each mip, in the first and the last slice.
/// Those in bounds come first, so that some vectors hold nothing else.
fn check_edges(desc: TextureDesc, profile: &Profile) {
    let oracle = Oracle::new(desc, profile.clone());
    let around = |size: u32, tile: u32| {
        let last_edge = (size - 1) / tile * tile;
        [0, tile - 1, tile, last_edge.saturating_sub(1), last_edge, size - 1, size]
    };
    let mut slices = vec![0, desc.array_size - 1, desc.array_size];
    slices.dedup();
    let mut places = Vec::new();
    for (slice, mip) in slices.into_iter().flat_map(|slice| (0..desc.mip_levels).map(move |mip| (slice, mip)))
    {
        let ((width, height), (tile_width, tile_height)) = (oracle.mip_size(mip), oracle.tile_size());
        for x in around(width, tile_width) {
            let sample = |y| if desc.samples > 1 { (x + y / 2) % 5 } else { 0 };
            places.extend(
                around(height, tile_height).map(|y| [mip + slice * desc.mip_levels, x, y, sample(y)]),
            );
        }
    }
    places.sort_by_cached_key(|&place| oracle.locate(place).is_err());
    check(&oracle, Tier::One, &places, [places.len()]);
}

#[test]
fn the_edges_of_every_tile_shape_and_mip_match_the_oracle() {
    for profile in &PROFILES {
        for (format, ..) in FORMATS {
            check_edges(TextureDesc::new(format, 16384, 16384).mip_levels(15), profile);
            check_edges(TextureDesc::new(format, 1920, 1080).mip_levels(11), profile);
        }
    }
}

#[test]
fn every_sample_has_its_own_address() {
    for profile in &PROFILES {
        for (format, ..) in &FORMATS[..4] {
            for (width, height) in [(16384, 16384), (300, 200), (20, 20)] {
                check_edges(
                    TextureDesc::new(*format, width, height).samples(4).bind(BindFlags::RENDER_TARGET),
                    profile,
                );
            }
        }
    }
}

#[test]
fn a_tail_may_pass_4_gib() {
    check_edges(TextureDesc::new(Format::R32G32B32A32_FLOAT, 16383, 16383).mip_levels(14), &Profile::Compact);
}

#[test]
fn every_subresource_of_the_longest_arrays_is_found() {
    for mips in 1..=9 {
        let size = 64 << (mips - 1);
        let desc = TextureDesc::new(Format::R32G32B32A32_FLOAT, size, size).mip_levels(mips).array_size(2048);
        let places: Vec<_> = (0..2049 * mips)
            .rev()
            .step_by(if mips == 7 { 1 } else { 11 })
            .map(|subresource| [subresource, 63, 1, 0])
            .collect();
        check(&Oracle::new(desc, Profile::Compact), Tier::One, &places, [places.len()]);
    }
}

#[test]
fn a_batch_may_have_any_length() {
    let places: Vec<_> = (0..200).map(|nth| [nth % 5, nth * 37 % 70, nth * 11 % 65, 0]).collect();
    check(
        &Oracle::new(rgba8(1024, 1024).mip_levels(11), Profile::Nvidia),
        Tier::One,
        &places,
        0..=places.len(),
    );
}

/// Texels in bounds, spread over the first `mips` mips of every slice.
pub fn spread(oracle: &Oracle, mips: u32, count: usize) -> Vec<Coordinates> {
    let (desc, mut rng) = (oracle.desc, fastrand::Rng::with_seed(3));
    let texel = |_| {
        let (mip, slice) = (rng.u32(..mips), rng.u32(..desc.array_size));
        let (width, height) = oracle.mip_size(mip);
        [mip + slice * desc.mip_levels, rng.u32(..width), rng.u32(..height), rng.u32(..desc.samples)]
    };
    (0..count).map(texel).collect()
}

/// Such runs stay in 16-bit lanes as far as those reach: to mip 7, and to 65,536 tiles.
#[test]
fn long_runs_of_standard_texels_match_the_oracle() {
    for profile in &PROFILES {
        for (format, ..) in FORMATS {
            let texture = |width, height, mips| TextureDesc::new(format, width, height).mip_levels(mips);
            for desc in [
                texture(16384, 16384, 1),
                texture(16384, 16384, 15),
                texture(12288, 6144, 14),
                texture(5000, 3000, 13),
                texture(2048, 1024, 3).array_size(90),
            ] {
                let oracle = Oracle::new(desc, profile.clone());
                let places = spread(&oracle, oracle.standard_mips().clamp(1, 8), 192);
                check(&oracle, Tier::One, &places, [places.len()]);
            }
        }
    }
}

#[test]
fn arrays_on_either_side_of_65536_tiles_match_the_oracle() {
    let longest = (1..=8).map(|mips| {
        let (side, slice_tiles) = (64 << mips, (4u32.pow(mips) - 1) / 3);
        rgba8(side, side).mip_levels(mips).array_size((65536 / slice_tiles).min(2048))
    });
    for desc in longest.chain([1023, 1024, 1025].map(|slices| rgba8(1024, 1024).array_size(slices))) {
        let oracle = Oracle::new(desc, Profile::Compact);
        let mut places = spread(&oracle, desc.mip_levels, 256);
        places.extend([[(desc.array_size - 1) * desc.mip_levels, desc.width - 1, desc.height - 1, 0]; 128]);
        check(&oracle, Tier::One, &places, [places.len()]);
    }
}

/// Each field just past its limit, far past it, and where a signed 16-bit number turns negative.
#[test]
fn one_odd_texel_among_standard_ones_is_noticed_in_any_lane() {
    for desc in [rgba8(1024, 512).mip_levels(11), rgba8(1024, 512).mip_levels(3).array_size(5)] {
        let oracle = Oracle::new(desc, Profile::Compact);
        let limits = [desc.mip_levels * desc.array_size, 1024, 512, 1];
        let odd_fields = (0..4)
            .flat_map(|field| [limits[field], 0x100, 0x7fff, 0x8000, 0xffff].map(|value| (field, value)));
        let (standard, mut places) = (spread(&oracle, 3, 64), Vec::new());
        // Each odd texel visits a third of the lanes, and each lane meets each field.
        for (nth, (field, value)) in odd_fields.chain([(0, 3), (0, 8)]).enumerate() {
            for lane in (nth % 3..64).step_by(3) {
                let mut batch = standard.clone();
                batch[lane] = [0; 4];
                batch[lane][field] = value;
                places.extend(batch);
            }
        }
        check_batches(
            &oracle,
            Tier::One,
            &places,
            (0..places.len()).step_by(64).map(|start| start..start + 64),
        );
    }
}

#[test]
fn a_long_batch_may_change_between_kernels_anywhere() {
    let oracle = Oracle::new(rgba8(1024, 1024).mip_levels(11), Profile::Compact);
    for gap in [70, 300, 600, 900, 3000] {
        let mut places = spread(&oracle, 4, 2100);
        places.iter_mut().step_by(gap).skip(1).for_each(|place| *place = [6, 1, 1, 0]);
        check(&oracle, Tier::One, &places, [511, 512, 1087, 2100]);
    }
}

#[test]
fn huge_coordinates_are_out_of_bounds_and_never_wrap() {
    let huge = [0x7fff, 0x8000, 0x8001, 0xffff, 0x1_0000, 0x1_0001, u32::MAX];
    let alone = |field, value| std::array::from_fn(|nth| if nth == field { value } else { 0 });
    let mut places: Vec<Coordinates> =
        (0..4).flat_map(|field| huge.map(|value| alone(field, value))).collect();
    places.extend(huge.map(|value| [value; 4]));
    places.extend((1..40).map(|subresource| [subresource, 0, 0, 0]));
    for desc in [rgba8(256, 256).mip_levels(9), rgba8(256, 256).mip_levels(2).array_size(9), rgba8(1, 1)] {
        check(&Oracle::new(desc, Profile::Compact), Tier::One, &places, [places.len()]);
    }
}

/// A texture of any shape that its tier can create.
fn any_texture() -> impl Strategy<Value = (Oracle, Tier)> {
    let sides = prop_oneof![1..=3000u32, (1..=12u32).prop_map(|tiles| tiles * 512)];
    let choices = (
        0..FORMATS.len(),
        0..PROFILES.len(),
        sides.clone(),
        sides,
        1..=13u32,
        0..4,
        2..300u32,
        any::<bool>(),
    );
    choices.prop_map(|(format, profile, width, height, mips, kind, slices, is_tier_2)| {
        let (format, bytes, block) = FORMATS[format];
        let (width, height) = (width.next_multiple_of(block), height.next_multiple_of(block));
        let desc = match kind {
            0 => TextureDesc::new(format, width.next_multiple_of(2048), height.next_multiple_of(1024))
                .mip_levels(mips.min(3))
                .array_size(slices),
            1 if block == 1 && bytes < 16 => {
                TextureDesc::new(format, width, height).samples(4).bind(BindFlags::RENDER_TARGET)
            }
            _ => TextureDesc::new(format, width, height).mip_levels(mips.min(width.max(height).ilog2() + 1)),
        };
        // Tier 2 would change what `compact` packs, but not the measured profiles.
        let tier = if is_tier_2 && PROFILES[profile] != Profile::Compact { Tier::Two } else { Tier::One };
        (Oracle::new(desc, PROFILES[profile].clone()), tier)
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn random_texels_match_the_oracle(
        (oracle, tier) in any_texture(),
        seeds in prop::collection::vec(any::<Coordinates>(), 0..300),
        mips in 1..=13u32,
        slack in 0..2u32,
    ) {
        let desc = oracle.desc;
        let places: Vec<_> = seeds.into_iter().map(|[subresource, x, y, sample]| {
            let (mip, slice) = (subresource % mips.min(desc.mip_levels), subresource / 16 % (desc.array_size + slack));
            let (width, height) = oracle.mip_size(mip);
            let samples = desc.samples + slack * u32::from(sample < 1 << 29);
            [mip + slice * desc.mip_levels, x % (width + slack * width / 8), y % (height + slack), sample % samples]
        }).collect();
        check(&oracle, tier, &places, [places.len()]);
    }

    #[test]
    fn random_buffer_offsets_match_division(
        bytes in prop_oneof![1..1u64 << 20, 1..1u64 << 40, (1..1u64 << 20).prop_map(|tiles| tiles * TILE)],
        random in prop::collection::vec(any::<u64>(), 0..100),
    ) {
        let device = Device::builder().api(Api::D3D12).build();
        let (buffer, heap) = (device.create_buffer("buffer", BufferDesc::bytes(bytes)).unwrap(), pool(&device, 8));
        let tiles = bytes.div_ceil(TILE);
        let first_mapped = tiles.saturating_sub(8);
        let last_tiles = TileRegion::run(TileCoord::buffer(first_mapped as u32), (tiles - first_mapped) as u32);
        device.map(&buffer, last_tiles, &heap, 0).unwrap();

        let mut offsets = vec![0, bytes - 1, bytes, tiles * TILE, bytes - 1 + (1 << 32), 1 << 46, 1 << 47, 1 << 48, 1 << 63, u64::MAX];
        offsets.extend(random.iter().flat_map(|&random| [random, random % bytes, first_mapped * TILE + random % (9 * TILE)]));
        for (answer, offset) in of_offsets(&device.translator(&buffer).unwrap(), &offsets).into_iter().zip(offsets.clone()) {
            let expected = match offset / TILE {
                _ if offset >= bytes => Err(Fault::OffsetOutOfBounds),
                tile if tile < first_mapped => Err(Fault::NullAccess),
                _ => Ok((heap.id(), offset - first_mapped * TILE)),
            };
            prop_assert_eq!(answer.map(|address| (address.pool(), address.pool_offset())), expected);
        }
    }
}
