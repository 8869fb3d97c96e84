//! The options that set a device up in place of a trace's first line.

use std::collections::BTreeMap;

use tilemu::{Api, Level, Preset, Rule, Tier, trace::ReplayOptions};

use crate::{names, status::Fatal};

#[derive(Debug, clap::Args)]
pub struct DeviceOptions {
    /// The tiled resources tier, in place of the trace's
    #[arg(long, value_name = "1|2", value_parser = names::tier)]
    pub tier: Option<Tier>,
    /// The API, in place of the trace's
    #[arg(long, value_name = "d3d11|d3d12", value_parser = names::api)]
    pub api: Option<Api>,
    /// Switch on the rules that suit one kind of engine; a level set by name outranks it
    #[arg(long, value_name = "streamer", value_parser = names::preset)]
    pub preset: Option<Preset>,
    /// Switch a rule off
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    allow: Vec<Rule>,
    /// Make a rule a warning: it is reported and the call goes on
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    warn: Vec<Rule>,
    /// Make a rule an error: it is reported and the call changes nothing
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    deny: Vec<Rule>,
}

impl DeviceOptions {
    pub fn levels(&self) -> Result<BTreeMap<Rule, Level>, Fatal> {
        let mut levels = BTreeMap::new();
        for (rules, level) in
            [(&self.allow, Level::Off), (&self.warn, Level::Warning), (&self.deny, Level::Error)]
        {
            for &rule in rules {
                if let Some(other) = levels.insert(rule, level).filter(|&other| other != level) {
                    return Err(Fatal::Usage(format!("{rule} is set to both {other} and {level}")));
                }
            }
        }
        Ok(levels)
    }

    pub fn replay_options(&self) -> Result<ReplayOptions, Fatal> {
        let mut options = ReplayOptions::new();
        options =
            self.levels()?.into_iter().fold(options, |options, (rule, level)| options.level(rule, level));
        options = self.tier.into_iter().fold(options, ReplayOptions::tier);
        options = self.preset.into_iter().fold(options, ReplayOptions::preset);
        Ok(self.api.into_iter().fold(options, ReplayOptions::api))
    }
}
