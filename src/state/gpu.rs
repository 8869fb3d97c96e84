//! The whole emulated state: pools, resources, ordering, limits and rule levels.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    ops::Index,
    sync::Arc,
};

use super::{
    allocations::{Allocations, video_bytes_of},
    dropped::DroppedCalls,
    limits::Limits,
    scopes::Scopes,
    timeline::Timeline,
};
use crate::{
    layout::Tiling,
    report::{Call, ErrorPolicy, Identity, Level, LevelOverrides, Levels, PoolName, Report, Rule},
    tile_pool::{HeldCalls, Page, PageId, Pool, PoolMemory, ResourceRecord},
    tiled_resource::{Remap, TiledResource},
    types::{Api, CHUNK, HeapTier, Limit, Meter, OutOfMemory, PoolDesc, ResourceId, SparseArray, Tier},
};

pub(crate) struct Gpu {
    pub tier: Tier,
    pub api: Api,
    pub seed: u64,
    pub limits: Limits,
    pub memory: PoolMemory,
    pub timeline: Timeline,
    pub device_levels: Levels,
    /// The level that `no-overwrite-hazard` takes once the program signals or waits. Until then it would be blind.
    pub level_after_first_wait: Option<Level>,
    pub on_error: ErrorPolicy,
    pub removed_by: Option<Box<Report>>,
    pub allocations: Allocations,
    pub scopes: Scopes,
    pub meter: Meter,
    pub dropped: DroppedCalls,
    /// Whether each Direct3D 12 heap must keep to one kind of resource.
    pub heap_tier: HeapTier,
    /// The rules for which any resource has ever had a level of its own.
    pub resource_levels: LevelOverrides,
    /// A creation that is rejected counts too, so that an id does not depend on the tier or the profile.
    pub pools_created: u32,
    pub resources_created: u64,
    /// Rises with every call that may change what a read sees, or how it is judged.
    pub revision: u64,
    resources: HashMap<ResourceId, Box<TiledResource>, BuildHasherDefault<IdHasher>>,
    address_space_used: u64,
    resource_bytes: u64,
}

impl Gpu {
    pub fn new(tier: Tier, api: Api, seed: u64, limits: Limits, device_levels: Levels) -> Self {
        Self {
            tier,
            api,
            seed,
            limits,
            memory: PoolMemory::default(),
            timeline: Timeline::default(),
            device_levels,
            pools_created: 0,
            resources_created: 0,
            revision: 0,
            level_after_first_wait: None,
            on_error: ErrorPolicy::default(),
            removed_by: None,
            allocations: Allocations::default(),
            scopes: Scopes::default(),
            meter: Meter::default(),
            dropped: DroppedCalls::default(),
            heap_tier: HeapTier::default(),
            resource_levels: LevelOverrides::default(),
            resources: HashMap::default(),
            address_space_used: 0,
            resource_bytes: 0,
        }
    }

    /// A scope outranks the resource, which outranks the device.
    pub fn levels(&self, resource: &TiledResource) -> Levels {
        self.levels_with(&resource.levels)
    }

    #[inline]
    pub fn level(&self, resource: &TiledResource, rule: Rule) -> Level {
        self.scopes.levels().get(rule).or(resource.levels.get(rule)).unwrap_or(self.device_levels[rule])
    }

    /// False only if the rule is off for every resource.
    #[inline]
    pub fn may_be_on(&self, rule: Rule) -> bool {
        self.device_levels[rule] != Level::Off
            || self.scopes.levels().get(rule).or(self.resource_levels.get(rule)).is_some()
    }

    #[inline]
    pub fn levels_with(&self, own: &LevelOverrides) -> Levels {
        let mut levels = self.device_levels;
        own.apply_to(&mut levels);
        self.scopes.levels().apply_to(&mut levels);
        levels
    }

    /// Notes that the program tells the device of its waits.
    pub fn note_fence_use(&mut self) {
        if let Some(level) = self.level_after_first_wait.take() {
            self.device_levels.set(Rule::NoOverwriteHazard, level);
        }
    }

    /// In order of creation.
    pub fn resources(&self) -> impl Iterator<Item = &TiledResource> {
        let mut resources: Vec<_> = self.resources.values().map(Box::as_ref).collect();
        resources.sort_unstable_by_key(|resource| resource.id());
        resources.into_iter()
    }

    /// `None` once it is released.
    pub fn resource(&self, id: ResourceId) -> Option<&TiledResource> {
        self.resources.get(&id).map(Box::as_ref)
    }

    pub(super) fn resource_bytes(&self) -> u64 {
        self.resource_bytes
    }

    pub fn address_space_used(&self) -> u64 {
        self.address_space_used
    }

    /// `is_zeroed` counts only for an untiled resource.
    pub fn create_resource(
        &mut self,
        identity: Identity,
        is_zeroed: bool,
        call: &Arc<Call>,
    ) -> Result<Arc<Identity>, OutOfMemory> {
        let used = self.address_space_used + address_space_of(&identity.tiling);
        Limit::AddressSpace.check(used, self.limits.address_space)?;
        let (is_tiled, tiling) = (identity.tiling.desc.is_tiled(), &identity.tiling);
        let more = TiledResource::BYTES
            + call.bytes()
            + if is_tiled { 0 } else { private_pool_bytes(&identity, is_zeroed) };
        self.check_budget(identity.bytes() + ResourceRecord::BYTES + more)?;
        self.allocate(video_bytes_of(tiling))?;
        self.allocations.add(tiling);
        let identity = self.admit(identity, more)?;
        self.address_space_used = used;
        self.resource_bytes += TiledResource::BYTES;
        self.resources.insert(identity.id, Box::new(TiledResource::new(identity.clone(), call.clone())));
        if !is_tiled {
            self.give_private_pool(&identity, call);
            if is_zeroed {
                self.zero(identity.id);
            }
        }
        Ok(identity)
    }

    pub fn rename_resource(&mut self, id: ResourceId, label: &str) -> Result<(), OutOfMemory> {
        let identity = self.admit(Identity::new(id, label, self[id].tiling().clone()), 0)?;
        self.edit(id, |resource, _, _| {
            resource.record =
                Arc::new(ResourceRecord { identity, outgoing: resource.record.outgoing.clone() });
        });
        Ok(())
    }

    /// Puts an identity on the meter, if the budget has room for it and for `more`.
    fn admit(&self, identity: Identity, more: u64) -> Result<Arc<Identity>, OutOfMemory> {
        let bytes = identity.bytes() + ResourceRecord::BYTES;
        self.check_budget(bytes + more)?;
        self.meter.charge(&identity.charge, bytes);
        Ok(Arc::new(identity))
    }

    pub fn release_resource(&mut self, id: ResourceId) {
        let Some(resource) = self.resources.remove(&id) else { return };
        resource.all_mapped().for_each(|(_, page)| self.memory.unpoint(page));
        resource.record.outgoing.close();
        self.address_space_used -= address_space_of(resource.tiling());
        self.allocations.release(resource.tiling());
        self.resource_bytes -= resource.counted_bytes;
    }

    /// Changes a resource and the pages behind it, and keeps the count of memory true.
    pub fn edit(
        &mut self,
        id: ResourceId,
        edit: impl FnOnce(&mut TiledResource, &mut PoolMemory, &Timeline),
    ) {
        let resource = self.resources.get_mut(&id).expect("a resource lives as long as its handle");
        edit(resource, &mut self.memory, &self.timeline);
        let bytes = resource.bytes();
        self.resource_bytes =
            self.resource_bytes + bytes - std::mem::replace(&mut resource.counted_bytes, bytes);
    }

    /// Counts an allocation of `video_bytes`, which may be none, and fails it if the test has asked for that.
    /// It is a call's last check.
    pub fn allocate(&mut self, video_bytes: u64) -> Result<(), OutOfMemory> {
        self.allocations.attempt(self.memory.video_bytes(), video_bytes)
    }

    /// Notes the pool tiles that are in use when a mapping call has ended.
    pub fn note_pool_use(&mut self) {
        let in_use = self.pool_tiles_in_use();
        self.memory.traffic.peak_pool_tiles_in_use = self.memory.traffic.peak_pool_tiles_in_use.max(in_use);
    }

    pub fn pool_tiles_in_use(&self) -> u64 {
        self.memory.traffic.pages_in_use - self.allocations.untiled_tiles
    }

    /// Backs an untiled resource with a pool that only it maps, and that goes when it does.
    fn give_private_pool(&mut self, identity: &Identity, call: &Arc<Call>) {
        let (tiles, mapped) = (identity.tiling.total_tiles(), self.memory.traffic.mapped);
        let name = PoolName::new(
            self.allocations.next_private_pool(|id| self.memory.pool(id).is_none()),
            &identity.label,
        );
        let pool = name.id;
        self.meter.charge(&name.charge, name.bytes());
        self.memory.create_pool(Arc::new(name), PoolDesc::tiles(tiles), call);
        let remap = Remap { call, no_overwrite: false, is_pool_switch: false, history_limit: 0 };
        self.edit(identity.id, |resource, memory, _| {
            (0..tiles).for_each(|tile| resource.point(tile, Some(memory.page_at(pool, tile)), remap, memory));
        });
        self.memory.release(pool, call, false);
        self.memory.traffic.mapped = mapped;
    }

    /// A buffer's bytes past its end stay undefined, so that a small one need not store a whole tile.
    fn zero(&mut self, id: ResourceId) {
        self.edit(id, |resource, memory, _| {
            for (tile, page) in resource.all_mapped() {
                let span = resource.tiling().copied_span(tile);
                memory.edit(page, |page| page.contents.defined = span.into());
            }
        });
    }
}

fn address_space_of(tiling: &Tiling) -> u64 {
    if tiling.desc.is_tiled() { tiling.total_bytes() } else { 0 }
}

/// The most host memory that an untiled resource's pool and page table take.
fn private_pool_bytes(identity: &Identity, is_zeroed: bool) -> u64 {
    let tiles = identity.tiling.total_tiles();
    let tables = TiledResource::growth_when_full(&identity.tiling)
        + SparseArray::<Option<PageId>>::most_growth(tiles.div_ceil(CHUNK).into(), tiles);
    let page_bytes = Page::BYTES + if is_zeroed { Page::USED_BYTES } else { 0 };
    Pool::BYTES + identity.bytes() + HeldCalls::SLOT_BYTES + u64::from(tiles) * page_bytes + tables
}

impl Index<ResourceId> for Gpu {
    type Output = TiledResource;

    fn index(&self, id: ResourceId) -> &TiledResource {
        &self.resources[&id]
    }
}

/// Ids are counters, so one multiplication spreads them; every call looks its resource up several times.
#[derive(Default)]
struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, id: u64) {
        self.0 = (self.0 ^ id).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
