//! Takes the elements under a layer of quads out of their pinned tiles.

use super::{
    mask::{LaneMask, RUN, shared_by_run},
    quads::{NO_SLOT, Quads},
};
use crate::{
    sampling::{pinned::PinnedTile, touched::TouchedTile},
    translate::prefetch,
    types::PAGE_BYTES,
};

/// What a fetch found besides elements.
#[derive(Default)]
pub(super) struct Oddities {
    /// For each corner, the lanes on a tile that reads as zero.
    pub null: [LaneMask; 4],
    /// The lanes on a tile that has undefined texels.
    pub undefined: LaneMask,
}

/// The first `CORNERS` corners of a layer of quads.
#[derive(Clone, Copy)]
pub(super) struct Fetch<'a, const N: usize, const CORNERS: usize> {
    pub quads: &'a Quads<N>,
    pub count: usize,
    pub tiles: &'a [TouchedTile],
}

impl<'a, const N: usize, const CORNERS: usize> Fetch<'a, N, CORNERS> {
    /// The bytes under a lane's quad, if they are stored in one tile and defined.
    #[inline(always)]
    fn stored(self, lane: usize) -> Option<&'a [u8; PAGE_BYTES as usize]> {
        self.tiles.get(self.quads.slot[lane] as usize)?.pinned.defined_contents()?.stored()?.first_chunk()
    }

    /// Starts to bring the quads into the cache.
    pub fn prefetch(self) {
        let (quads, count) = (self.quads, self.count.min(N));
        let fetch_ahead =
            |bytes: &[u8; PAGE_BYTES as usize], offset: u32| prefetch(&bytes[usize::from(offset as u16)]);
        // Neighbouring places share a tile and most of their cache lines, so one corner of each will do.
        if N > 1 && quads.slot[..count.min(4)].iter().all(|&slot| slot == quads.slot[0]) {
            let Some(bytes) = self.stored(0) else { return };
            return quads.offset[CORNERS - 1][..count].iter().for_each(|&offset| fetch_ahead(bytes, offset));
        }
        for lane in 0..count {
            let Some(bytes) = self.stored(lane) else { continue };
            (0..CORNERS).for_each(|corner| fetch_ahead(bytes, quads.offset[corner][lane]));
        }
    }

    /// Gives `take` each corner, lane, slot and element. Any other element is left as it was.
    #[inline(always)]
    pub fn run<const BYTES: usize>(self, mut take: impl FnMut(usize, usize, u32, &[u8; BYTES])) -> Oddities {
        let mut oddities = Oddities::default();
        let count = self.count.min(N);
        let element = |bytes: &'a [u8; PAGE_BYTES as usize], corner: usize, lane: usize| {
            &bytes.as_chunks().0[usize::from(self.quads.offset[corner][lane] as u16) / BYTES]
        };
        for first in (0..N).step_by(RUN).take_while(|&first| first < count) {
            if let Some(bytes) =
                shared_by_run(&self.quads.slot[..count], first).and_then(|_| self.stored(first))
            {
                for lane in (first..N).take(RUN) {
                    (0..CORNERS).for_each(|corner| {
                        take(corner, lane, self.quads.slot[first], element(bytes, corner, lane))
                    });
                }
                continue;
            }
            for lane in first..count.min(first + RUN) {
                if let Some(bytes) = self.stored(lane) {
                    (0..CORNERS).for_each(|corner| {
                        take(corner, lane, self.quads.slot[lane], element(bytes, corner, lane))
                    });
                } else if self.quads.slot[lane] != NO_SLOT {
                    let elements = self.singly(lane, &mut oddities);
                    (0..CORNERS).for_each(|corner| {
                        take(corner, lane, self.quads.slots(lane)[corner], &elements[corner])
                    });
                }
            }
        }
        oddities
    }

    /// For a quad that straddles tiles, or whose tile's bytes are not stored.
    #[inline(never)]
    fn singly<const BYTES: usize>(self, lane: usize, oddities: &mut Oddities) -> [[u8; BYTES]; CORNERS] {
        let (slots, mut elements) = (self.quads.slots(lane), [[0; BYTES]; CORNERS]);
        for (corner, element) in elements.iter_mut().enumerate() {
            let (pinned, offset) =
                (&self.tiles[slots[corner] as usize].pinned, self.quads.offset[corner][lane]);
            match pinned.defined_contents().map(|contents| (contents, contents.period())) {
                Some((_, Some(bytes))) => {
                    *element = bytes.as_chunks().0[(offset as usize & (bytes.len() - 1)) / BYTES]
                }
                Some((contents, None)) => contents.read(offset, element),
                None if matches!(pinned, PinnedTile::Null) => oddities.null[corner].insert(lane),
                None => oddities.undefined.insert(lane),
            }
        }
        elements
    }
}
