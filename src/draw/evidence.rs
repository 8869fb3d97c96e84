//! Suspects, and the faults that they become when they are blamed.

use std::num::NonZeroU32;

use smallvec::SmallVec;

use super::{
    bindings::Subject,
    terms::{Origin, Position, Reach, Suspect, ViewSlot},
};
use crate::{
    layout::Piece,
    report::{Rule, RuleSet},
    sampling::{Load, Sample, Sampler, pinned::piece},
    state::Gpu,
    types::{OutOfMemory, ResourceId, Span},
};

const MAX_SUSPECTS: usize = 1 << 16;

/// What one lane asked for.
#[derive(Clone, Debug)]
pub(super) enum Request {
    Sample(ViewSlot, Box<(Sampler, Sample)>),
    Load(Load),
    Read(Position),
    Write(Position),
}

/// One access, as a report tells of it.
#[derive(Clone, Debug)]
pub(super) struct Witness {
    pub part: u64,
    pub origin: Origin,
    pub request: Request,
}

/// A read that would break a rule. The span is empty for a rule that any access to the tile breaks.
#[derive(Clone, Copy, Debug)]
pub(super) struct BadRead {
    pub rule: Rule,
    pub subresource: u32,
    pub piece: Piece,
}

/// At most one for each rule.
#[derive(Debug, Default)]
pub(super) struct BadReads(SmallVec<[BadRead; 1]>);

impl BadReads {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, rules: impl IntoIterator<Item = Rule>, (subresource, piece): (u32, Piece)) {
        for rule in rules {
            if self.0.iter().all(|read| read.rule != rule) {
                self.0.push(BadRead { rule, subresource, piece });
            }
        }
    }

    pub fn add_tile(&mut self, rule: Rule, subresource: u32, tile: u32) {
        self.add([rule], (subresource, piece(tile, Span::EMPTY)));
    }

    fn rules(&self) -> RuleSet {
        self.0.iter().map(|read| read.rule).collect()
    }
}

#[derive(Debug)]
struct SuspectAccess {
    resource: ResourceId,
    reports_possible: bool,
    reads: BadReads,
    witness: Witness,
}

#[derive(Debug)]
pub(super) struct Fault {
    pub resource: ResourceId,
    pub read: BadRead,
    pub witness: Witness,
}

/// The first fault of each resource and rule, which is all that a call reports.
#[derive(Debug, Default)]
pub(super) struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn add(&mut self, resource: ResourceId, read: BadRead, witness: &Witness) {
        let fault = || Fault { resource, read, witness: witness.clone() };
        match self.0.iter_mut().find(|known| (known.resource, known.read.rule) == (resource, read.rule)) {
            Some(known) if known.witness.part <= witness.part => {}
            Some(known) => *known = fault(),
            None => self.0.push(fault()),
        }
    }
}

/// What a worker has found, across all of its resources.
#[derive(Debug, Default)]
pub(super) struct Evidence {
    pub part: u64,
    suspects: Vec<SuspectAccess>,
    /// The first suspect of each resource and set of rules, which stands for others once there are too many.
    kinds: Vec<(ResourceId, RuleSet, Suspect)>,
    pub faults: Faults,
    /// The most memory that the worker's tiles can take.
    working_bytes: u64,
}

impl Evidence {
    pub fn witness(&self, origin: Origin, request: Request) -> Witness {
        Witness { part: self.part, origin, request }
    }

    pub fn reserve(&mut self, gpu: &Gpu, bytes: u64) -> Result<(), OutOfMemory> {
        gpu.check_working_memory(self.working_bytes + bytes)?;
        self.working_bytes += bytes;
        Ok(())
    }

    pub fn suspect(&mut self, subject: &Subject<'_>, reads: BadReads, witness: Witness) -> Suspect {
        let (resource, rules) = (subject.resource.id(), reads.rules());
        let suspect = Suspect(NonZeroU32::MIN.saturating_add(self.suspects.len() as u32));
        match self.kinds.iter().find(|kind| (kind.0, kind.1) == (resource, rules)) {
            Some(&(.., first)) if self.suspects.len() >= MAX_SUSPECTS => return first,
            Some(_) => {}
            None => self.kinds.push((resource, rules, suspect)),
        }
        let reports_possible = subject.rules.contains(Rule::PossibleNullAccess);
        self.suspects.push(SuspectAccess { resource, reports_possible, reads, witness });
        suspect
    }

    pub fn blame(&mut self, suspect: Suspect, reach: Reach) -> bool {
        let Some(access) = self.suspects.get(suspect.to_bits() as usize - 1) else { return false };
        let mut is_fault = false;
        for &read in &access.reads.0 {
            let rule = match (read.rule, reach) {
                (Rule::PossibleNullAccess, _) | (_, Reach::Used) => read.rule,
                (Rule::NullAccess, Reach::Possible) if access.reports_possible => Rule::PossibleNullAccess,
                (rule, Reach::Made) if rule.removes_device() => rule,
                (_, Reach::Possible | Reach::Made) => continue,
            };
            self.faults.add(access.resource, BadRead { rule, ..read }, &access.witness);
            is_fault = true;
        }
        is_fault
    }

    pub fn forget_suspects(&mut self) {
        self.suspects.clear();
        self.kinds.clear();
    }
}
