//! The pools, resources and mappings of a replay through time, in bounded space.
//!
//! State is kept at *moments*: the end of a frame, and the first line that raised each report.

mod layout;
mod runs;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io::BufRead,
};

use base64::{display::Base64Display, engine::general_purpose::STANDARD};
use serde::{Serialize, Serializer};
use tilemu::{
    PoolId, ResourceId, Tiling,
    trace::{Change, Replay},
};

use self::{layout::Layout, runs::Runs};
use crate::terminal::{MAX_LABEL, grouped, printable};

/// The most resources that are kept, and separately the most pools.
const MAX_OBJECTS: usize = 5000;
const MAX_FAULTS: usize = 20_000;

/// Every frame is kept until `free` is spent. Each further `halving` that is spent halves the share of
/// frames that are kept, so the page grows with the logarithm of the trace's length.
struct FrameBudget {
    free: usize,
    halving: usize,
}

const BYTES: FrameBudget = FrameBudget { free: 5 << 19, halving: 1 << 17 };
const MOMENTS: FrameBudget = FrameBudget { free: 4096, halving: 1024 };

impl FrameBudget {
    /// One frame in this many is kept.
    fn stride(&self, spent: usize) -> u64 {
        1 << spent.saturating_sub(self.free).div_ceil(self.halving).min(63)
    }
}

#[derive(Debug, Serialize)]
struct Lifetime {
    id: u64,
    label: String,
    from: usize,
    until: Option<usize>,
}

#[derive(Debug, Serialize)]
struct Resource {
    #[serde(flatten)]
    life: Lifetime,
    layout: usize,
    #[serde(serialize_with = "base64")]
    changes: Vec<u8>,
}

#[derive(Debug, Serialize)]
struct Pool {
    #[serde(flatten)]
    life: Lifetime,
    /// Each moment from which it had another size.
    sizes: Vec<(usize, u32)>,
}

/// It serialises as most of the `Replay` of `history.js`.
#[derive(Debug, Default, Serialize)]
pub struct History {
    /// The frame, the line, and whether the frame ends there.
    moments: Vec<(u64, u64, bool)>,
    layouts: Vec<Layout>,
    #[serde(serialize_with = "values")]
    resources: BTreeMap<ResourceId, Resource>,
    #[serde(serialize_with = "values")]
    pools: BTreeMap<PoolId, Pool>,
    /// The moment, the resource, its tile and the report.
    faults: BTreeSet<(usize, u64, u32, usize)>,
    #[serde(skip)]
    bookkeeping: Bookkeeping,
}

/// What building the history needs and the page does not.
#[derive(Debug, Default)]
struct Bookkeeping {
    layout_of: HashMap<tilemu::ResourceDesc, usize>,
    moment_of_report: Vec<usize>,
    bytes: usize,
    frames_since_kept: u64,
    first_skipped_frame: Option<u64>,
    omits_objects: bool,
}

fn base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Base64Display::new(bytes, &STANDARD))
}

fn values<S: Serializer, K>(map: &BTreeMap<K, impl Serialize>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.values())
}

impl History {
    /// Notes that the current line raised the `report`th report, at this tile of this resource.
    pub fn mark_fault(
        &mut self,
        replay: &mut Replay<impl BufRead>,
        report: usize,
        at: Option<(ResourceId, Option<u32>)>,
    ) {
        let moment = self.moments.len();
        if let Some((resource, Some(tile))) = at.filter(|_| self.faults.len() < MAX_FAULTS) {
            self.faults.insert((moment, resource.get(), tile, report));
        }
        if report == self.bookkeeping.moment_of_report.len() {
            self.bookkeeping.moment_of_report.push(moment);
            self.apply_changes(replay);
            if let Some((resource, _)) = at {
                self.keep_despite_limit(replay, resource);
            }
            self.moments.push((replay.summary().frames, replay.summary().lines, false));
        }
    }

    pub fn end_frame(&mut self, replay: &mut Replay<impl BufRead>) {
        let frame = replay.summary().frames.saturating_sub(1);
        self.bookkeeping.frames_since_kept += 1;
        if self.bookkeeping.frames_since_kept
            < BYTES.stride(self.bookkeeping.bytes).max(MOMENTS.stride(self.moments.len()))
        {
            self.bookkeeping.first_skipped_frame.get_or_insert(frame);
        } else {
            self.keep_frame(replay, frame);
        }
    }

    /// Keeps the state at the trace's end, unless it is that of a frame that was just kept.
    pub fn finish(&mut self, replay: &mut Replay<impl BufRead>, ends_with_frame: bool) {
        if !ends_with_frame || self.bookkeeping.frames_since_kept > 0 {
            self.keep_frame(replay, replay.summary().frames.saturating_sub(ends_with_frame.into()));
        }
    }

    pub fn moment_of_report(&self, report: usize) -> usize {
        self.bookkeeping.moment_of_report[report]
    }

    /// What was left out, a sentence each.
    pub fn omissions(&self) -> Vec<String> {
        let frames = self.bookkeeping.first_skipped_frame.map(|frame| {
            format!(
                "From frame {} on, only some frames are kept; each report still has its own.",
                grouped(frame)
            )
        });
        let objects = self.bookkeeping.omits_objects.then(|| {
            let most = grouped(MAX_OBJECTS as u64);
            format!("Only the first {most} resources and pools, and resources with a report, are drawn and counted.")
        });
        let faults = (self.faults.len() == MAX_FAULTS)
            .then(|| format!("Only the first {} repeats are marked.", grouped(MAX_FAULTS as u64)));
        [frames, objects, faults].into_iter().flatten().collect()
    }

    fn keep_frame(&mut self, replay: &mut Replay<impl BufRead>, frame: u64) {
        self.apply_changes(replay);
        self.moments.push((frame, replay.summary().lines, true));
        self.bookkeeping.frames_since_kept = 0;
    }

    /// Records everything that has changed since the last moment as part of the next one.
    fn apply_changes(&mut self, replay: &mut Replay<impl BufRead>) {
        self.record(replay.take_changes());
    }

    /// Whoever else takes changes from the replay must pass them on to this.
    pub fn record(&mut self, changes: Vec<Change>) {
        let moment = self.moments.len();
        for change in changes {
            match change {
                Change::PoolCreated { pool, label, tiles, .. } if self.pools.len() < MAX_OBJECTS => {
                    let life = self.lifetime_from_now(pool.get().into(), &label);
                    self.pools.insert(pool, Pool { life, sizes: vec![(moment, tiles)] });
                }
                Change::ResourceCreated { resource, label, tiling, .. }
                    if self.resources.len() < MAX_OBJECTS =>
                {
                    self.add_resource(resource, &label, &tiling);
                }
                Change::PoolCreated { .. } | Change::ResourceCreated { .. } => {
                    self.bookkeeping.omits_objects = true
                }
                Change::PoolResized { pool, tiles, .. } => {
                    self.pools.entry(pool).and_modify(|pool| {
                        pool.sizes.pop_if(|(since, _)| *since == moment);
                        pool.sizes.push((moment, tiles));
                    });
                }
                Change::PoolReleased(pool) => {
                    self.pools.entry(pool).and_modify(|pool| pool.life.until = Some(moment));
                }
                Change::ResourceReleased(resource) => self.release_resource(resource),
                Change::Remapped { resource, tiles, .. } => self.remap(resource, &Runs::of(tiles)),
                _ => {}
            }
        }
    }

    fn lifetime_from_now(&self, id: u64, label: &str) -> Lifetime {
        Lifetime { id, label: printable(label, MAX_LABEL), from: self.moments.len(), until: None }
    }

    fn add_resource(&mut self, id: ResourceId, label: &str, tiling: &Tiling) {
        let layout = *self.bookkeeping.layout_of.entry(*tiling.desc()).or_insert_with(|| {
            self.layouts.push(Layout::of(tiling));
            self.layouts.len() - 1
        });
        self.resources.insert(
            id,
            Resource { life: self.lifetime_from_now(id.get(), label), layout, changes: Vec::new() },
        );
    }

    fn release_resource(&mut self, id: ResourceId) {
        self.resources.entry(id).and_modify(|resource| resource.life.until = Some(self.moments.len()));
    }

    fn remap(&mut self, id: ResourceId, runs: &Runs) {
        if let Some(Resource { changes, .. }) = self.resources.get_mut(&id) {
            let before = changes.len();
            runs.encode(self.moments.len(), changes);
            self.bookkeeping.bytes += changes.len() - before;
        }
    }

    /// Starts the history of a resource that was left out, from its mappings now.
    fn keep_despite_limit(&mut self, replay: &Replay<impl BufRead>, id: ResourceId) {
        if !self.resources.contains_key(&id)
            && let Some(resource) = replay.resources().find(|resource| resource.id() == id)
            && let Ok(residency) = replay.device().residency(resource)
        {
            self.add_resource(id, resource.label(), resource.tiling());
            self.remap(id, &Runs::of(residency.mapped().iter().map(|&(tile, target)| (tile, Some(target)))));
        }
    }
}
