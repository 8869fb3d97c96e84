//! A small streamer under the `streamer` preset: silent when it is right, and with each planted bug named.

mod bug;
mod scene;
mod streamer;

use std::cmp::Ordering;

use bug::Bug;
use scene::PATH;
use streamer::{Absent, STREAMED_TILES, Streamer};
use tilemu::{Api, Device, DeviceBuilder, Preset, Profile, Report, Result, Rule};

const DESIGNS: [(Api, Absent); 4] = [
    (Api::D3D11, Absent::Null),
    (Api::D3D11, Absent::Dummy),
    (Api::D3D12, Absent::Null),
    (Api::D3D12, Absent::Dummy),
];

/// Under `padded` the tail is several tiles.
fn devices(api: Api) -> DeviceBuilder {
    Device::builder().preset(Preset::Streamer).api(api).profile(Profile::Padded)
}

/// Flies the whole path, and gives the streamer to `check` before each present. One mapping runs out of memory.
fn fly(
    device: &Device,
    absent: Absent,
    bug: Option<Bug>,
    mut check: impl FnMut(&Streamer) -> Result<()>,
) -> Result<()> {
    let mut streamer = Streamer::new(device, absent, bug)?;
    device.fail_allocation(2);
    PATH.into_iter().try_for_each(|camera| {
        streamer.draw_frame(camera)?;
        check(&streamer)?;
        streamer.present()
    })
}

fn first_report(api: Api, absent: Absent, bug: Bug) -> Option<Report> {
    let device = devices(api).build();
    let result = fly(&device, absent, Some(bug), |_| device.ensure_clean());
    let first = device.take_reports().into_iter().next();
    assert!(first.is_some() || result.is_ok(), "{bug:?} on {api:?} with {absent:?}: {result:?}");
    first
}

#[test]
fn the_right_streamer_is_silent_and_shows_the_right_picture() -> Result<()> {
    for (api, absent) in DESIGNS {
        let (device, mut finest_cells) = (devices(api).build(), 0);
        fly(&device, absent, None, |streamer| {
            let lods = device.read(&streamer.map, 0)?;
            finest_cells += lods.iter().filter(|&&lod| lod == 0).count();
            assert_eq!(device.stats().pool_tiles_in_use, streamer.pool_tiles_held());
            scene::check_picture(&device, &streamer.texture, &lods)
        })?;
        device.ensure_clean()?;
        assert_eq!(device.live_objects(), []);

        // The run did stream: it showed mip 0, recycled pool tiles, and came back for evicted tiles.
        let stats = device.stats();
        assert!(finest_cells > 0 && stats.tiles_uploaded_again > 0, "{stats:?}");
        assert!(stats.tiles_mapped > stats.peak_pool_tiles_in_use, "{stats:?}");
        assert!(stats.tiles_uploaded > u64::from(STREAMED_TILES), "{stats:?}");
    }
    Ok(())
}

#[test]
fn the_right_streamer_is_silent_under_every_profile() {
    for (api, absent) in [(Api::D3D11, Absent::Dummy), (Api::D3D12, Absent::Null)] {
        devices(api).for_each_profile(|device| fly(device, absent, None, |_| Ok(()))).unwrap();
    }
}

#[test]
fn the_right_streamer_copes_with_each_failed_allocation() {
    let failed = devices(Api::D3D12).for_each_allocation_failure(|device| {
        let mut streamer = Streamer::new(device, Absent::Dummy, None)?;
        [[0, 0]; 2]
            .into_iter()
            .try_for_each(|camera| streamer.draw_frame(camera).and_then(|()| streamer.present()))
    });
    // Four objects, the dummy's mapping and the pinned mips', and four tiles in each streamed mip.
    assert_eq!(failed, Ok(4 + 2 + 2 * 4));
}

#[test]
fn the_first_report_names_each_bug() {
    use Rule::*;
    // The bug, its rule where absent tiles are NULL, and its rule where they are on a dummy.
    let expected = [
        (Bug::LateUpload, NullAccess, DummyWrite),
        (Bug::StaleMap, NullAccess, DummyRead),
        (Bug::MapBeforeUpload, UndefinedContents, UndefinedContents),
        // The filter crosses into a neighbour that is mapped, and still loading.
        (Bug::NoMargin, UndefinedContents, UndefinedContents),
        (Bug::OneTileTail, PartialMipTail, DummyWrite),
        (Bug::RingReuse, StagingHazard, StagingHazard),
        (Bug::RemapInFlight, NoOverwriteHazard, NoOverwriteHazard),
        (Bug::DroppedError, RejectedCall, RejectedCall),
        (Bug::DepthZero, EmptyRegion, EmptyRegion),
        (Bug::NeverUploaded, RecycledTileRead, RecycledTileRead),
        (Bug::UploadBeforeMapping, NullAccess, DummyWrite),
        (Bug::SwappedAxes, NullAccess, DummyWrite),
        (Bug::IgnoredOutOfMemory, NullAccess, DummyWrite),
    ];
    let mut wrong = Vec::new();
    for (bug, on_null, on_dummy) in expected {
        for (api, absent) in DESIGNS {
            let rule = if absent == Absent::Null { on_null } else { on_dummy };
            let first = first_report(api, absent, bug);
            if first.as_ref().map(Report::rule) != Some(rule) {
                wrong.push(format!("{bug:?} on {api:?} with {absent:?} is not {rule}: {first:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// The two tiles are in different mips, so the second one's upload may first raise a warning about barriers.
#[test]
fn a_double_allocation_fails_as_a_stale_mapping() {
    for (api, absent) in DESIGNS {
        let error = fly(&devices(api).build(), absent, Some(Bug::DoubleAllocation), |_| Ok(())).unwrap_err();
        assert_eq!(error.rule(), Some(Rule::StaleMappingRead), "{api:?} with {absent:?}: {error}");
    }
}

#[test]
fn a_release_in_flight_is_a_bug_on_direct3d_12_alone() {
    for (api, absent) in DESIGNS {
        let rule = first_report(api, absent, Bug::ReleaseInFlight).map(|report| report.rule());
        assert_eq!(rule, (api == Api::D3D12).then_some(Rule::ReleasedInFlight), "{api:?} with {absent:?}");
    }
}

/// A stale mapping that nothing reads breaks no rule, and nor does an alias that is made before either upload.
#[test]
fn the_count_of_pool_tiles_in_use_shows_the_bugs_that_break_no_rule() -> Result<()> {
    for (bug, expected) in [(Bug::NeverUnmapped, Ordering::Greater), (Bug::DoubleFree, Ordering::Less)] {
        for (api, absent) in DESIGNS {
            let device = devices(api).build();
            let (mut streamer, mut in_use) = (Streamer::new(&device, absent, Some(bug))?, Ordering::Equal);
            for camera in PATH {
                if in_use.is_eq() {
                    streamer.draw_frame(camera)?;
                    streamer.present()?;
                    in_use = device.stats().pool_tiles_in_use.cmp(&streamer.pool_tiles_held());
                }
            }
            assert_eq!(in_use, expected, "{bug:?} on {api:?} with {absent:?}");
        }
    }
    Ok(())
}
