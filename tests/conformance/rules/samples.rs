//! `possible-null-access`, and the other rules as a sampler meets them. Filtering is in `tests/sampling`.

use Rule::{PossibleNullAccess, RecycledTileRead, RenderedAlias, UndefinedContents};

use crate::support::*;

/// Loads some texels of the first row as one access.
fn load(rig: &Rig, texture: &Resource, columns: &[i32]) -> Option<Rule> {
    let loads: Vec<_> = columns.iter().map(|&x| Load::texel([x, 0], 0)).collect();
    rig.verdict(rig.load_batch(texture, &loads))
}

/// Specification 5.9.4.5.3 excuses a tap of no weight, but only on Tier 2.
#[test]
fn possible_null_access() {
    let sample = |rig: &Rig, x: f32| {
        let texture = rig.filled("terrain", strip(2), 0);
        rig.line(10).unmap(&texture, tile(1))?;
        rig.line(20).sample(&texture, &Sampler::linear(), Sample::level([x / 256.0, 0.5], 0.0))
    };
    assert_snapshot!(violation(PossibleNullAccess, |rig| sample(rig, 127.5)), @r#"
    warning[possible-null-access]: sample may read unmapped tile (1, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      the bilinear footprint at uv (0.4980, 0.5000) may cross over from tile (0, 0)
      unmapped at engine.rs:10, frame 0; until then it was tile 1 of "pool"
      on Tier 1 hardware that does touch it, this is undefined and may remove the device (D3D11.3 specification, 7.18.8, 7.18.10, 7.18.11 and 7.18.16.2)
      help: keep a margin of mapped tiles around what is sampled, or map the rest to a dummy tile
    "#);
    let rig = Rig::new();
    rig.silent(sample(&rig, 127.5 - 1.0 / 256.0));
}

/// Specification 5.9.2.3.
#[test]
fn one_undefined_texel_is_found_wherever_it_comes_in_a_batch() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("terrain", strip(1), 0);
    assert_eq!(load(&rig, &texture, &[0]), Some(UndefinedContents));
    rig.update_subresource(&texture, Area::texels(0, 0..2, 0..1), ANY)?;
    assert_eq!(
        [[0, 1], [0, 2]].map(|columns| load(&rig, &texture, &columns)),
        [None, Some(UndefinedContents)]
    );
    Ok(())
}

/// Specification 5.9.4.4.5.
#[test]
fn each_kind_of_fault_in_one_tile_is_found_in_any_order_of_a_batch() -> Result<()> {
    let rig = Rig::new();
    let (writer, early) = rig.aliases(target(1));
    // Texel 0 is the reader's own, 1 is cleared through an alias, 2 is rendered, and 3 is undefined.
    rig.set_level(Rule::StaleRenderTarget, Level::Off);
    rig.clear(&writer, texel(0, 1, 0), &RED)?;
    rig.render(&writer, texel(0, 2, 0), ANY)?;
    let late = rig.mapped("late", target(1), 0);
    rig.clear(&late, texel(0, 0, 0), &BLUE)?;
    rig.full_barrier();
    let faults = [RecycledTileRead, RenderedAlias, UndefinedContents];
    for (wanted, column) in faults.into_iter().zip(1..) {
        for rule in faults {
            rig.set_level(rule, if rule == wanted { Level::Error } else { Level::Off });
        }
        for first in 0..4 {
            assert_eq!(load(&rig, &late, &[first, column]), Some(wanted), "{first} then {column}");
        }
        assert_eq!(load(&rig, &late, &[0]), None);
        // Only a mapping made after the write is recycled.
        assert_eq!(load(&rig, &early, &[0, column]), Some(wanted).filter(|&rule| rule != RecycledTileRead));
    }
    // With both on, the recycled texel that comes first does not stand in for the rendered one.
    faults.into_iter().for_each(|rule| rig.set_level(rule, Level::Error));
    assert_eq!([[1, 2], [3, 2]].map(|columns| load(&rig, &late, &columns)), [Some(RenderedAlias); 2]);
    Ok(())
}

/// Specification 5.9.4.4.5.
#[test]
fn what_two_aliases_rendered_beside_a_texel_is_not_held_against_it() -> Result<()> {
    let rig = Rig::with_level(Rule::StaleRenderTarget, Level::Off);
    let [reader, first, second] = ["reader", "first", "second"].map(|label| rig.mapped(label, target(1), 0));
    rig.clear(&reader, 0, &RED)?;
    for (writer, x) in [(&first, 1), (&second, 2)] {
        rig.full_barrier();
        rig.render(writer, texel(0, x, 0), ANY)?;
    }
    rig.full_barrier();
    assert_eq!(
        [0, 1, 2].map(|x| load(&rig, &reader, &[x])),
        [None, Some(RenderedAlias), Some(RenderedAlias)]
    );
    Ok(())
}

/// Specification 5.9.2.8.5.
#[test]
fn a_load_finds_its_texel_in_standard_and_packed_mips() -> Result<()> {
    // BC texels, and a tail, take the general path from a texel to its bytes.
    for rig in Rig::of_each_profile() {
        let texture = rig.mapped("blocks", TextureDesc::new(Format::BC4_UNORM, 1536, 768).mip_levels(3), 0);
        for (mip, x, y) in [(0, 1100, 700), (0, 520, 260), (1, 764, 380), (2, 380, 188)] {
            rig.update_subresource(
                &texture,
                Area::texels(mip, x..x + 4, y..y + 4),
                &[255, 0, 0, 0, 0, 0, 0, 0],
            )?;
            let load = rig.load(&texture, Load::texel([x as i32, y as i32], mip));
            assert_eq!(rig.silent(load).to_f32()[0], 1.0);
        }
    }
    Ok(())
}

#[test]
fn generate_mips_may_not_write_over_its_source_through_an_alias() -> Result<()> {
    let rig = Rig::new();
    let desc = rgba(256, 256).mip_levels(2).bind(SRV | RTV).misc(MiscFlags::GENERATE_MIPS);
    let texture = rig.filled("texture", desc, 0);
    rig.map(&texture, TileCoord::new(0, 0, 1), &rig.pool, 0)?;
    rig.full_barrier();
    rig.breaks(Rule::OverlappingCopy, rig.generate_mips(&texture));
    Ok(())
}
