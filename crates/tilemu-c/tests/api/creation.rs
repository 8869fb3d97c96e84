//! Devices, descriptions in both spellings, and GetResourceTiling.

use std::{
    mem::MaybeUninit,
    ptr::{null, null_mut},
};

use crate::rig::*;

#[test]
fn bad_options_are_named_and_give_no_device() {
    for (options, cause) in [
        (TilemuDeviceOptions { size: 0, ..options() }, "`options->size` is 0"),
        (TilemuDeviceOptions { size: u32::MAX, ..options() }, "4294967295"),
        (TilemuDeviceOptions { api: 9, ..options() }, "9 is not"),
        (TilemuDeviceOptions { tier: 3, ..options() }, "3 is not"),
        (TilemuDeviceOptions { flags: 9, ..options() }, "0x8"),
        (TilemuDeviceOptions { profile: c"voodoo".into(), ..options() }, "voodoo"),
        (TilemuDeviceOptions { preset: c"strict".into(), ..options() }, "strict"),
    ] {
        assert_eq!(try_device(&options), (E_INVALIDARG, TilemuDevice(0)));
        assert!(last_error().contains(cause), "{}", last_error());
    }
    assert_eq!(unsafe { tilemu_create_device(null(), None) }, E_INVALIDARG);
}

#[test]
fn structures_from_a_later_header_work_unless_they_set_what_is_new() {
    #[repr(C)]
    struct Later<T>(T, u64);

    let later = |new| Later(TilemuDeviceOptions { size: options().size + 8, ..options() }, new);
    assert_eq!(try_device(std::ptr::from_ref(&later(1)).cast()).0, E_INVALIDARG);
    let (result, device) = try_device(std::ptr::from_ref(&later(0)).cast());
    assert_eq!(result, 0);

    let mut stats = Later(TilemuStats { size: 120, ..Default::default() }, 77);
    ok!(tilemu_end_frame_at(device));
    ok!(tilemu_get_stats_at(device, (&raw mut stats).cast()));
    assert_eq!((stats.0.size, stats.0.frames, stats.1), (120, 1, 0));
    assert_eq!(tilemu_destroy_device(device), 0);
}

#[test]
fn the_structures_of_release_0_1_are_always_taken() {
    // Frozen copies: they must never follow the header.
    #[repr(C)]
    struct Options {
        size_api_tier_flags: [u32; 4],
        profile_and_trace_path: [*const std::ffi::c_char; 2],
        seed_and_limits: [u64; 4],
    }
    #[repr(C)]
    struct Stats(u32, [u64; 5]);

    let options = Box::new(Options {
        size_api_tier_flags: [size_of::<Options>() as u32, 12, 2, 0],
        profile_and_trace_path: [c"late".as_ptr(), null()],
        seed_and_limits: [0; 4],
    });
    let (result, device) = try_device((&raw const *options).cast());
    assert_eq!(result, 0, "{}", last_error());
    let mut found = TilemuCapabilities { size: size_of::<TilemuCapabilities>() as u32, ..Default::default() };
    ok!(tilemu_get_capabilities_at(device, &mut found));
    assert_eq!((found.api, found.tier, found.profile.get().as_deref()), (12, 2, Some("late")));

    let mut stats = Box::new(Stats(size_of::<Stats>() as u32, [9; 5]));
    ok!(tilemu_end_frame_at(device));
    ok!(tilemu_get_stats_at(device, (&raw mut *stats).cast()));
    assert_eq!((stats.0 as usize, stats.1[2]), (size_of::<Stats>(), 1));
    assert_eq!(tilemu_destroy_device(device), 0);
}

#[test]
fn limits_give_out_of_memory() {
    let Rig { device, pool } =
        &Rig::with(TilemuDeviceOptions { address_space: 1 << 16, max_pool_size: 1 << 23, ..options() });
    let desc = buffer_desc(TILE + 1, 0x40000);
    fails!(
        E_OUTOFMEMORY,
        "address space",
        tilemu_create_buffer_at(*device, Some(&desc), Text::default(), None)
    );
    ok!(tilemu_resize_tile_pool_at(*device, *pool, 1 << 23));
    fails!(E_OUTOFMEMORY, "one pool", tilemu_resize_tile_pool_at(*device, *pool, 1 << 24));
}

#[test]
fn direct3d_11_descriptions_must_say_what_they_are() {
    let rig = Rig::new();
    let (device, label, plain) = (rig.device, Text::default(), buffer_desc(TILE, 0));
    let mut pool = MaybeUninit::new(rig.pool);
    fails!(
        E_INVALIDARG,
        "must have TILE_POOL",
        tilemu_create_tile_pool_at(device, Some(&plain), label, Some(&mut pool))
    );
    assert_eq!(unsafe { pool.assume_init() }, TilemuPool(0));
    fails!(E_INVALIDARG, "must have TILED", tilemu_create_buffer_at(device, Some(&plain), label, None));
    fails!(
        E_INVALIDARG,
        "cannot take",
        tilemu_create_buffer_at(device, Some(&buffer_desc(TILE, 0x60000)), label, None)
    );
    fails!(
        E_INVALIDARG,
        "57005",
        tilemu_create_buffer_at(device, Some(&buffer_desc(TILE, 0x40040)), label, None)
    );
    fails!(E_INVALIDARG, "`desc` is NULL", tilemu_create_buffer_at(device, None, label, None));

    let good = texture_desc(256, 256, 1);
    for (desc, cause) in [
        (TilemuTexture2DDesc { MiscFlags: 0, ..good }, "must have TILED"),
        (TilemuTexture2DDesc { Format: 999, ..good }, "999"),
        (TilemuTexture2DDesc { Usage: 2, ..good }, "Dynamic"),
        (TilemuTexture2DDesc { CPUAccessFlags: 0x10000, ..good }, "WRITE"),
        (TilemuTexture2DDesc { BindFlags: 0x1000, ..good }, "0x1000"),
        (TilemuTexture2DDesc { ArraySize: 2, MipLevels: 0, ..good }, "mip 2 is 64x64"),
    ] {
        fails!(E_INVALIDARG, cause, tilemu_create_texture2d_at(device, Some(&desc), label, None));
    }
    assert_eq!(c!(tilemu_create_texture2d_at(device, Some(&good), label, None)), 1, "S_FALSE");
}

pub fn reserved(dimension: u32, width: u64, height: u32, format: u32) -> TilemuResourceDesc {
    TilemuResourceDesc {
        Dimension: dimension,
        Width: width,
        Height: height,
        DepthOrArraySize: 1,
        MipLevels: 1,
        Format: format,
        SampleDesc: TilemuSampleDesc { Count: 1, Quality: 0 },
        Layout: if dimension == 1 { 1 } else { 2 },
        ..Default::default()
    }
}

#[test]
fn direct3d_12_descriptions() {
    let (rig, label) = (Rig::d3d12(), Text::default());
    let (buffer, texture, depth) =
        (reserved(1, 5 << 30, 1, 0), reserved(3, 256, 256, RGBA8), reserved(3, 256, 256, 40));
    let multisampled =
        TilemuResourceDesc { SampleDesc: TilemuSampleDesc { Count: 4, Quality: 0 }, ..texture };
    for desc in [
        buffer,
        TilemuResourceDesc { Flags: 1, ..multisampled },
        TilemuResourceDesc { Flags: 4, Alignment: 65536, ..buffer },
        TilemuResourceDesc { Flags: 1 | 4 | 0x20, DepthOrArraySize: 6, ..texture },
        TilemuResourceDesc { Flags: 2, ..depth },
        TilemuResourceDesc { Flags: 2 | 8, ..depth },
    ] {
        let result = c!(tilemu_create_reserved_resource_at(rig.device, Some(&desc), label, None));
        assert_eq!(result, 1, "{}", last_error());
    }
    for (desc, cause) in [
        (TilemuResourceDesc { Layout: 2, ..buffer }, "a buffer's"),
        (TilemuResourceDesc { Layout: 0, ..texture }, "Layout"),
        (TilemuResourceDesc { Alignment: 512, ..texture }, "512"),
        (TilemuResourceDesc { Alignment: 4 << 20, Flags: 1, ..multisampled }, "4194304"),
        (TilemuResourceDesc { Flags: 1 | 8, ..texture }, "DENY_SHADER_RESOURCE needs"),
        (TilemuResourceDesc { Flags: 0x20, ..buffer }, "SIMULTANEOUS_ACCESS"),
        (TilemuResourceDesc { Flags: 2 | 0x20, ..depth }, "SIMULTANEOUS_ACCESS"),
        (TilemuResourceDesc { Flags: 1 | 0x20, ..multisampled }, "SIMULTANEOUS_ACCESS"),
        (multisampled, "render or depth target"),
        (TilemuResourceDesc { Dimension: 0, ..texture }, "dimension"),
        (TilemuResourceDesc { Dimension: 4, ..texture }, "Texture3D"),
        (TilemuResourceDesc { Width: (1 << 32) + 256, ..texture }, "4294967552"),
        (TilemuResourceDesc { Flags: 0x8000, ..texture }, "0x8000"),
    ] {
        fails!(E_INVALIDARG, cause, tilemu_create_reserved_resource_at(rig.device, Some(&desc), label, None));
    }
    let d3d11 = Rig::new();
    fails!(
        E_INVALIDARG,
        "TILEMU_API_D3D12",
        tilemu_create_reserved_resource_at(d3d11.device, Some(&texture), label, None)
    );

    let mut heap = TilemuHeapDesc { SizeInBytes: 5 << 30, ..Default::default() };
    fails!(E_INVALIDARG, "Properties.Type", tilemu_create_heap_at(rig.device, Some(&heap), label, None));
    heap.Properties.Type = 1;
    let display = TilemuHeapDesc { Flags: 8, ..heap };
    fails!(E_INVALIDARG, "ALLOW_DISPLAY", tilemu_create_heap_at(rig.device, Some(&display), label, None));
    let heap = out!(tilemu_create_heap_at(rig.device, Some(&heap), label));
    fails!(E_INVALIDARG, "cannot be resized", tilemu_resize_tile_pool_at(rig.device, heap, 0));
}

#[test]
fn heaps_hold_only_the_kinds_that_their_flags_allow() {
    let (_, device) =
        try_device(&TilemuDeviceOptions { api: 12, flags: TILEMU_DEVICE_FLAG_HEAP_TIER_1, ..options() });
    let (label, mut desc) = (Text::default(), TilemuHeapDesc { SizeInBytes: 65536, ..Default::default() });
    desc.Properties.Type = 1;
    fails!(E_INVALIDARG, "heap tier 1", tilemu_create_heap_at(device, Some(&desc), label, None));
    desc.Flags = TILEMU_HEAP_FLAG_ALLOW_ONLY_BUFFERS;
    let rig = Rig { device, pool: out!(tilemu_create_heap_at(device, Some(&desc), label)) };
    let [buffer, texture] = [reserved(1, 1, 1, 0), reserved(3, 128, 128, RGBA8)]
        .map(|desc| out!(tilemu_create_reserved_resource_at(device, Some(&desc), label)));
    rig.mapped(buffer, 0);
    fails!(
        E_INVALIDARG,
        "cannot hold",
        tilemu_update_tile_mappings_at(
            device,
            texture,
            1,
            null(),
            null(),
            rig.pool,
            1,
            null(),
            &0,
            null(),
            0
        )
    );
}

const UNTOUCHED: (u32, u16, u16, u32) = (9, 9, 9, 9);
const PACKED: (u32, u16, u16, u32) = (0, 0, 0, u32::MAX);

fn tilings(
    rig: &Rig,
    resource: TilemuResource,
    first: u32,
    mut count: u32,
) -> (u32, [(u32, u16, u16, u32); 3]) {
    let mut found = [TilemuSubresourceTiling {
        WidthInTiles: 9,
        HeightInTiles: 9,
        DepthInTiles: 9,
        StartTileIndexInOverallResource: 9,
    }; 3];
    ok!(tilemu_get_resource_tiling_at(
        rig.device,
        resource,
        None,
        None,
        None,
        Some(&mut count),
        first,
        found.as_mut_ptr()
    ));
    (
        count,
        found.map(|it| {
            (it.WidthInTiles, it.HeightInTiles, it.DepthInTiles, it.StartTileIndexInOverallResource)
        }),
    )
}

/// The total, the four numbers of the tail, and the shape.
fn summary(rig: &Rig, resource: TilemuResource) -> (u32, [u32; 4], [u32; 3]) {
    let (mut total, mut tail, mut shape) =
        (MaybeUninit::uninit(), MaybeUninit::uninit(), MaybeUninit::uninit());
    let ignored = std::ptr::dangling_mut();
    ok!(tilemu_get_resource_tiling_at(
        rig.device,
        resource,
        Some(&mut total),
        Some(&mut tail),
        Some(&mut shape),
        None,
        0,
        ignored
    ));
    let (total, tail, shape) = unsafe { (total.assume_init(), tail.assume_init(), shape.assume_init()) };
    let (standard, packed) = (tail.NumStandardMips.into(), tail.NumPackedMips.into());
    let tail = [standard, packed, tail.NumTilesForPackedMips, tail.StartTileIndexInOverallResource];
    (total, tail, [shape.WidthInTexels, shape.HeightInTexels, shape.DepthInTexels])
}

#[test]
fn the_tiling_of_a_buffer() {
    let rig = Rig::new();
    let buffer = rig.buffer(2 * TILE + 1);
    assert_eq!(summary(&rig, buffer), (3, [0; 4], [65536, 1, 1]));
    assert_eq!(tilings(&rig, buffer, 0, 3), (1, [(3, 1, 1, 0), UNTOUCHED, UNTOUCHED]));
}

#[test]
fn the_tiling_of_a_texture() {
    let rig = Rig::new();
    let chain = rig.texture(texture_desc(512, 256, 0));
    assert_eq!(summary(&rig, chain), (11, [2, 8, 1, 10], [128, 128, 1]));
    assert_eq!(tilings(&rig, chain, 0, 3), (3, [(4, 2, 1, 0), (2, 1, 1, 8), PACKED]));
    assert_eq!(tilings(&rig, chain, 1, 1), (1, [(2, 1, 1, 8), UNTOUCHED, UNTOUCHED]));
    assert_eq!(tilings(&rig, chain, 8, u32::MAX), (2, [PACKED, PACKED, UNTOUCHED]));
    assert_eq!(tilings(&rig, chain, 10, 3), (0, [UNTOUCHED; 3]));
    assert_eq!(tilings(&rig, chain, u32::MAX, 3), (0, [UNTOUCHED; 3]));
    fails!(
        E_INVALIDARG,
        "`tilings` is NULL",
        tilemu_get_resource_tiling_at(rig.device, chain, None, None, None, Some(&mut 1), 0, null_mut())
    );

    let array = rig.texture(TilemuTexture2DDesc { ArraySize: 2, ..texture_desc(256, 256, 2) });
    assert_eq!(summary(&rig, array), (10, [2, 0, 0, 0], [128, 128, 1]));
    assert_eq!(tilings(&rig, array, 2, 3), (2, [(2, 2, 1, 5), (1, 1, 1, 9), UNTOUCHED]));
    assert_eq!(summary(&rig, rig.texture(texture_desc(64, 64, 1))), (1, [0, 1, 1, 0], [128, 128, 1]));
}
