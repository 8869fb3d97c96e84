//! One thread's executor for one stage.

use tilemu::draw::{Suspect, Worker};

use super::{
    bounds::Bounds,
    code::RegisterRows,
    ledger::{Taint, Use},
    machine::{Common, Group, Machine},
    rows::{LANES, Lanes, Row},
    table::Table,
    wave::Wave,
};
use crate::{bytecode::COVERAGE, error::DrawError};

/// Keep one from draw to draw, so that its registers are allocated once.
///
/// For a draw, call [`prepare`](Self::prepare). Then for each group of vertices or pixels fill the declared
/// [inputs](Self::input), [`run`](Self::run), [use](Self::use_output) the outputs, and [`settle`](Self::settle).
#[derive(Debug)]
pub(crate) struct Executor {
    /// More than one only for a compute shader with barriers.
    waves: Vec<Wave>,
    common: Common,
    inputs: RegisterRows,
    outputs: RegisterRows,
}

impl Default for Executor {
    fn default() -> Self {
        let unset = [[Row::SINK; 4]; COVERAGE as usize + 1];
        Self { waves: Vec::new(), common: Common::default(), inputs: unset, outputs: unset }
    }
}

impl Executor {
    /// Begins a draw or a dispatch. Later calls must be given the same table.
    pub fn prepare(&mut self, table: &Table<'_>) {
        let code = table.shader.code();
        let waves = if code.has_barriers { threads_in_group(table).div_ceil(LANES).max(1) } else { 1 };
        self.waves.resize_with(waves.max(self.waves.len()), Wave::default);
        self.waves[..waves].iter_mut().for_each(|wave| wave.prepare(code));
        (self.inputs, self.outputs) = (code.inputs, code.outputs);
        self.common.ledger.clear();
        self.common.steps = 0;
    }

    /// Where to put an input. One that the shader does not declare goes nowhere.
    #[inline]
    pub fn input(&mut self, register: u32, component: usize) -> &mut Lanes {
        self.waves[0].row_mut(self.inputs[register as usize][component])
    }

    /// Says that a lane's input came from bad bytes.
    pub fn taint_input(&mut self, register: u32, component: usize, lane: usize, suspect: Suspect) {
        let entry = self.common.ledger.add_access(suspect, 1 << lane, 0);
        let taint = Taint::new(entry, component, Bounds::NONE);
        self.waves[0].set_taint(self.inputs[register as usize][component], lane, taint);
    }

    /// Runs the shader for a group of vertices or pixels.
    pub fn run(
        &mut self,
        table: &Table<'_>,
        worker: &mut Worker<'_>,
        group: &Group<'_>,
    ) -> Result<(), DrawError> {
        self.common.weight = 0;
        let mut machine =
            Machine { table, group, worker, wave: &mut self.waves[0], common: &mut self.common };
        machine.begin()?;
        machine.run()
    }

    /// An output of the last run. One that the shader does not declare or write is zero.
    #[inline]
    pub fn output(&self, register: u32, component: usize) -> &Lanes {
        self.waves[0].row(self.outputs[register as usize][component])
    }

    /// The lanes that ran a `discard`.
    pub fn discarded(&self) -> u64 {
        self.waves[0].discarded
    }

    /// Says that an output has an effect in these lanes. Helpers and discarded pixels never count.
    #[inline]
    pub fn use_output(&mut self, register: u32, component: usize, lanes: u64) {
        let (wave, row) = (&self.waves[0], self.outputs[register as usize][component]);
        wave.note_use(&[row], lanes & wave.started() & !wave.helpers, Use::ByPixel, &mut self.common.ledger);
    }

    /// Blames the run's suspects, given the lanes that passed the depth test, whether discarded or not. Returns
    /// the lanes that broke a rule.
    pub fn settle(&mut self, worker: &mut Worker<'_>, passed: u64) -> u64 {
        self.waves.iter_mut().for_each(Wave::forget_taints);
        self.common.ledger.settle(worker, passed)
    }

    /// The steps taken since [`prepare`](Self::prepare).
    pub fn steps(&self) -> u64 {
        self.common.steps
    }

    /// Runs and settles one thread group of a compute shader. Its waves take turns from barrier to barrier.
    pub fn run_thread_group(
        &mut self,
        table: &Table<'_>,
        worker: &mut Worker<'_>,
        group_id: [u32; 3],
    ) -> Result<(), DrawError> {
        let (code, declarations, threads) =
            (table.shader.code(), table.shader.declarations(), threads_in_group(table));
        let ids = ThreadIds { group_id, size: declarations.thread_group };
        self.common.weight = 0;
        self.common.shared.reset(declarations.shared_bytes);
        let (mut is_first_turn, mut is_waiting) = (true, false);
        while is_first_turn || std::mem::take(&mut is_waiting) {
            for first in (0..threads).step_by(LANES) {
                let wave = &mut self.waves[if code.has_barriers { first / LANES } else { 0 }];
                let invocation = &|lane| {
                    let [x, y, z] = ids.in_dispatch(ids.in_group(first + lane));
                    [x, y, z, 0]
                };
                let lanes = LANES.min(threads - first);
                let group = &Group { lanes, helpers: 0, samples: 1, interpolator: None, invocation };
                let mut machine = Machine { table, group, worker, wave, common: &mut self.common };
                if is_first_turn {
                    machine.wave.forget_taints();
                    ids.fill(&mut machine, first);
                    machine.begin()?;
                }
                machine.run()?;
                is_waiting |= machine.wave.next_op.is_some();
            }
            is_first_turn = false;
        }
        self.settle(worker, u64::MAX);
        Ok(())
    }
}

fn threads_in_group(table: &Table<'_>) -> usize {
    table.shader.declarations().thread_group.iter().product::<u32>() as usize
}

struct ThreadIds {
    group_id: [u32; 3],
    size: [u32; 3],
}

impl ThreadIds {
    fn in_group(&self, index: usize) -> [u32; 3] {
        let (index, [width, height, _]) = (index as u32, self.size);
        [index % width, index / width % height, index / width / height]
    }

    fn in_dispatch(&self, in_group: [u32; 3]) -> [u32; 3] {
        [0, 1, 2].map(|axis| self.group_id[axis].wrapping_mul(self.size[axis]).wrapping_add(in_group[axis]))
    }

    /// Sets those that the shader reads, for the wave that starts at thread `first`.
    fn fill(&self, machine: &mut Machine<'_, '_>, first: usize) {
        let rows = machine.table.shader.code().threads;
        let (lanes, wave) = (machine.group.lanes, &mut *machine.wave);
        if let Some(row) = rows.index_in_group {
            *wave.row_mut(row) = std::array::from_fn(|lane| (first + lane) as u32);
        }
        // Counting up is quicker than dividing for each lane.
        let next = |&[x, y, z]: &[u32; 3]| match self.size {
            [width, ..] if x + 1 < width => Some([x + 1, y, z]),
            [_, height, _] if y + 1 < height => Some([0, y + 1, z]),
            _ => Some([0, 0, z + 1]),
        };
        let mut in_group = [[0; LANES]; 3];
        for (lane, id) in std::iter::successors(Some(self.in_group(first)), next).take(lanes).enumerate() {
            (0..3).for_each(|axis| in_group[axis][lane] = id[axis]);
        }
        for (axis, origin) in self.in_dispatch([0; 3]).into_iter().enumerate() {
            if let Some(row) = rows.in_dispatch {
                *wave.row_mut(row.plus(axis)) = in_group[axis].map(|id| origin.wrapping_add(id));
            }
            if let Some(row) = rows.in_group {
                *wave.row_mut(row.plus(axis)) = in_group[axis];
            }
            if let Some(row) = rows.group {
                wave.row_mut(row.plus(axis)).fill(self.group_id[axis]);
            }
        }
    }
}
