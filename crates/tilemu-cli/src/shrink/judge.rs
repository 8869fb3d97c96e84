//! Replays a script, and says whether it still has the fault first.

use tilemu::trace::{Replay, ReplayOptions};

use super::{fault::Fault, script::Script};
use crate::outcome::{Finding, Occurrence};

/// A script that has the fault, and the report that it gives.
pub struct Reproduction {
    pub script: Script,
    pub finding: Finding,
}

pub enum Verdict {
    Reproduces(Box<Reproduction>),
    /// The calls from these earlier lines have faults that they did not have before.
    Breaks(Vec<u64>),
    Loses,
}

pub struct Judge {
    pub fault: Fault,
    /// Whether the guilty line may have another fault before this one. Only a failed expectation can.
    pub may_come_second: bool,
}

impl Judge {
    pub fn verdict(&self, script: &Script) -> Verdict {
        let (text, original_lines) = (script.text(), script.original_lines());
        let original_line = |line: u64| original_lines[line as usize];
        let Ok(replay) = Replay::new(text.as_bytes(), ReplayOptions::new()) else { return Verdict::Loses };
        let (mut broken, mut frame) = (Vec::new(), 0);
        for step in replay.map_while(Result::ok) {
            let line = original_line(step.line());
            let mut unexpected = Occurrence::all_of(&step).filter(|occurrence| !occurrence.is_expected());
            if line != self.fault.line {
                broken.extend(unexpected.next().map(|_| line));
                frame += u64::from(step.ends_frame());
                continue;
            }
            if !broken.is_empty() {
                return Verdict::Breaks(broken);
            }
            let is_same = |&occurrence: &_| Fault::of(occurrence, &step, original_line) == self.fault;
            let same = if self.may_come_second {
                unexpected.find(is_same)
            } else {
                unexpected.next().filter(is_same)
            };
            if let Some(same) = same {
                let finding = Finding::new(same, &step, frame);
                return Verdict::Reproduces(Box::new(Reproduction { script: script.clone(), finding }));
            }
        }
        Verdict::Loses
    }
}
