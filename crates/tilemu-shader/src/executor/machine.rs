//! Everything that an op can reach while a wave runs.

use tilemu::{
    Load, Sample,
    draw::{Fetched, Origin, Worker},
};

use super::{
    code::{Results, SlotUse},
    ledger::Ledger,
    rows::LANES,
    rows::Row,
    shared::SharedMemory,
    table::Table,
    wave::Wave,
};

/// The status of an access that met no NULL tile. Any other is 0.
pub(super) const FULLY_MAPPED: u32 = u32::MAX;

/// Where in its pixel a shader asks for an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Centroid,
    /// The index may be past the last sample.
    Sample(u32),
    /// Sixteenths of a pixel from its centre: -8 to 7.
    Offset([i32; 2]),
}

/// Gives a pixel shader its inputs at other places than where they were interpolated.
pub(crate) trait Interpolator {
    /// The bits of a declared input, in one lane.
    fn evaluate(&self, register: u32, component: usize, lane: usize, at: Location) -> u32;
}

/// The invocations of one run. Pixels come in quads of four lanes: upper left, upper right, lower left, lower right.
pub(crate) struct Group<'a> {
    /// 1 to 64.
    pub lanes: usize,
    /// The lanes that run only for their neighbours' derivatives.
    pub helpers: u64,
    /// How many samples the rasteriser has.
    pub samples: u32,
    pub interpolator: Option<&'a dyn Interpolator>,
    /// Who a lane is, for reports: `[vertex, instance, 0, 0]`, or `[x, y, sample, 0]` with `u32::MAX` for no sample.
    pub invocation: &'a dyn Fn(usize) -> [u32; 4],
}

/// Lists of samples that keep, from one group to the next, what all the samples of an op have in common.
#[derive(Debug, Default)]
pub(super) struct SampleLists(Vec<(Sample, Vec<Sample>)>);

impl SampleLists {
    const KEPT: usize = 8;

    /// A sample for each lane. They were copies of `blank`, and have what ops with that blank have set since.
    pub fn like(&mut self, blank: &Sample) -> &mut [Sample] {
        let place = self.0.iter().position(|(known, _)| known == blank).unwrap_or_else(|| {
            self.0.truncate(Self::KEPT - 1);
            self.0.push((*blank, vec![*blank; LANES]));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }
}

/// Room for the accesses of one op, kept so that none allocates.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub samples: SampleLists,
    pub loads: Vec<Load>,
    pub fetched: Vec<Fetched>,
    pub bytes: Vec<[u8; 4]>,
}

/// What the waves of a thread group have in common.
#[derive(Debug, Default)]
pub(super) struct Common {
    pub ledger: Ledger,
    pub shared: SharedMemory,
    pub batch: Batch,
    /// The steps since the draw began.
    pub steps: u64,
    /// The steps of this group of lanes or threads, each by its [weight](super::weights).
    pub weight: u64,
}

pub(super) struct Machine<'a, 'w> {
    pub table: &'a Table<'a>,
    pub group: &'a Group<'a>,
    pub worker: &'a mut Worker<'w>,
    pub wave: &'a mut Wave,
    pub common: &'a mut Common,
}

impl<'a> Machine<'a, '_> {
    /// Gives each lane's origin for an access.
    pub fn origins(&self, resource: SlotUse) -> impl Fn(usize) -> Origin + use<'a> {
        let (stage, invocation) = (self.table.shader.stage() as u32, self.group.invocation);
        move |lane| Origin { stage, instruction: resource.site, invocation: invocation(lane) }
    }

    /// Sets the results to what an empty slot or an address out of bounds gives.
    pub fn clear_results(&mut self, results: &Results) {
        for (_, row) in results.wanted() {
            self.wave.overwrite(row).fill(0);
        }
        if results.status != Row::SINK {
            self.wave.overwrite(results.status).fill(FULLY_MAPPED);
        }
    }
}
