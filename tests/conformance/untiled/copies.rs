//! Bytes that move between untiled resources of each kind.

use super::zeroed;
use crate::support::{Format::*, *};

#[test]
fn a_box_keeps_its_bytes_in_every_size_of_texel_and_shape_of_texture() -> Result<()> {
    let line = |format| TextureDesc::new(format, 16384, 1).dimension(Dimension::Texture1D);
    let flat = |format| TextureDesc::new(format, 300, 140);
    for (desc, bytes) in [
        (flat(R32G32B32_UINT), 12),
        (flat(R32G8X24_TYPELESS), 8),
        (flat(G8R8_G8B8_UNORM), 2),
        (line(R32G32B32_FLOAT), 12),
        (line(R8_UNORM), 1),
    ] {
        let (rig, width, height) = (Rig::streamer(Api::D3D11), desc.width, desc.height);
        let image = noise(1, (width * height) as usize * bytes);
        let from = rig.create_untiled_with("from", desc, Initial::Data(&[Data::bytes(&image)]))?;
        let (to, rows) = (zeroed(&rig, desc), height / 2..height);
        rig.copy_subresource_region(
            &to,
            Corner::texel(0, 2, 0),
            &from,
            Area::texels(0, 10..width, rows.clone()),
        )?;
        let copied = rig.silent(rig.read(&to, Area::texels(0, 2..width - 8, 0..rows.len() as u32)));
        let pitch = width as usize * bytes;
        assert!(
            copied == crop(&image, pitch, 10 * bytes..pitch, rows.start as usize..height as usize),
            "{desc:?}"
        );
    }
    Ok(())
}

#[test]
fn a_small_buffer_grows_as_it_is_written() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.create_untiled_buffer("buffer", BufferDesc::bytes(40_000))?;
    let (bytes, mut done) = (noise(1, 40_000), 0);
    for end in [3, 16, 17, 5000, 16384, 16385, 40_000] {
        rig.update_subresource(&buffer, Area::bytes(done as u64..end as u64), &bytes[done..end])?;
        assert!(rig.silent(rig.read(&buffer, Area::bytes(0..end as u64))) == bytes[..end]);
        done = end;
    }
    Ok(())
}

#[test]
fn copy_resource_takes_each_depth_slice_of_each_mip() -> Result<()> {
    let (rig, desc) = (Rig::new(), TextureDesc::volume(R8_UINT, 1, 1, 4).full_mip_chain());
    let numbers: Vec<_> = (0..12).map(|subresource| [subresource]).collect();
    let from = rig.create_untiled_with(
        "from",
        desc,
        Initial::Data(&Vec::from_iter(numbers.iter().map(Data::from))),
    )?;
    let to = rig.create_untiled_texture("to", desc)?;
    rig.copy_resource(&to, &from)?;
    for subresource in [0, 3, 6, 9, 1, 4, 2] {
        assert_eq!(rig.silent(rig.read(&to, subresource)), [subresource as u8]);
    }
    let array = zeroed(&rig, TextureDesc::new(R8_UINT, 1, 1).array_size(4));
    assert!(matches!(rejection(rig.copy_resource(&array, &from)), Why::CopyDimensions { .. }));
    Ok(())
}

/// Wine's conformance tests record these from Windows.
#[test]
fn a_region_goes_between_dimensions_and_between_the_families_of_a_listed_pair() -> Result<()> {
    let (rig, bytes) = (Rig::new(), noise(1, 4 * 300));
    let desc = TextureDesc::new(R9G9B9E5_SHAREDEXP, 300, 1).dimension(Dimension::Texture1D);
    let line = rig.create_untiled_with("line", desc, Initial::Data(&[Data::bytes(&bytes)]))?;
    let volume = zeroed(&rig, TextureDesc::volume(R32_FLOAT, 300, 2, 2));
    rig.copy_subresource_region(&volume, Corner::texel(1, 0, 1), &line, 0)?;
    assert!(rig.silent(rig.read(&volume, Area::texels(1, 0..300, 1..2))) == bytes);
    Ok(())
}

/// A row of 1 texel still has the 4 bytes of a pair.
#[test]
fn paired_texels_move_in_whole_pairs() -> Result<()> {
    let rig = Rig::new();
    let texture = zeroed(&rig, TextureDesc::new(R8G8_B8G8_UNORM, 6, 1).full_mip_chain());
    assert_eq!([0, 1, 2].map(|mip| texture.tiling().row_bytes(mip)), [12, 8, 4].map(Some));
    assert_eq!(rig.read(&texture, Area::texels(1, 2..3, 0..1))?.len(), 4);
    assert_eq!(rejection(rig.read(&texture, Area::texels(0, 1..4, 0..1))), Why::OddPairedEdge { edge: 1 });
    Ok(())
}

#[test]
fn no_rule_about_tiles_applies_to_untiled_resources() -> Result<()> {
    let options = Rule::all().fold(Device::builder(), |options, rule| options.level(rule, Level::Error));
    let rig = Rig::with(options);
    let [first, second] = [(); 2].map(|()| zeroed(&rig, target(2).mip_levels(2)));
    rig.render(&first, 0, ANY)?;
    rig.copy_resource(&second, &first)?;
    rig.set_label(&first, "renamed")?;
    // Unfinished work uses other texels of the same 64 KB.
    rig.no_overwrite().update_subresource(&first, texel(1, 0, 0), &RED)?;
    rig.no_overwrite().update_subresource(&first, texel(1, 1, 0), &BLUE)?;
    rig.copy_subresource_region(&first, 0, &first, 1)?;
    assert_eq!(rig.silent(rig.read(&first, Area::texels(0, 0..2, 0..1))), [RED, BLUE].concat());
    Ok(())
}
