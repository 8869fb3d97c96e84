//! One command in progress, and the one path by which its accesses are judged and committed.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{commit, growth::check_growth};
use crate::{
    report::{Call, Error, Level, Report, Result, Rule},
    rules::{
        Access, Accesses, Role, SourcedWrite, Touch, Violation, WriteSource, broken_rules, find_conflicts,
        visible_bytes,
    },
    state::Gpu,
    tile_pool::{NewBytes, TileView},
    types::{Fill, OutOfMemory, ResourceId},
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
    /// Logged if the call succeeds. Only a release, or a call that keeps going, has errors here.
    pub warnings: Vec<Report>,
    /// The error for which a call that keeps going did nothing.
    pub dropped_for: Option<Rule>,
    /// Set once an access has been put to the rules.
    pub checked_access: bool,
    /// `None` if no hook will ask.
    pub written: Option<Vec<WrittenTile>>,
}

impl<'a> Execution<'a> {
    pub fn new(gpu: &'a mut Gpu, call: &'a Arc<Call>, no_overwrite: bool, lists_writes: bool) -> Self {
        let written = lists_writes.then(Vec::new);
        Self {
            gpu,
            call,
            no_overwrite,
            warnings: Vec::new(),
            dropped_for: None,
            checked_access: false,
            written,
        }
    }

    /// Judges all that a call reads and writes, on any resources, and then commits all of it or none.
    /// The reads come before the writes.
    pub fn perform(&mut self, reads: &[&Access], writes: &[SourcedWrite<'_>]) -> Result<()> {
        check_growth(self.gpu, self.call.bytes(), reads, writes)?;
        let conflicts = find_conflicts(self.gpu, writes);
        let mut all = SmallVec::<[_; 2]>::from_slice(reads);
        writes.iter().for_each(|write| all.push(write.access));
        self.checked_access |= all.iter().any(|access| !access.touches.is_empty());
        let accesses = Accesses { all: &all, writes, conflicts: &conflicts, no_overwrite: self.no_overwrite };
        let mut has_error = false;
        for violation in broken_rules(self.gpu, accesses) {
            has_error |= violation.level(self.gpu) == Level::Error;
            if !self.follows_from_logged_error(&violation) {
                self.raise(violation)?;
            }
        }
        if has_error {
            self.commit_with_garbage(reads, writes);
        } else {
            self.commit(reads, writes);
            conflicts.into_iter().for_each(|conflict| commit::conflict(self.gpu, self.call, conflict));
        }
        Ok(())
    }

    /// Whether the fault arose only because an earlier call kept going by doing nothing.
    fn follows_from_logged_error(&self, violation: &Violation) -> bool {
        let blames_a_rule = |(_, code): &(_, &str)| code.parse::<Rule>().is_ok();
        !self.gpu.on_error.fails_call_for(violation.rule)
            && violation.finding.dropped.as_ref().is_some_and(blames_a_rule)
    }

    /// Commits a call that keeps going after an error. What it writes is defined, so that its readers are not blamed.
    #[cold]
    fn commit_with_garbage(&mut self, reads: &[&Access], writes: &[SourcedWrite<'_>]) {
        let seed = self.gpu.seed;
        let sources: Vec<_> = writes.iter().map(|&write| WithGarbage { write, seed }).collect();
        let defined: Vec<_> =
            sources.iter().map(|source| SourcedWrite { access: source.write.access, source }).collect();
        // Garbage among real bytes takes memory that undefined bytes do not.
        let has_room = check_growth(self.gpu, self.call.bytes(), reads, &defined).is_ok();
        self.commit(reads, if has_room { &defined } else { writes });
    }

    #[inline]
    fn commit(&mut self, reads: &[&Access], writes: &[SourcedWrite<'_>]) {
        reads.iter().for_each(|read| commit::read(self.gpu, self.call, read));
        writes.iter().for_each(|&write| commit::write(self.gpu, self.call, write));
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
    }

    /// What a read sees of each of an access's touches that has bytes.
    pub fn pin<'t, T>(
        &self,
        access: &'t Access,
        keep: impl Fn(&'t Touch, TileView) -> T,
    ) -> Result<Vec<T>, OutOfMemory> {
        let (resource, mut working_bytes) = (&self.gpu[access.resource], 0);
        let mut pinned = Vec::with_capacity(access.touches.len());
        for touch in access.with_bytes() {
            let view = visible_bytes(self.gpu, resource, touch.tile());
            if let bytes @ 1.. = view.contents.defined.unshared_heap_bytes() {
                working_bytes += bytes;
                self.gpu.check_working_memory(working_bytes)?;
            }
            pinned.push(keep(touch, view));
        }
        Ok(pinned)
    }

    /// Fails the call or warns, as the rule's level for the violation's resource says.
    pub fn raise(&mut self, violation: Violation) -> Result<()> {
        match violation.level(self.gpu) {
            Level::Off => {}
            Level::Error if self.gpu.on_error.fails_call_for(violation.rule) => {
                return Err(Error::Rule(Box::new(violation.report(Level::Error, self.call))));
            }
            level => self.warnings.push(violation.report(level, self.call)),
        }
        Ok(())
    }

    /// Logs a rule that a release breaks. A release cannot fail, so it goes on even after an error.
    pub fn log(&mut self, violation: Option<Violation>) {
        let levelled = violation
            .map(|violation| (violation.level(self.gpu), violation))
            .filter(|(level, _)| *level != Level::Off);
        self.warnings.extend(levelled.map(|(level, violation)| violation.report(level, self.call)));
    }

    /// What a check of the arguments gave. `None` means that a rule is broken, and the call goes on by doing nothing.
    #[inline]
    pub fn or_drop<T>(&mut self, checked: Result<T, Violation>) -> Result<Option<T>> {
        checked.map_or_else(|violation| self.drop_for(violation).map(|()| None), |value| Ok(Some(value)))
    }

    #[cold]
    fn drop_for(&mut self, violation: Violation) -> Result<()> {
        self.dropped_for = Some(violation.rule).filter(|_| violation.level(self.gpu) == Level::Error);
        self.raise(violation)
    }
}

/// A write whose undefined bytes have become garbage.
struct WithGarbage<'a> {
    write: SourcedWrite<'a>,
    seed: u64,
}

impl WriteSource for WithGarbage<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        match self.write.source.may_be_undefined(touch).then(|| self.new_bytes(touch)) {
            None => self.write.source.fill(touch),
            Some(NewBytes::Tile(tile)) => tile.fill(),
            Some(NewBytes::Rows { .. }) => None,
        }
    }

    fn may_be_undefined(&self, touch: &Touch) -> bool {
        self.write.access.role == Role::Discard && self.write.source.may_be_undefined(touch)
    }

    fn copied_from(&self, touch: &Touch) -> Option<(ResourceId, u32)> {
        self.write.source.copied_from(touch)
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        let (access, mut bytes) = (self.write.access, self.write.source.new_bytes(touch));
        if let NewBytes::Tile(tile) = &mut bytes
            && access.role != Role::Discard
        {
            tile.define_all(Fill::noise([self.seed, 0, access.resource.0, touch.tile().into()]));
        }
        bytes
    }
}
