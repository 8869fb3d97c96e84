//! Reports as data, where they point, and the log that keeps them.

use crate::support::*;

#[test]
fn a_report_names_both_sides_as_plain_data() -> Result<()> {
    let rig = Rig::new();
    let (writer, reader) = (rig.mapped("writer", strip(1), 41), rig.mapped("reader", rgba(256, 256), 38));
    rig.line(10).update_tiles(&writer, WHOLE, ANY)?;
    rig.end_frame();
    let error = rig.line(20).read(&reader, texel(0, 128, 128)).unwrap_err();
    assert_eq!((error.code(), error.rule()), ("missing-barrier", Some(Rule::MissingBarrier)));

    let report = error.report().unwrap();
    let facts = |call: &Call| (call.name(), call.site().to_string(), call.frame());
    assert_eq!(facts(report.call()), ("read", "engine.rs:20".into(), 1));
    assert_eq!(report.earlier_call().map(facts), Some(("update_tiles", "engine.rs:10".into(), 0)));
    assert_eq!((report.resource(), report.label()), (reader.id(), "reader"));
    assert_eq!(report.tile().map(|tile| tile.coord()), Some(TileCoord::new(1, 1, 0)));
    assert_eq!(report.other_tile().map(|tile| (tile.resource(), tile.index())), Some((writer.id(), 0)));
    assert_eq!(report.pool_tile(), Some(rig.pool.tile(41)));
    Ok(())
}

#[test]
fn a_report_gives_the_real_file_and_line_even_through_a_wrapper() -> Result<()> {
    #[track_caller]
    fn evict(device: &Device, texture: &Resource) -> Result<()> {
        device.unmap(texture, WHOLE)
    }

    let device = Device::new();
    let (pool, texture) =
        (device.create_tile_pool("pool", PoolDesc::tiles(1))?, device.create_texture("t", strip(1))?);
    device.map(&texture, WHOLE, &pool, 0)?;
    let evicted_at = evict(&device, &texture).map(|()| line!())?;
    let (error, read_at) = (device.read(&texture, 0).unwrap_err(), line!());
    let report = error.report().unwrap();
    assert_eq!(report.call().site(), &Site::new(file!(), read_at));
    assert_eq!(report.earlier_call().map(Call::site), Some(&Site::new(file!(), evicted_at)));
    Ok(())
}

#[test]
fn labels_and_paths_cannot_drive_a_terminal() {
    let rig = Rig::new();
    let texture = rig.unmapped("two\nlines\x1b[2J", strip(1));
    let text = rig.at(Site::new("C:\\src\\\x1b[2J.cpp", 7)).read(&texture, 0).unwrap_err().to_string();
    assert!(text.contains(r#""two\nlines\u{1b}[2J""#) && text.contains(r"C:\src\\u{1b}[2J.cpp:7"), "{text}");
}

#[test]
fn repeats_of_one_rule_at_one_site_through_one_resource_are_merged() {
    let rig = Rig::new();
    let [a, b] = ["a", "b"].map(|label| rig.unmapped(label, strip(3)));
    for (line, resource, x) in [(10, &a, 1), (10, &a, 2), (20, &a, 0), (10, &b, 0), (10, &a, 0), (10, &a, 3)]
    {
        rig.line(line).read_tiles(resource, tile(x)).unwrap_err();
    }
    let reports = rig.reports();
    assert_eq!(reports.iter().map(Report::count).collect::<Vec<_>>(), [3, 1, 1, 1]);
    assert_snapshot!(reports[0], @r#"
    error[null-access]: read_tiles reads unmapped tile (1, 0) of mip 0 of "a"
      at engine.rs:10, frame 0 (3 times in all)
      never mapped since the resource was created at setup.rs:1, frame 0
      on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
      help: map unused tiles to one zeroed dummy tile instead of NULL
    "#);
}

#[test]
fn the_log_is_bounded_however_long_the_run() {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(1));
    (1..=1500).chain([1]).for_each(|line| _ = rig.line(line).read_into(&texture, 0, Sink::discard()));
    let reports = rig.take_reports();
    assert_eq!((reports.len(), reports.omitted(), reports[0].count()), (1000, 500, 2));
    assert!(reports.to_string().ends_with("\n\nand 500 more"));
    assert_eq!(rig.reports(), Reports::default());
}

#[test]
fn ensure_clean_fails_with_every_warning_and_every_swallowed_error() {
    let rig = Rig::new();
    let (fresh, hole) = (rig.mapped("fresh", strip(1), 0), rig.unmapped("hole", strip(1)));
    rejection(rig.create_texture("a probe, which is no fault", rgba(0, 0)));
    assert_eq!(rig.ensure_clean(), Ok(()));
    let _ = (rig.read_tiles(&fresh, WHOLE), rig.read(&hole, 0));
    let Err(Error::Reported(reports)) = rig.ensure_clean() else { panic!("the log is not clean") };
    assert_eq!(reports.rules(), [Rule::UndefinedCopy, Rule::NullAccess]);
    assert_eq!(reports.to_string(), format!("{}\n\n{}", reports[0], reports[1]));
}
