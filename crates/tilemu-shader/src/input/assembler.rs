//! Turns a draw's vertices into primitives, a batch at a time, so that memory does not grow with the draw.

use super::{
    arguments::Counts,
    indices::{CHUNK, Indices},
};
use crate::{memory::Memory, raster::primitive::Assembled, state::Topology};

/// A batch ends with the first chunk of indices that takes it to this many primitives.
const BATCH: usize = 1 << 14;
/// How many recent vertices are remembered, so that one which primitives share is shaded once.
const RECENT: u32 = 1 << 12;

/// What a vertex shader's invocation is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VertexKey {
    pub id: u32,
    pub instance: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub vertices: Vec<VertexKey>,
    pub primitives: Vec<Assembled>,
}

impl Topology {
    /// The vertices of one primitive.
    pub(crate) fn corners(self) -> usize {
        match self {
            Self::PointList => 1,
            Self::LineList | Self::LineStrip | Self::LineListAdjacency | Self::LineStripAdjacency => 2,
            _ => 3,
        }
    }

    /// The primitive that the `count`th vertex since a cut completes, as how many vertices back each corner is.
    /// Every other triangle of a strip swaps its last two corners, so that all wind alike (specification 8.10).
    fn completed(self, count: u32) -> Option<[usize; 3]> {
        match self {
            Self::PointList => Some([0, 0, 0]),
            Self::LineList => count.is_multiple_of(2).then_some([1, 0, 1]),
            Self::LineStrip => (count >= 2).then_some([1, 0, 1]),
            Self::LineListAdjacency => count.is_multiple_of(4).then_some([2, 1, 2]),
            Self::LineStripAdjacency => (count >= 4).then_some([2, 1, 2]),
            Self::TriangleList => count.is_multiple_of(3).then_some([2, 1, 0]),
            Self::TriangleStrip => (count >= 3).then_some(if count % 2 == 1 { [2, 1, 0] } else { [2, 0, 1] }),
            Self::TriangleListAdjacency => count.is_multiple_of(6).then_some([5, 3, 1]),
            Self::TriangleStripAdjacency => (count >= 6 && count.is_multiple_of(2))
                .then_some(if count % 4 == 2 { [5, 3, 1] } else { [5, 1, 3] }),
        }
    }
}

pub(crate) struct Assembler<'a> {
    topology: Topology,
    indices: &'a Indices,
    counts: Counts,
    instance: u32,
    /// The indices of this instance that have been read, and the primitives that they made.
    taken: u32,
    primitives: u32,
    /// The ids of the latest vertices, the newest first, and how many there have been since a cut.
    latest: [u32; 6],
    since_cut: u32,
    /// By the low bits of a vertex's id, where it may be in the batch.
    recent: Vec<u32>,
    /// The vertices so far, without cuts.
    pub vertices: u64,
}

impl<'a> Assembler<'a> {
    pub fn new(topology: Topology, indices: &'a Indices, counts: Counts) -> Self {
        let recent = vec![0; counts.vertices.min(RECENT).next_power_of_two() as usize];
        Self {
            topology,
            indices,
            counts,
            instance: 0,
            taken: 0,
            primitives: 0,
            latest: [0; 6],
            since_cut: 0,
            recent,
            vertices: 0,
        }
    }

    /// Replaces the batch with the next one. False if the draw has no more primitives.
    pub fn next_batch(&mut self, memory: &mut Memory<'_>, batch: &mut Batch) -> bool {
        batch.vertices.clear();
        batch.primitives.clear();
        let mut ids = [None; CHUNK];
        while self.counts.vertices > 0
            && self.instance < self.counts.instances
            && batch.primitives.len() < BATCH
        {
            let ids = &mut ids[..CHUNK.min((self.counts.vertices - self.taken) as usize)];
            self.indices.read(memory, self.counts.start_index.wrapping_add(self.taken), ids);
            for &id in &*ids {
                match id {
                    Some(id) => self.add(id, batch),
                    None => self.since_cut = 0,
                }
            }
            self.taken += ids.len() as u32;
            if self.taken == self.counts.vertices {
                (self.instance, self.taken, self.primitives, self.since_cut) = (self.instance + 1, 0, 0, 0);
            }
        }
        !batch.primitives.is_empty()
    }

    fn add(&mut self, id: u32, batch: &mut Batch) {
        let [a, b, c, d, e, _] = self.latest;
        self.latest = [id, a, b, c, d, e];
        self.since_cut += 1;
        self.vertices += 1;
        let Some(corners) = self.topology.completed(self.since_cut) else { return };
        let mut vertices = [self.place(self.latest[corners[0]], batch); 3];
        for corner in 1..self.topology.corners() {
            vertices[corner] = self.place(self.latest[corners[corner]], batch);
        }
        batch.primitives.push(Assembled { vertices, id: self.primitives });
        self.primitives += 1;
    }

    /// A vertex's number in the batch, to which it is added unless it was met lately.
    fn place(&mut self, id: u32, batch: &mut Batch) -> u32 {
        let (key, entry) = (VertexKey { id, instance: self.instance }, id as usize & (self.recent.len() - 1));
        if batch.vertices.get(self.recent[entry] as usize) != Some(&key) {
            self.recent[entry] = batch.vertices.len() as u32;
            batch.vertices.push(key);
        }
        self.recent[entry]
    }
}
