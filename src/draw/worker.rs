//! One thread's share of a draw.

use std::fmt;

use super::{
    bindings::Bindings,
    bytes::ByteWork,
    evidence::{Evidence, Faults},
    terms::{Fetched, Origin, Position, Reach, Slot, Suspect, ViewSlot},
    texels::{Lanes, ViewTiles, ViewWork, check_room},
};
use crate::{
    report::{Error, Result},
    sampling::{Load, Sample, Sampler},
};

/// One thread's access to what a [`Draw`](super::Draw) has bound. It locks the device only to look up a tile that
/// it has not met before, or bad texels, and its memory follows the tiles that it touches.
///
/// It sees each resource as it was before the draw, with its own writes on top. Two workers must not write the
/// same byte.
pub struct Worker<'a> {
    bindings: &'a Bindings<'a>,
    views: Vec<ViewWork<'a>>,
    resources: Vec<ByteWork>,
    evidence: Evidence,
    /// The first failure of a call that cannot return one.
    failure: Option<Error>,
}

/// What a [`Worker`] touched and wrote, for [`Draw::finish`](super::Draw::finish).
pub struct Work {
    pub(super) draw: u64,
    pub(super) views: Vec<ViewTiles>,
    pub(super) resources: Vec<ByteWork>,
    pub(super) faults: Faults,
    pub(super) failure: Option<Error>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(bindings: &'a Bindings<'a>) -> Self {
        Self {
            bindings,
            views: bindings.views.iter().map(|_| ViewWork::default()).collect(),
            resources: bindings.resources.iter().map(|_| ByteWork::default()).collect(),
            evidence: Evidence::default(),
            failure: None,
        }
    }

    /// Starts on a numbered part of the draw, such as a bin of pixels, and [forgets](Self::forget_suspects) all
    /// suspects. A report names the first access of the lowest part. So if each worker takes its parts in rising
    /// order, reports do not depend on which thread took which.
    pub fn begin_part(&mut self, part: u64) {
        self.evidence.part = part;
        self.forget_suspects();
    }

    /// Takes one sample for each lane, into `out`. Up to 64 at a time is the most efficient. `origin` gives a
    /// lane's origin, and is asked only for a tile's first access and for a suspect.
    ///
    /// # Errors
    /// The sampler or a sample is invalid or needs Tier 2, `out` is too short, or the memory budget is passed.
    pub fn sample(
        &mut self,
        view: ViewSlot,
        sampler: &Sampler,
        samples: &[Sample],
        out: &mut [Fetched],
        origin: impl Fn(usize) -> Origin,
    ) -> Result<()> {
        let bound = self.bindings.view(view)?;
        let lanes = Lanes { slot: view, bound, evidence: &mut self.evidence, out, origin: &origin };
        self.views[view.0 as usize].sample(sampler, samples, lanes)
    }

    /// The same for loads. A load of a sample that the texture lacks gives zero.
    ///
    /// # Errors
    /// `out` is too short, or the memory budget is passed.
    pub fn load(
        &mut self,
        view: ViewSlot,
        loads: &[Load],
        out: &mut [Fetched],
        origin: impl Fn(usize) -> Origin,
    ) -> Result<()> {
        let bound = self.bindings.view(view)?;
        let lanes = Lanes { slot: view, bound, evidence: &mut self.evidence, out, origin: &origin };
        self.views[view.0 as usize].load(loads, lanes)
    }

    /// CalculateLevelOfDetail of each [`Sample::grad`]: the LOD that it reads, and the LOD before any clamp. It
    /// touches no tile.
    ///
    /// # Errors
    /// The sampler or a sample is invalid, or `out` is too short.
    pub fn lod(
        &mut self,
        view: ViewSlot,
        sampler: &Sampler,
        samples: &[Sample],
        out: &mut [[f32; 2]],
    ) -> Result<()> {
        check_room(out, samples.len())?;
        let bound = self.bindings.view(view)?;
        let plan = self.views[view.0 as usize].plan(bound, sampler)?;
        for (sample, out) in samples.iter().zip(out) {
            *out = plan.lods(sample)?;
        }
        Ok(())
    }

    /// Reads a run of bytes that lies in one row. One suspect stands for the whole run, so read its texels
    /// singly to learn which are bad. A run that leaves its row reads as zeros and fails the draw.
    #[inline]
    pub fn read(&mut self, slot: Slot, at: Position, out: &mut [u8], origin: Origin) -> Option<Suspect> {
        let read = self.bindings.resource(slot).map_err(Error::from).and_then(|bound| {
            self.resources[slot.0 as usize].read(bound, &mut self.evidence, at, out, origin)
        });
        read.unwrap_or_else(|failure| {
            out.fill(0);
            self.failure.get_or_insert(failure);
            None
        })
    }

    /// Tier 2's status of a [`read`](Self::read): whether every byte of the run is on a mapped tile.
    pub fn is_mapped(&mut self, slot: Slot, at: Position, bytes: usize) -> bool {
        let mapped = self.bindings.resource(slot).map_err(Error::from).and_then(|bound| {
            self.resources[slot.0 as usize].is_mapped(bound, &mut self.evidence, at, bytes)
        });
        mapped.unwrap_or_else(|failure| {
            self.failure.get_or_insert(failure);
            false
        })
    }

    /// Writes a run of bytes that lies in one row. A write is always made, so it needs no blame. True if writing
    /// its tile breaks a rule, which is enough to mark a pixel; the verdict comes when the draw finishes. A run
    /// that leaves its row, or a write to an [input](super::Binding::Input), fails the draw.
    #[inline]
    pub fn write(&mut self, slot: Slot, at: Position, bytes: &[u8], origin: Origin) -> bool {
        let written = self.bindings.resource(slot).map_err(Error::from).and_then(|bound| {
            self.resources[slot.0 as usize].write(bound, &mut self.evidence, at, bytes, origin)
        });
        written.unwrap_or_else(|failure| {
            self.failure.get_or_insert(failure);
            false
        })
    }

    /// Says how far a suspect went. Blame every suspect of an active lane at least once, and again if it goes
    /// further. True if it thereby breaks a rule that is not off.
    pub fn blame(&mut self, suspect: Suspect, reach: Reach) -> bool {
        self.evidence.blame(suspect, reach)
    }

    /// Frees all suspects, whose numbers will be used again. Call it when no register holds one. A worker keeps
    /// 65,536 apart; a later one that breaks the same rules as an earlier one is given that one's number.
    pub fn forget_suspects(&mut self) {
        self.evidence.forget_suspects();
    }

    /// Ends this thread's work.
    pub fn finish(mut self) -> Work {
        self.resources.iter_mut().for_each(ByteWork::gather_whole_tiles);
        Work {
            draw: self.bindings.id,
            views: self
                .views
                .into_iter()
                .zip(&self.bindings.views)
                .map(|(it, bound)| it.into_tiles(bound))
                .collect(),
            resources: self.resources,
            faults: self.evidence.faults,
            failure: self.failure,
        }
    }
}

impl fmt::Debug for Worker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("part", &self.evidence.part).finish_non_exhaustive()
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("failure", &self.failure).finish_non_exhaustive()
    }
}
