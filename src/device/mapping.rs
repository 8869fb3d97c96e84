//! Pointing resource tiles at pool tiles.

use super::{
    context::Device,
    handles::{Resource, TilePool},
};
use crate::{
    commands::{Command, MappingCommand},
    report::Result,
    types::{MappingArrays, Mappings, TileCoord, TileRange, TileRegion},
};

impl Device {
    /// Maps a region's tiles to consecutive pool tiles, from `first_pool_tile` on.
    ///
    /// # Errors
    /// As [`update_tile_mappings`](Self::update_tile_mappings).
    #[track_caller]
    pub fn map(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        pool: &TilePool,
        first_pool_tile: u32,
    ) -> Result<()> {
        self.map_region(
            resource,
            region.into(),
            Some(pool),
            TileRange::Pool { first: first_pool_tile, count: 0 },
        )
    }

    /// Maps all of a region's tiles to one pool tile, such as a dummy.
    ///
    /// # Errors
    /// As [`update_tile_mappings`](Self::update_tile_mappings).
    #[track_caller]
    pub fn map_to_single(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        pool: &TilePool,
        pool_tile: u32,
    ) -> Result<()> {
        self.map_region(resource, region.into(), Some(pool), TileRange::Repeat { tile: pool_tile, count: 0 })
    }

    /// Maps a region's tiles to NULL.
    ///
    /// # Errors
    /// As [`update_tile_mappings`](Self::update_tile_mappings).
    #[track_caller]
    pub fn unmap(&self, resource: &Resource, region: impl Into<TileRegion>) -> Result<()> {
        self.map_region(resource, region.into(), None, TileRange::Null { count: 0 })
    }

    #[track_caller]
    fn map_region(
        &self,
        resource: &Resource,
        region: TileRegion,
        pool: Option<&TilePool>,
        range: TileRange,
    ) -> Result<()> {
        self.apply_mappings(
            resource,
            pool,
            Mappings { regions: &[region], ranges: &[range], open_ended: true },
        )
    }

    /// UpdateTileMappings: deals the tiles of `regions`, in order, to `ranges`. Where regions overlap,
    /// the later wins. On Direct3D 11, naming another pool than before first drops every mapping.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(8))?;
    /// let buffer = device.create_buffer("buffer", BufferDesc::tiles(4))?;
    /// let ranges = [TileRange::Pool { first: 5, count: 2 }, TileRange::Repeat { tile: 0, count: 2 }];
    /// device.update_tile_mappings(&buffer, &[TileRegion::Whole], Some(&pool), &ranges)?;
    /// assert_eq!(device.mapping(&buffer, TileCoord::buffer(1))?, Some(pool.tile(6)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The two lists differ in their number of tiles, a range leaves the pool, a box is on packed mips,
    /// or a region leaves the resource.
    #[track_caller]
    pub fn update_tile_mappings(
        &self,
        resource: &Resource,
        regions: &[TileRegion],
        pool: Option<&TilePool>,
        ranges: &[TileRange],
    ) -> Result<()> {
        self.apply_mappings(resource, pool, Mappings { regions, ranges, open_ended: false })
    }

    /// UpdateTileMappings with Direct3D's own nullable, parallel arrays.
    ///
    /// # Errors
    /// The arrays disagree or have unknown flags, or as [`update_tile_mappings`](Self::update_tile_mappings).
    #[track_caller]
    pub fn update_tile_mappings_d3d(
        &self,
        resource: &Resource,
        pool: Option<&TilePool>,
        arrays: &MappingArrays<'_>,
    ) -> Result<()> {
        match arrays.convert() {
            Ok((regions, ranges)) => self.apply_mappings(
                resource,
                pool,
                Mappings { regions: &regions, ranges: &ranges, open_ended: arrays.is_open_ended() },
            ),
            Err(cause) => {
                let resource = Some(self.id_of(resource)?);
                self.id_of_pool_if_any(pool)?;
                self.execute(&Command::Malformed { name: "update_tile_mappings", resource, cause }).map(drop)
            }
        }
    }

    #[track_caller]
    fn apply_mappings(
        &self,
        resource: &Resource,
        pool: Option<&TilePool>,
        mappings: Mappings<'_>,
    ) -> Result<()> {
        let Mappings { regions, ranges, open_ended } = mappings;
        let (resource, pool) = (self.id_of(resource)?, self.id_of_pool_if_any(pool)?);
        let (regions, ranges) = (regions.into(), ranges.into());
        self.execute(&Command::Mapping(MappingCommand::Update {
            resource,
            pool,
            regions,
            ranges,
            open_ended,
        }))
        .map(drop)
    }

    /// CopyTileMappings: points the tiles from `start` where those of the source's region point.
    /// On Direct3D 11 the destination moves to the source's pool, as if that had been named.
    ///
    /// # Errors
    /// On either side, the region leaves the resource or is a box on packed mips.
    #[track_caller]
    pub fn copy_tile_mappings(
        &self,
        destination: &Resource,
        start: TileCoord,
        source: &Resource,
        region: impl Into<TileRegion>,
    ) -> Result<()> {
        let (destination, source, region) = (self.id_of(destination)?, self.id_of(source)?, region.into());
        self.execute(&Command::Mapping(MappingCommand::Copy { destination, start, source, region })).map(drop)
    }
}
