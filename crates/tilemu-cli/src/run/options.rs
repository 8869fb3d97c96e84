//! The options of `tilemu run`, and the environment in which the program's devices find them.

use std::{ffi::OsString, path::PathBuf};

use clap::builder::BoolishValueParser;
use tilemu::{Api, Level};

use crate::{
    device_options::DeviceOptions,
    names::{self, Profiles},
    replay::OutputOptions,
    status::Fatal,
};

pub const AFTER_HELP: &str = "Examples:
  tilemu run --profile all -- ./engine --frames 600
  tilemu run --html run.html -- wine engine.exe

Exit status:
  0    the program made a device, exited with status 0, and no error arose
  1    an error arose, or the program failed, crashed or made no device
  2    the command line is wrong, the program cannot be started, or a file cannot be written
  130  Ctrl-C stopped the run";

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("tier", |tier| tier.env("TILEMU_TIER").help("The tiled resources tier; 1 by default")),
    mut_arg("api", |api| api.hide(true)),
    mut_arg("preset", |preset| preset.env("TILEMU_PRESET")),
    mut_arg("allow", |allow| allow.env("TILEMU_ALLOW")),
    mut_arg("warn", |warn| warn.env("TILEMU_WARN").help("Make a rule a warning, which does not fail the run")),
    mut_arg("deny", |deny| deny.env("TILEMU_DENY").help("Make a rule an error, which fails the run")),
    mut_arg("format", |format| format.env("TILEMU_FORMAT")),
    mut_arg("html", |html| html.env("TILEMU_HTML")),
)]
pub struct Options {
    /// The vendor profile (compact, padded, late, nvidia, lavapipe); all runs the program once for each
    #[arg(long, env = "TILEMU_PROFILE", value_name = "NAME|all", value_parser = names::profiles)]
    pub profile: Option<Profiles>,
    #[command(flatten)]
    device: DeviceOptions,
    /// Let an error that may remove a real device remove this one
    #[arg(long, env = "TILEMU_DEVICE_REMOVAL", value_parser = BoolishValueParser::new())]
    device_removal: bool,
    /// The host memory that each device may take; 4096 by default
    #[arg(long, env = "TILEMU_MEMORY_BUDGET", value_name = "MIB")]
    memory_budget: Option<u32>,
    /// Keep the calls as a trace; with several profiles or devices, each gets a file named after this one
    #[arg(long, env = "TILEMU_RECORD", value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Record every byte that the program uploads, and not a summary
    #[arg(long, env = "TILEMU_RECORD_BYTES", value_parser = BoolishValueParser::new())]
    record_bytes: bool,
    /// Save each frame as a PNG, with the faulting pixels marked
    #[arg(long, env = "TILEMU_FRAMES", value_name = "FOLDER")]
    pub frames: Option<PathBuf>,
    /// With --frames, also save every target that each frame drew to
    #[arg(long, env = "TILEMU_TARGETS", value_parser = BoolishValueParser::new())]
    targets: bool,
    #[command(flatten)]
    pub output: OutputOptions,
    /// tilemu's libd3d11.so or d3d11.dll, or its folder, if it is not beside this command
    #[arg(long, env = "TILEMU_LIBRARY", value_name = "PATH")]
    pub library: Option<PathBuf>,
    /// The program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

impl Options {
    /// Every variable that a device reads but the profile. One that is empty is to be unset.
    pub fn environment(&self) -> Result<Vec<(&'static str, String)>, Fatal> {
        if self.device.api == Some(Api::D3D12) {
            return Err(Fatal::Usage("`tilemu run` runs only Direct3D 11 programs".into()));
        }
        if self.targets && self.frames.is_none() {
            return Err(Fatal::Usage("--targets needs --frames, which names the folder".into()));
        }
        let levels = self.device.levels()?;
        let rules_at = |wanted: Level| {
            let rules = levels.iter().filter(|(_, level)| **level == wanted);
            rules.map(|(rule, _)| rule.code()).collect::<Vec<_>>().join(",")
        };
        let mut environment = vec![
            ("TILEMU_TIER", (self.device.tier.unwrap_or_default() as u8).to_string()),
            ("TILEMU_PRESET", self.device.preset.map_or("", |preset| preset.name()).into()),
            ("TILEMU_ALLOW", rules_at(Level::Off)),
            ("TILEMU_WARN", rules_at(Level::Warning)),
            ("TILEMU_DENY", rules_at(Level::Error)),
            ("TILEMU_DEVICE_REMOVAL", self.device_removal.to_string()),
            ("TILEMU_MEMORY_BUDGET", self.memory_budget.map(|budget| budget.to_string()).unwrap_or_default()),
            ("TILEMU_RECORD_BYTES", self.record_bytes.to_string()),
            ("TILEMU_TARGETS", self.targets.to_string()),
        ];
        // The command acts on these itself.
        let ours = ["TILEMU_RECORD", "TILEMU_FRAMES", "TILEMU_HTML", "TILEMU_FORMAT"];
        environment.extend(ours.map(|variable| (variable, String::new())));
        Ok(environment)
    }
}
