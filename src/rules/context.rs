//! What a check is given, and how it words what it finds.

use std::{cell::Cell, sync::Arc};

use super::access::{Access, Role, SourcedWrite, Touch};
use crate::{
    report::{Call, Detail, Finding, Level, LevelOverrides, Levels, Report, Rule},
    state::Gpu,
    tile_pool::{ByteSet, Page, PageId, PastAccess, UsedPage},
    tiled_resource::TiledResource,
    types::Span,
};

/// A rule that a call breaks.
pub(crate) struct Violation {
    pub rule: Rule,
    pub finding: Box<Finding>,
}

impl Violation {
    pub(super) fn new(rule: Rule, finding: Finding) -> Self {
        Self { rule, finding: Box::new(finding) }
    }

    /// The level that the rule has for the finding's resource.
    pub fn level(&self, gpu: &Gpu) -> Level {
        gpu.resource(self.finding.resource.id)
            .map_or_else(|| gpu.levels_with(&LevelOverrides::default()), |resource| gpu.levels(resource))
            [self.rule]
    }

    pub fn report(self, level: Level, call: &Arc<Call>) -> Report {
        Report::new(self.rule, level, call, *self.finding)
    }
}

/// Bytes of one page that a call leaves undefined by writing them twice.
#[derive(Debug)]
pub(crate) struct Conflict<'a> {
    /// The write, and its touch, that the page's history blames.
    pub access: &'a Access,
    pub touch: Touch,
    pub page: PageId,
    pub bytes: ByteSet,
    /// The two tiles for a report. `None` if they differ only in padding, or where one is undefined.
    pub culprits: Option<[(&'a Access, u32); 2]>,
}

/// All that one call does to memory.
#[derive(Clone, Copy, Default)]
pub(crate) struct Accesses<'a> {
    /// Any number, on any resources. Within one rule, the first access to break it is the one reported.
    pub all: &'a [&'a Access],
    /// The writes among them, with their bytes.
    pub writes: &'a [SourcedWrite<'a>],
    pub conflicts: &'a [Conflict<'a>],
    pub no_overwrite: bool,
}

/// One access, and everything that a rule may look at.
pub(super) struct RuleContext<'a> {
    pub gpu: &'a Gpu,
    pub call: Accesses<'a>,
    pub access: &'a Access,
    pub resource: &'a TiledResource,
    pub levels: Levels,
    /// Set once one barrier rule has found every earlier access ordered, so that the other need not look.
    pub is_known_ordered: Cell<bool>,
}

impl<'a> RuleContext<'a> {
    pub fn page(&self, touch: &Touch) -> Option<&'a Page> {
        touch.page().map(|page| &self.gpu.memory[page])
    }

    /// The touches on which the rules about contents, aliases and barriers are judged.
    pub fn on_tracked_pages(&self) -> impl Iterator<Item = (&'a Touch, &'a Page)> {
        let mapped = self.access.touches.iter().filter_map(|touch| Some((touch, self.page(touch)?)));
        mapped.filter(|(_, page)| page.is_tracked())
    }

    /// Those of them whose page has been accessed before.
    pub fn on_used_pages(&self) -> impl Iterator<Item = (&'a Touch, &'a UsedPage)> {
        self.on_tracked_pages().filter_map(|(touch, page)| Some((touch, page.used.as_deref()?)))
    }

    pub fn finding(&self, tile: u32, detail: Detail) -> Finding {
        Finding { writes: self.access.role.writes(), ..finding_at(self.gpu, self.resource, tile, detail) }
    }

    /// A finding that names an earlier access too.
    pub fn clash(&self, touch: &Touch, earlier: &PastAccess, detail: Detail) -> Finding {
        naming(earlier, self.finding(touch.tile(), detail))
    }
}

/// The bytes that a read takes from one tracked page.
pub(super) struct TileRead<'a> {
    pub gpu: &'a Gpu,
    pub resource: &'a TiledResource,
    pub role: Role,
    pub has_padding: bool,
    pub touch: &'a Touch,
    pub page: &'a Page,
}

impl<'a> TileRead<'a> {
    /// The bytes, without any padding past the mip's edge.
    pub fn span(&self) -> Span {
        if self.has_padding { self.resource.tiling().real_span(self.touch.tile()) } else { self.touch.span() }
    }

    pub fn used(&self) -> Option<&'a UsedPage> {
        self.page.used.as_deref()
    }

    pub fn finding(&self, detail: Detail) -> Finding {
        finding_at(self.gpu, self.resource, self.touch.tile(), detail)
    }

    /// A finding that names an earlier access too.
    pub fn clash(&self, earlier: &PastAccess, detail: Detail) -> Finding {
        naming(earlier, self.finding(detail))
    }
}

/// A finding about one tile, with the pool tile behind it.
pub(super) fn finding_at(gpu: &Gpu, resource: &TiledResource, tile: u32, detail: Detail) -> Finding {
    let pool_tile = gpu.pool_tile(resource.id(), tile);
    Finding { tile: Some(tile), pool_tile, ..Finding::new(resource.identity(), detail) }
}

fn naming(earlier: &PastAccess, finding: Finding) -> Finding {
    finding.after(&earlier.call).with_other(earlier.resource_tile())
}
