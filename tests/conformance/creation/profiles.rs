//! M mips in N tiles, under each vendor profile and under a user's own.

use super::*;

fn standard_mips_and_packed_tiles(tiling: Tiling) -> (u32, u32) {
    (tiling.standard_mips(), tiling.packed_tiles())
}

fn custom(profile: CustomProfile, desc: TextureDesc) -> Result<(u32, u32)> {
    let texture = Device::builder().profile(profile).build().create_texture("texture", desc)?;
    Ok(standard_mips_and_packed_tiles(texture.tiling().clone()))
}

fn check_capture(profile: Profile, csv: &'static str, expected_rows: usize) -> Result<()> {
    let rows = rows(csv);
    assert_eq!(rows.len(), expected_rows);
    for row in rows {
        let number = |column: &str| row[column].parse::<u32>().unwrap();
        let bind = match (row["format"].starts_with('D'), number("samples")) {
            (true, _) => DSV,
            (false, 4) => RTV,
            (false, _) => SRV,
        };
        let desc = TextureDesc::new(row["format"].parse()?, number("width"), number("height"))
            .mip_levels(number("mip_levels"))
            .array_size(number("array_size"))
            .samples(number("samples"));
        let tiling = Tiling::new(desc.bind(bind), &profile)?;
        let shape = tiling.tile_shape();
        let measured = ["tile_width", "tile_height", "standard_mips", "packed_tiles"].map(number);
        assert_eq!(
            [shape.width, shape.height, tiling.standard_mips(), tiling.packed_tiles()],
            measured,
            "{desc:?}"
        );
    }
    Ok(())
}

/// Captured from an NVIDIA H100 through Vulkan, which is neither Direct3D nor Tier 1.
#[test]
fn the_nvidia_profile_matches_every_captured_texture() -> Result<()> {
    check_capture(Profile::Nvidia, include_str!("../../data/hardware/tiling-nvidia.csv"), 2509)
}

/// Captured from Mesa's lavapipe through Vulkan, which is neither Direct3D nor Tier 1.
#[test]
fn the_lavapipe_profile_matches_every_captured_texture() -> Result<()> {
    check_capture(Profile::Lavapipe, include_str!("../../data/hardware/tiling-lavapipe.csv"), 2485)
}

/// Specification 5.9.7.1.1 leaves both numbers to the vendor.
#[test]
fn compact_padded_and_late_pack_by_their_rules() -> Result<()> {
    let bc1 = |width, height| TextureDesc::new(Format::BC1_UNORM, width, height);
    let cases = [
        // Mips 3 to 9 are 21,844 bytes.
        (rgba(512, 512).full_mip_chain(), [(3, 1), (3, 7), (3, 1)]),
        // Mip 1 is 192x128: 98,304 bytes, and larger than a tile. Mips 2 to 8 are 32,764 bytes.
        (two_tile_tail(), [(1, 2), (1, 9), (2, 1)]),
        // Mip 1 is exactly one tile, but packing mip 0 (264,196 bytes) packs all after it.
        (rgba(257, 257).mip_levels(2), [(0, 6), (0, 6), (2, 0)]),
        // Wide enough and not tall enough: exactly two tiles of bytes.
        (rgba(512, 64), [(0, 2), (0, 2), (0, 2)]),
        // Mip 1 is 510x256, which in whole blocks fills the 512x256 tile. Mip 0 is 261,120 bytes.
        (bc1(1020, 512).mip_levels(2), [(0, 5), (0, 5), (2, 0)]),
        (bc1(4, 4).full_mip_chain(), [(0, 1), (0, 3), (0, 1)]),
        // Each sample counts: 100 x 100 x 16 bytes.
        (rgba(100, 100).bind(RTV).samples(4), [(0, 3), (0, 3), (1, 0)]),
    ];
    for (desc, expected) in cases {
        for (profile, expected) in
            [Profile::Compact, Profile::Padded, Profile::Late].into_iter().zip(expected)
        {
            assert_eq!(
                standard_mips_and_packed_tiles(Tiling::new(desc, &profile)?),
                expected,
                "{profile} {desc:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn the_five_profiles_have_names_and_compact_is_the_default() {
    let names = ["compact", "padded", "late", "nvidia", "lavapipe"];
    assert!(Profile::built_in().map(Ok).eq(names.map(str::parse)));
    assert_eq!("amd".parse::<Profile>(), Err(Why::UnknownName { what: "profile", name: "amd".into() }));
    let device = Device::new();
    let Capabilities { tier, api, profile, .. } = device.capabilities();
    assert_eq!((*tier, *api, profile), (Tier::One, Api::D3D11, &Profile::Compact));
}

/// Specification 5.9.7.1.1: a driver may keep more mips standard, and take more tiles, than it must.
#[test]
fn a_custom_profile_chooses_m_and_n() -> Result<()> {
    let own = || CustomProfile::new("own");
    assert_eq!(custom(own(), two_tile_tail())?, (1, 2));
    assert_eq!(custom(own().packed_tiles(|_, fewest| fewest + 3), two_tile_tail())?, (1, 5));
    assert_eq!(custom(own().standard_mips(|desc, _| desc.mip_levels - 1), two_tile_tail())?, (8, 1));
    assert_eq!(custom(own().standard_mips(|_, _| u32::MAX).packed_tiles(|_, _| 7), two_tile_tail())?, (9, 0));
    Ok(())
}

/// Specification 5.9.7.1.1.
#[test]
fn a_custom_profile_cannot_pack_a_mip_that_tier_1_guarantees() -> Result<()> {
    let keeping = |mips| {
        custom(CustomProfile::new("own").standard_mips(move |_, _| mips), rgba(512, 512).mip_levels(5))
    };
    assert_eq!(keeping(3)?, (3, 1));
    assert_eq!(rejection(keeping(2)), Why::ProfilePacksStandardMip { standard_mips: 2, guaranteed: 3 });
    Ok(())
}

/// Specification 5.9.2.8.5.
#[test]
fn a_custom_tail_holds_its_mips_and_is_not_absurd() -> Result<()> {
    let with = |tiles| custom(CustomProfile::new("own").packed_tiles(move |_, _| tiles), two_tile_tail());
    assert_eq!((with(2)?, with(1 << 20)?), ((1, 2), (1, 1 << 20)));
    assert_eq!(rejection(with(1)), Why::ProfileTailTooSmall { tiles: 1, needed: 2 });
    assert_eq!(rejection(with(u32::MAX)), Why::ProfileTailTooLarge { tiles: u32::MAX, max: 1 << 20 });
    Ok(())
}

#[test]
fn a_custom_swizzle_covers_the_tile_exactly_once() -> Result<()> {
    let with = |masks| custom(CustomProfile::new("own").swizzle(move |_| masks), strip(1));
    with([0x01fc, 0xfe00])?;
    // The masks overlap, leave a bit out, have the wrong shape, and split a texel.
    for [x, y] in [[0x01fc, 0x7f00], [0x01fc, 0x7e00], [0x03fc, 0xfc00], [0x00fe, 0xfe00]] {
        assert_eq!(rejection(with([x, y])), Why::ProfileSwizzle { x, y, element_bytes: 4 });
    }
    Ok(())
}

/// Specification 5.9.2.8.5: a program asks for N, and does not assume it.
#[test]
fn for_each_profile_names_the_profiles_under_which_a_guess_fails() {
    let upload = |device: &Device, tail: fn(&Tiling) -> TileRegion| {
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(16))?;
        let texture = device.create_texture("texture", two_tile_tail())?;
        device.map(&texture, run(0, 6), &pool, 0)?;
        device.map(&texture, tail(texture.tiling()), &pool, 6)?;
        device.update_subresource(&texture, 0, ANY)
    };
    assert_eq!(for_each_profile(|device| upload(device, Tiling::tail)), Ok(()));

    let guess = |device: &Device| upload(device, |_| TileCoord::new(0, 0, 8).into());
    let failures = for_each_profile(guess).unwrap_err();
    assert!(failures.to_string().starts_with("failed under compact, padded (seed 0)"), "{failures}");
    assert!(failures.iter().all(|(_, reason)| reason.starts_with("error[partial-mip-tail]")));
}

#[test]
fn for_each_profile_fails_on_a_panic_or_a_swallowed_error_and_keeps_the_options() {
    let failures = Device::builder().seed(7).api(Api::D3D12).for_each_profile(|device| {
        assert_eq!(device.capabilities().api, Api::D3D12);
        match device.capabilities().profile {
            Profile::Late => panic!("gave up"),
            Profile::Nvidia => _ = device.read(&device.create_texture("unmapped", strip(1))?, 0),
            _ => {}
        }
        Ok::<(), Error>(())
    });
    let text = failures.unwrap_err().to_string();
    let expected = "failed under late, nvidia (seed 7)\n\nunder late:\npanicked: gave up\n\nunder nvidia:\nerror[null-access]";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn a_custom_profile_equals_only_its_clones() {
    let own = CustomProfile::new("own");
    assert_eq!(own, own.clone());
    assert_ne!(own, own.clone().packed_tiles(|_, fewest| fewest + 1));
    assert_ne!(own, own.clone().swizzle(|_| [0x00ff, 0xff00]));
}
