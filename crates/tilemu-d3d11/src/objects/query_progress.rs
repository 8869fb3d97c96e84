//! How far a query has come, and what it has counted.

use std::array;

use parking_lot::Mutex;
use tilemu::Fence;
use tilemu_d3d11_bindings::D3D11_QUERY_DATA_PIPELINE_STATISTICS;
use tilemu_shader::Outcome;

/// What the immediate context has done with a query.
pub(crate) type QueryProgress = Mutex<QueryPhase>;

/// One step of [`QueryProgress`].
#[derive(Default)]
pub(crate) enum QueryPhase {
    #[default]
    Fresh,
    /// With the context's counters at its Begin.
    Begun(Counters),
    Ended {
        counters: Counters,
        timestamp: u64,
        /// The point of its End, until the program has waited for that.
        fence: Option<Fence>,
    },
}

/// The samples that passed, and then the pipeline statistics of the stages that run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters([u64; 8]);

impl Counters {
    pub(crate) fn add(&mut self, Outcome { samples_passed, statistics, .. }: &Outcome) {
        let more = [
            *samples_passed,
            statistics.vertices,
            statistics.primitives,
            statistics.vertex_invocations,
            statistics.clipper_invocations,
            statistics.clipper_primitives,
            statistics.pixel_invocations,
            statistics.compute_invocations,
        ];
        self.0 = array::from_fn(|index| self.0[index] + more[index]);
    }

    pub(crate) fn since(self, start: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] - start.0[index]))
    }

    pub(crate) fn samples_passed(self) -> u64 {
        self.0[0]
    }

    pub(crate) fn statistics(self) -> D3D11_QUERY_DATA_PIPELINE_STATISTICS {
        let [
            _,
            vertices,
            primitives,
            vertex_runs,
            clipper_runs,
            clipper_primitives,
            pixel_runs,
            compute_runs,
        ] = self.0;
        D3D11_QUERY_DATA_PIPELINE_STATISTICS {
            IAVertices: vertices,
            IAPrimitives: primitives,
            VSInvocations: vertex_runs,
            CInvocations: clipper_runs,
            CPrimitives: clipper_primitives,
            PSInvocations: pixel_runs,
            CSInvocations: compute_runs,
            ..Default::default()
        }
    }
}
