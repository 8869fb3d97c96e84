//! Short scripts that only the whole history decides, or that random calls seldom reach.
//!
//! Each states what the rules say of its last call. The model must say the same, and so must the device,
//! unless the model's `known_gaps.rs` lists the case.

use tilemu::{
    AddressMode, Api, BindFlags, Format, Level, Profile, Rule, Sample, Sampler, Tier, TileCoord, TileRange,
    TileRegion,
};
use tilemu_model::{Area, Call, Desc, Options, Outcome, Payload, View};

use crate::case::Case;

const BUFFER: Desc = Desc::buffer(65536, BindFlags::SHADER_RESOURCE);
const DRAWN: BindFlags = BindFlags::RENDER_TARGET.union(BindFlags::SHADER_RESOURCE);
const TARGET: Desc = Desc::texture(Format::R8G8B8A8_UNORM, 128, 128, 1, DRAWN);
const WHOLE: Area = Area { subresource: 0, bounds: None };
const IDLE: Call = Call::Wait { fence: None };

/// Runs the calls on these resources, which are numbered from 0, and on pools 0 and 1 of two tiles each.
#[track_caller]
fn check(resources: &[Desc], calls: &[Call], outcome: Outcome, warnings: &[Rule]) {
    check_on(Tier::One, resources, calls, outcome, warnings);
}

#[track_caller]
fn check_on(tier: Tier, resources: &[Desc], calls: &[Call], outcome: Outcome, warnings: &[Rule]) {
    let mut case = Case::new(Options {
        profile: Profile::Compact,
        tier,
        api: Api::D3D11,
        device_removal: false,
        streamer_preset: false,
    });
    let pools = [(); 2].map(|()| Call::CreatePool { tiles: 2 });
    let (last, earlier) = calls.split_last().unwrap();
    for call in
        pools.into_iter().chain(resources.iter().copied().map(Call::CreateResource)).chain(earlier.to_vec())
    {
        let prediction = case.model.predict(&call);
        assert_eq!(prediction.outcome, Outcome::Accepted, "{call:?}");
        case.make(&call, prediction).unwrap_or_else(|difference| panic!("{difference}"));
    }
    let prediction = case.model.predict(last);
    assert_eq!((prediction.outcome, &Vec::from_iter(prediction.warnings.clone())[..]), (outcome, warnings));
    match (prediction.known_gap, case.make(last, prediction)) {
        (None, Err(difference)) => panic!("{difference}"),
        (Some(gap), Ok(_)) => {
            panic!("the device now gets this right, so delete it from known_gaps.rs: {gap}")
        }
        _ => {}
    }
}

fn map_tiles(resource: usize, region: impl Into<TileRegion>, pool: usize, range: TileRange) -> Call {
    Call::Map { resource, regions: vec![region.into()], pool: Some(pool), ranges: vec![range] }
}

/// Maps the resource's first tile to the first of pool 0.
fn map(resource: usize) -> Call {
    map_tiles(resource, TileCoord::new(0, 0, 0), 0, TileRange::Pool { first: 0, count: 1 })
}

fn write(resource: usize) -> Call {
    Call::Update { resource, area: WHOLE, payload: Payload::Noise(0) }
}

fn write_first_byte(resource: usize) -> Call {
    Call::Update {
        resource,
        area: Area { subresource: 0, bounds: Some((0..1, 0..1)) },
        payload: Payload::Noise(1),
    }
}

fn read(resource: usize) -> Call {
    Call::Read { resource, area: WHOLE }
}

fn clear(resource: usize) -> Call {
    Call::Clear { resource, area: WHOLE, texel: &[1, 2, 3, 4] }
}

fn barrier(before: usize, after: usize) -> Call {
    Call::Barrier { before: Some(before), after: Some(after) }
}

fn set(rule: Rule, level: Level) -> Call {
    Call::SetLevel { resource: None, rule, level }
}

fn no_overwrite(call: Call) -> Call {
    Call::NoOverwrite(Box::new(call))
}

#[test]
fn an_ordered_write_answers_for_earlier_accesses() {
    let calls = [map(0), map(1), map(2), write(0), barrier(0, 1), write(1), barrier(1, 2), read(2)];
    check(&[BUFFER; 3], &calls, Outcome::Accepted, &[]);
}

#[test]
fn so_does_an_unordered_one_that_went_on() {
    let lenient = Call::SetLevel { resource: Some(1), rule: Rule::MissingBarrier, level: Level::Off };
    let calls = [lenient, map(0), map(1), map(2), write(0), write(1), barrier(1, 2), read(2)];
    check(&[BUFFER; 3], &calls, Outcome::Accepted, &[]);
}

#[test]
fn a_recycling_write_answers_for_the_old_owners_bytes() {
    let calls = [map(0), write(0), map(1), write_first_byte(1), read(1)];
    check(&[BUFFER; 2], &calls, Outcome::Accepted, &[]);
}

#[test]
fn a_later_read_replaces_its_own_subresources_earlier_one() {
    let [quiet, strict] = [set(Rule::MissingBarrier, Level::Off), set(Rule::UnorderedRecycle, Level::Error)];
    let calls = [quiet, strict, map(0), map(2), write(2), IDLE, read(0), map(1), read(0), write(1)];
    check(&[BUFFER; 3], &calls, Outcome::Accepted, &[]);
}

#[test]
fn an_unordered_reader_counts_however_many_are_released_after_it() {
    let mut calls = vec![map(0), write(0), IDLE, map(1), read(1), Call::ReleaseResource(1)];
    for reader in 2..40 {
        calls.extend([map(reader), read(reader), barrier(reader, 0), Call::ReleaseResource(reader)]);
    }
    calls.push(write(0));
    check(&[BUFFER; 40], &calls, Outcome::Error(Rule::MissingBarrier), &[]);
}

#[test]
fn a_copy_onto_itself_needs_a_barrier_against_a_third_resource() {
    let calls = [map(0), map(1), map(2), clear(2), Call::CopyResource { destination: 1, source: 0 }];
    check(&[TARGET; 3], &calls, Outcome::Error(Rule::MissingBarrier), &[]);
}

#[test]
fn of_uses_from_before_the_rule_was_on_no_overwrite_knows_the_latest() {
    let hazard = set(Rule::NoOverwriteHazard, Level::Error);
    for (remapped, outcome) in [(0, Outcome::Accepted), (1, Outcome::Error(Rule::NoOverwriteHazard))] {
        let calls = [map(0), write(0), map(1), write(1), hazard.clone(), no_overwrite(map(remapped))];
        check(&[BUFFER; 2], &calls, outcome, &[]);
    }
}

#[test]
fn no_overwrite_knows_the_latest_use_though_the_rule_was_on_for_an_earlier_one() {
    let [on, off] = [Level::Error, Level::Off].map(|level| set(Rule::NoOverwriteHazard, level));
    let calls = [on.clone(), map(0), write(0), IDLE, off, write(0), on, no_overwrite(map(0))];
    check(&[BUFFER], &calls, Outcome::Error(Rule::NoOverwriteHazard), &[]);
}

#[test]
fn no_overwrite_covers_the_tiles_that_another_pool_drops() {
    let elsewhere = map_tiles(0, TileCoord::new(1, 0, 0), 1, TileRange::Pool { first: 0, count: 1 });
    let calls =
        [set(Rule::NoOverwriteHazard, Level::Error), map(0), write_first_byte(0), no_overwrite(elsewhere)];
    check(&[Desc { width: 2 * 65536, ..BUFFER }], &calls, Outcome::Error(Rule::NoOverwriteHazard), &[]);
}

#[test]
fn leftovers_stay_leftovers_when_their_writer_writes_other_bytes() {
    let calls = [
        set(Rule::RecycledTileRead, Level::Error),
        map(0),
        map(1),
        write(0),
        map(1),
        write_first_byte(0),
        IDLE,
        read(1),
    ];
    check(&[BUFFER; 2], &calls, Outcome::Error(Rule::RecycledTileRead), &[]);
}

#[test]
fn generate_mips_fails_with_the_first_rule_in_the_list() {
    let texture = Desc { width: 512, height: 256, mips: 2, ..TARGET };
    let calls = [
        set(Rule::UnorderedRecycle, Level::Error),
        Call::Resize { pool: 0, tiles: 9 },
        map(1),
        write(1),
        map_tiles(0, TileRegion::run(TileCoord::new(0, 0, 0), 8), 0, TileRange::Pool { first: 1, count: 8 }),
        map_tiles(0, TileRegion::run(TileCoord::new(0, 0, 1), 2), 0, TileRange::Repeat { tile: 0, count: 2 }),
        write(0),
        set(Rule::DuplicateWrite, Level::Error),
        Call::GenerateMips(View { resource: 0, mips: 0..2, slices: 0..1 }),
    ];
    check(&[texture, TARGET], &calls, Outcome::Error(Rule::DuplicateWrite), &[]);
}

#[test]
fn generate_mips_may_not_write_over_its_source() {
    let onto_one_tile = map_tiles(0, TileRegion::Whole, 0, TileRange::Repeat { tile: 0, count: 2 });
    let calls =
        [onto_one_tile, write(0), IDLE, Call::GenerateMips(View { resource: 0, mips: 0..2, slices: 0..1 })];
    check(&[Desc { mips: 2, ..TARGET }], &calls, Outcome::Error(Rule::OverlappingCopy), &[]);
}

#[test]
fn a_null_tail_that_a_sample_reads_is_not_also_possibly_read() {
    let (view, samples) =
        (View { resource: 0, mips: 0..1, slices: 0..1 }, vec![Sample::level([0.5, 0.99], 0.0)]);
    let calls =
        [set(Rule::NullAccess, Level::Warning), Call::Sample { view, sampler: Sampler::point(), samples }];
    check(&[Desc { width: 200, ..TARGET }], &calls, Outcome::Accepted, &[Rule::NullAccess]);
}

#[test]
fn a_sample_that_reads_only_the_border_is_no_access() {
    let (view, samples) =
        (View { resource: 0, mips: 0..1, slices: 0..1 }, vec![Sample::level([1.0, 0.0], 0.0)]);
    let sample = Call::Sample { view, sampler: Sampler::point().address(AddressMode::Border), samples };
    let calls = [set(Rule::PossibleNullAccess, Level::Off), map(0), sample];
    check(&[Desc { width: 200, ..TARGET }], &calls, Outcome::Accepted, &[]);
}

#[test]
fn with_rendered_alias_off_an_alias_reads_what_was_rendered() {
    let render = Call::Render { resource: 0, area: WHOLE, payload: Payload::Noise(0) };
    let calls = [set(Rule::RenderedAlias, Level::Off), map(0), map(1), clear(0), render, IDLE, read(1)];
    check(&[TARGET; 2], &calls, Outcome::Accepted, &[]);
}

#[test]
fn copying_a_mapping_past_a_pools_end_warns() {
    let copy = Call::CopyMappings {
        destination: 1,
        start: TileCoord::new(0, 0, 0),
        source: 0,
        region: TileRegion::Whole,
    };
    let calls = [map(0), Call::Resize { pool: 0, tiles: 0 }, copy];
    check(&[BUFFER; 2], &calls, Outcome::Accepted, &[Rule::MappedPastPoolEnd]);
}

#[test]
fn an_empty_box_may_land_inside_a_block() {
    let texture = Desc::texture(Format::BC1_UNORM, 512, 256, 1, BindFlags::SHADER_RESOURCE);
    let area = Area { subresource: 0, bounds: Some((0..0, 0..0)) };
    let copy = Call::CopyRegion { destination: 1, subresource: 0, x: 1, y: 0, source: 0, area };
    check(&[texture; 2], &[copy], Outcome::Accepted, &[]);
}

#[test]
fn a_few_zeros_written_to_a_null_tile_are_harmless() {
    let (area, payload) = (
        Area { subresource: 0, bounds: Some((0..4, 0..1)) },
        Payload::Pattern { bytes: &[0], in_memory: true },
    );
    let calls =
        [set(Rule::NullWriteRead, Level::Error), Call::Update { resource: 0, area, payload }, read(0)];
    check_on(Tier::Two, &[BUFFER], &calls, Outcome::Accepted, &[]);
}

#[test]
fn a_generated_mip_may_linger_on_a_null_tile() {
    let generate = Call::GenerateMips(View { resource: 0, mips: 0..2, slices: 0..1 });
    let read_mip_1 = Call::Read { resource: 0, area: Area { subresource: 1, ..WHOLE } };
    let calls = [set(Rule::NullWriteRead, Level::Error), map(0), write(0), generate, read_mip_1];
    check_on(Tier::Two, &[Desc { mips: 2, ..TARGET }], &calls, Outcome::Error(Rule::NullWriteRead), &[]);
}

#[test]
fn undefined_bytes_may_linger_on_a_null_tile() {
    let calls = [
        set(Rule::NullWriteRead, Level::Error),
        map(0),
        Call::CopyResource { destination: 1, source: 0 },
        read(1),
    ];
    check_on(Tier::Two, &[BUFFER; 2], &calls, Outcome::Error(Rule::NullWriteRead), &[]);
}

#[test]
fn no_overwrite_knows_of_both_tiles_that_one_call_read_on_a_pool_tile() {
    let onto_one_tile = map_tiles(0, TileRegion::Whole, 0, TileRange::Repeat { tile: 0, count: 2 });
    let hazard = set(Rule::NoOverwriteHazard, Level::Error);
    let calls =
        [set(Rule::UndefinedContents, Level::Off), onto_one_tile, read(0), hazard, no_overwrite(map(0))];
    check(&[Desc { width: 2 * 65536, ..BUFFER }], &calls, Outcome::Error(Rule::NoOverwriteHazard), &[]);
}
