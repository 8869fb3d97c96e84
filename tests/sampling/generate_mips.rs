//! GenerateMips.

use tilemu::{
    Area, BindFlags, Capabilities, Data, Device, Error, Format, InvalidArgument, Level, Load, MiscFlags,
    PoolDesc, Profile, Rule, Sample, Sampler, TextureDesc, Tier, TileCoord, TileRegion, ViewDesc,
};

use crate::rig::{Rig, assert_near, broken_rule};

fn desc(format: Format, width: u32, height: u32) -> TextureDesc {
    TextureDesc::new(format, width, height)
        .full_mip_chain()
        .bind(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE)
        .misc(MiscFlags::GENERATE_MIPS)
}

fn load(rig: &Rig, position: [i32; 2], mip: u32) -> [f32; 4] {
    rig.device.load(&rig.texture, Load::texel(position, mip)).unwrap().to_f32()
}

#[test]
fn each_texel_is_the_mean_of_those_under_it_in_standard_and_packed_mips() {
    for (profile, [width, height]) in
        [(Profile::Compact, [256, 128]), (Profile::Nvidia, [200, 136]), (Profile::Compact, [200, 136])]
    {
        let rig = Rig::under(Tier::One, profile, desc(Format::R32G32_FLOAT, width, height)).mapped();
        rig.paint(0, |x, y| [x as f32 + 0.5, y as f32 + 0.5].map(f32::to_le_bytes).concat());
        rig.device.generate_mips(&rig.texture).unwrap();
        // A ramp stays a ramp: each texel holds the place of its centre in mip 0.
        for mip in 1..rig.tiling().mip_levels() {
            let [columns, rows] = [width, height].map(|size| (size >> mip).max(1));
            for (x, y) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))).step_by(7) {
                let centre = [(x, width, columns), (y, height, rows)]
                    .map(|(index, from, to)| (index as f32 + 0.5) * from as f32 / to as f32);
                assert_near(
                    load(&rig, [x as i32, y as i32], mip),
                    [centre[0], centre[1], 0.0, 1.0],
                    1e-3,
                    (mip, x, y),
                );
            }
        }
    }
}

#[test]
fn every_supported_format_averages_its_decoded_values() {
    let supports = |&format: &Format| {
        Capabilities::default().format_support(format).is_some_and(|support| support.generate_mips)
    };
    for format in Format::all().filter(supports) {
        let rig = Rig::new(desc(format, 2, 2)).mapped();
        let bytes = format.element_bytes().unwrap() as usize;
        rig.paint(0, |x, y| vec![[0x39, 0x3b, 0xb4, 0x30][(x + 2 * y) as usize]; bytes]);
        rig.device.generate_mips(&rig.texture).unwrap();
        let mean = rig.value(&Sampler::linear(), Sample::level([0.5, 0.5], 0.0));
        let step = match format {
            Format::R10G10B10A2_UNORM => 0.17,
            Format::B5G6R5_UNORM | Format::R11G11B10_FLOAT => 0.017,
            _ => 0.004,
        };
        for (value, mean) in load(&rig, [0, 0], 1).into_iter().zip(mean) {
            assert_near([value], [mean], step * mean.abs().max(1.0), format);
        }
    }
}

#[test]
fn srgb_is_averaged_as_light() {
    let rig = Rig::new(desc(Format::R8G8B8A8_UNORM_SRGB, 2, 1)).mapped();
    rig.paint(0, |x, _| [x as u8 * 255; 4]);
    rig.device.generate_mips(&rig.texture).unwrap();
    assert_eq!(rig.read(1), [188, 188, 188, 128]);
}

#[test]
fn a_view_limits_the_mips_and_slices() {
    let rig =
        Rig::new(desc(Format::R8G8B8A8_TYPELESS, 1024, 1024).mip_levels(4).array_size(2)).filled(&[1; 4]);
    rig.fill(Area::subresource(1), &[7; 4]);
    rig.fill(Area::subresource(5), &[9; 4]);
    rig.device
        .generate_mips(
            rig.texture.view(ViewDesc::default().format(Format::R8G8B8A8_UNORM).mips(1..3).slices(1..)),
        )
        .unwrap();
    assert_eq!(
        (0..8).map(|subresource| rig.read(subresource)[0]).collect::<Vec<_>>(),
        [1, 7, 1, 1, 1, 9, 9, 1]
    );
}

#[test]
fn a_fault_in_any_mip_changes_nothing() {
    let rig = Rig::new(desc(Format::R8G8B8A8_UNORM, 512, 512)).mapped();
    rig.fill(Area::subresource(1), &[1; 4]);
    rig.fill(Area::texels(0, 0..512, 0..511), &[9; 4]);
    assert_eq!(broken_rule(rig.device.generate_mips(&rig.texture)), Rule::UndefinedContents);
    rig.fill(Area::subresource(0), &[9; 4]);
    rig.unmap_where(|tile| tile.subresource == 3);
    assert_eq!(broken_rule(rig.device.generate_mips(&rig.texture)), Rule::NullAccess);
    assert!(rig.read(1).iter().all(|&byte| byte == 1));
}

#[test]
fn on_tier_2_a_null_tile_passes_zero_down_the_chain() {
    let rig = Rig::on(Tier::Two, desc(Format::R8G8B8A8_UNORM, 512, 512)).filled(&[255; 4]);
    rig.unmap_where(|tile| tile == TileCoord::new(0, 0, 1));
    rig.device.generate_mips(&rig.texture).unwrap();
    assert_eq!([load(&rig, [63, 63], 2), load(&rig, [64, 63], 2)], [[0.0; 4], [1.0; 4]]);
    assert_eq!(rig.read(9), [191; 4]);
}

#[test]
fn it_needs_its_flag_and_a_format_that_supports_it() {
    let plain = Rig::new(TextureDesc::new(Format::R8_UNORM, 4, 4).full_mip_chain());
    let cause = InvalidArgument::MissingMiscFlag { needs: MiscFlags::GENERATE_MIPS, misc: MiscFlags::TILED };
    assert_eq!(plain.device.generate_mips(&plain.texture), Err(cause.into()));
    let integers = Rig::new(desc(Format::R8_UINT, 4, 4));
    let cause = InvalidArgument::GenerateMipsFormat { format: Format::R8_UINT };
    assert_eq!(integers.device.generate_mips(&integers.texture), Err(cause.into()));
}

#[test]
fn solid_content_takes_no_memory_and_other_content_stays_in_the_budget() {
    // Spelled out, the new mips would take 85 MB.
    let device = Device::builder().memory_budget(4 << 20).build();
    let texture = device.create_texture("terrain", desc(Format::R8G8B8A8_UNORM, 8192, 8192)).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    device.clear(&texture, 0, &[1, 2, 3, 4]).unwrap();
    device.generate_mips(&texture).unwrap();

    let tiles = TileRegion::run(TileCoord::new(0, 0, 0), 64 * 64);
    device.update_tiles(&texture, tiles, Data::repeat(&[1, 2, 3, 4, 5, 6, 7, 8])).unwrap();
    assert!(matches!(device.generate_mips(&texture), Err(Error::OutOfMemory(_))));
    assert_eq!(device.read(&texture, 13).unwrap(), [1, 2, 3, 4]);
}

#[test]
fn unspecified_data_stays_unspecified_and_takes_no_memory() {
    let device = Device::builder().memory_budget(32 << 20).build();
    let texture = device.create_texture("terrain", desc(Format::R8G8B8A8_UNORM, 16384, 16384)).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    device.update_subresource(&texture, 0, Data::unspecified()).unwrap();
    device.generate_mips(&texture).unwrap();
    let tile = |mip| device.read(&texture, Area::texels(mip, 0..128, 0..128)).unwrap();
    assert!(tile(7) == tile(0) && device.read(&texture, 14).is_ok());
}

#[test]
fn memory_that_is_already_in_use_counts_against_the_new_mips() {
    // The first mip takes 4 MiB, and the others would take more than 1 MiB.
    let device = Device::builder().memory_budget(5 << 20).build();
    let texture = device.create_texture("terrain", desc(Format::R8_UNORM, 2048, 2048)).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    device.update_subresource(&texture, 0, Data::repeat(&[1, 2, 3])).unwrap();
    let before = device.stats().memory;
    assert!(matches!(device.generate_mips(&texture), Err(Error::OutOfMemory(_))));
    assert_eq!(device.stats().memory, before);
}

#[test]
fn a_failure_is_an_access_and_reports_the_first_rule_in_order() {
    let rig = Rig::new(desc(Format::R8G8B8A8_UNORM, 512, 512).mip_levels(3));
    assert_eq!(broken_rule(rig.device.generate_mips(&rig.texture)), Rule::NullAccess);
    assert_eq!(rig.device.stats().accesses, 1);

    // Two tiles of mip 1 get different colours, and share their pool tile with mip 2.
    let rig = rig.mapped();
    let (device, last) = (&rig.device, rig.tiling().total_tiles() - 1);
    rig.fill(Area::texels(0, 0..512, 0..512), &[1; 4]);
    rig.fill(Area::texels(0, 256..512, 0..512), &[2; 4]);
    device.map_to_single(&rig.texture, TileRegion::run(TileCoord::new(0, 0, 1), 2), &rig.pool, last).unwrap();
    rig.fill(Area::subresource(2), &[3; 4]);
    let generate = || broken_rule(device.generate_mips(rig.texture.view(ViewDesc::default().mips(..2))));
    device.set_level(Rule::MissingSubresourceBarrier, Level::Error);
    assert_eq!(generate(), Rule::MissingSubresourceBarrier);
    device.set_level(Rule::DuplicateWrite, Level::Error);
    assert_eq!(generate(), Rule::DuplicateWrite);
}

#[test]
fn the_new_mips_come_from_what_the_source_holds_when_the_call_takes_its_turn() {
    let rig = Rig::new(desc(Format::R8_UNORM, 512, 512).mip_levels(2)).mapped();
    // Never one colour, so that each call has arithmetic to do while the other thread writes.
    let write = |value: u8| rig.fill(Area::subresource(0), &[value, value + 2]);
    write(0);
    for value in 1..6 {
        let calls_before = rig.device.stats().calls;
        let was_first = std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                std::thread::sleep(std::time::Duration::from_millis(1));
                write(value * 10);
                rig.device.stats().calls == calls_before + 1
            });
            rig.device.generate_mips(&rig.texture).unwrap();
            writer.join().unwrap()
        });
        let mean = rig.read(1)[0];
        assert!(mean == value * 10 + 1 || !was_first && mean == value * 10 - 9, "{mean}");
    }
}
