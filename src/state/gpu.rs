//! The whole emulated state: pools, resources, ordering, limits and rule levels.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasherDefault, Hasher},
    ops::Index,
    sync::Arc,
};

use super::timeline::Timeline;
use crate::{
    report::{Call, Identity, Level, Levels, Rule},
    tile_pool::PoolMemory,
    tiled_resource::TiledResource,
    types::{Api, Limit, OutOfMemory, ResourceId, Tier},
};

/// The sizes past which a device answers `out-of-memory`, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub address_space: u64,
    pub pool_size: u64,
    pub memory_budget: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { address_space: 1 << 40, pool_size: 1 << 40, memory_budget: 4 << 30 }
    }
}

pub(crate) struct Gpu {
    pub tier: Tier,
    pub api: Api,
    pub seed: u64,
    pub limits: Limits,
    pub memory: PoolMemory,
    pub timeline: Timeline,
    pub device_levels: Levels,
    /// Open scopes, oldest first, by the number of the call that opened each.
    pub scoped_levels: BTreeMap<u64, (Rule, Level)>,
    /// A creation that is rejected counts too, so that an id does not depend on the tier or the profile.
    pub pools_created: u32,
    pub resources_created: u64,
    /// Rises with every call that may change what a read sees, or how it is judged.
    pub revision: u64,
    resources: HashMap<ResourceId, Box<TiledResource>, BuildHasherDefault<IdHasher>>,
    address_space_used: u64,
    table_bytes: u64,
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
            scoped_levels: BTreeMap::new(),
            resources: HashMap::default(),
            address_space_used: 0,
            table_bytes: 0,
        }
    }

    /// A scope outranks the resource, which outranks the device.
    pub fn levels(&self, resource: &TiledResource) -> Levels {
        let mut levels = self.device_levels;
        resource.levels.iter().for_each(|(&rule, &level)| levels.set(rule, level));
        self.scoped_levels.values().for_each(|&(rule, level)| levels.set(rule, level));
        levels
    }

    /// In order of creation.
    pub fn resources(&self) -> impl Iterator<Item = &TiledResource> {
        let mut resources: Vec<_> = self.resources.values().map(Box::as_ref).collect();
        resources.sort_unstable_by_key(|resource| resource.id());
        resources.into_iter()
    }

    pub fn address_space_used(&self) -> u64 {
        self.address_space_used
    }

    pub fn memory_used(&self) -> u64 {
        self.memory.bytes() + self.table_bytes
    }

    /// A call that needs nothing always fits, so a full device can still be emptied.
    pub fn check_budget(&self, more: u64) -> Result<(), OutOfMemory> {
        if more == 0 {
            return Ok(());
        }
        Limit::MemoryBudget.check(self.memory_used().saturating_add(more), self.limits.memory_budget)
    }

    pub fn create_resource(&mut self, identity: Arc<Identity>, call: &Arc<Call>) -> Result<(), OutOfMemory> {
        let used = self.address_space_used + identity.tiling.total_bytes();
        Limit::AddressSpace.check(used, self.limits.address_space)?;
        self.address_space_used = used;
        self.resources.insert(identity.id, Box::new(TiledResource::new(identity, call.clone())));
        Ok(())
    }

    pub fn release_resource(&mut self, id: ResourceId) {
        let Some(resource) = self.resources.remove(&id) else { return };
        resource.all_mapped().for_each(|(_, page)| self.memory.unpoint(page));
        resource.record.release();
        self.address_space_used -= resource.tiling().total_bytes();
        self.table_bytes -= resource.bytes();
    }

    /// Changes a resource and the pages behind it, and keeps the count of memory true.
    pub fn edit(
        &mut self,
        id: ResourceId,
        edit: impl FnOnce(&mut TiledResource, &mut PoolMemory, &Timeline),
    ) {
        let resource = self.resources.get_mut(&id).expect("a resource lives as long as its handle");
        let before = resource.bytes();
        edit(resource, &mut self.memory, &self.timeline);
        self.table_bytes += resource.bytes() - before;
    }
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
