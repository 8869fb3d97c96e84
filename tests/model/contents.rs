//! The model of reads, writes and copies: judged first, then carried out.

use std::ops::Range;

use tilemu::{Rule, Tier};

use crate::{
    access::{Access, Kind},
    call::{Payload, UNSPECIFIED_TILE},
    shape::{Run, TILE},
    state::{Author, Bytes, KNOWN, Model, OPAQUE, PageId, Stop, TileId, UNDEFINED},
};

static ZEROS: [u8; TILE] = [0; TILE];
static ONES: [u8; TILE] = [1; TILE];

/// What one call writes to one page, through any number of tiles.
struct Staged {
    page: PageId,
    tiles: Vec<TileId>,
    bytes: Bytes,
    written: Vec<u8>,
    /// The bytes that are left undefined for being written twice.
    spoilt: Vec<Range<usize>>,
}

impl Model {
    pub fn read(&mut self, access: &Access) -> Result<Bytes, Stop> {
        self.judge_residency(access);
        self.judge_order(access, &[]);
        self.judge_contents(access)?;
        self.verdict()?;
        let bytes = self.gather(access)?;
        self.remember(access);
        Ok(bytes)
    }

    pub fn write(&mut self, access: &Access, payload: Payload) -> Result<(), Stop> {
        let mut bytes = Bytes::new(access.length(), KNOWN);
        if payload == Payload::Unspecified {
            for run in &access.runs {
                bytes.values[run.place()].copy_from_slice(&UNSPECIFIED_TILE[run.bytes.clone()]);
            }
        } else {
            bytes.values = payload.spelled_out(access.length());
        }
        self.judge_residency(access);
        self.judge_order(access, &[]);
        self.judge_render(access);
        let staged = self.stage(access, &bytes)?;
        self.verdict()?;
        self.commit(access, &bytes, staged)
    }

    pub fn copy(&mut self, to: &Access, from: &Access) -> Result<(), Stop> {
        let in_place = self.pages_in_place(to, from);
        self.judge_overlap(to, from);
        for side in [from, to] {
            self.judge_residency(side);
            self.judge_order(side, &in_place);
        }
        self.judge_contents(from)?;
        let bytes = self.gather(from)?;
        let staged = self.stage(to, &bytes)?;
        self.verdict()?;
        self.check_layouts_are_predictable(to)?;
        self.remember(from);
        self.commit(to, &bytes, staged)
    }

    /// The bytes of a written run, less those of a target that the copy puts back where they were.
    fn moved(&self, run: &Run, to: &Access, from: &Access) -> impl Iterator<Item = usize> {
        let page = self.tile((to.resource, run.tile)).page;
        let keeps_offsets = |source: &&Run| {
            source.bytes.start + run.position == run.bytes.start + source.position
                && source.bytes.start < run.bytes.end
                && run.bytes.start < source.bytes.end
                && self.tile((from.resource, source.tile)).page == page
                && self.desc(from.resource).is_target()
        };
        let kept: Vec<_> = from.runs.iter().filter(keeps_offsets).map(|source| &source.bytes).collect();
        run.bytes.clone().filter(move |byte| !kept.iter().any(|kept| kept.contains(byte)))
    }

    /// The pages on which a target's bytes are only copied onto themselves.
    fn pages_in_place(&self, to: &Access, from: &Access) -> Vec<PageId> {
        let stays_put = |run: &Run| self.moved(run, to, from).next().is_none();
        let pages = |side: &Access, tiles: Vec<TileId>| -> Vec<_> {
            tiles.into_iter().filter_map(|(_, tile)| self.tile((side.resource, tile)).page).collect()
        };
        let (read, mut in_place) = (pages(from, from.tiles()), pages(to, to.tiles()));
        let only_stays = |&page: &PageId| {
            to.runs.iter().filter(|run| self.tile((to.resource, run.tile)).page == Some(page)).all(stays_put)
        };
        in_place.retain(|page| read.contains(page) && only_stays(page));
        if !in_place.is_empty() {
            // The rest of a tail that both sides share goes with the part that is copied.
            let [ours, theirs] = [to, from].map(|side| pages(side, self.tail_reached(side)));
            in_place.extend(ours.into_iter().filter(|page| theirs.contains(page) && only_stays(page)));
        }
        in_place
    }

    fn judge_overlap(&mut self, to: &Access, from: &Access) {
        for source in from.tiles() {
            let Some(page) = self.judged_page(source) else {
                continue;
            };
            let mut read = vec![0; TILE];
            from.bytes_in(source).for_each(|bytes| mark(&mut read, bytes, &ONES));
            let is_alias = |tile| tile != source && self.memory(tile) == Some(page);
            let mut aliased = to.runs.iter().filter(|run| is_alias((to.resource, run.tile)));
            if aliased.any(|run| self.moved(run, to, from).any(|byte| read[byte] == 1)) {
                self.broken.insert((Rule::OverlappingCopy, to.resource));
            }
        }
    }

    /// What a read through a tile sees. Bytes that the rules of aliases forbid to it are undefined.
    fn view(&self, tile: TileId) -> Result<Bytes, Stop> {
        Ok(match self.memory(tile) {
            None if self.tile(tile).page.is_none() && self.options.tier == Tier::Two => {
                Bytes::new(TILE, KNOWN)
            }
            Some(page) if self.page(page).is_scratch => Bytes::new(TILE, OPAQUE),
            Some(page) if self.shares_layout(tile, page)? => {
                let (page, mut bytes) = (self.page(page), self.page(page).bytes.clone());
                for author in page.authors.iter().filter(|author| author.rendered && author.tile != tile) {
                    for byte in (0..TILE).filter(|&byte| author.mask[byte] == 1) {
                        bytes.states[byte] = UNDEFINED;
                    }
                }
                bytes
            }
            _ => Bytes::new(TILE, UNDEFINED),
        })
    }

    fn gather(&self, access: &Access) -> Result<Bytes, Stop> {
        let mut seen = Bytes::new(access.length(), UNDEFINED);
        for tile in access.tiles() {
            let view = self.view(tile)?;
            for run in access.runs.iter().filter(|run| run.tile == tile.1) {
                seen.values[run.place()].copy_from_slice(&view.values[run.bytes.clone()]);
                seen.states[run.place()].copy_from_slice(&view.states[run.bytes.clone()]);
            }
        }
        Ok(seen)
    }

    /// Works out what each page is to receive, and finds the duplicate writes.
    fn stage(&mut self, access: &Access, data: &Bytes) -> Result<Vec<Staged>, Stop> {
        let (mut pages, texel) = (Vec::<Staged>::new(), self.desc(access.resource).sample_bytes());
        for tile in access.tiles() {
            let Some(page) = self.judged_page(tile) else { continue };
            if pages.iter().all(|staged| staged.page != page) {
                let (bytes, written) = (Bytes::new(TILE, UNDEFINED), vec![0; TILE]);
                pages.push(Staged { page, tiles: Vec::new(), bytes, written, spoilt: Vec::new() });
            }
            let staged = pages.iter_mut().find(|staged| staged.page == page).unwrap();
            staged.tiles.push(tile);
            let mut clashes = Vec::new();
            for run in access.runs.iter().filter(|run| run.tile == tile.1) {
                clashes.extend(staged.receive(run, data, texel)?);
            }
            let mut is_duplicate = access.kind == Kind::Render && staged.tiles.len() > 1;
            if is_duplicate {
                staged.spoilt = staged.tiles.iter().flat_map(|&tile| access.bytes_in(tile)).collect();
            } else if !clashes.is_empty() {
                let mut real = vec![0; TILE];
                let used = staged.tiles.iter().flat_map(|&tile| self.used_bytes(access, tile));
                used.for_each(|bytes| mark(&mut real, bytes, &ONES));
                is_duplicate = clashes.iter().any(|&byte| real[byte] == 1);
            }
            if is_duplicate {
                self.broken.insert((Rule::DuplicateWrite, access.resource));
            }
        }
        Ok(pages)
    }

    fn check_layouts_are_predictable(&self, access: &Access) -> Result<(), Stop> {
        for tile in access.tiles() {
            self.judged_page(tile).map(|page| self.shares_layout(tile, page)).transpose()?;
        }
        Ok(())
    }

    fn commit(&mut self, access: &Access, data: &Bytes, pages: Vec<Staged>) -> Result<(), Stop> {
        self.check_layouts_are_predictable(access)?;
        for staged in pages {
            for &tile in &staged.tiles {
                self.write_through(tile, staged.page, access, data)?;
            }
            for bytes in staged.spoilt {
                mark(&mut self.page_mut(staged.page).bytes.states, bytes, &ZEROS);
            }
            for (other, tile) in self.mappings_of(staged.page) {
                if other != access.resource {
                    self.resources[other].tiles[tile].covered = vec![0; TILE];
                }
            }
        }
        self.remember(access);
        Ok(())
    }

    fn write_through(&mut self, tile: TileId, id: PageId, access: &Access, data: &Bytes) -> Result<(), Stop> {
        let keeps_the_rest = self.shares_layout(tile, id)? || self.page(id).is_zero();
        let (time, rendered, page) = (self.now, access.kind == Kind::Render, self.page_mut(id));
        if !keeps_the_rest {
            page.bytes = Bytes::new(TILE, UNDEFINED);
            page.authors.clear();
        }
        page.last_writer = Some(tile);
        let earlier =
            page.authors.iter().position(|author| (author.tile, author.rendered) == (tile, rendered));
        let mut mask = earlier.map_or_else(|| vec![0; TILE], |nth| page.authors.remove(nth).mask);
        for run in access.runs.iter().filter(|run| run.tile == tile.1) {
            page.bytes.values[run.bytes.clone()].copy_from_slice(&data.values[run.place()]);
            page.bytes.states[run.bytes.clone()].copy_from_slice(&data.states[run.place()]);
            page.authors.iter_mut().for_each(|other| mark(&mut other.mask, run.bytes.clone(), &ZEROS));
            mark(&mut mask, run.bytes.clone(), &ONES);
        }
        page.authors.push(Author { tile, rendered, time, mask });
        if matches!(access.kind, Kind::Copy | Kind::Clear) {
            access
                .bytes_in(tile)
                .for_each(|bytes| mark(&mut self.resources[tile.0].tiles[tile.1].covered, bytes, &ONES));
        }
        Ok(())
    }
}

impl Staged {
    /// Takes one run, and returns the first byte of each texel that it gives a second value.
    fn receive(&mut self, run: &Run, data: &Bytes, texel: usize) -> Result<Vec<usize>, Stop> {
        let (values, states) = (&data.values[run.place()], &data.states[run.place()]);
        let (old_values, old_states) =
            (&mut self.bytes.values[run.bytes.clone()], &mut self.bytes.states[run.bytes.clone()]);
        let (written, mut clashes) = (&self.written[run.bytes.clone()], Vec::new());
        if written.contains(&1) && (states.contains(&OPAQUE) || old_states.contains(&OPAQUE)) {
            return Err(Stop::Unpredictable);
        }
        if written.contains(&1) && (old_values != values || old_states != states) {
            for first in (0..values.len()).step_by(texel).filter(|&first| written[first] == 1) {
                let are_known = old_states[first] == KNOWN && states[first] == KNOWN;
                if !are_known || old_values[first..first + texel] != values[first..first + texel] {
                    let byte = run.bytes.start + first;
                    self.spoilt.push(byte..byte + texel);
                    clashes.extend(are_known.then_some(byte));
                }
            }
        }
        old_values.copy_from_slice(values);
        old_states.copy_from_slice(states);
        mark(&mut self.written, run.bytes.clone(), &ONES);
        Ok(clashes)
    }
}

/// Copies the same bytes of one tile-sized array to another.
fn mark(to: &mut [u8], bytes: Range<usize>, from: &[u8]) {
    to[bytes.clone()].copy_from_slice(&from[bytes]);
}
