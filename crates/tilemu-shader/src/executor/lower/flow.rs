//! Lowers branches, loops, switches and subroutines to the parking and resuming of lanes.
//!
//! There is no recursion, so each block can have masks of its own and no stack of them is needed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{builder::Builder, operands::ReadAs};
use crate::{
    bytecode::{Defect, Instruction, Opcode, Operand, Register, Stage, require},
    executor::{
        alu::Alu,
        code::{Op, Test},
    },
};

const MAX_NESTING: u64 = 64;

/// Each number is that of a mask.
enum Block {
    If {
        waiting: usize,
        has_else: bool,
    },
    Loop {
        start: usize,
        continued: usize,
        left: usize,
    },
    /// `cases` has a mask for each `case` or `default` to come.
    Switch {
        cases: VecDeque<usize>,
        left: usize,
    },
}

#[derive(Default)]
pub(super) struct Flow {
    blocks: Vec<Block>,
    /// The label of the subroutine being lowered, or `None` in the main program.
    routine: Option<u32>,
    /// The mask of the lanes that have returned from it, once there is a return.
    returned: Option<usize>,
    starts: BTreeMap<u32, usize>,
    /// The op of each call, the routine that it is in, and its label.
    calls: Vec<(usize, Option<u32>, u32)>,
}

fn misplaced<T>(problem: &'static str) -> Result<T, Defect> {
    Err(Defect::Structure { problem })
}

fn new_mask(builder: &mut Builder<'_>) -> usize {
    builder.code.masks += 1;
    builder.code.masks - 1
}

fn park_in_new_mask(builder: &mut Builder<'_>, test: Test) -> usize {
    let mask = new_mask(builder);
    builder.emit(Op::Park { test, mask });
    mask
}

fn resume(builder: &mut Builder<'_>, mask: usize) {
    builder.emit(Op::Resume { mask });
    builder.begin_block();
}

fn label(operand: &Operand) -> Result<u32, Defect> {
    require!(operand.register == Register::Label, Operand { expected: "a label" });
    operand.number()
}

/// The `case` and `default` instructions of the switch that `later` is the inside of.
fn cases_of(later: &[Instruction]) -> impl Iterator<Item = &Instruction> {
    let depths = later.iter().scan(1usize, |depth, instruction| {
        *depth = *depth + usize::from(instruction.opcode == Opcode::Switch)
            - usize::from(instruction.opcode == Opcode::Endswitch);
        (*depth > 0).then_some((*depth, instruction))
    });
    depths
        .filter(|(depth, case)| *depth == 1 && matches!(case.opcode, Opcode::Case | Opcode::Default))
        .map(|pair| pair.1)
}

impl Flow {
    /// Returns whether the instruction is of this kind.
    pub fn lower(
        &mut self,
        builder: &mut Builder<'_>,
        instruction: &Instruction,
        later: &[Instruction],
    ) -> Result<bool, Defect> {
        use Opcode::*;
        let test = match instruction.opcode {
            If | Breakc | Continuec | Retc | Callc | Discard => builder.test(instruction)?,
            _ => Test::ALWAYS,
        };
        match instruction.opcode {
            If => {
                let waiting = park_in_new_mask(builder, test.inverted());
                self.blocks.push(Block::If { waiting, has_else: false });
            }
            Else => {
                let Some(Block::If { waiting, has_else: has_else @ false }) = self.blocks.last_mut() else {
                    return misplaced("an else has no if");
                };
                *has_else = true;
                let others = std::mem::replace(waiting, park_in_new_mask(builder, Test::ALWAYS));
                resume(builder, others);
            }
            Loop => {
                let (start, continued, left) = (builder.code.ops.len(), new_mask(builder), new_mask(builder));
                builder.begin_block();
                self.blocks.push(Block::Loop { start, continued, left });
            }
            Switch => self.blocks.push(open_switch(builder, instruction, later)?),
            Case | Default => {
                let Some(Block::Switch { cases, .. }) = self.blocks.last_mut() else {
                    return misplaced("a case is not directly inside a switch");
                };
                cases.pop_front().into_iter().for_each(|mask| resume(builder, mask));
            }
            Endif | Endloop | Endswitch => match (instruction.opcode, self.blocks.pop()) {
                (Endif, Some(Block::If { waiting: mask, .. }))
                | (Endswitch, Some(Block::Switch { left: mask, .. })) => resume(builder, mask),
                (Endloop, Some(Block::Loop { start, continued, left })) => {
                    resume(builder, continued);
                    builder.emit(Op::Repeat { start });
                    resume(builder, left);
                }
                _ => return misplaced("the end of a block does not match its start"),
            },
            Break | Breakc | Continue | Continuec => {
                let breaks = matches!(instruction.opcode, Break | Breakc);
                let mask = self.blocks.iter().rev().find_map(|block| match *block {
                    Block::Loop { left, .. } | Block::Switch { left, .. } if breaks => Some(left),
                    Block::Loop { continued, .. } => Some(continued),
                    _ => None,
                });
                let Some(mask) = mask else { return misplaced("a break or continue is outside any loop") };
                builder.emit(Op::Park { test, mask });
            }
            // The end of a routine returns by itself.
            Ret if self.blocks.is_empty() && later.first().is_none_or(|next| next.opcode == Label) => {}
            Ret | Retc | Abort => {
                let mask = *self.returned.get_or_insert_with(|| new_mask(builder));
                builder.emit(Op::Park { test, mask });
            }
            Call | Callc => {
                let skipping = park_in_new_mask(builder, test.inverted());
                let label = label(&instruction.operands[instruction.operands.len() - 1])?;
                self.calls.push((builder.code.ops.len(), self.routine, label));
                builder.emit(Op::Call { start: 0 });
                resume(builder, skipping);
            }
            Label => {
                self.end_routine(builder)?;
                let index = label(&instruction.operands[0])?;
                require!(
                    self.starts.insert(index, builder.code.ops.len()).is_none(),
                    Redeclared { what: "label", index }
                );
                self.routine = Some(index);
            }
            Discard => builder.emit(Op::Discard(test)),
            Sync if instruction.waits_for_threads() => {
                require!(
                    builder.program.stage == Stage::Compute,
                    WrongStage { what: "barrier between threads" }
                );
                builder.code.has_barriers = true;
                builder.emit(Op::Barrier);
            }
            // Memory is always in order here, and there is no debugger to break into.
            Sync | Nop | DebugBreak => {}
            _ => return Ok(false),
        }
        builder.is_unconditional =
            self.blocks.is_empty() && self.routine.is_none() && self.returned.is_none();
        Defect::check_limit("the nesting of blocks", self.blocks.len() as u64, MAX_NESTING)?;
        Ok(true)
    }

    fn end_routine(&mut self, builder: &mut Builder<'_>) -> Result<(), Defect> {
        require!(self.blocks.is_empty(), Structure { problem: "a block has no end" });
        if let Some(mask) = self.returned.take() {
            resume(builder, mask);
        }
        builder.end_routine(self.routine.is_none());
        Ok(())
    }

    pub fn finish(mut self, builder: &mut Builder<'_>) -> Result<(), Defect> {
        self.end_routine(builder)?;
        for &(op, _, index) in &self.calls {
            let start = *self.starts.get(&index).ok_or(Defect::Undeclared { what: "label", index })?;
            builder.code.ops[op] = Op::Call { start };
        }
        self.check_no_recursion()
    }

    /// Takes away each routine that nothing left calls. What stays is a cycle.
    fn check_no_recursion(&self) -> Result<(), Defect> {
        let mut calls: BTreeSet<(u32, u32)> =
            self.calls.iter().filter_map(|&(_, from, to)| Some((from?, to))).collect();
        let mut callers: BTreeMap<u32, usize> = self.starts.keys().map(|&label| (label, 0)).collect();
        calls.iter().for_each(|call| *callers.entry(call.1).or_default() += 1);
        let mut uncalled: Vec<u32> =
            callers.iter().filter(|routine| *routine.1 == 0).map(|routine| *routine.0).collect();
        while let Some(from) = uncalled.pop() {
            while let Some(&call) = calls.range((from, 0)..=(from, u32::MAX)).next() {
                calls.remove(&call);
                let left = callers.entry(call.1).or_default();
                *left -= 1;
                uncalled.extend((*left == 0).then_some(call.1));
            }
        }
        if calls.is_empty() { Ok(()) } else { misplaced("a subroutine calls itself") }
    }
}

/// Parks every lane in the mask of its case.
fn open_switch(
    builder: &mut Builder<'_>,
    instruction: &Instruction,
    later: &[Instruction],
) -> Result<Block, Defect> {
    let selector = builder.scalar(&instruction.operands[0], ReadAs::Integer)?;
    let (left, is_chosen, mut cases, mut default) =
        (new_mask(builder), builder.scratch(), VecDeque::new(), None);
    for case in cases_of(later) {
        cases.push_back(match case.operands.first().map(|operand| operand.register) {
            Some(Register::Immediate([value, ..])) => {
                let value = builder.literal(value);
                builder.compute_into(is_chosen, Alu::Ieq, &[selector, value]);
                park_in_new_mask(builder, Test { row: is_chosen, wants_nonzero: true })
            }
            Some(_) => return Err(Defect::Operand { expected: "a literal in each case" }),
            None if default.is_some() => return misplaced("a switch has two defaults"),
            None => *default.insert(new_mask(builder)),
        });
    }
    builder.emit(Op::Park { test: Test::ALWAYS, mask: default.unwrap_or(left) });
    Ok(Block::Switch { cases, left })
}
