//! Carries out one call on the state: check, then change.

mod commit;
mod copy;
mod mapping;
mod transfer;

use std::{collections::BTreeMap, sync::Arc};

pub(crate) use transfer::Extent;

use crate::{
    layout::Walk,
    report::{Call, Detail, Error, Finding, Level, Report, Result, Rule},
    rules::{self, Access, Accesses, Touch, WriteSource},
    state::Gpu,
    tile_pool::{Page, TileView},
    types::{ResourceId, TILE_BYTES, TileRegion},
};

/// One call in progress, with the device locked.
pub(crate) struct Engine<'a> {
    pub gpu: &'a mut Gpu,
    pub call: Arc<Call>,
    pub no_overwrite: bool,
    /// Logged if the call succeeds.
    pub warnings: Vec<Report>,
    /// Set once an access has been put to the rules.
    pub checked_access: bool,
}

impl<'a> Engine<'a> {
    pub fn new(gpu: &'a mut Gpu, call: Arc<Call>, no_overwrite: bool) -> Self {
        Self { gpu, call, no_overwrite, warnings: Vec::new(), checked_access: false }
    }

    /// The one path for every access: a read, a write, or a copy that is both.
    pub fn perform(
        &mut self,
        read: Option<&Access>,
        write: Option<(&Access, &dyn WriteSource)>,
    ) -> Result<()> {
        self.check_memory(read, write)?;
        let conflicts =
            write.map(|(access, supply)| rules::find_conflicts(self.gpu, access, supply)).unwrap_or_default();
        let work = Accesses {
            read,
            write: write.map(|(access, _)| access),
            conflicts: &conflicts,
            no_overwrite: self.no_overwrite,
        };
        self.checked_access |= work.read.or(work.write).is_some_and(|access| !access.touches.is_empty());
        self.warnings.extend(rules::judge(self.gpu, &self.call, work).map_err(Error::Rule)?);

        if let Some(access) = read {
            commit::read(self.gpu, &self.call, access);
        }
        if let Some((access, supply)) = write {
            commit::write(self.gpu, &self.call, access, supply, conflicts);
        }
        Ok(())
    }

    /// What a read sees through one touch. Bytes that a lowered rule would have forbidden are garbage.
    pub fn view(&self, resource: ResourceId, touch: &Touch) -> TileView {
        let mut view = self.gpu.view(resource, touch.tile(), touch.page());
        if let Some(page) = touch.page().map(|page| &self.gpu.memory[page])
            && let Some(used) = page.used.as_ref().filter(|_| !page.is_scratch)
        {
            view.contents
                .defined
                .remove(rules::unreadable_bytes(used, &self.gpu[resource], touch.tile()).ranges());
        }
        view
    }

    /// Reports a rule that is not about an access, at the level that it has for the finding's resource.
    fn raise(&mut self, rule: Rule, finding: Finding) -> Result<()> {
        let level = self.gpu.levels(&self.gpu[finding.resource.id])[rule];
        let report = Report::new(rule, level, &self.call, finding);
        match level {
            Level::Off => {}
            Level::Warning => self.warnings.push(report),
            Level::Error => return Err(Error::Rule(Box::new(report))),
        }
        Ok(())
    }

    /// The tiles of a region. `None` means that it is out of bounds, and the call is to be dropped.
    fn walk(&mut self, resource: ResourceId, region: TileRegion) -> Result<Option<Walk>> {
        let identity = self.gpu[resource].identity();
        let walk = region.walk(&identity.tiling);
        if walk.is_none() {
            let (start, size) = region.resolve(&identity.tiling);
            self.raise(Rule::RegionOutOfBounds, Finding::new(identity, Detail::RegionOutside(start, size)))?;
        }
        Ok(walk)
    }

    fn check_memory(&self, read: Option<&Access>, write: Option<(&Access, &dyn WriteSource)>) -> Result<()> {
        let reads = read.iter().flat_map(|access| &access.touches).map(|touch| (touch, None));
        let writes = write
            .iter()
            .flat_map(|&(access, supply)| access.touches.iter().map(move |touch| (touch, Some(supply))));
        let touches = reads.chain(writes);
        let accesses = read.into_iter().chain(write.map(|(access, _)| access));
        let tables: u64 = accesses.map(|access| commit::table_growth(self.gpu, access)).sum();
        let at_worst = tables + touches.clone().count() as u64 * (Page::USED_BYTES + TILE_BYTES);
        if self.gpu.check_budget(at_worst).is_ok() {
            return Ok(());
        }

        // Near the limit, count exactly: for each page, whether it will have to store its bytes.
        let mut will_store = BTreeMap::new();
        for (touch, supply) in touches {
            let Some(id) = touch.page() else { continue };
            let (span, used) = (touch.span(), self.gpu.memory[id].used.as_deref());
            let stays_a_fill = |supply: &dyn WriteSource| {
                supply
                    .fill(touch)
                    .is_some_and(|fill| used.is_none_or(|used| used.contents.absorbs(span, fill)))
            };
            *will_store.entry(id).or_default() |= !span.is_empty() && !supply.is_none_or(stays_a_fill);
        }
        let growth = will_store.into_iter().map(|(id, stores): (_, bool)| {
            (Page::USED_BYTES + u64::from(stores) * TILE_BYTES)
                .saturating_sub(self.gpu.memory[id].used_bytes())
        });
        Ok(self.gpu.check_budget(tables + growth.sum::<u64>())?)
    }
}
