//! The registers and the control flow of 64 lanes.

use super::{
    alu::{Alu, float_result},
    code::{Code, Derivative, Test},
    kernel::compute_row,
    ledger::{Ledger, Taint, Use},
    propagation::{Word, compute, propagate},
    rows::{LANES, Lanes, Row, lanes_of},
};

/// The taints of one row.
#[derive(Clone, Debug, Default)]
struct RowTaints {
    lanes: u64,
    /// Empty until the row has had a taint.
    of_lane: Vec<Taint>,
}

#[derive(Debug)]
pub(super) struct Wave {
    /// May be longer than the shader needs, and hold what an earlier one left.
    rows: Vec<Lanes>,
    register_rows: usize,
    taints: Vec<RowTaints>,
    is_tainted: bool,
    /// Whether the rows of literals and constants are filled for this draw.
    pub has_constants: bool,

    /// Ops compute only the lanes below this.
    width: usize,
    started: u64,
    pub active: u64,
    /// The lanes that run only for their neighbours' derivatives. A discarded pixel becomes one.
    pub helpers: u64,
    pub discarded: u64,
    pub parked: Vec<u64>,
    /// The next op, or `None` when the shader has ended.
    pub next_op: Option<usize>,
    pub return_stack: Vec<usize>,

    result: Lanes,
    /// A mask, and the same with a word for each lane.
    blend: (u64, Lanes),
}

impl Default for Wave {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            register_rows: 0,
            taints: Vec::new(),
            is_tainted: false,
            has_constants: false,
            width: 0,
            started: 0,
            active: 0,
            helpers: 0,
            discarded: 0,
            parked: Vec::new(),
            next_op: None,
            return_stack: Vec::new(),
            result: [0; LANES],
            blend: (0, [0; LANES]),
        }
    }
}

impl Wave {
    /// Makes room for a shader, at the start of a draw.
    pub fn prepare(&mut self, code: &Code) {
        if self.rows.len() < code.rows {
            self.rows.resize(code.rows, [0; LANES]);
        }
        self.register_rows = code.register_rows;
        self.forget_taints();
        self.has_constants = false;
    }

    /// Puts `lanes` lanes at the shader's first op.
    pub fn start(&mut self, code: &Code, lanes: usize, helpers: u64) {
        let lanes = lanes.clamp(1, LANES);
        self.width = lanes.next_multiple_of(8);
        self.started = u64::MAX >> (LANES - lanes);
        (self.active, self.helpers, self.discarded) = (self.started, helpers, 0);
        self.parked.clear();
        self.parked.resize(code.masks, 0);
        self.next_op = Some(0);
        self.return_stack.clear();
        for row in &code.cleared {
            self.rows[row.index()] = [0; LANES];
        }
    }

    pub fn forget_taints(&mut self) {
        if self.is_tainted {
            self.taints.iter_mut().for_each(|row| row.lanes = 0);
            (self.is_tainted, self.has_constants) = (false, false);
        }
    }

    /// The lanes that have an invocation.
    pub fn started(&self) -> u64 {
        self.started
    }

    /// The active lanes whose effects count.
    pub fn live(&self) -> u64 {
        self.active & !self.helpers
    }

    #[inline(always)]
    pub fn row(&self, row: Row) -> &Lanes {
        &self.rows[row.index()]
    }

    /// A row to fill with clean values.
    #[inline(always)]
    pub fn overwrite(&mut self, row: Row) -> &mut Lanes {
        self.clean(row, u64::MAX);
        &mut self.rows[row.index()]
    }

    /// A row to change, whose taints stay.
    #[inline(always)]
    pub fn row_mut(&mut self, row: Row) -> &mut Lanes {
        &mut self.rows[row.index()]
    }

    #[inline(always)]
    fn tainted_lanes(&self, row: Row) -> u64 {
        if self.is_tainted { self.taints.get(row.index()).map_or(0, |taints| taints.lanes) } else { 0 }
    }

    #[inline(always)]
    fn clean(&mut self, row: Row, lanes: u64) {
        if self.tainted_lanes(row) != 0 {
            self.taints[row.index()].lanes &= !lanes;
        }
    }

    #[inline]
    pub fn word(&self, row: Row, lane: usize) -> Word {
        let is_tainted = self.tainted_lanes(row) >> lane & 1 == 1;
        let taint = if is_tainted { self.taints[row.index()].of_lane[lane] } else { Taint::default() };
        Word { value: self.row(row)[lane], taint }
    }

    #[inline]
    pub fn set_word(&mut self, row: Row, lane: usize, word: Word) {
        self.rows[row.index()][lane] = word.value;
        self.set_taint(row, lane, word.taint);
    }

    #[inline]
    pub fn set_taint(&mut self, row: Row, lane: usize, taint: Taint) {
        if taint.is_clean() { self.clean(row, 1 << lane) } else { self.add_taint(row, lane, taint) }
    }

    #[cold]
    fn add_taint(&mut self, row: Row, lane: usize, taint: Taint) {
        self.is_tainted = true;
        self.taints.resize_with(self.rows.len(), RowTaints::default);
        let taints = &mut self.taints[row.index()];
        taints.of_lane.resize(LANES, Taint::default());
        taints.of_lane[lane] = taint;
        taints.lanes |= 1 << lane;
    }

    /// Notes that these lanes made use of the rows.
    #[inline]
    pub fn note_use(&self, rows: &[Row], lanes: u64, kind: Use, ledger: &mut Ledger) {
        if self.is_tainted {
            for &row in rows {
                for lane in lanes_of(self.tainted_lanes(row) & lanes) {
                    ledger.note_use(self.word(row, lane).taint, lane, kind);
                }
            }
        }
    }

    /// The active lanes that pass a test, which is a use of its row.
    pub fn passing(&self, test: Test, ledger: &mut Ledger) -> u64 {
        let mut nonzero = 0;
        if test.row != Row::ZERO {
            let values = self.row(test.row);
            for (eighth, values) in values[..self.width].as_chunks::<8>().0.iter().enumerate() {
                let bits =
                    (0..8).fold(0, |bits, lane| bits | if values[lane] != 0 { 1u32 << lane } else { 0 });
                nonzero |= u64::from(bits) << (8 * eighth);
            }
            for lane in lanes_of(self.tainted_lanes(test.row) & self.live()) {
                let Word { value, taint } = self.word(test.row, lane);
                if taint.decides_test(value) {
                    ledger.note_use(taint, lane, Use::ByPixel);
                }
            }
        }
        self.active & if test.wants_nonzero { nonzero } else { !nonzero }
    }

    /// Runs an op that is the same for all lanes, and fills the whole row.
    pub fn compute_uniform(&mut self, alu: Alu, to: Row, from: [Row; 4], ledger: &mut Ledger) {
        let word = match self.is_tainted {
            true => compute(alu, &from.map(|row| self.word(row, 0)), ledger),
            false => Word { value: alu.apply(from.map(|row| self.row(row)[0])), taint: Taint::default() },
        };
        self.fill(to, word);
    }

    pub fn fill(&mut self, row: Row, word: Word) {
        self.overwrite(row).fill(word.value);
        if !word.taint.is_clean() {
            (0..LANES).for_each(|lane| self.add_taint(row, lane, word.taint));
        }
    }

    /// Runs an arithmetic op. A row that is not a register is computed for inactive lanes too, since a derivative
    /// may read them.
    #[inline]
    pub fn compute(&mut self, alu: Alu, to: Row, from: [Row; 4], ledger: &mut Ledger) {
        let lanes = if to.index() < self.register_rows { self.active } else { self.started };
        if self.is_tainted {
            self.propagate(alu, to, from, lanes, ledger);
        }
        let (before, rest) = self.rows.split_at_mut(to.index());
        let Some((row, after)) = rest.split_first_mut() else { return };
        let other = |from: Row| match from.index().checked_sub(to.index() + 1) {
            Some(index) => after.get(index),
            None => before.get(from.index()),
        };
        // The row is written in place, unless it is a source or some of its lanes must stay.
        let [a, b, c, d] = [other(from[0]), other(from[1]), other(from[2]), other(from[3])];
        let (from, result) = match (a, b, c, d) {
            (Some(a), Some(b), Some(c), Some(d)) if lanes == self.started => ([a, b, c, d], &mut *row),
            _ => ([a.unwrap_or(row), b.unwrap_or(row), c.unwrap_or(row), d.unwrap_or(row)], &mut self.result),
        };
        compute_row(alu, from, &mut result[..self.width]);
        if lanes != self.started {
            if self.blend.0 != lanes {
                self.blend = (lanes, std::array::from_fn(|lane| ((lanes >> lane) as u32 & 1).wrapping_neg()));
            }
            for ((old, new), mask) in row[..self.width].iter_mut().zip(&self.result).zip(&self.blend.1) {
                *old = new & mask | *old & !mask;
            }
        } else if a.and(b).and(c).and(d).is_none() {
            row[..self.width].copy_from_slice(&self.result[..self.width]);
        }
    }

    /// Taints a comparison's result wherever the value that it was compared with is tainted.
    pub fn add_taints_of(&mut self, from: Row, to: Row, ledger: &mut Ledger) {
        for lane in lanes_of(self.tainted_lanes(from) & self.active) {
            let compared = [from, to].map(|row| self.word(row, lane));
            self.set_taint(to, lane, compute(Alu::Lt, &compared, ledger).taint);
        }
    }

    #[cold]
    fn propagate(&mut self, alu: Alu, to: Row, from: [Row; 4], lanes: u64, ledger: &mut Ledger) {
        let tainted = from.iter().fold(0, |sum, &row| sum | self.tainted_lanes(row)) & lanes;
        for lane in lanes_of(tainted) {
            self.set_taint(to, lane, propagate(alu, from.map(|row| self.word(row, lane)), ledger));
        }
        self.clean(to, lanes & !tainted);
    }

    /// `to` is not a register, and so is not `from`.
    pub fn derive(&mut self, derivative: Derivative, to: Row, from: Row, ledger: &mut Ledger) {
        let quads = self.rows[from.index()][..self.width].as_chunks::<4>().0;
        let results = self.result.as_chunks_mut::<4>().0.iter_mut();
        let difference = |quad: &[u32; 4], lane: usize| {
            let [first, second] = derivative.lanes(lane).map(|lane| f32::from_bits(quad[lane % 4]));
            float_result(second - first)
        };
        for (result, quad) in results.zip(quads) {
            *result = match derivative.is_fine {
                true => std::array::from_fn(|lane| difference(quad, lane)),
                false => [difference(quad, 0); 4],
            };
        }
        *self.overwrite(to) = self.result;
        if self.tainted_lanes(from) != 0 {
            for lane in lanes_of(self.started) {
                let pair = derivative.lanes(lane).map(|lane| self.word(from, lane));
                self.set_taint(to, lane, compute(Alu::Subtract, &pair, ledger).taint);
            }
        }
    }
}
