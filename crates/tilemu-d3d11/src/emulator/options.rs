//! The options that the environment gives a device.

use std::{borrow::Borrow, collections::BTreeMap, env, path::PathBuf};

use tilemu::{Device, DeviceBuilder, Level, Preset, Profile, Rule, Tier};

#[derive(Debug, Default)]
pub(super) struct Options {
    pub device: DeviceBuilder,
    pub is_json: bool,
    pub recording: Option<PathBuf>,
    pub records_bytes: bool,
    pub frames: Option<PathBuf>,
    /// Whether every target that was drawn to is saved with the frames.
    pub saves_targets: bool,
}

/// A variable that is empty counts as not set.
pub(super) fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn parsed<T>(variable: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    let Some(value) = path_in(variable) else { return Ok(None) };
    parse(value.to_string_lossy().trim())
        .map(Some)
        .map_err(|why| format!("{variable} is {value:?}, but {why}"))
}

fn one_of<T>(
    variable: &str,
    choices: impl IntoIterator<Item = (impl Borrow<str>, T)>,
) -> Result<Option<T>, String> {
    let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    parsed(variable, |value| {
        let chosen = names
            .iter()
            .zip(values)
            .find(|(name, _)| Borrow::<str>::borrow(*name).eq_ignore_ascii_case(value));
        chosen.map(|(_, value)| value).ok_or_else(|| format!("it must be one of {}", names.join(", ")))
    })
}

fn switch(variable: &str) -> Result<bool, String> {
    Ok(one_of(variable, [("1", true), ("0", false), ("true", true), ("false", false)])?.unwrap_or(false))
}

fn levels() -> Result<BTreeMap<Rule, Level>, String> {
    let mut levels = BTreeMap::new();
    for (variable, level) in
        [("TILEMU_ALLOW", Level::Off), ("TILEMU_WARN", Level::Warning), ("TILEMU_DENY", Level::Error)]
    {
        parsed(variable, |codes| {
            codes.split(',').map(str::trim).try_for_each(|code| {
                let rule: Rule =
                    code.parse().map_err(|cause| format!("{cause}; `tilemu explain` lists them"))?;
                match levels.insert(rule, level) {
                    Some(other) if other != level => Err(format!("{rule} is also set to {other}")),
                    _ => Ok(()),
                }
            })
        })?;
    }
    Ok(levels)
}

impl Options {
    /// # Errors
    /// A sentence that names the variable whose value is wrong.
    pub fn from_environment() -> Result<Self, String> {
        let needs_command = || String::from("that works only when `tilemu run` starts the program");
        parsed::<()>("TILEMU_HTML", |_| Err(needs_command()))?;
        parsed("TILEMU_PROFILE", |name| if name == "all" { Err(needs_command()) } else { Ok(()) })?;

        let mut levels = levels()?;
        // A rejected call is always reported.
        levels.entry(Rule::RejectedCall).and_modify(|level| *level = Level::Warning.max(*level));
        let profile =
            one_of("TILEMU_PROFILE", Profile::built_in().map(|profile| (profile.to_string(), profile)))?;
        let preset = one_of("TILEMU_PRESET", Preset::all().map(|preset| (preset.name(), preset)))?;
        let mut device = Device::builder()
            .profile(profile.unwrap_or_default())
            .tier(one_of("TILEMU_TIER", [("1", Tier::One), ("2", Tier::Two)])?.unwrap_or_default())
            .device_removal(switch("TILEMU_DEVICE_REMOVAL")?);
        device = preset.into_iter().fold(device, DeviceBuilder::preset);
        device = levels.into_iter().fold(device, |device, (rule, level)| device.level(rule, level));
        let budget = parsed("TILEMU_MEMORY_BUDGET", |mebibytes| {
            let mebibytes: u32 = mebibytes.parse().map_err(|_| "it must be a whole number of MiB")?;
            Ok(u64::from(mebibytes) << 20)
        })?;
        Ok(Self {
            device: budget.into_iter().fold(device, DeviceBuilder::memory_budget),
            is_json: one_of("TILEMU_FORMAT", [("human", false), ("json", true)])?.unwrap_or(false),
            recording: path_in("TILEMU_RECORD"),
            records_bytes: switch("TILEMU_RECORD_BYTES")?,
            frames: path_in("TILEMU_FRAMES"),
            saves_targets: switch("TILEMU_TARGETS")?,
        })
    }
}
