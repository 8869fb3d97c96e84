//! Resources, pools and their tiles as reports name them. A name outlives the thing that it names.

use std::{fmt, sync::Arc};

use crate::{
    layout::{Mip, Tiling},
    types::{ARC_BYTES, BufferDesc, Charge, PoolId, PoolTile, ResourceId, TileCoord},
};

/// A resource's id, label and tiling. A new label makes a new one, so history keeps the label of its time.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub id: ResourceId,
    pub label: Box<str>,
    pub tiling: Tiling,
    pub charge: Charge,
}

impl Identity {
    pub fn new(id: ResourceId, label: &str, tiling: Tiling) -> Self {
        Self { id, label: label.into(), tiling, charge: Charge::default() }
    }

    /// Stands in for the resource of a report that has none.
    pub fn nothing() -> Self {
        Self::new(ResourceId(0), "", Tiling::of_buffer(BufferDesc::bytes(1)))
    }

    pub fn bytes(&self) -> u64 {
        ARC_BYTES
            + (size_of::<Self>() + self.label.len() + self.tiling.mips.capacity() * size_of::<Mip>()) as u64
    }

    pub fn tile(self: &Arc<Self>, index: u32) -> ResourceTile {
        ResourceTile { resource: self.clone(), index }
    }

    /// `mip 2 of slice 1 of "terrain"`, leaving out what the resource has only one of.
    pub fn subresource_name(&self, subresource: u32) -> String {
        let mip_levels = self.tiling.mip_levels();
        let (mip, slice) = (subresource % mip_levels, subresource / mip_levels);
        match (self.tiling.desc.is_buffer(), self.tiling.slices) {
            (true, _) => self.to_string(),
            (false, 1) => format!("mip {mip} of {self}"),
            (false, _) => format!("mip {mip} of slice {slice} of {self}"),
        }
    }
}

/// The label, quoted and escaped.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.label)
    }
}

/// One tile of one resource. It prints as `tile (3, 7) of mip 2 of "terrain"`.
#[derive(Clone, PartialEq, Eq)]
pub struct ResourceTile {
    pub(crate) resource: Arc<Identity>,
    index: u32,
}

impl ResourceTile {
    /// The resource's id.
    pub fn resource(&self) -> ResourceId {
        self.resource.id
    }

    /// The resource's label.
    pub fn label(&self) -> &str {
        &self.resource.label
    }

    /// The tile's index in the whole resource.
    pub fn index(&self) -> u32 {
        self.index
    }

    /// The tile's coordinate. A packed tile is named through the first packed mip.
    pub fn coord(&self) -> TileCoord {
        self.resource.tiling.tile_coord(self.index).unwrap_or_default()
    }

    /// Whether the tile is part of the mip tail.
    pub fn is_packed(&self) -> bool {
        self.resource.tiling.is_packed(self.index)
    }
}

impl fmt::Display for ResourceTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TileCoord { x, y, subresource, .. } = self.coord();
        if self.resource.tiling.desc.is_buffer() {
            write!(f, "tile {x} of {}", self.resource)
        } else if self.is_packed() {
            write!(f, "tile {x} of the mip tail of {}", self.resource)
        } else {
            write!(f, "tile ({x}, {y}) of {}", self.resource.subresource_name(subresource))
        }
    }
}

impl fmt::Debug for ResourceTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A pool's id and label.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PoolName {
    pub id: PoolId,
    pub label: Box<str>,
    pub charge: Charge,
}

impl PoolName {
    pub fn new(id: PoolId, label: &str) -> Self {
        Self { id, label: label.into(), charge: Charge::default() }
    }

    pub fn bytes(&self) -> u64 {
        ARC_BYTES + (size_of::<Self>() + self.label.len()) as u64
    }
}

/// A pool tile that prints as `tile 41 of "pool"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedPoolTile {
    pub pool: Arc<PoolName>,
    pub index: u32,
}

impl NamedPoolTile {
    pub fn id(&self) -> PoolTile {
        PoolTile { pool: self.pool.id, index: self.index }
    }
}

impl fmt::Display for NamedPoolTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tile {} of {:?}", self.index, self.pool.label)
    }
}
