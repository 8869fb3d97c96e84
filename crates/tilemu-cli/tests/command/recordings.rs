//! Recordings under other profiles than they were made with.

use std::fs::{self, File};

use serde_json::{Value, json};
use tilemu::{Data, Device, Format, PoolDesc, Profile, TextureDesc, TileRegion, trace::RecordedData};

use crate::{command, first_replay, replay, run};

/// A program that is right under every profile: it asks for the tiling, and makes a pool of just that size.
fn recording(profile: Profile, mip_levels: u32) -> Vec<u8> {
    let path = tempfile::NamedTempFile::new().unwrap();
    let device =
        Device::builder().profile(profile).record(File::create(&path).unwrap(), RecordedData::Summary);
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 128, 128).mip_levels(mip_levels);
    let texture = device.create_texture("terrain", desc).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    device.update_subresource(&texture, mip_levels - 1, Data::unspecified()).unwrap();
    device.flush_recording().unwrap();
    fs::read(path).unwrap()
}

fn profiles(replays: &Value) -> Vec<&str> {
    replays.as_array().unwrap().iter().map(|replay| replay["profile"].as_str().unwrap()).collect()
}

#[test]
fn profiles_that_tile_otherwise_are_skipped_and_never_counted_as_passed() {
    let trace = recording(Profile::Compact, 3);
    let run = replay("--profile all", &trace);
    assert!(run.status == 0 && !run.out.contains("error["), "{run}");
    let padded = "skipped <stdin> (padded, Tier 1, D3D11): it was recorded under compact, where \"terrain\" \
                  (line 2) has 1 standard mip and 1 packed tile; here it has 1 standard mip and 2 packed tiles";
    for text in [padded, "3 of 3 replays passed", "2 replays skipped and not checked"] {
        assert!(run.out.contains(text), "{text}: {run}");
    }
    let document: Value = serde_json::from_str(&replay("--profile all --format json", &trace).out).unwrap();
    assert_eq!(profiles(&document["replays"]), ["compact", "late", "nvidia"]);
    assert_eq!(profiles(&document["skipped"]), ["padded", "lavapipe"]);
    assert_eq!(document["skipped"][0]["mismatch"]["recorded_profile"], "compact");
}

#[test]
fn every_profile_runs_if_all_agree_and_each_page_has_the_texture() {
    let folder = tempfile::tempdir().unwrap();
    let run = run(
        command("replay - --profile all --html page.html").current_dir(&folder),
        recording(Profile::Late, 1),
    );
    assert!(run.out.contains("5 of 5 replays passed") && !run.out.contains("skipped"), "{run}");
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert_eq!(page.matches(r#""label":"terrain""#).count(), 5);
}

#[test]
fn a_real_fault_still_fails_and_names_only_the_profiles_that_ran() {
    let fault = json!({"call": "read", "resource": "terrain", "subresource": 9}).to_string();
    let run = replay("--profile all", [recording(Profile::Compact, 3), fault.into()].concat());
    assert!(run.status == 1 && run.out.contains("under 3 profiles: compact, late, nvidia"), "{run}");
}

#[test]
fn a_profile_that_is_asked_for_runs_with_an_explanation() {
    let trace = recording(Profile::Compact, 3);
    let run = replay("--profile padded", &trace);
    assert!(
        run.status == 1
            && run.out.contains("recorded under compact")
            && run.out.contains("may not be the program's"),
        "{run}"
    );
    assert_eq!(first_replay(&replay("--profile padded --format json", &trace))["mismatch"]["line"], 2);
    assert!(!replay("--profile late", &trace).out.contains("recorded under"));
}
