//! GenerateMips: one read of a view's first mip, and one write of all its others.
//!
//! The new mips are computed ahead of the call, from a snapshot and with no lock. They are computed again,
//! under the lock, only if another thread has changed what they come from.

use std::{
    collections::{BTreeMap, BTreeSet},
    ptr,
};

use super::call::ViewCommand;
use crate::{
    commands::{
        execution::{Execution, GpuLock},
        growth::check_growth,
    },
    layout::{Rect, Tiling},
    report::{Level, Result, Rule},
    rules::{Access, Accesses, Role, SourcedWrite, Touch, WriteSource, judge, visible_bytes},
    sampling::{
        codec::Codec,
        mips::{BlockStore, Image, sources},
    },
    state::Gpu,
    tile_pool::{NewBytes, TileView},
    types::{Fill, Limit, MiscFlags, TILE_BYTES, require},
};

/// Each packed mip is worked out in a block of its own, which the tail will not keep.
const TEMPORARY_BLOCKS: u64 = 15;

#[derive(Default)]
struct NewMips<'a> {
    /// By subresource. One that is absent is zero, and so is what went to a NULL tile.
    images: BTreeMap<u32, Image<'a>>,
    /// The subresources and NULL tiles where that was something else.
    lost: BTreeSet<(u32, u32)>,
}

impl WriteSource for NewMips<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        let image = self.images.get(&touch.subresource).filter(|_| !touch.span().is_empty());
        image.map_or(Some(Fill::ZERO), |image| image.fill_for(&touch.piece))
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        let image = self.images.get(&touch.subresource);
        NewBytes::Tile(image.map_or(Fill::ZERO.into(), |image| image.tile_for(&touch.piece)))
    }

    fn is_zero(&self, touch: &Touch) -> bool {
        let written = self.images.get(&touch.subresource).map(|image| image.tile_for(&touch.piece));
        !self.lost.contains(&(touch.subresource, touch.tile()))
            && written.is_none_or(|tile| tile.is_zero_in(touch.span()))
    }
}

/// All of the device's state that the new mips depend on.
struct Snapshot {
    sources: BTreeMap<u32, TileView>,
    unmapped_targets: BTreeSet<u32>,
}

impl Snapshot {
    /// Stored bytes are compared by address: while a snapshot shares them, a write has to copy them.
    fn is_same(&self, other: &Self) -> bool {
        let is_same = |(ours, theirs): (&TileView, &TileView)| {
            let [a, b] = [ours, theirs].map(|view| {
                let contents = &view.contents;
                (contents.fill(), contents.stored().map(ptr::from_ref), &contents.defined, view.garbage)
            });
            a == b
        };
        self.unmapped_targets == other.unmapped_targets
            && self.sources.values().zip(other.sources.values()).all(is_same)
    }
}

/// Mips that were computed ahead of the call.
pub(crate) struct MipsAhead<'a> {
    snapshot: Snapshot,
    mips: NewMips<'a>,
}

/// One new subresource, and what it is filtered from.
struct Step {
    target: Rect,
    source: u32,
    /// In a volume, the next depth slice of the source, and its weight.
    behind: Option<(u32, f32)>,
}

/// A valid call, and what it touches.
struct Job<'a> {
    tiling: &'a Tiling,
    codec: Codec,
    /// Each slice of the view's first mip.
    originals: Vec<Rect>,
    /// From the finest mip to the coarsest.
    steps: Vec<Step>,
    read: Access,
    write: Access,
}

impl<'a> Job<'a> {
    /// `None` if the view has one mip, so that there is nothing to do.
    fn new(gpu: &Gpu, command: &'a ViewCommand<'_>) -> Result<Option<Self>> {
        let (id, tiling) = (command.resource.id, &command.resource.tiling);
        command.check_misc_flag(MiscFlags::GENERATE_MIPS)?;
        // The resource's LOD clamp does not apply (specification 5.8.7).
        let (surface, codec) = (command.surface(0.0)?, command.view.codec(tiling, gpu.api)?);
        require!(codec.format.can_generate_mips(), GenerateMipsFormat { format: codec.format });
        if surface.last_mip() == 0 {
            return Ok(None);
        }
        surface.check_whole_volume()?;
        let subresources = |mip: u32| {
            let surface = &surface;
            (0..surface.slice_count())
                .map_while(move |slice| tiling.whole_rect(surface.subresource(mip, slice)))
        };
        let step = |mip: u32, slice: u32, target: Rect| {
            let [from, to] = [mip - 1, mip].map(|mip| surface.mips[mip as usize].slices);
            let (slices, weight) = if from == to { ([slice; 2], 0.0) } else { sources(slice, from, to) };
            let [source, behind] = slices.map(|slice| surface.subresource(mip - 1, slice));
            Step { target, source, behind: (weight > 0.0).then_some((behind, weight)) }
        };
        let steps: Vec<_> = (1..=surface.last_mip())
            .flat_map(|mip| subresources(mip).zip(0..).map(move |(target, slice)| step(mip, slice, target)))
            .collect();
        let originals: Vec<_> = subresources(0).collect();
        let mut targets: Vec<_> = steps.iter().map(|step| step.target.clone()).collect();
        targets.sort_unstable_by_key(|rect| rect.subresource);
        let read = Access::of_rects(gpu, id, Role::Read, &originals)?;
        let write = Access::of_rects(gpu, id, Role::Overwrite, &targets)?;
        Ok(Some(Self { tiling, codec, originals, steps, read, write }))
    }

    /// Whether the call's error is the same whatever bytes it writes. Of the rules, only `dummy-write` and
    /// `duplicate-write` look at them, so that holds for any error which precedes those that are on.
    fn fails_regardless(&self, gpu: &Gpu) -> bool {
        let accesses = Accesses { all: &[&self.read, &self.write], ..Accesses::default() };
        let minds_dummies = gpu.level(&gpu[self.write.resource], Rule::DummyWrite) == Level::Error;
        judge(gpu, accesses).is_err_and(|error| {
            gpu.on_error.fails_call_for(error.rule)
                && error.rule < if minds_dummies { Rule::DummyWrite } else { Rule::DuplicateWrite }
        })
    }

    fn snapshot(&self, gpu: &Gpu) -> Snapshot {
        let resource = &gpu[self.read.resource];
        let sources =
            self.read.with_bytes().map(|touch| (touch.tile(), visible_bytes(gpu, resource, touch.tile())));
        let unmapped = self.write.touches.iter().filter(|touch| touch.page().is_none());
        Snapshot { sources: sources.collect(), unmapped_targets: unmapped.map(Touch::tile).collect() }
    }

    fn make_mips(&self, snapshot: &Snapshot, store: &mut BlockStore) -> NewMips<'a> {
        let original = |rect: &Rect| {
            (rect.subresource, Image::read(self.tiling, rect.clone(), |tile| &snapshot.sources[&tile], store))
        };
        let (mut images, mut lost): (BTreeMap<_, _>, _) =
            (self.originals.iter().map(original).collect(), BTreeSet::new());
        for Step { target, source, behind } in &self.steps {
            let behind = behind.map(|(behind, weight)| (&images[&behind], weight));
            let mut image = images[source].halved(behind, target.clone(), &self.codec, store);
            let unmapped =
                self.tiling.pieces(target).filter(|piece| snapshot.unmapped_targets.contains(&piece.tile));
            let with_data = unmapped.filter(|piece| !image.tile_for(piece).is_zero_in(piece.span));
            lost.extend(with_data.map(|piece| (target.subresource, piece.tile)));
            image.drop_unmapped(|tile| !snapshot.unmapped_targets.contains(&tile));
            images.insert(target.subresource, image);
        }
        self.originals.iter().for_each(|rect| _ = images.remove(&rect.subresource));
        NewMips { images, lost }
    }

    /// Finds by a dry run how many blocks need arithmetic, and refuses the call if they will not fit.
    fn count_blocks(&self, gpu: &Gpu, snapshot: &Snapshot) -> Result<u64> {
        let mut store = BlockStore::dry_run();
        let outline = self.make_mips(snapshot, &mut store);
        check_growth(gpu, 0, &[&self.read], &[SourcedWrite { access: &self.write, source: &outline }])?;
        // All are held until the commit, even those that go to a NULL or a shared pool tile.
        let held = store.count.saturating_sub(TEMPORARY_BLOCKS) * TILE_BYTES;
        Limit::MemoryBudget.check(held, gpu.limits.memory_budget)?;
        Ok(store.count)
    }
}

/// `None` if the call needs no arithmetic, or will fail.
pub(super) fn prepare<'a>(lock: &mut impl GpuLock, command: &'a ViewCommand<'_>) -> Option<MipsAhead<'a>> {
    let gpu = lock.gpu();
    let job = Job::new(gpu, command).ok()?.filter(|job| !job.fails_regardless(gpu))?;
    let snapshot = job.snapshot(gpu);
    job.count_blocks(gpu, &snapshot).ok().filter(|&blocks| blocks > 0)?;
    let mips = lock.unlocked(|| job.make_mips(&snapshot, &mut BlockStore::computing()));
    Some(MipsAhead { snapshot, mips })
}

pub(super) fn run(
    execution: &mut Execution<'_>,
    command: &ViewCommand<'_>,
    ahead: Option<MipsAhead<'_>>,
) -> Result<()> {
    let gpu = &*execution.gpu;
    let Some(job) = Job::new(gpu, command)? else { return Ok(()) };
    let mips = if job.fails_regardless(gpu) {
        NewMips::default()
    } else {
        let snapshot = job.snapshot(gpu);
        match ahead.filter(|ahead| ahead.snapshot.is_same(&snapshot)) {
            Some(ahead) => ahead.mips,
            None => {
                job.count_blocks(gpu, &snapshot)?;
                job.make_mips(&snapshot, &mut BlockStore::computing())
            }
        }
    };
    execution.perform(&[&job.read], &[SourcedWrite { access: &job.write, source: &mips }])
}
