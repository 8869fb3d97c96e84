//! The model of the rules that judge an access.

use std::ops::Range;

use tilemu::{Level, Rule, Tier};

use crate::{
    shape::Run,
    state::{Model, OPAQUE, PageId, PastAccess, Stop, TileId, UNDEFINED},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Read,
    TileCopyOut,
    CopySource,
    /// An update or a copy.
    Copy,
    Clear,
    Render,
    ShaderWrite,
}

#[derive(Clone, Copy)]
pub enum Extent {
    Tiles,
    Box { subresource: usize },
    Everything,
}

/// What one call does through one resource.
pub struct Access {
    pub resource: usize,
    pub kind: Kind,
    pub extent: Extent,
    pub runs: Vec<Run>,
}

impl Access {
    pub fn is_write(&self) -> bool {
        !matches!(self.kind, Kind::Read | Kind::TileCopyOut | Kind::CopySource)
    }

    pub fn length(&self) -> usize {
        self.runs.last().map_or(0, |run| run.place().end)
    }

    /// The tiles whose bytes it touches.
    pub fn tiles(&self) -> Vec<TileId> {
        let mut tiles = Vec::new();
        for run in &self.runs {
            if !tiles.contains(&(self.resource, run.tile)) {
                tiles.push((self.resource, run.tile));
            }
        }
        tiles
    }

    pub fn bytes_in(&self, (_, tile): TileId) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().filter(move |run| run.tile == tile).map(|run| run.bytes.clone())
    }
}

impl Model {
    /// All of the tail, if the access touches any of it.
    pub fn tail_reached(&self, access: &Access) -> Vec<TileId> {
        let tail = self.shape(access.resource).tail();
        let is_reached = access.runs.iter().any(|run| tail.contains(&run.tile));
        tail.into_iter().filter(|_| is_reached).map(|tile| (access.resource, tile)).collect()
    }

    /// The tiles that count as touched.
    fn reach(&self, access: &Access) -> Vec<TileId> {
        [access.tiles(), self.tail_reached(access)].concat()
    }

    /// The memory behind a tile, if the rules about contents, aliases and barriers hold on it.
    pub fn judged_page(&self, tile: TileId) -> Option<PageId> {
        self.memory(tile).filter(|&page| !self.page(page).is_scratch)
    }

    pub fn judge_residency(&mut self, access: &Access) {
        let (resource, is_tier_1) = (access.resource, self.options.tier == Tier::One);
        let tail = self.shape(resource).tail();
        let mapped = tail.iter().filter(|&&tile| self.tile((resource, tile)).page.is_some()).count();
        if !access.runs.is_empty() && 0 < mapped && mapped < tail.len() {
            self.broken.insert((Rule::PartialMipTail, resource));
        }
        for tile in self.reach(access) {
            let is_buffer = self.desc(resource).is_buffer();
            let rule = match self.tile(tile).page {
                None if is_tier_1 => Rule::NullAccess,
                Some(page) if self.is_released_heap(page) => Rule::ReleasedHeapAccess,
                Some(page) if is_tier_1 && self.page(page).last_mapped_for_buffer != is_buffer => {
                    Rule::BufferTextureSwitch
                }
                _ => continue,
            };
            self.broken.insert((rule, resource));
        }
    }

    /// The rules of order that an access through one tile breaks.
    fn ordering_faults(&self, tile: TileId, is_write: bool) -> Vec<Rule> {
        let Some(page) = self.judged_page(tile) else { return Vec::new() };
        let (resource, subresource) = (tile.0, self.shape(tile.0).tiles[tile.1].subresource);
        let fault = |past: &PastAccess| {
            let conflicts =
                (past.is_write || is_write) && (past.resource, past.subresource) != (resource, subresource);
            let has_barrier = self.barriers.iter().any(|barrier| {
                barrier.time > past.time
                    && barrier.before.is_none_or(|before| before == past.resource)
                    && barrier.after.is_none_or(|after| after == resource)
            });
            if !conflicts || has_barrier || past.time <= self.finished {
                None
            } else if is_write && self.tile(tile).mapping_waits && self.tile(tile).mapped_at > past.time {
                Some(Rule::UnorderedRecycle)
            } else if past.resource == resource {
                Some(Rule::MissingSubresourceBarrier)
            } else {
                Some(Rule::MissingBarrier)
            }
        };
        self.page(page).accesses.iter().filter_map(fault).collect()
    }

    pub fn judge_order(&mut self, access: &Access, exempt: &[PageId]) {
        for tile in self.reach(access) {
            let Some(page) = self.judged_page(tile) else { continue };
            let mut rules = self.ordering_faults(tile, access.is_write());
            rules.retain(|_| !exempt.contains(&page));
            let is_in_use = self.page(page).accesses.iter().any(|past| past.time > self.finished);
            if self.no_overwrite && access.kind == Kind::Copy && is_in_use {
                rules.push(Rule::NoOverwriteHazard);
            }
            self.broken.extend(rules.into_iter().map(|rule| (rule, access.resource)));
        }
    }

    /// Whether what its page holds makes sense through this tile's layout.
    pub fn shares_layout(&self, tile: TileId, page: PageId) -> Result<bool, Stop> {
        let page = self.page(page);
        let Some(writer) = page.last_writer else { return Ok(true) };
        let [(ours, our_place), (theirs, their_place)] = [tile, writer]
            .map(|(resource, tile)| (self.desc(resource), self.shape(resource).tail_position(tile)));
        if ours.is_buffer() && theirs.is_buffer()
            || (our_place, their_place) == (None, None) && ours.shares_data_with(&theirs)
            || our_place == their_place && ours == theirs
        {
            return Ok(true);
        }
        if page.bytes.states.contains(&OPAQUE) {
            return Err(Stop::Unpredictable);
        }
        Ok(page.is_zero() && !page.holds_rendered_data()
            || ours.shares_data_with(&theirs) && page.is_solid(ours.sample_bytes()))
    }

    /// The bytes of a tile that an access uses, without the padding of a tile copy.
    pub fn used_bytes(&self, access: &Access, tile: TileId) -> Vec<Range<usize>> {
        let shape = self.shape(access.resource);
        match access.extent {
            Extent::Tiles => shape.real_bytes(tile.1, shape.tiles[tile.1].subresource as usize),
            _ => access.bytes_in(tile).collect(),
        }
    }

    /// The rules of contents and aliases that a read through one tile breaks.
    fn read_faults(&self, access: &Access, tile: TileId) -> Result<Vec<Rule>, Stop> {
        let Some(id) = self.judged_page(tile) else { return Ok(Vec::new()) };
        let (page, used, mut rules) = (self.page(id), self.used_bytes(access, tile), Vec::new());
        let touches = |mask: &[u8], value| used.iter().any(|bytes| mask[bytes.clone()].contains(&value));
        let others: Vec<_> =
            page.authors.iter().filter(|author| author.tile != tile && touches(&author.mask, 1)).collect();
        if others.iter().any(|author| author.rendered) {
            rules.push(Rule::RenderedAlias);
        }
        if !self.shares_layout(tile, id)? {
            rules.push(Rule::IncompatibleAlias);
        }
        match access.kind {
            Kind::Read if touches(&page.bytes.states, UNDEFINED) => rules.push(Rule::UndefinedContents),
            Kind::TileCopyOut if touches(&page.bytes.states, UNDEFINED) => rules.push(Rule::UndefinedCopy),
            _ => {}
        }
        if others.iter().any(|author| author.time < self.tile(tile).mapped_at) {
            if page.bytes.states.contains(&OPAQUE) {
                return Err(Stop::Unpredictable);
            }
            rules.extend((!page.is_zero()).then_some(Rule::RecycledTileRead));
        }
        Ok(rules)
    }

    pub fn judge_contents(&mut self, access: &Access) -> Result<(), Stop> {
        for tile in access.tiles() {
            let rules = self.read_faults(access, tile)?;
            self.broken.extend(rules.into_iter().map(|rule| (rule, access.resource)));
        }
        Ok(())
    }

    pub fn judge_render(&mut self, access: &Access) {
        let (Kind::Render, Extent::Box { subresource }) = (access.kind, access.extent) else { return };
        for tile in access.tiles() {
            let real = self.shape(access.resource).real_bytes(tile.1, subresource);
            if self.judged_page(tile).is_some()
                && real.into_iter().any(|bytes| self.tile(tile).covered[bytes].contains(&0))
            {
                self.broken.insert((Rule::StaleRenderTarget, access.resource));
            }
        }
    }

    /// Enters an accepted access in the history of each page that it reaches.
    pub fn remember(&mut self, access: &Access) {
        let (is_write, time) = (access.is_write(), self.now);
        for tile @ (resource, index) in self.reach(access) {
            let is_off = self.level(Rule::NoOverwriteHazard, resource) == Level::Off;
            let used = &mut self.resources[resource].tiles[index];
            (used.used_at, used.used_unwatched) = (time, is_off);
            let Some(page) = self.memory(tile) else { continue };
            let subresource = self.shape(resource).tiles[index].subresource;
            let accesses = &mut self.page_mut(page).accesses;
            // A write replaces all that came before its call, and a read only an earlier one like it.
            accesses.retain(|past| match is_write {
                true => past.is_write && past.time == time,
                false => past.is_write || (past.resource, past.subresource) != (resource, subresource),
            });
            accesses.push(PastAccess { resource, subresource, is_write, time });
        }
    }
}
