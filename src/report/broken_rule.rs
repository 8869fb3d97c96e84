//! One report.

use std::{fmt, sync::Arc};

use super::{
    call::Call,
    finding::Finding,
    history::history,
    level::Level,
    names::{NamedPoolTile, ResourceTile},
    rule::Rule,
    text,
};
use crate::types::{PoolTile, ResourceId};

/// One broken rule. Tests match on its fields; people read its `Display`:
///
/// ```text
/// error[null-access]: read of unmapped tile (3, 7) of mip 2 of "terrain"
///   at src/render.rs:212, frame 311
///   unmapped at src/evict.rs:88, frame 309; until then it was tile 41 of "pool"
///   on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
///   help: map unused tiles to one zeroed dummy tile instead of NULL
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Report {
    rule: Rule,
    level: Level,
    call: Arc<Call>,
    pub(crate) finding: Finding,
    /// A line that only the command can add, such as how a filter came to reach the tile.
    pub(crate) context: Option<String>,
    pub(super) count: u64,
}

impl Report {
    pub(crate) fn new(rule: Rule, level: Level, call: &Arc<Call>, finding: Finding) -> Self {
        Self { rule, level, call: call.clone(), finding, context: None, count: 1 }
    }

    /// The rule that was broken.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether it failed the call or only warned.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The guilty call.
    pub fn call(&self) -> &Call {
        &self.call
    }

    /// The earlier call that set the fault up, if there is one. Where the fault follows from a call that failed
    /// and so did nothing, it is that call.
    pub fn earlier_call(&self) -> Option<&Call> {
        self.finding.dropped.as_ref().map(|(call, _)| &**call).or(self.finding.earlier.as_deref())
    }

    /// The resource through which the rule was broken. A rejected call may have none, and then the id is 0 and the
    /// label is empty.
    pub fn resource(&self) -> ResourceId {
        self.finding.resource.id
    }

    /// That resource's label.
    pub fn label(&self) -> &str {
        &self.finding.resource.label
    }

    /// The first tile at fault. A region that is out of bounds has none.
    pub fn tile(&self) -> Option<ResourceTile> {
        self.finding.resource_tile()
    }

    /// The pool tile behind it, if it is mapped.
    pub fn pool_tile(&self) -> Option<PoolTile> {
        self.finding
            .pool_tile
            .as_ref()
            .filter(|_| self.finding.resource.tiling.desc.is_tiled())
            .map(NamedPoolTile::id)
    }

    /// The other side of a fault that takes two tiles.
    pub fn other_tile(&self) -> Option<&ResourceTile> {
        self.finding.other.as_ref()
    }

    /// How many times this rule was broken at this site through this resource.
    /// Everything else in the report is from the first time.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// What happened, in one line.
    pub fn message(&self) -> String {
        text::message(&self.call, &self.finding)
    }

    /// How it came about, a line each.
    pub fn notes(&self) -> Vec<String> {
        self.context.iter().cloned().chain(history(&self.finding)).collect()
    }

    /// The smallest fix.
    pub fn help(&self) -> String {
        text::specific_help(&self.finding).unwrap_or_else(|| self.rule.fix().into())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}\n  at {}", self.level, self.rule, self.message(), self.call)?;
        if self.count > 1 {
            write!(f, " ({} times in all)", self.count)?;
        }
        self.notes().iter().try_for_each(|note| write!(f, "\n  {note}"))?;
        write!(f, "\n  {} ({})\n  help: {}", self.rule.consequence(), self.rule.source(), self.help())
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Report {}
