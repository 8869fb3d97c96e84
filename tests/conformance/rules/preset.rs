//! The streamer preset, and its two rules about calls that did nothing.

use Rule::*;

use crate::support::*;

#[test]
fn rejected_call() {
    let rig = Rig::with_level(RejectedCall, Level::Error);
    let texture = rig.mapped("terrain", strip(1), 0);
    assert!(matches!(rejection(rig.line(10).update_tiles(&texture, WHOLE, &RED)), Why::DataTooShort { .. }));
    assert!(rig.ensure_clean().is_err());
    assert_snapshot!(rig.take_reports()[0], @r#"
    error[rejected-call]: update_tiles was rejected as invalid-argument: the caller's memory has 4 bytes, but the call needs 65536
      at engine.rs:10, frame 0
      the call did nothing, and most of Direct3D's calls return no error to say so (a check of tilemu's own)
      help: mend the call's arguments
    "#);
    rig.fail_allocation(1);
    shortage(rig.map(&texture, WHOLE, &rig.pool, 1));
    rig.ensure_clean().unwrap();

    let rig = Rig::new();
    rejection(rig.update_tiles(&rig.mapped("terrain", strip(1), 0), WHOLE, &RED));
    rig.ensure_clean().unwrap();
}

#[test]
fn empty_region() {
    let map = |rig: &Rig, size| {
        let region = TileRegion::At(tile(0), size);
        rig.line(10).update_tile_mappings(
            &rig.unmapped("terrain", strip(2)),
            &[region],
            None,
            &[TileRange::Null { count: 0 }],
        )
    };
    assert_snapshot!(violation(EmptyRegion, |rig| map(rig, RegionSize::Box([2, 1, 0]))), @r#"
    warning[empty-region]: update_tile_mappings names 2x1x0 tiles from (0, 0, 0) of subresource 0 of "terrain", which is no tile at all
      at engine.rs:10, frame 0
      this is legal, and maps nothing (a check of tilemu's own)
      help: a box's Width, Height and Depth are each at least 1, even on a 2D texture
    "#);
    let rig = Rig::with_level(EmptyRegion, Level::Error);
    rig.silent(map(&rig, RegionSize::Run(0)));
}

#[test]
fn the_preset_sets_these_levels_and_no_others() {
    let errors = [
        RejectedCall,
        ReleasedInFlight,
        StagingHazard,
        DummyWrite,
        StaleMappingRead,
        NoOverwriteHazard,
        RecycledTileRead,
    ];
    let with = |level| Vec::from_iter(Rule::all().filter(|&rule| Preset::Streamer.level(rule) == level));
    assert_eq!(with(Some(Level::Error)), errors);
    assert_eq!(with(Some(Level::Warning)), [EmptyRegion, DummyRead]);
    assert_eq!(with(Some(Level::Off)), []);
    assert_eq!("Streamer".parse(), Ok(Preset::Streamer));
}

#[test]
fn no_overwrite_is_held_to_its_promise_once_the_program_has_signalled_or_waited() -> Result<()> {
    let builder = Device::builder();
    let by_name = [
        builder.clone().level(NoOverwriteHazard, Level::Off).preset(Preset::Streamer),
        builder.clone().preset(Preset::Streamer).level(NoOverwriteHazard, Level::Off),
    ];
    let cases = by_name
        .map(|options| (options, None))
        .into_iter()
        .chain([(builder.preset(Preset::Streamer), Some(NoOverwriteHazard))]);
    for (options, verdict) in cases {
        let rig = Rig::with(options);
        let texture = rig.filled("terrain", strip(2), 0);
        rig.silent(rig.no_overwrite().unmap(&texture, tile(0)));
        rig.signal()?;
        assert_eq!(rig.verdict(rig.no_overwrite().unmap(&texture, tile(1))), verdict);
    }
    Ok(())
}
