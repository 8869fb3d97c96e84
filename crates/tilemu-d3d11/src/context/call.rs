//! One call of a context's method, and the step from it to running or keeping its work.

use std::sync::Arc;

use tilemu::{Device, Site};
use tilemu_d3d11_bindings::D3D11_QUERY_OCCLUSION_PREDICATE;

use super::{
    bound::Predication,
    execution::{Execution, Immediate},
    recording::{Command, Recording, Work},
    snapshot::Bindings,
    source::Source,
};
use crate::{
    com::Owner,
    emulator::Fallible,
    objects::{Query, QueryPhase},
};

/// Where a context's work goes.
pub(super) enum Queue {
    Immediate(Immediate),
    Deferred(Recording),
}

pub(super) struct Call<'a> {
    pub method: &'static str,
    pub site: &'a Site,
    /// Its calls are reported at `site`.
    pub device: &'a Device,
    pub owner: &'a Owner,
    pub bindings: &'a mut Bindings,
    pub queue: &'a mut Queue,
}

impl Call<'_> {
    /// Runs work now, or keeps it for the command list.
    pub fn submit(&mut self, work: impl Work) -> Fallible {
        match self.queue {
            Queue::Immediate(immediate) => {
                work(&mut Execution::begin(self.device, self.owner.emulator(), immediate))
            }
            Queue::Deferred(recording) => {
                recording.commands.push(Command {
                    method: self.method,
                    site: self.site.clone(),
                    work: Arc::new(work),
                });
                Ok(())
            }
        }
    }

    /// [`submit`](Self::submit), for work that the bound predicate can skip (specification 20.2).
    pub fn submit_predicated(&mut self, work: impl Work) -> Fallible {
        let predication = self.predication();
        self.submit(
            move |execution: &mut Execution<'_>| if skips(&predication) { Ok(()) } else { work(execution) },
        )
    }

    /// [`submit`](Self::submit), for work that reads the program's memory. That is copied only on a deferred
    /// context, or to pull overlapping rows apart.
    pub fn submit_upload(
        &mut self,
        source: Source<'_>,
        work: impl Fn(&mut Execution<'_>, Source<'_>) -> Fallible + Send + Sync + 'static,
    ) -> Fallible {
        if let Queue::Immediate(immediate) = self.queue
            && !source.layout.has_overlapping_rows()
        {
            return work(&mut Execution::begin(self.device, self.owner.emulator(), immediate), source);
        }
        let (bytes, layout) = source.copy()?;
        self.submit(move |execution: &mut Execution<'_>| work(execution, Source { bytes: &bytes, layout }))
    }

    pub fn predication(&self) -> Predication {
        self.bindings.get().predication.clone()
    }
}

/// What a predicate says, once it has ended. Stream output never overflows, since no draw with it runs.
pub(super) fn predicate_result(query: &Query) -> Option<bool> {
    let QueryPhase::Ended { counters, .. } = *query.progress.lock() else { return None };
    Some(query.desc.Query == D3D11_QUERY_OCCLUSION_PREDICATE && counters.samples_passed() > 0)
}

/// A GPU may run what a hint would skip, so that work is run and checked.
pub(super) fn skips(Predication { predicate, skips_at }: &Predication) -> bool {
    let result =
        predicate.as_ref().filter(|query| !query.is_hint()).and_then(|query| predicate_result(query));
    result == Some(skips_at.as_bool())
}
