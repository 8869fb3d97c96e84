//! One command in progress, and the one path by which its accesses are judged and committed.

use std::sync::Arc;

use smallvec::SmallVec;

use super::commit;
use crate::{
    report::{Call, Error, Level, Report, Result},
    rules::{Access, Accesses, SourcedWrite, Violation, find_conflicts, judge},
    state::Gpu,
    types::ResourceId,
};

/// The device's lock, as a command holds it before its call begins.
#[cfg_attr(not(feature = "sampling"), allow(dead_code))]
pub(crate) trait GpuLock {
    fn gpu(&self) -> &Gpu;

    /// Lets other threads make calls during `work`. [`Gpu::revision`] shows whether they changed anything.
    fn unlocked<T>(&mut self, work: impl FnOnce() -> T) -> T;
}

/// A tile whose bytes a call wrote.
#[cfg_attr(not(feature = "trace"), allow(dead_code, reason = "only a recorder reads it"))]
pub(crate) struct WrittenTile {
    pub resource: ResourceId,
    pub tile: u32,
    pub is_whole: bool,
    /// Whether the bytes came from what the call read, and not from its caller.
    pub is_derived: bool,
}

pub(crate) struct Execution<'a> {
    pub gpu: &'a mut Gpu,
    pub call: &'a Arc<Call>,
    pub no_overwrite: bool,
    /// Logged if the call succeeds.
    pub warnings: Vec<Report>,
    /// Set once an access has been put to the rules.
    pub checked_access: bool,
    /// `None` if no hook will ask.
    pub written: Option<Vec<WrittenTile>>,
}

impl<'a> Execution<'a> {
    pub fn new(gpu: &'a mut Gpu, call: &'a Arc<Call>, no_overwrite: bool, lists_writes: bool) -> Self {
        let written = lists_writes.then(Vec::new);
        Self { gpu, call, no_overwrite, warnings: Vec::new(), checked_access: false, written }
    }

    /// Judges all that a call reads and writes, on any resources, and then commits all of it or none.
    /// The reads come before the writes.
    pub fn perform(&mut self, reads: &[&Access], writes: &[SourcedWrite<'_>]) -> Result<()> {
        commit::check_budget(self.gpu, reads, writes)?;
        let conflicts = find_conflicts(self.gpu, writes);
        let all: SmallVec<[_; 2]> =
            reads.iter().copied().chain(writes.iter().map(|write| write.access)).collect();
        self.checked_access |= all.iter().any(|access| !access.touches.is_empty());
        let accesses = Accesses { all: &all, conflicts: &conflicts, no_overwrite: self.no_overwrite };
        self.warnings.extend(judge(self.gpu, self.call, accesses).map_err(Error::Rule)?);

        reads.iter().for_each(|read| commit::read(self.gpu, self.call, read));
        writes.iter().for_each(|&write| commit::write(self.gpu, self.call, write));
        conflicts.into_iter().for_each(|conflict| commit::conflict(self.gpu, self.call, conflict));
        if let Some(written) = &mut self.written {
            for &SourcedWrite { access, .. } in writes {
                written.extend(access.with_bytes().map(|touch| WrittenTile {
                    resource: access.resource,
                    tile: touch.tile(),
                    is_whole: touch.span().is_whole(),
                    is_derived: !reads.is_empty(),
                }));
            }
        }
        Ok(())
    }

    /// Fails the call or warns, as the rule's level says.
    pub fn raise(&mut self, violation: Violation) -> Result<()> {
        match violation.report(self.gpu, self.call) {
            Some(report) if report.level() == Level::Error => return Err(Error::Rule(Box::new(report))),
            report => self.warnings.extend(report),
        }
        Ok(())
    }

    /// What a check of the arguments gave. `None` means that its rule is lowered, and the call is to be dropped.
    #[inline]
    pub fn or_drop<T>(&mut self, checked: Result<T, Violation>) -> Result<Option<T>> {
        checked.map_or_else(|violation| self.raise(violation).map(|()| None), |value| Ok(Some(value)))
    }
}
