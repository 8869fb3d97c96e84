//! The figures of `replay --stats`.

use std::io::BufRead;

use serde::Serialize;
use tilemu::{LiveObject, MapExcess, ObjectKind, Stats, trace::Replay};

use crate::terminal::{MAX_LABEL, MAX_SENTENCE, printable};

const MAX_LIVE_OBJECTS: usize = 1000;

/// The state at the end of a replay. It serialises as the `stats` of `--format json`.
#[derive(Debug, Serialize)]
pub struct Statistics {
    pub tiles_mapped: u64,
    pub tiles_uploaded: u64,
    pub tiles_uploaded_again: u64,
    pub tiles_evicted_unread: u64,
    pub pool_tiles_in_use: u64,
    pub peak_pool_tiles_in_use: u64,
    pub video_memory: u64,
    pub allocations: u64,
    pub live_object_count: u64,
    /// The first of them.
    pub live_objects: Vec<Object>,
    pub map_excess: Option<Excess>,
}

#[derive(Debug, Serialize)]
pub struct Object {
    pub label: String,
    pub kind: &'static str,
    pub bytes: u64,
    pub created_at: String,
}

#[derive(Debug, Serialize)]
pub struct Excess {
    pub cells: u64,
    pub coarser_cells: u64,
    pub mean: f32,
    pub max: f32,
}

impl Statistics {
    pub fn of(replay: &Replay<impl BufRead>) -> Self {
        let (stats, live): (Stats, _) = (replay.device().stats(), replay.device().live_objects());
        let excess =
            |MapExcess { cells, coarser_cells, mean, max, .. }| Excess { cells, coarser_cells, mean, max };
        Self {
            tiles_mapped: stats.tiles_mapped,
            tiles_uploaded: stats.tiles_uploaded,
            tiles_uploaded_again: stats.tiles_uploaded_again,
            tiles_evicted_unread: stats.tiles_evicted_unread,
            pool_tiles_in_use: stats.pool_tiles_in_use,
            peak_pool_tiles_in_use: stats.peak_pool_tiles_in_use,
            video_memory: stats.video_memory,
            allocations: stats.allocations,
            live_object_count: live.len() as u64,
            live_objects: live.iter().take(MAX_LIVE_OBJECTS).map(Object::of).collect(),
            map_excess: replay.map_excess().map(excess),
        }
    }
}

impl Object {
    fn of(object: &LiveObject) -> Self {
        let kind = match object.kind {
            ObjectKind::Pool => "pool",
            ObjectKind::Buffer => "buffer",
            ObjectKind::Texture => "texture",
            _ => "object",
        };
        let created_at = printable(&object.created_at.to_string(), MAX_SENTENCE);
        Self { label: printable(&object.label, MAX_LABEL), kind, bytes: object.bytes, created_at }
    }
}
