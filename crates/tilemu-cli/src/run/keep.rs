//! Puts the recordings and the frames where the user asked for them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::json;
use tilemu::{Level, Profile};

use super::{options::Options, results::DeviceResults};
use crate::{
    outcome::{Outcome, Problem},
    output_file::{OutputFile, OutputKind},
    status::Fatal,
};

const RECORDING: OutputKind = OutputKind {
    option: "--record",
    noun: "recording",
    signature: [r#"{"trace": "#, r#""recorded": true"#],
    is_trace: true,
};

pub struct Keeper<'a> {
    record: Option<&'a Path>,
    frames: Option<&'a Path>,
    /// Whether the names need the profile in them.
    has_several_profiles: bool,
}

impl<'a> Keeper<'a> {
    /// Fails now if nothing could be kept, so that the program is not run in vain.
    pub fn check(options: &'a Options, profiles: &[Profile]) -> Result<Self, Fatal> {
        let (record, frames) = (options.record.as_deref(), options.frames.as_deref());
        let keeper = Self { record, frames, has_several_profiles: profiles.len() > 1 };
        for path in profiles.iter().filter_map(|profile| keeper.recording_path(profile, 1)) {
            OutputFile::check(&path, &RECORDING)?;
        }
        frames.map_or(Ok(()), create_folder)?;
        Ok(keeper)
    }

    /// `outcomes` has one for each device.
    pub fn keep(
        &self,
        profile: &Profile,
        results: &[DeviceResults],
        outcomes: &[Outcome],
    ) -> Result<(), Fatal> {
        for ((device, outcome), nth) in
            results.iter().filter(|results| results.has_device()).zip(outcomes).zip(1..)
        {
            if let Some(path) = self.recording_path(profile, nth) {
                let recorded = fs::read(device.recording()).map_err(|cause| Fatal::file(&path, cause))?;
                OutputFile::check(&path, &RECORDING)?.write(&with_problems(&recorded, outcome))?;
            }
            let Some(folder) = self.frames_folder(profile, nth) else { continue };
            for picture in device.picture_files() {
                create_folder(&folder)?;
                let copy = folder.join(picture.file_name().unwrap_or_default());
                fs::copy(picture, &copy).map_err(|cause| Fatal::file(&copy, cause))?;
            }
        }
        Ok(())
    }

    /// `run.jsonl`, or as much of `run-nvidia-2.jsonl` as tells the profiles and the devices apart.
    fn recording_path(&self, profile: &Profile, nth: u64) -> Option<PathBuf> {
        let path = self.record?;
        let profile = if self.has_several_profiles { format!("-{profile}") } else { String::new() };
        let suffix = if nth > 1 { format!("{profile}-{nth}") } else { profile };
        let Some(stem) = path.file_stem().filter(|_| !suffix.is_empty()) else { return Some(path.into()) };
        let mut name = stem.to_owned();
        name.push(suffix);
        path.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
        Some(path.with_file_name(name))
    }

    /// As much of `frames/nvidia/device-2` as tells them apart.
    fn frames_folder(&self, profile: &Profile, nth: u64) -> Option<PathBuf> {
        let mut folder = self.frames?.to_owned();
        folder.extend(self.has_several_profiles.then(|| profile.name()));
        folder.extend((nth > 1).then(|| format!("device-{nth}")));
        Some(folder)
    }
}

/// Adds a rejected call for each error that no line shows, so that a failed run does not replay as passed.
fn with_problems(recorded: &[u8], outcome: &Outcome) -> String {
    let errors = outcome.problems.iter().filter(|problem| problem.level == Level::Error);
    let lines = errors.map(|Problem { code, message, site, .. }| {
        let reason = format!("{code}: {message}");
        format!("{}\n", json!({ "call": "malformed", "name": "program", "rejected": reason, "site": site }))
    });
    // A program that crashes may leave half a line.
    let whole = recorded.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    [String::from_utf8_lossy(&recorded[..whole]).into_owned()].into_iter().chain(lines).collect()
}

fn create_folder(folder: &Path) -> Result<(), Fatal> {
    fs::create_dir_all(folder).map_err(|cause| Fatal::file(folder, cause))
}
