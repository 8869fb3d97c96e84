//! A program that streams a texture through a small pool, to make long recordings of.

use std::fs::{self, File};

use tilemu::{
    Area, Device, Format, Level, PoolDesc, Rule, Sample, Sampler, Site, TextureDesc, TileCoord, TileRange,
    TileRegion, trace::RecordedData,
};

/// The pages that each frame loads, and that the pool holds.
const BATCH: u32 = 4;
const SLOTS: u32 = 16;
const SIDE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    /// The last frame draws a page that was evicted long before.
    DrawsEvicted,
    /// The last frame takes a slot with NO_OVERWRITE while the frame before still reads it.
    ReusesTooSoon,
    /// The last frame maps past the pool's end.
    Overflows,
}

fn tile(page: u32) -> TileCoord {
    TileCoord::new(page % SIDE, page / SIDE, 0)
}

fn tiles(pages: impl Iterator<Item = u32>) -> Vec<TileRegion> {
    pages.map(|page| tile(page).into()).collect()
}

/// A recording of `frames` frames, with about twelve lines for each. It has at most 256.
pub fn recording(frames: u32, bug: Bug, data: RecordedData) -> String {
    let path = tempfile::NamedTempFile::new().unwrap();
    let builder = Device::builder().level(Rule::NoOverwriteHazard, Level::Error);
    let device = builder.record(File::create(&path).unwrap(), data);
    let at = |file| device.at(Site::new(file, 7));
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(SLOTS)).unwrap();
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, SIDE * 128, SIDE * 128);
    let terrain = device.create_texture("terrain", desc).unwrap();
    let mut noise = vec![0; 65536];
    let mut fences = Vec::new();
    for frame in 0..frames {
        let bug = if frame + 1 == frames { bug } else { Bug::None };
        let pages = frame * BATCH..(frame + 1) * BATCH;
        if let Some(evicted) = frame.checked_sub(SLOTS / BATCH) {
            device.wait_for(&fences[evicted as usize]).unwrap();
            let (regions, null) =
                (tiles(pages.clone().map(|page| page - SLOTS)), TileRange::Null { count: BATCH });
            at("evict.cpp").update_tile_mappings(&terrain, &regions, None, &[null]).unwrap();
        }
        let slot = |page| if bug == Bug::Overflows && page % BATCH == 2 { SLOTS } else { page % SLOTS };
        let ranges: Vec<_> =
            pages.clone().map(|page| TileRange::Pool { first: slot(page), count: 1 }).collect();
        if at("map.cpp").update_tile_mappings(&terrain, &tiles(pages.clone()), Some(&pool), &ranges).is_err()
        {
            break;
        }
        let scope = device.scoped_level(Rule::UndefinedCopy, Level::Off);
        noise[0] = frame as u8 | 1;
        at("upload.cpp").update_tiles(&terrain, tile(pages.start), &noise).unwrap();
        let rest = TileRegion::run(tile(pages.start + 1), BATCH - 1);
        at("upload.cpp").update_tiles(&terrain, rest, tilemu::Data::repeat(&[9, 8, 7, 6])).unwrap();
        if frame % 32 == 0 {
            // This leaves the page one colour, which a summary notes with a `solid` line.
            let TileCoord { x, y, .. } = tile(pages.start);
            for rows in [0..64, 64..128] {
                let half = Area::texels(0, x * 128..x * 128 + 128, y * 128 + rows.start..y * 128 + rows.end);
                at("patch.cpp").update_subresource(&terrain, half, tilemu::Data::repeat(&[5; 4])).unwrap();
            }
        }
        drop(scope);
        if bug == Bug::ReusesTooSoon {
            _ = at("reuse.cpp").no_overwrite().update_tiles(&terrain, tile(pages.start - 2), &noise);
        }
        let drawn = pages.clone().chain((bug == Bug::DrawsEvicted).then_some(pages.start / 2)).chain(pages);
        let centre = |page| [tile(page).x, tile(page).y].map(|place| (place as f32 + 0.5) / SIDE as f32);
        let samples: Vec<_> = drawn.map(|page| Sample::level(centre(page), 0.0)).collect();
        _ = at("draw.cpp").sample_batch(&terrain, &Sampler::default(), &samples);
        fences.push(device.signal().unwrap());
        device.end_frame();
    }
    device.flush_recording().unwrap();
    fs::read_to_string(path).unwrap()
}
