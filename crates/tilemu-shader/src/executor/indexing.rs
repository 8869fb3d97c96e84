//! Ops in which each lane picks its own register. An index out of range reads zero and writes nothing.

use super::{
    code::EvaluateAt,
    ledger::Use,
    machine::{Location, Machine},
    rows::{Row, RowArray, lanes_of},
};
use crate::bytecode::DEPTH;

impl Machine<'_, '_> {
    /// Notes that the live lanes take these rows as an address.
    pub fn use_as_address(&mut self, rows: &[Row]) {
        self.wave.note_use(rows, self.wave.live(), Use::ByPixel, &mut self.common.ledger);
    }

    pub fn read_indexed(&mut self, to: Row, array: RowArray, index: Row) {
        self.use_as_address(&[index]);
        for lane in lanes_of(self.wave.started()) {
            let from = array.get(self.wave.row(index)[lane]).unwrap_or(Row::ZERO);
            self.wave.set_word(to, lane, self.wave.word(from, lane));
        }
    }

    pub fn write_indexed(&mut self, array: RowArray, index: Row, from: Row) {
        self.use_as_address(&[index]);
        for lane in lanes_of(self.wave.active) {
            if let Some(to) = array.get(self.wave.row(index)[lane]) {
                self.wave.set_word(to, lane, self.wave.word(from, lane));
            }
        }
    }

    pub fn read_immediate(&mut self, to: Row, component: usize, index: Row) {
        self.use_as_address(&[index]);
        let constants = &self.table.shader.declarations().immediate_constants;
        let value = |index: u32| constants.get(index as usize).map_or(0, |constant| constant[component]);
        *self.wave.overwrite(to) = self.wave.row(index).map(value);
    }

    pub fn evaluate(&mut self, to: Row, register: Row, component: usize, at: EvaluateAt) {
        let [first, second] = match at {
            EvaluateAt::Centroid => [Row::ZERO; 2],
            EvaluateAt::Sample(index) => [index, Row::ZERO],
            EvaluateAt::Offset(offset) => offset,
        };
        self.use_as_address(&[register, first, second]);
        self.wave.overwrite(to).fill(0);
        let (inputs, Some(interpolator)) = (&self.table.shader.code().inputs, self.group.interpolator) else {
            return;
        };
        for lane in lanes_of(self.wave.started()) {
            let [register, first, second] = [register, first, second].map(|row| self.wave.row(row)[lane]);
            let location = match at {
                EvaluateAt::Centroid => Location::Centroid,
                EvaluateAt::Sample(_) => Location::Sample(first),
                EvaluateAt::Offset(_) => {
                    Location::Offset([first, second].map(|bits| (bits as i32) << 28 >> 28))
                }
            };
            if register < DEPTH && inputs[register as usize][component] != Row::SINK {
                self.wave.row_mut(to)[lane] = interpolator.evaluate(register, component, lane, location);
            }
        }
    }
}
