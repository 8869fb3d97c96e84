//! One call of a context's method, and the step from it to running or keeping its work.

use std::sync::Arc;

use tilemu::{Data, Device, Site};
use tilemu_d3d11_bindings::D3D11_QUERY_OCCLUSION_PREDICATE;

use super::{
    bound::Predication,
    execution::{Execution, Immediate},
    recording::{Command, Recording, Work, reserve},
    snapshot::Bindings,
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

/// The program's memory that an upload reads: `slices` depth slices, each of `rows` rows.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    pub layout: SourceLayout,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SourceLayout {
    pub row_bytes: u64,
    pub row_pitch: u64,
    pub rows: u64,
    pub depth_pitch: u64,
    pub slices: u64,
}

impl SourceLayout {
    pub fn one_row(row_bytes: u64) -> Self {
        Self { row_bytes, row_pitch: row_bytes, rows: 1, depth_pitch: row_bytes, slices: 1 }
    }

    /// From the first byte that is read to the last. What follows the last row need not exist.
    pub fn length(&self) -> u64 {
        let [rows, slices] = [self.rows, self.slices].map(|count| count.saturating_sub(1));
        slices * self.depth_pitch + rows * self.row_pitch + self.row_bytes
    }
}

impl<'a> Source<'a> {
    /// The data of one depth slice.
    pub fn slice(&self, z: usize) -> Data<'a> {
        let bytes = &self.bytes[z * self.layout.depth_pitch as usize..];
        if self.layout.rows > 1 { Data::pitched(bytes, self.layout.row_pitch) } else { Data::bytes(bytes) }
    }

    /// A copy without the gaps between rows. A pitch that is too short stays so, for the library to reject.
    fn copy(&self) -> Fallible<(Vec<u8>, SourceLayout)> {
        let SourceLayout { row_bytes, row_pitch, rows, depth_pitch, slices } = self.layout;
        let mut copy = reserve((row_bytes * rows * slices) as usize)?;
        for (z, y) in (0..slices).flat_map(|z| (0..rows).map(move |y| (z, y))) {
            copy.extend_from_slice(
                &self.bytes[(z * depth_pitch + y * row_pitch) as usize..][..row_bytes as usize],
            );
        }
        Ok((
            copy,
            SourceLayout {
                row_pitch: row_pitch.min(row_bytes),
                depth_pitch: row_bytes * rows,
                ..self.layout
            },
        ))
    }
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

    /// [`submit`](Self::submit), for work that reads the program's memory. Only a deferred context copies that.
    pub fn submit_upload(
        &mut self,
        source: Source<'_>,
        work: impl Fn(&mut Execution<'_>, Source<'_>) -> Fallible + Send + Sync + 'static,
    ) -> Fallible {
        if let Queue::Immediate(immediate) = self.queue {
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
