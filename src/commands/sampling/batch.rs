//! A batch as one access: a touch for each tile, and exact texels only where they matter.
//!
//! It is taken ahead of its call, mostly with no lock, and pins each tile when it first meets it. Which tiles it
//! meets depends only on its arguments and the resource's clamp. So if another thread has changed the device
//! meanwhile, those tiles are pinned afresh under the lock, and are read again after the call.

use std::sync::Arc;

use super::{
    call::ViewCommand,
    pass::{Held, Pass},
    words::explain,
};
use crate::{
    commands::execution::{Execution, GpuLock},
    report::{Error, Identity, Result},
    rules::{Access, Role, sample_index_outside},
    sampling::{
        entries::{Entries, Results, Wanted},
        pinned::TileSource,
        touched::TouchedTiles,
    },
    state::Gpu,
    types::{InvalidArgument, ResourceId},
};

/// A batch this small is taken under the lock, which is quicker than letting go of it.
const SMALL_BATCH: usize = 16;

pub(crate) struct Batch<'a> {
    entries: Entries<'a>,
    wanted: Wanted,
    tiles: TouchedTiles,
    /// `None` if none are wanted, or they are still to be read.
    results: Option<Results>,
}

impl<'a> Batch<'a> {
    pub(super) fn prepare(
        lock: &mut impl GpuLock,
        command: &ViewCommand<'_>,
        wanted: Wanted,
        entries: impl Fn(&Gpu) -> Result<Entries<'a>, InvalidArgument>,
    ) -> Result<Box<Self>> {
        let (resource, revision) = (command.resource.id, lock.gpu().revision);
        let mut batch = Self::new(entries(lock.gpu())?, wanted);
        if batch.entries.len() > SMALL_BATCH {
            let min_lod = lock.gpu()[resource].min_lod;
            batch.pass().run(lock, resource)?;
            let gpu = lock.gpu();
            if gpu[resource].min_lod == min_lod {
                if gpu.revision != revision {
                    batch.pin_afresh(gpu, resource)?;
                }
                return Ok(batch);
            }
            batch = Self::new(entries(gpu)?, wanted);
        }
        batch.pass().run(&mut Held(lock.gpu()), resource)?;
        Ok(batch)
    }

    fn new(entries: Entries<'a>, wanted: Wanted) -> Box<Self> {
        Box::new(Self {
            results: entries.room_for_results(wanted),
            entries,
            wanted,
            tiles: TouchedTiles::default(),
        })
    }

    fn pass(&mut self) -> Pass<'_> {
        Pass { entries: &self.entries, tiles: &mut self.tiles, results: self.results.as_mut() }
    }

    fn pin_afresh(&mut self, gpu: &Gpu, resource: ResourceId) -> Result<()> {
        self.results = None;
        self.tiles.unsettle();
        if self.tiles.settle(&TileSource::new(gpu, &gpu[resource]), self.wanted != Wanted::Nothing) {
            self.pass().run(&mut Held(gpu), resource)?;
        }
        Ok(())
    }

    /// Has the batch judged and committed, and says in each report which entry is at fault.
    pub(super) fn perform(&self, execution: &mut Execution<'_>, resource: &Arc<Identity>) -> Result<()> {
        let mut result = self.judge_and_commit(execution, resource);
        let error = if let Err(Error::Rule(report)) = &mut result { Some(&mut **report) } else { None };
        for report in execution.warnings.iter_mut().chain(error) {
            report.context = explain(report, &self.entries, &self.tiles);
        }
        result
    }

    fn judge_and_commit(&self, execution: &mut Execution<'_>, resource: &Arc<Identity>) -> Result<()> {
        execution.gpu.check_working_memory(self.tiles.working_bytes())?;
        if let Some((_, load)) = self.entries.load_of_missing_sample() {
            execution.raise(sample_index_outside(resource, load.sample))?;
        }
        let mut access =
            Access::new(execution.gpu, resource.id, Role::Read, self.tiles.reads(&resource.tiling))?;
        access.possible = self.tiles.only_possible(&resource.tiling);
        execution.perform(&[&access], &[])
    }

    /// It needs no lock.
    pub fn take_results(&mut self) -> Result<Results> {
        if self.results.is_none() && self.wanted != Wanted::Nothing {
            self.results = self.entries.room_for_results(self.wanted);
            self.pass().repeat()?;
        }
        Ok(self.results.take().unwrap_or_default())
    }
}
