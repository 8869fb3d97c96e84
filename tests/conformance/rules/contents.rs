//! `undefined-contents` and `undefined-copy`.

use Rule::{UndefinedContents, UndefinedCopy};

use crate::support::*;

/// Specification 5.9.2.3.
#[test]
fn undefined_contents() {
    let read = |rig: &Rig, is_uploaded| {
        let texture = rig.unmapped("terrain", strip(1));
        rig.line(10).map(&texture, WHOLE, &rig.pool, 41)?;
        if is_uploaded {
            rig.update_subresource(&texture, texel(0, 3, 7), &RED)?;
        }
        rig.line(20).read(&texture, texel(0, 3, 7))
    };
    assert_snapshot!(violation(UndefinedContents, |rig| read(rig, false)), @r#"
    error[undefined-contents]: read of undefined contents of tile (0, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      the first undefined texel is (3, 7) of mip 0 of "terrain"
      tile 41 of "pool" was mapped at engine.rs:10, frame 0, and has never been written
      pool memory starts with whatever was there before (D3D11.3 specification, 5.9.2.3)
      help: upload or clear a tile before anything reads it
    "#);
    let rig = Rig::new();
    rig.silent(read(&rig, true));
}

/// Specification 5.9.2.3.
#[test]
fn contents_are_tracked_to_the_texel_in_standard_and_packed_mips() -> Result<()> {
    for rig in Rig::of_each_profile() {
        let texture = rig.mapped("terrain", two_tile_tail(), 0);
        for mip in [0, 1, 3] {
            rig.update_subresource(&texture, Area::texels(mip, 10..20, 5..9), ANY)?;
            rig.silent(rig.read(&texture, Area::texels(mip, 10..20, 5..9)));
            for (x, y, first) in [
                (9..20, 5..9, (9, 5)),
                (10..21, 5..9, (20, 5)),
                (10..20, 4..9, (10, 4)),
                (10..20, 5..10, (10, 9)),
            ] {
                let report = rig.breaks(UndefinedContents, rig.read(&texture, Area::texels(mip, x, y)));
                assert_eq!(
                    report.notes()[0],
                    format!(r#"the first undefined texel is {first:?} of mip {mip} of "terrain""#)
                );
            }
        }
        rig.breaks(UndefinedContents, rig.read(&texture, 8));
    }
    Ok(())
}

/// Specification 5.9.2.3.
#[test]
fn contents_are_tracked_to_the_byte_in_a_buffer() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("particles", BufferDesc::tiles(2).bind(UAV), 0);
    rig.line(10).shader_write(&buffer, Area::bytes(0..65541), ANY)?;
    rig.silent(rig.shader_read(&buffer, Area::bytes(0..65541), Sink::discard()));
    assert_snapshot!(rig.breaks(UndefinedContents, rig.line(20).shader_read(&buffer, 0, Sink::discard())), @r#"
    error[undefined-contents]: shader_read reads undefined contents of tile 1 of "particles"
      at engine.rs:20, frame 0
      the first undefined byte is 65541
      shader_write last wrote other parts of tile 1 of "pool" through tile 1 of "particles" at engine.rs:10, frame 0
      pool memory starts with whatever was there before (D3D11.3 specification, 5.9.2.3)
      help: upload or clear a tile before anything reads it
    "#);
    Ok(())
}

/// Specification 5.9.2.3.
#[test]
fn a_copy_between_tiled_resources_carries_undefined_texels_in_silence() -> Result<()> {
    for shift in [0, 3] {
        let rig = Rig::new();
        let (source, copy) = (rig.mapped("source", strip(1), 0), rig.filled("copy", strip(1), 1));
        rig.update_subresource(&source, texel(0, 0, 0), &RED)?;
        rig.silent(rig.line(10).copy_subresource_region(
            &copy,
            Corner::texel(0, shift, 0),
            &source,
            Area::texels(0, 0..2, 0..1),
        ));
        assert_eq!(rig.silent(rig.read(&copy, texel(0, shift, 0))), RED);
        rig.silent(rig.read(&copy, texel(0, shift + 2, 0)));
        let report = rig.breaks(UndefinedContents, rig.read(&copy, texel(0, shift + 1, 0)));
        assert!(
            report.notes()[1].starts_with("copy_subresource_region copied undefined contents into"),
            "{report}"
        );
        assert_eq!(report.earlier_call().map(|call| call.site().line()), Some(10));
    }
    Ok(())
}

/// Specification 5.9.2.3: a report blames a write only for the bytes that it spoiled.
#[test]
fn texels_that_were_never_written_are_not_blamed_on_a_copy_beside_them() -> Result<()> {
    let rig = Rig::new();
    let [source, copy] = [0, 1].map(|first| rig.mapped("buffer", BufferDesc::tiles(1), first));
    rig.copy_subresource_region(&copy, Corner::byte(5), &source, Area::bytes(0..1))?;
    rig.update_subresource(&copy, Area::bytes(99..100), ANY)?;
    let blamed = |byte| {
        rig.breaks(UndefinedContents, rig.read(&copy, Area::bytes(byte..byte + 1)))
            .earlier_call()
            .map(Call::name)
    };
    assert_eq!(
        [4, 5, 6].map(blamed),
        ["update_subresource", "copy_subresource_region", "update_subresource"].map(Some)
    );
    Ok(())
}

/// Specification 5.9.2.3.
#[test]
fn undefined_copy() {
    let move_out = |rig: &Rig, written_rows| {
        let texture = rig.mapped("terrain", strip(1), 0);
        rig.line(10).update_subresource(&texture, Area::texels(0, 0..128, 0..written_rows), ANY)?;
        rig.line(20).read_tiles(&texture, WHOLE)
    };
    assert_snapshot!(violation(UndefinedCopy, |rig| move_out(rig, 127)), @r#"
    warning[undefined-copy]: read_tiles reads undefined contents of tile (0, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      the first undefined texel is (0, 127) of mip 0 of "terrain"
      update_subresource last wrote other parts of tile 0 of "pool" through tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0
      this is harmless only if nothing relies on those bytes (D3D11.3 specification, 5.9.2.3)
      help: write the whole tile first, or switch this rule off where tiles are only moved
    "#);
    let rig = Rig::new();
    rig.silent(move_out(&rig, 128));
}

/// Specification 5.9.2.8.5: only a tile copy can write padding, and nothing can use it.
#[test]
fn padding_past_the_edge_of_a_mip_is_never_reported() {
    let rig = Rig::with(Device::builder().profile(Profile::Late));
    rig.silent(rig.read_tiles(&rig.filled("ragged", rgba(130, 131), 0), WHOLE));
}

/// Specification 5.9.2.3.
#[test]
fn when_undefined_contents_is_lowered_only_the_undefined_bytes_are_garbage() -> Result<()> {
    let rig = Rig::with_level(UndefinedContents, Level::Warning);
    let buffer = rig.mapped("buffer", BufferDesc::tiles(1), 0);
    rig.update_subresource(&buffer, Area::bytes(0..9999), Data::zeros())?;
    let bytes = rig.warns(UndefinedContents, rig.read(&buffer, 0));
    assert!(bytes[..9999] == [0; 9999] && is_garbage(&bytes[9999..]));
    // Reading defines nothing.
    assert!(rig.warns(UndefinedContents, rig.read(&buffer, 0)) == bytes);
    Ok(())
}

/// Specification 5.9.2.3.
#[test]
fn the_first_undefined_texel_is_counted_from_the_corner_of_its_mip() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("terrain", TextureDesc::new(Format::BC7_UNORM, 512, 512), 0);
    let report = rig.breaks(UndefinedContents, rig.read(&texture, Area::texels(0, 264..268, 276..280)));
    assert_eq!(report.notes()[0], r#"the first undefined texel is (264, 276) of mip 0 of "terrain""#);
    Ok(())
}

/// Reference, ID3D11DeviceContext1::DiscardResource.
#[test]
fn a_discard_leaves_its_texels_undefined_and_passes_over_null_tiles() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("texture", strip(2).mip_levels(2), 0);
    rig.unmap(&texture, tile(1))?;
    rig.silent(rig.line(10).discard(&texture, Area::texels(0, 1..256, 0..128)));
    rig.silent(rig.read(&texture, texel(0, 0, 0)));
    let report = rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 1, 0)));
    assert!(
        report.notes()[1].starts_with("discard discarded tile 0")
            && report.notes()[1].contains("engine.rs:10"),
        "{report}"
    );
    rig.silent(rig.read(&texture, 1));
    rig.discard_resource(&texture)?;
    rig.breaks(Rule::UndefinedContents, rig.read(&texture, 1));
    Ok(())
}
