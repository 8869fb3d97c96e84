//! Delta debugging: replays ever shorter scripts, and keeps each that still has the fault first.

use std::{collections::HashSet, iter, ops::Range};

use super::{
    bisect::remove_by_halves,
    extent,
    fields::Fields,
    judge::{Judge, Reproduction, Verdict},
    lists, mapping_arrays,
    script::{Call, Script},
};

/// How many times one attempt may also drop the calls that it has made fail.
const MAX_REPAIRS: usize = 3;

pub struct Search<F> {
    script: Script,
    judge: Judge,
    /// The guilty call, the earlier one, and what they need.
    pinned: HashSet<u64>,
    /// Is told of each replay, with its result if that is the best so far.
    on_replay: F,
    improvements: u64,
}

impl<F: FnMut(Option<Reproduction>)> Search<F> {
    /// `script` has the fault.
    pub fn new(script: Script, judge: Judge, on_replay: F) -> Self {
        let pinned = script.needed_by(judge.fault.earlier_line.into_iter().chain([judge.fault.line]));
        Self { script, judge, pinned, on_replay, improvements: 0 }
    }

    /// Goes on until no call can be removed or cut.
    pub fn run(mut self) {
        self.keep_neighbourhoods();
        // These two take few replays, and make those that follow quicker and fewer.
        self.remove_all_data();
        self.cut_call(self.judge.fault.line);
        loop {
            let before = self.improvements;
            self.remove_calls(|call| call.is_creation);
            self.remove_calls(|_| true);
            for line in self.lines(|_| true).into_iter().rev() {
                self.cut_call(line);
            }
            if self.improvements == before {
                return;
            }
        }
    }

    fn lines(&self, wanted: impl Fn(&Call) -> bool) -> Vec<u64> {
        self.script.calls.iter().filter(|call| wanted(call)).map(|call| call.line).collect()
    }

    /// Tries only the calls near the start and just before the two that the report names, in ever wider windows.
    /// A fault is usually set up there, and then a long trace is not replayed whole again.
    fn keep_neighbourhoods(&mut self) {
        let lines = self.lines(|_| true);
        let named = self.judge.fault.earlier_line.into_iter().chain([self.judge.fault.line]);
        let ends: Vec<_> = named.map(|named| lines.partition_point(|&line| line <= named)).collect();
        let widths = iter::successors(Some(64), |width| Some(width * 4));
        for width in widths.take_while(|width| width * 4 < lines.len()) {
            let windows = ends.iter().map(|&end| end.saturating_sub(width)..end).chain(iter::once(0..width));
            let kept = self.script.needed_by(windows.flat_map(|window| &lines[window]).copied());
            if self.attempt(self.script.without(&self.lines(|call| !kept.contains(&call.line)))) {
                return;
            }
        }
    }

    fn remove_all_data(&mut self) {
        let mut script = self.script.clone();
        for call in &mut script.calls {
            if let Some(fields) = lists::without_data(&call.fields()) {
                *call = call.with_fields(&fields).into();
            }
        }
        self.attempt(script);
    }

    fn remove_calls(&mut self, wanted: impl Fn(&Call) -> bool) {
        let lines = self.lines(|call| wanted(call) && !self.pinned.contains(&call.line));
        remove_by_halves(0..lines.len(), &mut |range: Range<usize>| {
            let shorter = self.script.without(&lines[range]);
            shorter.calls.len() == self.script.calls.len() || self.attempt(shorter)
        });
    }

    fn cut_call(&mut self, line: u64) {
        self.cut_with(line, |fields, _, attempt| lists::cut_data(fields, attempt));
        self.cut_with(line, |fields, _, attempt| lists::cut_entries(fields, attempt));
        self.cut_with(line, |fields, call, attempt| match &call.tiling {
            _ if fields.word("call").as_deref() == Some("update_tile_mappings") => {
                mapping_arrays::cut(fields, attempt)
            }
            Some(tiling) => extent::cut(fields, tiling, attempt),
            None => {}
        });
    }

    /// Lets `cut` try other fields for the call from `line`.
    fn cut_with(&mut self, line: u64, cut: impl FnOnce(&Fields, &Call, &mut dyn FnMut(Fields) -> bool)) {
        if let Some(call) = self.script.call(line).cloned() {
            cut(&call.fields(), &call, &mut |fields| {
                self.attempt(self.script.with(call.with_fields(&fields)))
            });
        }
    }

    /// Adopts the script if it has the fault first, if need be without the calls that now fail before it.
    fn attempt(&mut self, mut script: Script) -> bool {
        for _ in 0..=MAX_REPAIRS {
            let verdict = self.judge.verdict(&script);
            if let Verdict::Reproduces(reproduction) = verdict {
                (self.on_replay)(Some(*reproduction));
                (self.script, self.improvements) = (script, self.improvements + 1);
                return true;
            }
            (self.on_replay)(None);
            match verdict {
                Verdict::Breaks(lines) if !lines.iter().any(|line| self.pinned.contains(line)) => {
                    script = script.without(&lines)
                }
                _ => break,
            }
        }
        false
    }
}
