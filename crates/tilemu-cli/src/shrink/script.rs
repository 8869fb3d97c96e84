//! A trace as a list of calls, each knowing which earlier ones it cannot be read without.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use tilemu::Tiling;

use super::fields::Fields;

/// The fields that name a pool or a resource. The first that a call has names the one that its `box` is in.
const OBJECT_FIELDS: [&str; 7] = ["resource", "src", "dst", "buffer", "pool", "before", "after"];

/// One call, with any `part` lines joined to it.
#[derive(Clone, Debug)]
pub struct Call {
    /// Its line in the original trace.
    pub line: u64,
    pub is_creation: bool,
    /// That of the resource which it accesses.
    pub tiling: Option<Arc<Tiling>>,
    /// The lines that create its objects, begin its scope or signal its fence.
    needs: Vec<u64>,
    /// Whether a `fail_allocation` line goes just before it.
    is_made_to_fail: bool,
    /// With that line, and with `part` lines if the call is too long for one.
    text: String,
    line_count: u64,
}

impl Call {
    pub fn fields(&self) -> Fields {
        let mut lines: Vec<_> = self.text.lines().map(Fields::parse).collect();
        lines.pop().unwrap_or_default().joined_to(&lines)
    }

    pub fn with_fields(&self, fields: &Fields) -> Self {
        let injection = if self.is_made_to_fail { "{\"call\": \"fail_allocation\"}\n" } else { "" };
        let text = [injection, &fields.to_lines()].concat();
        Self {
            line_count: text.lines().count() as u64,
            text,
            tiling: self.tiling.clone(),
            needs: self.needs.clone(),
            ..*self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Script {
    header: String,
    /// In order of their lines.
    pub calls: Vec<Arc<Call>>,
}

impl Script {
    /// `calls` have their line numbers, `tilings` are by the line that creates the resource, and the `injected`
    /// lines are allocations that must fail.
    pub fn new(
        header: &Fields,
        calls: impl Iterator<Item = (u64, Fields)>,
        tilings: &HashMap<u64, Arc<Tiling>>,
        injected: &HashSet<u64>,
    ) -> Self {
        let mut names = Names::default();
        let calls = calls.map(|(line, fields)| {
            let name = fields.word("call").unwrap_or_default();
            let needs = names.needs_of(&name, &fields, line);
            let tiling = needs.first().and_then(|creation| tilings.get(creation)).cloned();
            let is_creation = name.starts_with("create_");
            let blank = Call {
                line,
                is_creation,
                tiling,
                needs,
                is_made_to_fail: injected.contains(&line),
                text: String::new(),
                line_count: 0,
            };
            Arc::new(blank.with_fields(&fields))
        });
        Self { header: format!("{header}\n"), calls: calls.collect() }
    }

    pub fn text(&self) -> String {
        [&self.header]
            .into_iter()
            .chain(self.calls.iter().map(|call| &call.text))
            .map(String::as_str)
            .collect()
    }

    pub fn line_count(&self) -> u64 {
        1 + self.calls.iter().map(|call| call.line_count).sum::<u64>()
    }

    /// For each line of [`text`](Self::text), counted from 1, its line in the original.
    pub fn original_lines(&self) -> Vec<u64> {
        let calls = self.calls.iter().flat_map(|call| (0..call.line_count).map(|_| call.line));
        [0, 0].into_iter().chain(calls).collect()
    }

    fn position(&self, line: u64) -> Option<usize> {
        self.calls.binary_search_by_key(&line, |call| call.line).ok()
    }

    pub fn call(&self, line: u64) -> Option<&Arc<Call>> {
        self.position(line).map(|nth| &self.calls[nth])
    }

    /// With `call` in place of the one from the same line.
    pub fn with(&self, call: Call) -> Self {
        let mut script = self.clone();
        if let Some(nth) = self.position(call.line) {
            script.calls[nth] = call.into();
        }
        script
    }

    /// Without the calls from these lines, and those that need them.
    pub fn without(&self, lines: &[u64]) -> Self {
        let mut removed: HashSet<_> = lines.iter().copied().collect();
        let kept = self.calls.iter().filter(|call| {
            if call.needs.iter().any(|line| removed.contains(line)) {
                removed.insert(call.line);
            }
            !removed.contains(&call.line)
        });
        Self { header: self.header.clone(), calls: kept.cloned().collect() }
    }

    /// These lines, and those that they need.
    pub fn needed_by(&self, lines: impl IntoIterator<Item = u64>) -> HashSet<u64> {
        let mut needed: HashSet<_> = lines.into_iter().collect();
        for call in self.calls.iter().rev() {
            if needed.contains(&call.line) {
                needed.extend(&call.needs);
            }
        }
        needed
    }
}

/// The line that each name in a trace stands for so far.
#[derive(Default)]
struct Names {
    objects: HashMap<String, u64>,
    scopes: Vec<(Option<String>, u64)>,
    /// The values that each fence was given.
    signals: HashMap<Option<String>, Vec<(u64, u64)>>,
}

impl Names {
    fn needs_of(&mut self, call: &str, fields: &Fields, line: u64) -> Vec<u64> {
        let (id, value) = (fields.word("id"), fields.get::<u64>("fence"));
        let mut needs: Vec<u64> = OBJECT_FIELDS
            .iter()
            .filter_map(|field| self.objects.get(&fields.word(field)?))
            .copied()
            .collect();
        match call {
            "release" | "set_label" => needs.extend(id.and_then(|id| self.objects.get(&id))),
            "begin_scope" => self.scopes.push((id, line)),
            "end_scope" => {
                let newest = self.scopes.iter().rposition(|(open, _)| id.is_none() || *open == id);
                needs.extend(newest.map(|nth| self.scopes.remove(nth).1));
            }
            "signal" => self.signals.entry(id).or_default().extend(value.map(|value| (value, line))),
            "wait" => needs.extend(self.signals.get(&id).zip(value).and_then(|(signals, value)| {
                Some(signals.get(signals.partition_point(|&(signalled, _)| signalled < value))?.1)
            })),
            _ if call.starts_with("create_") => self.objects.extend(id.map(|id| (id, line))),
            _ => {}
        }
        needs
    }
}
