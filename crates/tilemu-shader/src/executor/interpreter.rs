//! The loop over a shader's ops.

use super::{code::Op, machine::Machine, rows::quad_starts, weights};
use crate::error::DrawError;

/// Direct3D skips a call that would nest deeper.
const MAX_CALL_DEPTH: usize = 32;

impl Machine<'_, '_> {
    /// Fills the rows that come before the first op. The inputs must be there.
    pub fn begin(&mut self) -> Result<(), DrawError> {
        let code = self.table.shader.code();
        self.wave.start(code, self.group.lanes, self.group.helpers);
        if !self.wave.has_constants {
            for &(row, value) in &code.literals {
                self.wave.overwrite(row).fill(value);
            }
            for constant in &code.constants {
                self.load_constant(constant)?;
            }
            for &(alu, to, from) in &code.per_draw {
                self.wave.compute_uniform(alu, to, from, &mut self.common.ledger);
            }
            self.wave.has_constants = true;
        }
        for &(alu, to, from) in &code.per_group {
            self.wave.compute(alu, to, from, &mut self.common.ledger);
        }
        self.common.steps += (code.cleared.len() + code.per_group.len()) as u64;
        Ok(())
    }

    /// Runs the wave to its next barrier, or to its end.
    pub fn run(&mut self) -> Result<(), DrawError> {
        let code = self.table.shader.code();
        let Some(mut next) = self.wave.next_op.take() else { return Ok(()) };
        loop {
            if self.wave.active == 0 {
                next = code.next_resume[next] as usize;
            }
            let (op, wave, ledger) = (&code.ops[next], &mut *self.wave, &mut self.common.ledger);
            self.common.steps += 1;
            self.common.weight += u64::from(code.weights[next]);
            next += 1;
            match *op {
                Op::Alu { alu, to, from } => wave.compute(alu, to, from, ledger),
                Op::Derive { derivative, to, from } => wave.derive(derivative, to, from, ledger),
                Op::ReadIndexed { to, array, index } => self.read_indexed(to, array, index),
                Op::WriteIndexed { array, index, from } => self.write_indexed(array, index, from),
                Op::ReadImmediate { to, component, index } => self.read_immediate(to, component, index),
                Op::Evaluate { to, register, component, at } => self.evaluate(to, register, component, at),
                Op::Sample(ref sample) => self.charged_for(op)?.sample(sample)?,
                Op::Load(ref load) => self.charged_for(op)?.load(load)?,
                Op::Memory(ref access) => self.charged_for(op)?.access_memory(access)?,
                Op::Query(ref query) => self.charged_for(op)?.query(query)?,
                Op::Discard(test) => {
                    let lanes = wave.passing(test, ledger);
                    wave.discarded |= lanes;
                    wave.helpers |= lanes;
                }
                Op::Barrier => {
                    wave.next_op = Some(next);
                    return Ok(());
                }
                Op::Park { test, mask } => {
                    let lanes = wave.passing(test, ledger);
                    wave.parked[mask] |= lanes;
                    wave.active &= !lanes;
                }
                Op::Resume { mask } => wave.active |= std::mem::take(&mut wave.parked[mask]),
                Op::Repeat { start } => {
                    // A shader may count on `discard` to end a loop, as it does on a GPU once the quad is gone.
                    if wave.discarded != 0 {
                        wave.active &= quad_starts(wave.started() & !wave.helpers) * 0b1111;
                    }
                    if wave.active != 0 {
                        next = start;
                        self.check_watchdog()?;
                    }
                }
                Op::Call { start } if wave.return_stack.len() < MAX_CALL_DEPTH => {
                    wave.return_stack.push(std::mem::replace(&mut next, start));
                    self.check_watchdog()?;
                }
                Op::Call { .. } => {}
                Op::Return => match wave.return_stack.pop() {
                    Some(after_call) => next = after_call,
                    None => return Ok(()),
                },
            }
        }
    }

    /// Counts the accesses that an op is about to make.
    fn charged_for(&mut self, op: &Op) -> Result<&mut Self, DrawError> {
        let lanes = u64::from(self.wave.active.count_ones());
        self.common.steps += lanes;
        self.common.weight += weights::of_accesses(op, lanes, self.table);
        self.check_watchdog()?;
        Ok(self)
    }

    fn check_watchdog(&self) -> Result<(), DrawError> {
        if self.common.weight + self.common.ledger.weight <= self.table.step_limit {
            return Ok(());
        }
        Err(DrawError::Watchdog {
            what: "steps of a shader for one group of invocations",
            limit: self.table.step_limit,
        })
    }
}
