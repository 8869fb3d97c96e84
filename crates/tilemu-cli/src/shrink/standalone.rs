//! Rewrites a trace so that it needs no options, has the chosen fault first, and names its original lines.

use std::{collections::BTreeMap, mem};

use tilemu::{Level, Profile, Rule};

use super::{
    fault::Fault,
    fields::{Fields, listed, quoted},
    original::Original,
    script::Script,
};
use crate::{device_options::DeviceOptions, output_file::OutputKind, status::Fatal};

pub const SHRUNK_TRACE: OutputKind = OutputKind {
    option: "--output",
    noun: "shrunk trace",
    signature: [r#"{"trace": 1"#, r#""note": "tilemu shrink cut this from "#],
    is_trace: true,
};

/// The user's options, as they go into the trace.
pub struct Rewriter<'a> {
    file: &'a str,
    profile: Option<&'a Profile>,
    device: &'a DeviceOptions,
    levels: BTreeMap<Rule, Level>,
}

impl<'a> Rewriter<'a> {
    pub fn new(
        file: &'a str,
        profile: Option<&'a Profile>,
        device: &'a DeviceOptions,
    ) -> Result<Self, Fatal> {
        Ok(Self { file, profile, device, levels: device.levels()? })
    }

    /// The calls up to the fault.
    pub fn script(&self, original: &Original, fault: &Fault) -> Script {
        let text = String::from_utf8_lossy(&original.text);
        let lines = || {
            let lines = (1..=fault.line).zip(text.lines());
            lines.map(|(number, line)| (number, Fields::parse(line.trim_start_matches('\u{feff}'))))
        };
        let first =
            lines().map(|(_, line)| line).find(|line| line.json("trace").or(line.json("call")).is_some());
        let header = self.header(first.filter(|line| line.json("call").is_none()).unwrap_or_default());

        let mut parts = Vec::new();
        let calls = lines().filter_map(|(number, line)| {
            let call = match line.word("call").as_deref() {
                Some("part") => {
                    parts.push(line);
                    return None;
                }
                // The script puts one just before each call that failed, so that earlier allocations can go.
                Some("fail_allocation") if number != fault.line => return None,
                Some(_) => line.joined_to(&mem::take(&mut parts)),
                None if number == fault.line => Fields::default()
                    .with_optional("expect", line.json("expect"))
                    .with_optional("site", line.json("site")),
                None => return None,
            };
            let raised = original.raised.get(&number).map_or(&[][..], Vec::as_slice);
            Some((number, self.call(expecting_all_but(fault, call, number, raised), number)))
        });
        Script::new(&header, calls, &original.tilings, &original.injected)
    }

    fn header(&self, original: Fields) -> Fields {
        let start = Fields::default()
            .with("trace", 1)
            .with("note", quoted(format!("tilemu shrink cut this from {}", self.file)));
        let kept = original.iter().filter(|(field, _)| !["trace", "note", "site", "expect"].contains(field));
        let mut header = kept.fold(start, |header, (field, json)| header.with(field, json));
        if let Some(profile) = self.profile {
            header = header.without("recorded").with("profile", quoted(profile));
        }
        if let Some(tier) = self.device.tier {
            header = header.with("tier", tier as u8);
        }
        if let Some(api) = self.device.api {
            header = header.with("api", quoted(format!("d3d{}", api as u8)));
        }
        if let Some(preset) = self.device.preset {
            header = header.with("preset", quoted(preset));
        }
        let own = original.object("levels");
        let own = own
            .iter()
            .filter(|(rule, _)| self.level_of(rule).is_none())
            .map(|(rule, level)| (rule, level.into()));
        let given = self.levels.iter().map(|(rule, level)| (rule.code(), quoted(level)));
        let levels =
            own.chain(given).fold(Fields::default(), |levels, (rule, level)| levels.with(rule, level));
        header.with_optional("levels", (!levels.is_empty()).then_some(levels))
    }

    fn level_of(&self, rule: &str) -> Option<Level> {
        self.levels.iter().find(|(known, _)| known.code().eq_ignore_ascii_case(rule)).map(|(_, &level)| level)
    }

    /// An option outranks a call, and a header does not, so the call is changed to agree.
    fn call(&self, mut call: Fields, line: u64) -> Fields {
        if let Some(level) = call.word("rule").and_then(|rule| self.level_of(&rule)) {
            call = call.with("level", quoted(level));
        }
        if self.profile.is_some() {
            call = call.without("packing");
        }
        match call.json("site") {
            Some(_) => call,
            None => call.with("site", quoted(format!("{}:{line}", self.file))),
        }
    }
}

/// Makes the call expect what it `raised` and nothing else, so that `fault` is the first thing unexpected.
fn expecting_all_but(fault: &Fault, call: Fields, line: u64, raised: &[(&str, Level)]) -> Fields {
    let is_guilty = line == fault.line;
    if is_guilty && !raised.contains(&(fault.code, fault.level)) {
        // The fault is in the expectation itself.
        return call;
    }
    let codes = |wanted| {
        let others =
            raised.iter().filter(|&&(code, level)| level == wanted && !(is_guilty && code == fault.code));
        others.map(|(code, _)| quoted(code)).collect::<Vec<_>>()
    };
    let warnings = codes(Level::Warning);
    let expect = Fields::default()
        .with_optional("error", codes(Level::Error).first())
        .with_optional("warning", (!warnings.is_empty()).then(|| listed(warnings)));
    call.with_optional("expect", (!expect.is_empty()).then_some(expect))
}
