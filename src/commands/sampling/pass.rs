//! One pass of the kernel over a batch. It holds the device's lock only to look up the tiles that it meets.

use crate::{
    commands::execution::GpuLock,
    report::Result,
    sampling::{
        entries::{Entries, Results},
        kernel::{Cpu, Group},
        pinned::TileSource,
        touched::TouchedTiles,
    },
    state::Gpu,
    types::{InvalidArgument, ResourceId},
};

/// The lanes of a group. Setting up so many does not pay for a batch of [`FEW_ENTRIES`], which gets one.
const LANES: usize = 64;
const FEW_ENTRIES: usize = 4;

/// A lock that is kept throughout.
pub(super) struct Held<'a>(pub &'a Gpu);

impl GpuLock for Held<'_> {
    fn gpu(&self) -> &Gpu {
        self.0
    }

    fn unlocked<T>(&mut self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

pub(super) struct Pass<'a> {
    pub entries: &'a Entries<'a>,
    pub tiles: &'a mut TouchedTiles,
    /// `None` if no texel is to be read.
    pub results: Option<&'a mut Results>,
}

impl Pass<'_> {
    /// Takes every entry. If another thread changes the device meanwhile, only the list of tiles holds good.
    pub fn run(self, lock: &mut impl GpuLock, resource: ResourceId) -> Result<()> {
        match self.entries.len() <= FEW_ENTRIES {
            true => self.run_in_groups::<1>(lock, resource),
            false => self.run_in_groups::<LANES>(lock, resource),
        }
    }

    #[inline(never)]
    fn run_in_groups<const N: usize>(mut self, lock: &mut impl GpuLock, resource: ResourceId) -> Result<()> {
        let (mut group, mut next) =
            (Group::<N>::new(Cpu::detect(), self.entries.codec, self.entries.len()), 0);
        let revision = lock.gpu().revision;
        while lock.unlocked(|| self.advance(&mut group, &mut next))? {
            let gpu = lock.gpu();
            self.results.take_if(|_| gpu.revision != revision);
            group.consult(
                self.entries,
                &TileSource::new(gpu, &gpu[resource]),
                self.results.is_some(),
                self.tiles,
            );
            gpu.check_working_memory(self.tiles.working_bytes())?;
        }
        Ok(())
    }

    /// Takes every entry again, once all of their tiles are pinned.
    pub fn repeat(mut self) -> Result<()> {
        let (mut group, mut next) =
            (Group::<LANES>::new(Cpu::detect(), self.entries.codec, self.entries.len()), 0);
        while self.advance(&mut group, &mut next)? {}
        Ok(())
    }

    /// Reads the group that has been located and takes further ones, up to one that must consult the device.
    /// False at the end of the batch.
    fn advance<const N: usize>(
        &mut self,
        group: &mut Group<N>,
        next: &mut usize,
    ) -> Result<bool, InvalidArgument> {
        loop {
            if let Some(results) = self.results.as_mut().filter(|_| *next > 0) {
                group.read(self.entries, self.tiles, results);
            }
            if *next >= self.entries.len() {
                return Ok(false);
            }
            group.locate(self.entries, *next, self.tiles)?;
            *next += N;
            if !self.tiles.is_settled() {
                return Ok(true);
            }
        }
    }
}
