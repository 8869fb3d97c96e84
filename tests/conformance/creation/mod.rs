//! What can be created, why the rest cannot, and how it is cut into tiles.

mod buffers;
mod flags;
mod formats;
mod profiles;
mod textures;
mod tiling;

use crate::support::*;

/// Creates a resource on Direct3D 11 Tier 1, and holds the queries that need no device to the same answer.
#[track_caller]
fn create(desc: impl Into<ResourceDesc>) -> Result<Tiling> {
    let (rig, desc) = (Rig::with(Device::builder().address_space(1 << 44)), desc.into());
    let created = rig.try_create("resource", desc).map(|resource| resource.tiling().clone());
    assert_eq!(rig.capabilities().tiling(desc), created);
    assert_eq!(Tiling::new(desc, &Profile::Compact), created);
    created
}

fn create_pool(desc: PoolDesc) -> Result<TilePool> {
    Device::new().create_tile_pool("pool", desc)
}

/// Asserts a rejection with its cause, and that its nearest legal neighbour is created.
#[track_caller]
fn boundary<D: Into<ResourceDesc>>(legal: D, illegal: D, cause: Why) {
    create(legal).unwrap();
    assert_eq!(rejection(create(illegal)), cause);
}
