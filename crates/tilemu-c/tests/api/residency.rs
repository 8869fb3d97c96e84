//! Footprints and the residency proof.

use std::{
    ffi::CStr,
    mem::MaybeUninit,
    ptr::{null, null_mut},
};

use crate::{
    rig::*,
    shaders::{sampler, uv},
};

fn linear() -> TilemuSamplerDesc {
    sampler(TILEMU_FILTER_MIN_MAG_MIP_LINEAR, TILEMU_TEXTURE_ADDRESS_CLAMP)
}

#[test]
fn a_footprint_lists_the_tiles_of_samples_and_regions() {
    let rig = Rig::new();
    let texture = rig.texture(texture_desc(512, 512, 1));
    let region = TilemuSampleRegion { corner: [0.6, 0.9], opposite: [0.9, 0.8], ..Default::default() };
    let footprint = |flags, tiles: *mut TilemuCoordinate, capacity| {
        let (sample, mut count) = (uv(0.25, 0.1), MaybeUninit::new(99));
        let result = c!(tilemu_get_footprint_at(
            rig.device,
            texture,
            None,
            Some(&linear()),
            &sample,
            1,
            &region,
            1,
            flags,
            tiles,
            capacity,
            Some(&mut count)
        ));
        (result, unsafe { count.assume_init() })
    };
    let mut tiles = [at(9, 9, 9); 4];
    assert_eq!(footprint(0, null_mut(), 0), (TILEMU_OK, 4));
    assert_eq!(footprint(0, tiles.as_mut_ptr(), 1), (TILEMU_FALSE, 4));
    assert_eq!(tiles[..2], [at(0, 0, 0), at(9, 9, 9)]);
    assert_eq!(footprint(0, tiles.as_mut_ptr(), 4), (TILEMU_OK, 4));
    assert_eq!(tiles, [at(0, 0, 0), at(1, 0, 0), at(2, 3, 0), at(3, 3, 0)]);
    assert_eq!(footprint(TILEMU_FOOTPRINT_FLAG_WEIGHTED, null_mut(), 0), (TILEMU_OK, 2));
    assert_eq!(footprint(2, null_mut(), 0), (E_INVALIDARG, 99));
}

/// Two tiles across in mip 0, of which the right one is NULL, over a mip 1 that is resident.
fn half_resident(rig: &Rig) -> TilemuResource {
    let texture =
        rig.mapped(rig.texture(TilemuTexture2DDesc { BindFlags: 0x8, ..texture_desc(256, 128, 2) }), 0);
    for mip in 0..2 {
        ok!(tilemu_update_subresource_at(rig.device, texture, mip, None, NO_DATA, 0, 0));
    }
    let (right, no_pool, flags) = (at(1, 0, 0), TilemuPool(0), TILEMU_TILE_RANGE_NULL);
    ok!(tilemu_update_tile_mappings_at(
        rig.device,
        texture,
        1,
        &right,
        null(),
        no_pool,
        1,
        &flags,
        null(),
        null(),
        0
    ));
    texture
}

fn four_cells() -> TilemuMapDesc {
    TilemuMapDesc { size: size_of::<TilemuMapDesc>() as u32, width: 4, height: 1, ..Default::default() }
}

fn prove<const CELLS: usize>(
    rig: &Rig,
    texture: TilemuResource,
    map: TilemuMapDesc,
    lods: [f32; CELLS],
) -> TilemuProof {
    let mut proof = TilemuProof { size: size_of::<TilemuProof>() as u32, ..Default::default() };
    ok!(tilemu_prove_residency_at(
        rig.device,
        texture,
        None,
        Some(&linear()),
        &map,
        lods.as_ptr(),
        CELLS,
        &mut proof
    ));
    proof
}

#[test]
fn an_unsafe_map_gives_a_sample_that_fails() {
    let rig = Rig::new();
    let texture = half_resident(&rig);
    assert_eq!(prove(&rig, texture, four_cells(), [0.0, 1.0, 1.0, 1.0]).is_safe, 1);

    let proof = prove(&rig, texture, four_cells(), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!((proof.is_safe, proof.tile, proof.is_mapped, proof.is_certain), (0, at(1, 0, 0), 0, 1));
    let text = unsafe { CStr::from_ptr(proof.text.as_ptr()) }.to_str().unwrap();
    assert!(text.contains("unmapped tile (1, 0)"), "{text}");
    fails!(
        RULE_BROKEN,
        "null-access",
        tilemu_sample_at(
            rig.device,
            texture,
            None,
            Some(&linear()),
            &proof.sample,
            1,
            null_mut(),
            null_mut()
        )
    );
}

#[test]
fn offsets_and_gathers_reach_further() {
    let rig = Rig::new();
    let texture = half_resident(&rig);
    // Cells are 16 texels wide, and the last one at LOD 0 ends 16 texels short of the NULL tile.
    let lods: [f32; 16] = std::array::from_fn(|cell| f32::from(cell >= 7));
    let is_safe = |max_offset, gathers| {
        prove(&rig, texture, TilemuMapDesc { width: 16, max_offset, gathers, ..four_cells() }, lods).is_safe
    };
    assert_eq!([is_safe(8, 0), is_safe(8, 1), is_safe(32, 1)], [1, 1, 0]);
}

#[test]
fn the_finest_safe_map_is_found_if_there_is_one() {
    let rig = Rig::new();
    let (texture, unmapped) = (half_resident(&rig), rig.texture(texture_desc(256, 128, 2)));
    let finest = |texture, map: TilemuMapDesc| {
        let mut lods = [9.0; 4];
        let is_found = out!(tilemu_finest_safe_map_at(
            rig.device,
            texture,
            None,
            Some(&linear()),
            &map,
            lods.as_mut_ptr(),
            4
        ));
        (is_found, lods)
    };
    assert_eq!(finest(texture, four_cells()), (1, [0.0, 1.0, 1.0, 1.0]));
    assert_eq!(finest(unmapped, four_cells()), (0, [9.0; 4]));

    for (map, cause) in [
        (TilemuMapDesc { size: 8, ..four_cells() }, "`map->size` is 8"),
        (TilemuMapDesc { height: 2, ..four_cells() }, "the map has 8 cells"),
        (TilemuMapDesc { is_cube: 1, ..four_cells() }, "the map has 24 cells"),
        (TilemuMapDesc { read: 3, ..four_cells() }, "3 is not"),
        (TilemuMapDesc { address: [1, 0], ..four_cells() }, "0 is not"),
    ] {
        let (lods, is_found) = (&mut [0.0; 4], &mut MaybeUninit::uninit());
        fails!(
            E_INVALIDARG,
            cause,
            tilemu_finest_safe_map_at(
                rig.device,
                texture,
                None,
                Some(&linear()),
                &map,
                lods.as_mut_ptr(),
                4,
                Some(is_found)
            )
        );
    }
}

#[test]
fn the_proof_says_what_a_tile_lacks() {
    let rig = Rig::streamer(11);
    let texture = half_resident(&rig);
    let lack = || {
        let proof = prove(&rig, texture, four_cells(), [0.0; 4]);
        (proof.missing, proof.is_mapped)
    };
    let map_right_to = |tile: u32| {
        ok!(tilemu_update_tile_mappings_at(
            rig.device,
            texture,
            1,
            &at(1, 0, 0),
            null(),
            rig.pool,
            1,
            null(),
            &tile,
            null(),
            0
        ))
    };
    assert_eq!(lack(), (TILEMU_MISSING_MAPPING, 0));
    map_right_to(9);
    assert_eq!(lack(), (TILEMU_MISSING_CONTENTS, 1));
    ok!(tilemu_update_tiles_at(rig.device, texture, Some(&at(1, 0, 0)), Some(&run(1)), NO_DATA, 0));
    assert_eq!(lack(), (0, 0));
    ok!(tilemu_mark_dummy_at(rig.device, rig.pool, 9));
    assert_eq!(lack(), (TILEMU_MISSING_DUMMY, 1));
    map_right_to(0);
    assert_eq!(lack(), (TILEMU_MISSING_OWN_DATA, 1));
}

#[test]
fn a_map_is_measured_against_the_finest_safe_one() {
    let rig = Rig::new();
    let blank = TilemuMapExcess { size: size_of::<TilemuMapExcess>() as u32, ..Default::default() };
    let measure = |texture| {
        let (mut excess, lods) = (blank, [1.0; 4]);
        ok!(tilemu_get_residency_excess_at(
            rig.device,
            texture,
            None,
            Some(&linear()),
            &four_cells(),
            lods.as_ptr(),
            4,
            &mut excess
        ));
        excess
    };
    let expected =
        TilemuMapExcess { is_found: 1, cells: 4, coarser_cells: 1, mean: 0.25, most: 1.0, ..blank };
    assert_eq!([half_resident(&rig), rig.texture(texture_desc(256, 128, 2))].map(measure), [expected, blank]);
}
