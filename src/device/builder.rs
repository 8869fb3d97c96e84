//! The options of a device.

use std::{collections::BTreeMap, fmt, sync::Arc};

use super::context::Device;
use crate::{
    commands::{Command, Executor, Hook},
    layout::Profile,
    report::{Call, ErrorPolicy, Level, Report, Result, Rule},
    rules::{Preset, default_levels},
    state::{Gpu, Limits},
    types::{Api, HeapTier, MAX_ADDRESS_SPACE, MAX_POOL_BYTES, Tier},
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
    pub(crate) on_error: ErrorPolicy,
    pub(crate) heap_tier: HeapTier,
    pub(crate) preset: Option<Preset>,
    pub(crate) limits: Limits,
    pub(crate) levels: BTreeMap<Rule, Level>,
    hooks: Vec<UserHook>,
}

type CallFilter = dyn Fn(&Call) -> Result<()> + Send + Sync;

#[derive(Clone)]
enum UserHook {
    BeforeEachCall(Arc<CallFilter>),
    OnReport(Arc<dyn Fn(&Report) + Send + Sync>),
}

impl Hook for UserHook {
    fn before(&mut self, call: &Call, _: &Command<'_>) -> Result<()> {
        if let Self::BeforeEachCall(filter) = self { filter(call) } else { Ok(()) }
    }

    fn logged(&mut self, report: &Report) {
        if let Self::OnReport(listener) = self {
            listener(report);
        }
    }
}

impl fmt::Debug for UserHook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("hook")
    }
}

impl Device {
    /// A Direct3D 11 Tier 1 device with the `compact` profile.
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Starts on a device with other options.
    pub fn builder() -> DeviceBuilder {
        DeviceBuilder::default()
    }
}

impl Default for Device {
    fn default() -> Self {
        Self::new()
    }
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

    /// Direct3D 12's heap tier; 2 by default. Direct3D 11 ignores it.
    pub fn heap_tier(self, heap_tier: HeapTier) -> Self {
        Self { heap_tier, ..self }
    }

    /// Picks the garbage that undefined bytes read as. The same seed and calls give the same bytes
    /// on every machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether an error that [may remove a real device](Rule::removes_device) removes this one, so
    /// that every later call fails. Off by default.
    pub fn device_removal(mut self, removes_device: bool) -> Self {
        self.on_error.removes_device = removes_device;
        self
    }

    /// Whether a call that breaks a rule whose level is *error* goes on, as it would on a GPU. Off by default.
    ///
    /// The error is logged and not returned. The call reads garbage where it has no data, and all that it writes
    /// counts as defined, so that one fault is not reported again by the calls that follow from it. A call that
    /// [removes the device](Self::device_removal) still fails.
    ///
    /// So does a rejected call, and it is always logged. While [`Rule::RejectedCall`] is off, an invalid creation or
    /// resize is a warning, since a program may try one on purpose, and any other rejection is an error.
    pub fn keep_going(mut self, keeps_going: bool) -> Self {
        self.on_error.keeps_going = keeps_going;
        self
    }

    /// Switches on a set of rules. A [level](Self::level) outranks it, whichever is set first.
    pub fn preset(self, preset: Preset) -> Self {
        Self { preset: Some(preset), ..self }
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

    /// Shows `hook` each call that can fail, before it runs. If the hook gives an error, the call fails with
    /// that and changes nothing. It runs with the device locked, so it must not use the device.
    pub fn before_each_call(mut self, hook: impl Fn(&Call) -> Result<()> + Send + Sync + 'static) -> Self {
        self.hooks.push(UserHook::BeforeEachCall(Arc::new(hook)));
        self
    }

    /// Shows `listener` each error and warning as it is logged, repeats included, on the thread that made the call.
    /// It runs with the device locked, so it must not use the device.
    pub fn on_report(mut self, listener: impl Fn(&Report) + Send + Sync + 'static) -> Self {
        self.hooks.push(UserHook::OnReport(Arc::new(listener)));
        self
    }

    /// Makes the device.
    pub fn build(self) -> Device {
        self.build_with_hook(None)
    }

    pub(crate) fn build_with_hook(self, hook: Option<Box<dyn Hook>>) -> Device {
        let Capabilities { tier, api, .. } = self.capabilities;
        let mut levels = default_levels(api);
        let preset_level = |rule| self.preset?.level(rule).filter(|_| !self.levels.contains_key(&rule));
        let level_after_first_wait = preset_level(Rule::NoOverwriteHazard);
        for rule in Rule::all() {
            let from_the_start = preset_level(rule).filter(|_| rule != Rule::NoOverwriteHazard);
            levels.set(rule, self.levels.get(&rule).copied().or(from_the_start).unwrap_or(levels[rule]));
        }
        let hooks = self.hooks.into_iter().map(|hook| Box::new(hook) as _).chain(hook).collect();
        let mut gpu = Gpu::new(tier, api, self.seed, self.limits, levels);
        (gpu.heap_tier, gpu.level_after_first_wait) = (self.heap_tier, level_after_first_wait);
        gpu.on_error = self.on_error;
        Device::with_executor(self.capabilities, Executor::new(gpu, hooks))
    }
}
