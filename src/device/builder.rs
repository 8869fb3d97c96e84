//! The options of a device.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;

use super::{Device, Shared, State, command::Journal};
use crate::{
    layout::Profile,
    report::{Level, Rule},
    state::{Gpu, Limits},
    types::{Api, MAX_ADDRESS_SPACE, MAX_POOL_BYTES, Tier},
    validation::capabilities::Capabilities,
};

/// The options of a [`Device`].
///
/// ```
/// use tilemu::{Device, Level, Profile, Rule};
///
/// let device = Device::builder()
///     .profile(Profile::Nvidia)
///     .level(Rule::RecycledTileRead, Level::Error)
///     .build();
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DeviceBuilder {
    pub(crate) capabilities: Capabilities,
    pub(crate) seed: u64,
    pub(crate) removes_device: bool,
    pub(crate) limits: Limits,
    pub(crate) levels: BTreeMap<Rule, Level>,
}

impl DeviceBuilder {
    /// The vendor profile; [`Profile::Compact`] by default.
    pub fn profile(self, profile: impl Into<Profile>) -> Self {
        Self { capabilities: self.capabilities.profile(profile), ..self }
    }

    /// The tier; 1 by default.
    pub fn tier(self, tier: Tier) -> Self {
        Self { capabilities: self.capabilities.tier(tier), ..self }
    }

    /// The API; Direct3D 11 by default.
    pub fn api(self, api: Api) -> Self {
        Self { capabilities: self.capabilities.api(api), ..self }
    }

    /// Picks the garbage that undefined bytes read as. The same seed and calls give the same bytes
    /// on every machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether an error that [may remove a real device](Rule::removes_device) removes this one, so
    /// that every later call fails. Off by default.
    pub fn device_removal(self, removes_device: bool) -> Self {
        Self { removes_device, ..self }
    }

    /// A rule's level for the whole device.
    pub fn level(mut self, rule: Rule, level: Level) -> Self {
        self.levels.insert(rule, level);
        self
    }

    /// The bytes that live tiled resources may fill together: 2^40 by default, and at most 2^44.
    pub fn address_space(mut self, bytes: u64) -> Self {
        self.limits.address_space = bytes.min(MAX_ADDRESS_SPACE);
        self
    }

    /// The bytes of the largest pool: 2^40 by default and at most. Direct3D 11's own cap is a quarter
    /// of video memory, from 128 MB to 2 GB.
    pub fn max_pool_size(mut self, bytes: u64) -> Self {
        self.limits.pool_size = bytes.min(MAX_POOL_BYTES);
        self
    }

    /// The bytes of host memory that contents and bookkeeping may take; 4 GiB by default.
    /// A tile costs 64 KB only once it holds real data.
    pub fn memory_budget(mut self, bytes: u64) -> Self {
        self.limits.memory_budget = bytes;
        self
    }

    /// Makes the device.
    pub fn build(self) -> Device {
        self.build_with_journal(None)
    }

    pub(crate) fn build_with_journal(self, journal: Option<Box<dyn Journal>>) -> Device {
        let mut gpu = Gpu::new(self.capabilities.tier, self.capabilities.api, self.seed, self.limits);
        self.levels.into_iter().for_each(|(rule, level)| gpu.device_levels.set(rule, level));
        let state = State {
            gpu,
            log: Default::default(),
            removed_by: None,
            journal,
            calls: 0,
            accesses: 0,
            frame: 0,
        };
        let shared = Shared {
            capabilities: self.capabilities,
            removes_device: self.removes_device,
            pools_created: 0.into(),
            resources_created: 0.into(),
            state: Mutex::new(state),
        };
        Device { shared: Arc::new(shared), site: None, no_overwrite: false }
    }
}
