//! Workloads whose time should grow as their size does.

use fastrand::Rng;
use tilemu::*;

use super::setup::{colour, grey, mapped, on_dummy, pool};

type Workload = fn(&Device, u32) -> Result<()>;

pub const WORKLOADS: [(&str, Workload); 4] = [
    ("stray_writes_on_a_dummy", stray_writes_on_a_dummy),
    ("shrinks", shrinks),
    ("columns", columns),
    ("open_scopes", open_scopes),
];

fn stray_writes_on_a_dummy(device: &Device, size: u32) -> Result<()> {
    let (pool, mut random) = (pool(device, 1)?, Rng::with_seed(1));
    let texture = on_dummy(device, colour(16384).bind(BindFlags::UNORDERED_ACCESS), &pool)?;
    device.update_tiles(&texture, TileCoord::new(0, 0, 0), Data::zeros())?;
    (0..4000 * size).try_for_each(|_| {
        let (x, y) = (random.u32(..16384), random.u32(..16384));
        device.shader_write(&texture, Area::texels(0, x..x + 1, y..y + 1), Data::unspecified())
    })
}

/// The last texture is released and its tile cut off, until one is left.
fn shrinks(device: &Device, size: u32) -> Result<()> {
    let pool = pool(device, 1000 * size)?;
    let textures = (0..pool.tiles()).map(|tile| mapped(device, colour(128), &pool, tile));
    let mut textures = textures.collect::<Result<Vec<_>>>()?;
    while textures.len() > 1 {
        textures.pop();
        device.resize_tile_pool(&pool, textures.len() as u64 * TILE_BYTES)?;
    }
    Ok(())
}

fn columns(device: &Device, size: u32) -> Result<()> {
    let pool = pool(device, 4096)?;
    let texture = mapped(device, grey(16384), &pool, 0)?;
    (0..12 * size).try_for_each(|x| {
        device.update_subresource(&texture, Area::texels(0, 2 * x..2 * x + 1, 0..16384), Data::repeat(&[1]))
    })
}

fn open_scopes(device: &Device, size: u32) -> Result<()> {
    let (pool, mut scopes) = (pool(device, 1)?, Vec::new());
    let texture = mapped(device, colour(128), &pool, 0)?;
    (0..3000 * size).try_for_each(|_| {
        scopes.push(device.scoped_level(Rule::UndefinedCopy, Level::Off));
        device.update_subresource(&texture, 0, Data::unspecified())
    })
}
