//! Sizes and offsets as the Windows SDK has them, and those of our own structures, which are permanent.

use std::mem::offset_of;

use tilemu::Fault;

use crate::rig::*;

macro_rules! layout {
    ($type:ty, $bytes:literal $(, $field:ident @ $offset:literal)*) => {
        assert_eq!(size_of::<$type>(), $bytes, stringify!($type));
        $(assert_eq!(offset_of!($type, $field), $offset, stringify!($field));)*
    };
}

#[test]
fn direct3d_structures() {
    layout!(TilemuCoordinate, 16, X @ 0, Y @ 4, Z @ 8, Subresource @ 12);
    layout!(TilemuSubresourceTiling, 12, WidthInTiles @ 0, HeightInTiles @ 4, DepthInTiles @ 6,
        StartTileIndexInOverallResource @ 8);
    layout!(TilemuTileShape, 12, WidthInTexels @ 0, HeightInTexels @ 4, DepthInTexels @ 8);
    layout!(TilemuPackedMipDesc, 12, NumStandardMips @ 0, NumPackedMips @ 1, NumTilesForPackedMips @ 4,
        StartTileIndexInOverallResource @ 8);
    layout!(TilemuBox, 24, left @ 0, top @ 4, front @ 8, right @ 12, bottom @ 16, back @ 20);
    layout!(TilemuSampleDesc, 8, Count @ 0, Quality @ 4);
    layout!(TilemuTexture2DDesc, 44, Width @ 0, Height @ 4, MipLevels @ 8, ArraySize @ 12, Format @ 16,
        SampleDesc @ 20, Usage @ 28, BindFlags @ 32, CPUAccessFlags @ 36, MiscFlags @ 40);
    layout!(TilemuBufferDesc, 24, ByteWidth @ 0, Usage @ 4, BindFlags @ 8, CPUAccessFlags @ 12,
        MiscFlags @ 16, StructureByteStride @ 20);
    layout!(TilemuResourceDesc, 56, Dimension @ 0, Alignment @ 8, Width @ 16, Height @ 24,
        DepthOrArraySize @ 28, MipLevels @ 30, Format @ 32, SampleDesc @ 36, Layout @ 44, Flags @ 48);
    layout!(TilemuHeapDesc, 48, SizeInBytes @ 0, Properties @ 8, Alignment @ 32, Flags @ 40);
    layout!(TilemuPlacedFootprint, 32, Offset @ 0, Footprint @ 8);
    layout!(TilemuSubresourceFootprint, 20, Format @ 0, Width @ 4, Height @ 8, Depth @ 12, RowPitch @ 16);
    layout!(TilemuHeapProperties, 20, Type @ 0, CPUPageProperty @ 4, MemoryPoolPreference @ 8,
        CreationNodeMask @ 12, VisibleNodeMask @ 16);

    let words: [u32; 4] = unsafe { std::mem::transmute(TilemuRegionSize::boxed(30, 2, 3, 5)) };
    assert_eq!(words, [30, 1, 2, 3 | 5 << 16]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn our_own_structures() {
    layout!(TilemuDeviceOptions, 72, api @ 4, tier @ 8, flags @ 12, profile @ 16, trace_path @ 24, seed @ 32,
        address_space @ 40, max_pool_size @ 48, memory_budget @ 56, preset @ 64);
    layout!(TilemuReport, 96, level @ 4, code @ 8, text @ 16, site @ 24, earlier_site @ 40, label @ 56,
        has_tile @ 64, tile @ 68, pool_tile @ 84);
    layout!(TilemuStats, 112, calls @ 8, accesses @ 16, frames @ 24, address_space @ 32, memory @ 40,
        video_memory @ 48, allocations @ 56, tiles_mapped @ 64, tiles_uploaded @ 72, tiles_uploaded_again @ 80,
        tiles_evicted_unread @ 88, pool_tiles_in_use @ 96, peak_pool_tiles_in_use @ 104);
    layout!(TilemuLiveObject, 40, kind @ 4, bytes @ 8, label @ 16, created_at @ 24);
    layout!(TilemuMapExcess, 32, is_found @ 4, cells @ 8, coarser_cells @ 16, mean @ 24, most @ 28);
    layout!(TilemuSite, 16, line @ 8);
    layout!(TilemuMemory, 16, size @ 8);
    layout!(TilemuPoolTile, 8, index @ 4);
    layout!(TilemuTexel, 8, x @ 2, y @ 4, sample @ 6);
    layout!(TilemuView, 48, first_mip @ 4, mip_levels @ 8, first_slice @ 12, array_size @ 16);
    layout!(TilemuSample, 80, flags @ 4, position @ 8, slice @ 20, lod @ 24, ddx @ 28, ddy @ 40, offset @ 52,
        channel @ 60, reference @ 64, lod_clamp @ 68);
    layout!(TilemuLoad, 32, y @ 4, mip @ 8, slice @ 12, sample @ 16);
    layout!(TilemuValue, 16);
    layout!(TilemuCapabilities, 24, api @ 4, tier @ 8, profile @ 16);
    layout!(TilemuFormatSupport, 48, tiled @ 4, tile_shape @ 8, multisampled_tile_shape @ 20, bind_flags @ 32,
        cube @ 36, filter @ 40, generate_mips @ 44);
    layout!(TilemuSampleRegion, 48, opposite @ 8, min_lod @ 16, max_lod @ 20, slice @ 24, is_cube @ 28);
    layout!(TilemuMapDesc, 40, width @ 4, height @ 8, layers @ 12, is_cube @ 16, read @ 20, address @ 24,
        max_offset @ 32, gathers @ 36);
    layout!(TilemuProof, 380, is_safe @ 4, sample @ 8, map_lod @ 88, lod @ 92, tile @ 96, is_mapped @ 112,
        is_certain @ 116, text @ 120, missing @ 376);
}

#[test]
fn faults_have_the_translators_numbers() {
    for (number, fault) in [
        (TILEMU_FAULT_UNMAPPED, Fault::Unmapped),
        (TILEMU_FAULT_NULL_ACCESS, Fault::NullAccess),
        (TILEMU_FAULT_PARTIAL_MIP_TAIL, Fault::PartialMipTail),
        (TILEMU_FAULT_RELEASED_HEAP_ACCESS, Fault::ReleasedHeapAccess),
        (TILEMU_FAULT_BUFFER_TEXTURE_SWITCH, Fault::BufferTextureSwitch),
        (TILEMU_FAULT_SUBRESOURCE_OUT_OF_BOUNDS, Fault::SubresourceOutOfBounds),
        (TILEMU_FAULT_X_OUT_OF_BOUNDS, Fault::XOutOfBounds),
        (TILEMU_FAULT_Y_OUT_OF_BOUNDS, Fault::YOutOfBounds),
        (TILEMU_FAULT_SAMPLE_OUT_OF_BOUNDS, Fault::SampleOutOfBounds),
        (TILEMU_FAULT_OFFSET_OUT_OF_BOUNDS, Fault::OffsetOutOfBounds),
    ] {
        assert_eq!(number, fault as u32, "{fault}");
    }
}
