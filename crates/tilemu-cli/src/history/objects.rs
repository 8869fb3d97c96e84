//! The pools and resources of a replay: their lives, their mappings and their writes.

use std::{
    collections::{BTreeMap, HashMap},
    io::BufRead,
    ops::Not,
};

use serde::{Serialize, Serializer};
use tilemu::{
    PoolId, ResourceDesc, ResourceId, Tiling,
    trace::{Change, Replay},
};

use super::{layout::Layout, numbers::Numbers, runs::Runs};
use crate::terminal::{MAX_LABEL, grouped, printable};

/// The most tiled resources that are kept, and separately the most pools.
const MAX_OBJECTS: usize = 5000;
/// Untiled resources have a limit of their own, so that constant buffers cannot crowd out the tiled ones.
const MAX_UNTILED: usize = 1000;

#[derive(Debug, Serialize)]
struct Lifetime {
    id: u64,
    label: String,
    from: usize,
    until: Option<usize>,
    /// Whether it was over the limit, so that `from` is its first report and not its creation.
    #[serde(rename = "isKeptLate", skip_serializing_if = "Not::not")]
    is_kept_late: bool,
}

impl Lifetime {
    fn new(id: u64, label: &str, from: usize) -> Self {
        Self { id, label: printable(label, MAX_LABEL), from, until: None, is_kept_late: false }
    }
}

#[derive(Debug, Serialize)]
struct Resource {
    #[serde(flatten)]
    life: Lifetime,
    layout: usize,
    mappings: Numbers,
    writes: Numbers,
    #[serde(skip)]
    is_tiled: bool,
}

#[derive(Debug, Serialize)]
struct Pool {
    #[serde(flatten)]
    life: Lifetime,
    /// Each moment from which it had another size.
    sizes: Vec<(usize, u32)>,
}

#[derive(Debug, Default, Serialize)]
pub struct Objects {
    layouts: Vec<Layout>,
    /// By the number of each one's id.
    #[serde(serialize_with = "values")]
    resources: BTreeMap<u64, Resource>,
    #[serde(serialize_with = "values")]
    pools: BTreeMap<PoolId, Pool>,
    #[serde(skip)]
    layout_of: HashMap<ResourceDesc, usize>,
    #[serde(skip)]
    tiled_created: usize,
    #[serde(skip)]
    untiled_created: usize,
    #[serde(skip)]
    pools_created: usize,
    #[serde(skip)]
    pub mapping_bytes: usize,
    #[serde(skip)]
    pub write_bytes: usize,
}

fn values<S: Serializer, K>(map: &BTreeMap<K, impl Serialize>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.values())
}

impl Objects {
    /// Returns whether the change shows in a grid of tiles, and so deserves a moment.
    pub fn apply(&mut self, moment: usize, change: Change) -> bool {
        match change {
            Change::PoolCreated { pool, label, tiles, .. } => {
                self.pools_created += 1;
                let life = Lifetime::new(pool.get().into(), &label, moment);
                let has_room = self.pools_created <= MAX_OBJECTS;
                self.pools.extend(has_room.then(|| (pool, Pool { life, sizes: vec![(moment, tiles)] })));
                has_room
            }
            Change::PoolResized { pool, tiles, .. } => self.edit_pool(pool, |pool| {
                pool.sizes.pop_if(|(since, _)| *since == moment);
                pool.sizes.push((moment, tiles));
            }),
            Change::PoolReleased(pool) => self.edit_pool(pool, |pool| pool.life.until = Some(moment)),
            Change::ResourceCreated { resource, label, tiling, .. } => {
                let (created, most) = match tiling.desc().is_tiled() {
                    true => (&mut self.tiled_created, MAX_OBJECTS),
                    false => (&mut self.untiled_created, MAX_UNTILED),
                };
                *created += 1;
                let has_room = *created <= most;
                if has_room {
                    self.add_resource(Lifetime::new(resource.get(), &label, moment), &tiling);
                }
                has_room && tiling.desc().is_tiled()
            }
            Change::ResourceReleased(resource) => {
                self.edit_resource(resource, |resource| resource.life.until = Some(moment))
            }
            Change::Remapped { resource, tiles, .. } => self.remap(moment, resource, &Runs::of(tiles)),
            Change::Written { resource, tiles, .. } => self.write(moment, resource, tiles),
            // The page uses the last label throughout, since a program names its objects after making them.
            Change::PoolLabelled { pool, label, .. } => {
                self.edit_pool(pool, |pool| pool.life.label = printable(&label, MAX_LABEL));
                false
            }
            Change::ResourceLabelled { resource, label, .. } => {
                self.edit_resource(resource, |resource| resource.life.label = printable(&label, MAX_LABEL));
                false
            }
            _ => false,
        }
    }

    /// `tiles` ascend. Returns whether the resource is kept.
    pub fn write(&mut self, moment: usize, id: ResourceId, tiles: impl IntoIterator<Item = u32>) -> bool {
        let Some(resource) = self.resources.get_mut(&id.get()) else { return false };
        let runs = Runs::of(tiles.into_iter().map(|tile| (tile, None)));
        self.write_bytes += runs.encode(moment, &mut resource.writes);
        true
    }

    /// Starts the history of a resource that was left out, from its mappings now.
    pub fn keep_despite_limit(&mut self, moment: usize, replay: &Replay<impl BufRead>, id: u64) {
        if !self.resources.contains_key(&id)
            && let Some(resource) = replay.resources().find(|resource| resource.id().get() == id)
        {
            let life = Lifetime { is_kept_late: true, ..Lifetime::new(id, resource.label(), moment) };
            self.add_resource(life, resource.tiling());
            if let Ok(residency) = replay.device().residency(resource) {
                let runs = Runs::of(residency.mapped().iter().map(|&(tile, target)| (tile, Some(target))));
                self.remap(moment, resource.id(), &runs);
            }
        }
    }

    pub fn omissions(&self) -> impl Iterator<Item = String> {
        let counts = [
            (self.tiled_created, MAX_OBJECTS, "resources with tiles, and those with a report,"),
            (self.untiled_created, MAX_UNTILED, "untiled resources, and those with a report,"),
            (self.pools_created, MAX_OBJECTS, "pools"),
        ];
        let exceeded = counts.into_iter().filter(|(created, most, _)| created > most);
        exceeded.map(|(_, most, what)| format!("Only the first {} {what} are shown.", grouped(most as u64)))
    }

    fn add_resource(&mut self, life: Lifetime, tiling: &Tiling) {
        let layout = *self.layout_of.entry(*tiling.desc()).or_insert_with(|| {
            self.layouts.push(Layout::of(tiling));
            self.layouts.len() - 1
        });
        let (mappings, writes) = Default::default();
        self.resources
            .insert(life.id, Resource { life, layout, mappings, writes, is_tiled: tiling.desc().is_tiled() });
    }

    fn edit_pool(&mut self, id: PoolId, edit: impl FnOnce(&mut Pool)) -> bool {
        self.pools.get_mut(&id).map(edit).is_some()
    }

    /// Returns whether it is kept and has tiles.
    fn edit_resource(&mut self, id: ResourceId, edit: impl FnOnce(&mut Resource)) -> bool {
        self.resources.get_mut(&id.get()).is_some_and(|resource| {
            edit(resource);
            resource.is_tiled
        })
    }

    fn remap(&mut self, moment: usize, id: ResourceId, runs: &Runs) -> bool {
        let Some(resource) = self.resources.get_mut(&id.get()) else { return false };
        self.mapping_bytes += runs.encode(moment, &mut resource.mappings);
        true
    }
}
