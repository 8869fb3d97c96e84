//! Proving a residency map safe, and finding the finest safe one.

use std::{hint::black_box, time::Duration};

use tilemu::{
    AddressMode, Data, Device, Format, MapDesc, MapRead, PoolDesc, Result, Sampler, TextureDesc, TileCoord,
    TileRegion,
};

use crate::{
    table::{at_most, figure, header, row},
    timing::fastest,
};

/// A 16384x16384 texture as a streamer has it: in each mip, the tiles near the camera. The map has a
/// cell for each tile of mip 0, and is safe, so the proof cannot stop early.
pub fn run() -> Result<()> {
    let device = Device::new();
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384).full_mip_chain();
    let texture = device.create_texture("texture", desc)?;
    let tiling = texture.tiling();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(tiling.total_tiles()))?;
    device.map(&texture, TileRegion::Whole, &pool, 0)?;
    (0..tiling.mip_levels())
        .try_for_each(|mip| device.update_subresource(&texture, mip, Data::repeat(&[1])))?;
    for tile @ TileCoord { x, y, subresource: mip, .. } in
        (0..tiling.first_packed_tile()).filter_map(|index| tiling.tile_coord(index))
    {
        if x.abs_diff(50 >> mip).pow(2) + y.abs_diff(70 >> mip).pow(2) > 36 {
            device.unmap(&texture, tile)?;
        }
    }

    let (trilinear, cells) = (Sampler::linear().address(AddressMode::Wrap), MapDesc::new(128, 128));
    header(&["Residency map of a 16384x16384 texture", "Proof, ms (at most 50)", "Finest safe map, ms"]);
    for (name, sampler, desc) in [
        ("Trilinear, map read by GatherMax", trilinear, cells.read(MapRead::GatherMax)),
        ("Trilinear, map read by Point", trilinear, cells),
        ("16x anisotropic, map read by Bilinear", Sampler::anisotropic(16), cells.read(MapRead::Bilinear)),
    ] {
        let finest = || device.finest_safe_map(&texture, &sampler, desc).unwrap().unwrap();
        let map = finest();
        let [proof, search] = fastest(
            Duration::from_millis(500),
            [
                &mut || assert!(device.prove_residency(&texture, &sampler, &map).unwrap().is_safe()),
                &mut || drop(black_box(finest())),
            ],
        );
        row(&[name, &at_most(50.0, proof / 1e6), &figure(search / 1e6)]);
    }
    device.ensure_clean()
}
