//! Clears, renders and shader accesses.

use crate::support::*;

/// Reference, D3D11_BIND_FLAG: a view needs its flag.
#[test]
fn each_call_needs_its_bind_flag() {
    let rig = Rig::new();
    for bind in [SRV, RTV, DSV, UAV] {
        let texture = rig.mapped("texture", TextureDesc::new(Format::R32_TYPELESS, 128, 128).bind(bind), 0);
        let calls = [
            (RTV | DSV | UAV, rig.clear(&texture, 0, &RED)),
            (RTV | DSV, rig.render(&texture, 0, ANY)),
            (UAV, rig.shader_write(&texture, 0, ANY)),
            (UAV, rig.shader_read(&texture, 0, Sink::discard())),
        ];
        for (needs, result) in calls {
            assert_eq!(
                result.err(),
                (!needs.contains(bind)).then_some(Why::MissingBindFlag { needs, bind }.into())
            );
        }
    }
}

/// Reference, ClearRenderTargetView.
#[test]
fn a_clear_writes_one_texel_to_every_sample() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("texture", target(1).samples(4), 0);
    rig.clear(&texture, 0, &RED)?;
    assert!(rig.read(&texture, 0)? == RED.repeat(128 * 128 * 4));
    assert_eq!(rejection(rig.clear(&texture, 0, &[0; 3])), Why::TexelSize { bytes: 3, texel_bytes: 4 });

    let buffer = rig.mapped("buffer", BufferDesc::tiles(1).bind(UAV), 9);
    rig.clear(&buffer, Area::bytes(2..9), b"abc")?;
    assert_eq!(rig.read(&buffer, Area::bytes(2..9))?, b"abcabca");
    Ok(())
}

/// Specification 22.4.6: a shader's access out of range is defined, as is a draw past the edge.
#[test]
fn the_box_of_a_clear_a_draw_or_a_shader_is_clipped() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("texture", target(1).bind(RTV | UAV), 0);
    let past_the_corner = || Area::texels(0, 126..999, 127..u32::MAX);
    rig.clear(&texture, Area::texels(0, 0..999, 0..999), &RED)?;
    rig.render(&texture, past_the_corner(), b"rendered")?;
    assert_eq!(rig.read(&texture, Area::texels(0, 125..128, 127..128))?, [&RED[..], b"rendered"].concat());

    let mut out = [b'-'; 9];
    rig.shader_write(&texture, past_the_corner(), b"computed")?;
    rig.shader_read(&texture, past_the_corner(), &mut out)?;
    assert_eq!(&out, b"computed-");
    rig.ensure_clean()
}

/// Specification 22.4.6.
#[test]
fn a_box_that_is_clipped_away_touches_nothing() {
    let rig = Rig::new();
    let unmapped = rig.unmapped("unmapped", target(1).mip_levels(2).bind(RTV | UAV));
    let outside =
        [Area::texels(0, 128..130, 0..1), Area::texels(1, 0..1, 64..65), Area::from_box(0, 0..1, 0..1, 1..2)];
    for area in outside {
        rig.silent(rig.render(&unmapped, area.clone(), ANY));
        rig.silent(rig.shader_read(&unmapped, area, Sink::discard()));
    }
}

/// Reference, ClearView: a rectangle is clipped to the view.
#[test]
fn a_box_that_is_past_the_edge_in_one_direction_touches_nothing() {
    for rig in Rig::of_each_profile() {
        let texture = rig.unmapped("target", rgba(200, 200).bind(RTV));
        for (x, y) in [(210..220, 0..10), (0..10, 210..220)] {
            rig.silent(rig.clear(&texture, Area::texels(0, x, y), &RED));
        }
    }
}

#[test]
fn a_draw_may_read_any_texels_of_a_bc_texture() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("texture", TextureDesc::new(Format::BC7_UNORM, 256, 256), 0);
    rig.update_subresource(&texture, Area::texels(0, 4..12, 4..8), ANY)?;
    let draw = |x, y| rig.verdict(rig.read_into(&texture, Area::texels(0, x, y), Sink::discard()));
    assert_eq!(draw(5..11, 7..8), None);
    assert_eq!([draw(3..5, 5..6), draw(11..13, 5..6)], [Some(Rule::UndefinedContents); 2]);
    assert_eq!(draw(5..257, 5..6), Some(Rule::RegionOutOfBounds));
    assert_eq!(
        rejection(rig.read(&texture, Area::texels(0, 5..8, 4..8))),
        Why::BoxNotWholeBlocks { edge: 5 }
    );
    Ok(())
}
