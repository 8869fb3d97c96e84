//! What ID3D11DeviceContext2 adds: the tile calls, and markers for a profiler.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use crate::{
    com::Object,
    context::{
        object::Context,
        tiles::{Ranges, Regions},
    },
};

type Coordinate<'a> = In<'a, D3D11_TILED_RESOURCE_COORDINATE>;
type Size<'a> = In<'a, D3D11_TILE_REGION_SIZE>;

impl ID3D11DeviceContext2_Impl for Object<Context> {
    fn UpdateTileMappings(
        &self,
        tiled: Ref<ID3D11Resource>,
        region_count: u32,
        coordinates: Coordinate,
        sizes: Size,
        pool: Ref<ID3D11Buffer>,
        range_count: u32,
        range_flags: In<u32>,
        offsets: In<u32>,
        counts: In<u32>,
        flags: u32,
    ) -> HRESULT {
        let regions = Regions { count: region_count, coordinates, sizes };
        let ranges = Ranges { count: range_count, flags: range_flags, offsets, counts };
        self.call("UpdateTileMappings", |call| call.update_tile_mappings(tiled, regions, pool, ranges, flags))
    }

    fn CopyTileMappings(
        &self,
        to: Ref<ID3D11Resource>,
        to_start: Coordinate,
        from: Ref<ID3D11Resource>,
        from_start: Coordinate,
        size: Size,
        flags: u32,
    ) -> HRESULT {
        self.call("CopyTileMappings", |call| {
            call.copy_tile_mappings(to, to_start, from, from_start, size, flags)
        })
    }

    fn CopyTiles(
        &self,
        tiled: Ref<ID3D11Resource>,
        start: Coordinate,
        size: Size,
        buffer: Ref<ID3D11Buffer>,
        offset: u64,
        flags: u32,
    ) {
        self.run("CopyTiles", |call| call.copy_tiles(tiled, start, size, buffer, offset, flags));
    }

    fn UpdateTiles(
        &self,
        tiled: Ref<ID3D11Resource>,
        start: Coordinate,
        size: Size,
        data: *const c_void,
        flags: u32,
    ) {
        // SAFETY: the program promises the bytes of the region's tiles.
        self.run("UpdateTiles", |call| unsafe { call.update_tiles(tiled, start, size, data, flags) });
    }

    fn ResizeTilePool(&self, pool: Ref<ID3D11Buffer>, bytes: u64) -> HRESULT {
        self.call("ResizeTilePool", |call| call.resize_tile_pool(pool, bytes))
    }

    fn TiledResourceBarrier(&self, before: Ref<ID3D11DeviceChild>, after: Ref<ID3D11DeviceChild>) {
        self.run("TiledResourceBarrier", |call| call.barrier(before, after));
    }

    fn IsAnnotationEnabled(&self) -> BOOL {
        false.into()
    }

    fn SetMarkerInt(&self, _label: PCWSTR, _data: i32) {}

    fn BeginEventInt(&self, _label: PCWSTR, _data: i32) {}

    fn EndEvent(&self) {}
}
