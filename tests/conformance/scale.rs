//! Memory follows what is touched. Speed is for the benchmarks.

use crate::support::*;

/// Six faces of 8,191 tiles, as in a streamed planet.
const MANY: u32 = 49_146;

#[test]
fn a_4_gib_pool_and_a_1_tib_array_cost_almost_nothing() -> Result<()> {
    let rig = Rig::new();
    rig.resize_tile_pool(&rig.pool, 4 << 30)?;
    let array = rig.unmapped("array", rgba(16384, 16384).array_size(1024));
    assert!(rig.stats().memory < 4096, "{:?}", rig.stats());

    let (last, bytes) = (TileCoord::new(127, 127, 1023), noise(1, TILE));
    rig.map(&array, last, &rig.pool, 65535)?;
    rig.update_tiles(&array, last, &bytes)?;
    assert_eq!(rig.read_tiles(&array, last)?, bytes);
    assert_eq!(rig.residency(&array)?.mapped(), [((1 << 24) - 1, rig.pool.tile(65535))]);
    assert!((65536..1 << 20).contains(&rig.stats().memory), "{:?}", rig.stats());
    rig.unmap(&array, WHOLE)?;
    rig.ensure_clean()
}

#[test]
fn unspecified_data_zeros_and_one_colour_take_no_64_kb_a_tile() -> Result<()> {
    for data in [ANY, Data::zeros(), Data::repeat(&RED)] {
        let rig = Rig::new();
        let [source, copy] = [0, 128].map(|first| rig.mapped("texture", rgba(2048, 1024), first));
        rig.update_tiles(&source, run(0, 64), data)?;
        rig.update_subresource(&source, Area::texels(0, 0..2048, 512..1024), data)?;
        rig.copy_resource(&copy, &source)?;
        rig.silent(rig.read_into(&copy, 0, Sink::discard()));
        assert!(rig.stats().memory < 256 * 2048, "{data:?} {:?}", rig.stats());
    }
    Ok(())
}

#[test]
fn unspecified_data_is_neither_zero_nor_one_colour_and_is_the_same_in_every_tile() -> Result<()> {
    let rig = Rig::new();
    let tiles = rig.read_tiles(&rig.filled("texture", strip(2), 0), WHOLE)?;
    assert!(is_garbage(&tiles) && tiles[..TILE] == tiles[TILE..]);
    Ok(())
}

#[test]
fn memory_is_given_back_when_everything_is_released() -> Result<()> {
    let device = Device::new();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(2))?;
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(2))?;
    device.map(&buffer, WHOLE, &pool, 0)?;
    device.update_tiles(&buffer, WHOLE, &noise(1, 2 * TILE))?;
    drop(pool);
    assert!(device.stats().memory >= 2 * 65536);
    drop(buffer);
    assert_eq!((device.stats().memory, device.stats().address_space), (0, 0));
    Ok(())
}

/// Guide, Tier 1: the advised workaround. Were each step to walk every mapping, this would take minutes.
#[test]
fn a_streamer_works_beside_49146_tiles_on_one_dummy() -> Result<()> {
    let rig = Rig::new();
    let terrain = rig.unmapped("terrain", rgba(16384, 16384).array_size(3));
    rig.map_to_single(&terrain, run(0, MANY), &rig.pool, 0)?;
    rig.update_tiles(&terrain, tile(0), Data::zeros())?;
    rig.barrier(Some(&terrain), Some(&terrain))?;
    assert_eq!(rig.mappings_of(&rig.pool, 0)?.len(), MANY as usize);
    rig.read_tiles_into(&terrain, run(0, MANY), Sink::discard())?;

    for step in 0..5000 {
        let coord = TileCoord::new(step % 128, step / 128, step % 3);
        rig.map(&terrain, coord, &rig.pool, 1)?;
        rig.update_tiles(&terrain, coord, ANY)?;
        rig.barrier(Some(&terrain), Some(&terrain))?;
        rig.map(&terrain, coord, &rig.pool, 0)?;
        assert_eq!(rig.read(&terrain, texel(step % 3, coord.x * 128, coord.y * 128))?, [0; 4]);
    }
    assert!(rig.stats().memory < u64::from(MANY) * 128, "{:?}", rig.stats());
    rig.ensure_clean()
}
