//! One device under several threads. Each call is atomic, so no thread may see half of another's.

use std::{
    collections::BTreeSet,
    sync::{
        Barrier,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
};

use tilemu::*;

const ROUNDS: u32 = 200;
/// The centre of each tile of a [`texture`].
const CENTRES: [[u32; 2]; 4] = [[64, 64], [192, 64], [64, 192], [192, 192]];

type Job<'a> = &'a (dyn Fn(u32) + Sync);

/// Runs each job on a thread of its own. The readers go on until the writers have had all their rounds,
/// and then once more.
fn race(writers: &[Job<'_>], readers: &[Job<'_>]) {
    let (start, is_over) = (&Barrier::new(writers.len() + readers.len()), &AtomicBool::new(false));
    let take_turn = |job: Job<'_>, round| {
        job(round);
        thread::yield_now();
    };
    thread::scope(|scope| {
        for &reader in readers {
            scope.spawn(move || {
                start.wait();
                (0..).take_while(|_| !is_over.load(SeqCst)).for_each(|round| take_turn(reader, round));
                reader(0);
            });
        }
        let spawn = |&writer| {
            scope.spawn(move || {
                start.wait();
                (0..ROUNDS).for_each(|round| take_turn(writer, round));
            })
        };
        let writers: Vec<_> = writers.iter().map(spawn).collect();
        let failures = writers.into_iter().filter_map(|writer| writer.join().err()).count();
        is_over.store(true, SeqCst);
        assert_eq!(failures, 0);
    });
}

/// Two tiles each way.
fn texture(device: &Device) -> Resource {
    device.create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256)).unwrap()
}

fn pool(device: &Device, tiles: u32) -> TilePool {
    device.create_tile_pool("pool", PoolDesc::tiles(tiles)).unwrap()
}

/// The one value that all of them have.
#[track_caller]
fn common<T: Ord + std::fmt::Debug>(values: impl IntoIterator<Item = T>) -> T {
    let mut values = BTreeSet::from_iter(values);
    assert_eq!(values.len(), 1, "a mixture: {values:?}");
    values.pop_first().unwrap()
}

/// The red of the four texels where the tiles meet.
fn read_reds(device: &Device, texture: &Resource) -> Result<Vec<u8>> {
    Ok(device.read(texture, Area::texels(0, 127..129, 127..129))?.into_iter().step_by(4).collect())
}

#[cfg(feature = "sampling")]
fn sample_reds(device: &Device, texture: &Resource) -> Result<Vec<u8>> {
    let samples = CENTRES.map(|texel| Sample::level(texel.map(|side| side as f32 / 256.0), 0.0));
    let colours = device.sample_batch(texture, &Sampler::linear(), &samples)?;
    Ok(colours.iter().map(|colour| (colour[0] * 255.0).round() as u8).collect())
}

#[cfg(not(feature = "sampling"))]
use read_reds as sample_reds;

fn translate_centres(translator: &Translator) -> [Result<Address, Fault>; 4] {
    // Enough lanes for the vector path.
    let texels = CENTRES.map(|[x, y]| Texel::new(0, x, y)).repeat(16);
    let mut results = vec![Translation::default(); texels.len()];
    translator.translate_batch(&texels, &mut results).unwrap();
    std::array::from_fn(|tile| results[tile].address())
}

#[test]
fn every_handle_can_be_sent_and_shared() {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Device, DeviceBuilder, Resource, TilePool, Fence, LevelScope, Translator)>();
    is_send_and_sync::<(Error, Report, Reports, ProfileFailures, Residency, Site)>();
    is_send_and_sync::<(Capabilities, Profile, Tiling, Data<'_>, Sink<'_>)>();
    #[cfg(feature = "sampling")]
    is_send_and_sync::<(View<'_>, Footprint<'_>, ResidencyMap, Proof)>();
    #[cfg(feature = "trace")]
    is_send_and_sync::<(trace::Replay<&[u8]>, trace::Step, trace::ReadError)>();
}

#[test]
fn a_remap_is_seen_whole_or_not_at_all() -> Result<()> {
    let device = Device::new();
    let (texture, pools) = (texture(&device), [pool(&device, 8), pool(&device, 8)]);
    // Four places for the whole texture, each of its own colour.
    let move_to =
        |place: u32| device.map(&texture, TileRegion::Whole, &pools[place as usize / 2], place % 2 * 4);
    for place in 0..4 {
        move_to(place)?;
        device.update_subresource(&texture, 0, Data::repeat(&[place as u8 + 1]))?;
    }
    let place_of = |tile: PoolTile| u32::from(tile.pool == pools[1].id()) * 2 + tile.index / 4;
    let first_translator = device.translator(&texture)?;

    let translate = |_| {
        let addresses = translate_centres(&device.translator(&texture).unwrap()).map(Result::unwrap);
        let (place, mut red) = (common(addresses.map(|address| place_of(address.tile()))), [0]);
        assert_eq!(addresses.map(|address| address.tile().index % 4), [0, 1, 2, 3]);
        device.peek(addresses[3], &mut red).unwrap();
        assert_eq!(u32::from(red[0]), place + 1);
    };
    race(
        &[&|round| move_to(round % 4).unwrap(), &|round| move_to(3 - round % 4).unwrap()],
        &[
            &translate,
            &translate,
            &|_| {
                assert_eq!(
                    common(translate_centres(&first_translator).map(|at| place_of(at.unwrap().tile()))),
                    3
                )
            },
            &|_| assert!((1..=4).contains(&common(sample_reds(&device, &texture).unwrap()))),
            &|_| assert!((1..=4).contains(&common(read_reds(&device, &texture).unwrap()))),
            &|_| _ = common(device.residency(&texture).unwrap().tiles().map(|tile| place_of(tile.unwrap()))),
        ],
    );
    device.ensure_clean()
}

#[test]
fn a_sample_sees_one_upload_and_never_an_older_one_than_before() -> Result<()> {
    let device = Device::new();
    let texture = texture(&device);
    device.map(&texture, TileRegion::Whole, &pool(&device, 4), 0)?;
    let upload = |round: u32| {
        // One odd texel in each tile makes the device store bytes, which a sample reads with no lock.
        let mut tiles = vec![round as u8; 4 * TILE_BYTES as usize];
        tiles.iter_mut().skip(1).step_by(TILE_BYTES as usize).for_each(|green| *green = 255);
        device.update_tiles(&texture, TileRegion::Whole, &tiles).unwrap();
    };
    upload(0);
    let watch = |_| {
        let seen = [sample_reds, read_reds, sample_reds].map(|reds| common(reds(&device, &texture).unwrap()));
        assert!(seen.is_sorted(), "{seen:?}");
    };
    race(&[&upload], &[&watch, &watch]);
    assert_eq!(u32::from(common(sample_reds(&device, &texture)?)), ROUNDS - 1);
    device.ensure_clean()
}

#[test]
fn a_heap_that_another_thread_drops_gives_its_bytes_or_the_report() -> Result<()> {
    let device = Device::builder().api(Api::D3D12).build();
    let (texture, uploader) = (texture(&device), texture(&device));
    let map_a_heap_and_drop_it = |_| {
        let heap = pool(&device, 4);
        device.map(&uploader, TileRegion::Whole, &heap, 0).unwrap();
        device.update_subresource(&uploader, 0, Data::repeat(&[9])).unwrap();
        device.submit().unwrap();
        device.map(&texture, TileRegion::Whole, &heap, 0).unwrap();
        assert_eq!(common(read_reds(&device, &texture).unwrap()), 9);
        thread::yield_now();
    };
    map_a_heap_and_drop_it(0);
    let check = |reds: Result<Vec<u8>>| match reds {
        Ok(reds) => assert_eq!(common(reds), 9),
        Err(error) => assert_eq!(error.rule(), Some(Rule::ReleasedHeapAccess), "{error}"),
    };
    let translate = |_| {
        let addresses = translate_centres(&device.translator(&texture).unwrap());
        let heap = common(addresses.map(|address| address.map(Address::pool).map_err(Fault::rule)));
        assert!(matches!(heap, Ok(_) | Err(Some(Rule::ReleasedHeapAccess))), "{heap:?}");
    };
    race(
        &[&map_a_heap_and_drop_it],
        &[&|_| check(sample_reds(&device, &texture)), &|_| check(read_reds(&device, &texture)), &translate],
    );
    assert_eq!(read_reds(&device, &texture).unwrap_err().rule(), Some(Rule::ReleasedHeapAccess));
    Ok(())
}

#[test]
fn resources_that_come_and_go_leave_nothing_behind() -> Result<()> {
    let device = Device::new();
    let (dummy, owner) = (pool(&device, 1), texture(&device));
    device.map_to_single(&owner, TileRegion::Whole, &dummy, 0)?;
    device.update_subresource(&owner, 0, Data::zeros())?;
    device.wait_idle()?;
    let before = device.stats();

    let churn = |round: u32| {
        let (texture, own_pool) = (texture(&device), pool(&device, 4));
        device.map_to_single(&texture, TileRegion::Whole, &dummy, 0).unwrap();
        assert_eq!(common(sample_reds(&device, &texture).unwrap()), 0);
        device.map(&texture, TileRegion::Whole, &own_pool, 0).unwrap();
        device.update_subresource(&texture, 0, Data::repeat(&[round as u8])).unwrap();
        let translator = device.translator(&texture).unwrap();
        let last_tile = own_pool.tile(3);
        // The last handle of each is dropped by whichever thread comes second.
        let clones = (texture.clone(), own_pool.clone());
        let other = thread::spawn(move || drop(clones));
        drop(own_pool);
        assert_eq!(common(read_reds(&device, &texture).unwrap()), round as u8);
        drop(texture);
        other.join().unwrap();
        assert_eq!(translate_centres(&translator)[3].map(Address::tile), Ok(last_tile));
    };
    let count_mappings = |_| {
        let mappings = device.mappings_of(&dummy, 0).unwrap().len();
        assert!([4, 8, 12, 16].contains(&mappings), "{mappings}");
    };
    race(&[&churn, &churn, &churn], &[&count_mappings]);

    let after = device.stats();
    assert_eq!(after.address_space, before.address_space);
    // Free slots for the pages that were alive at once stay counted, and so do the dummy's last few readers.
    assert!(after.memory < before.memory + (20 << 10), "{after:?}");
    assert_eq!(after.accesses - before.accesses, u64::from(3 * 3 * ROUNDS));
    assert_eq!(device.mappings_of(&dummy, 0)?.len(), 4);
    device.ensure_clean()
}

#[test]
fn no_report_is_lost_or_counted_twice() {
    let device = Device::new();
    let (unmapped, taken) = (texture(&device), std::sync::Mutex::new(Vec::new()));
    let fault = |_| assert_eq!(read_reds(&device, &unmapped).unwrap_err().rule(), Some(Rule::NullAccess));
    race(&[&fault, &fault, &fault], &[&|_| taken.lock().unwrap().extend(device.take_reports())]);
    let count: u64 = taken.into_inner().unwrap().iter().map(Report::count).sum();
    assert_eq!(count, u64::from(3 * ROUNDS));
}
