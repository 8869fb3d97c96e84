//! Hands out rows and collects ops, with what is known about each row.

use std::collections::{BTreeMap, HashMap};

use crate::{
    bytecode::{COVERAGE, DEPTH, Declarations, Defect, Instruction, Program, SlotKind},
    executor::{
        alu::Alu,
        code::{AccessSite, Code, Constant, Op, Results, SlotUse, ThreadRows},
        rows::{Row, RowArray},
        weights,
    },
};

/// Bounds a wave at 16 MiB. The temps can take a quarter of these, and each distinct constant takes one or two.
const MAX_ROWS: u64 = 1 << 16;

/// How often a row's value changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Changes {
    EachDraw,
    EachGroup,
    AnyTime,
}

#[derive(Clone, Copy, Debug)]
struct RowFacts {
    changes: Changes,
    /// It holds no denormal until the end of this block of straight code.
    flushed_until: usize,
    /// Every lane has written it by now.
    is_written: bool,
    needs_clearing: bool,
}

pub(super) struct Builder<'a> {
    pub program: &'a Program,
    pub code: Code,
    pub inputs: RowArray,
    pub outputs: RowArray,
    pub temps: RowArray,
    pub indexable_temps: HashMap<u32, RowArray>,
    /// Whether every lane runs the current instruction.
    pub is_unconditional: bool,
    instruction: usize,
    block: usize,
    facts: Vec<RowFacts>,
    /// Rows for the values inside one instruction, and how many of them this one has taken.
    scratch: (Vec<Row>, usize),
    literals: HashMap<u32, Row>,
    constants: BTreeMap<(usize, u32), Constant>,
    hoisted: HashMap<(Alu, [Row; 4]), Row>,
}

fn padded(sources: &[Row]) -> [Row; 4] {
    std::array::from_fn(|source| sources.get(source).copied().unwrap_or(Row::ZERO))
}

impl<'a> Builder<'a> {
    pub fn new(program: &'a Program) -> Self {
        let code = Code {
            rows: 0,
            register_rows: 0,
            masks: 0,
            inputs: [[Row::SINK; 4]; COVERAGE as usize + 1],
            outputs: [[Row::ZERO; 4]; COVERAGE as usize + 1],
            threads: ThreadRows::default(),
            literals: Vec::new(),
            constants: Vec::new(),
            cleared: Vec::new(),
            per_draw: Vec::new(),
            per_group: Vec::new(),
            ops: Vec::new(),
            next_resume: Vec::new(),
            weights: Vec::new(),
            sites: Vec::new(),
            has_barriers: false,
        };
        let mut builder = Self {
            program,
            code,
            inputs: RowArray::default(),
            outputs: RowArray::default(),
            temps: RowArray::default(),
            indexable_temps: HashMap::new(),
            is_unconditional: true,
            instruction: 0,
            block: 1,
            facts: Vec::new(),
            scratch: (Vec::new(), 0),
            literals: HashMap::from([(0, Row::ZERO)]),
            constants: BTreeMap::new(),
            hoisted: HashMap::new(),
        };
        // Nothing writes the zero row, so it keeps the zeros that a wave starts with.
        builder.add_rows(1, Changes::EachDraw);
        builder.facts[Row::ZERO.index()].flushed_until = usize::MAX;
        builder.add_rows(1, Changes::AnyTime);
        builder.add_registers(&program.declarations);
        builder
    }

    fn add_registers(&mut self, declarations: &Declarations) {
        let count = |last: Option<u32>| last.map_or(0, |last| last + 1);
        self.inputs = self.add_array(
            count(declarations.inputs.iter().map(|input| input.register).max()),
            Changes::EachGroup,
        );
        self.outputs = self.add_array(
            count(declarations.outputs.iter().map(|output| output.register).max()),
            Changes::AnyTime,
        );
        let declare = |rows: &mut [Row; 4], array: RowArray, register: u32, mask: u8| {
            for component in (0..4).filter(|component| mask >> component & 1 == 1) {
                rows[component] = array.first.plus(4 * register as usize + component);
            }
        };
        for input in &declarations.inputs {
            declare(&mut self.code.inputs[input.register as usize], self.inputs, input.register, input.mask);
        }
        for output in &declarations.outputs {
            declare(
                &mut self.code.outputs[output.register as usize],
                self.outputs,
                output.register,
                output.mask,
            );
        }
        if declarations.reads_coverage {
            self.code.inputs[COVERAGE as usize][0] = self.add_rows(1, Changes::EachGroup);
        }
        for (register, is_written) in
            [(DEPTH, declarations.depth_output.is_some()), (COVERAGE, declarations.writes_coverage)]
        {
            if is_written {
                self.code.outputs[register as usize][0] = self.add_rows(1, Changes::AnyTime);
            }
        }
        self.temps = self.add_array(declarations.temps, Changes::AnyTime);
        let first_indexable = self.facts.len();
        for &(number, length) in &declarations.indexable_temps {
            let array = self.add_array(length, Changes::AnyTime);
            self.indexable_temps.insert(number, array);
        }
        self.facts[first_indexable..].iter_mut().for_each(|facts| facts.needs_clearing = true);
        self.code.register_rows = self.facts.len();
    }

    fn add_rows(&mut self, count: usize, changes: Changes) -> Row {
        let (first, is_written) = (Row(self.facts.len() as u32), changes != Changes::AnyTime);
        let facts = RowFacts { changes, flushed_until: 0, is_written, needs_clearing: false };
        self.facts.resize(self.facts.len() + count, facts);
        first
    }

    fn add_array(&mut self, length: u32, changes: Changes) -> RowArray {
        RowArray { first: self.add_rows(4 * length as usize, changes), length }
    }

    /// The three rows of one of a compute shader's IDs.
    pub fn thread_id(&mut self, pick: fn(&mut ThreadRows) -> &mut Option<Row>) -> Row {
        let row = pick(&mut self.code.threads).unwrap_or_else(|| self.add_rows(3, Changes::EachGroup));
        *pick(&mut self.code.threads).insert(row)
    }

    pub fn begin_instruction(&mut self, index: usize) {
        (self.instruction, self.scratch.1) = (index, 0);
    }

    pub fn check_size(&self) -> Result<(), Defect> {
        Defect::check_limit("the number of distinct values and registers", self.facts.len() as u64, MAX_ROWS)
    }

    /// Marks a place where lanes may come from elsewhere.
    pub fn begin_block(&mut self) {
        self.block += 1;
    }

    /// Ends the main program or a subroutine. A subroutine may be called before any row is written.
    pub fn end_routine(&mut self, is_main: bool) {
        if is_main {
            self.code.outputs.into_iter().flatten().for_each(|row| _ = self.read_register(row));
            let registers = self.facts[..self.code.register_rows].iter_mut();
            registers.for_each(|facts| facts.is_written = facts.changes != Changes::AnyTime);
        }
        self.emit(Op::Return);
        self.begin_block();
    }

    pub fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
    }

    /// Notes a read of a register's row, which must never find what another group left there.
    pub fn read_register(&mut self, row: Row) -> Row {
        let facts = &mut self.facts[row.index()];
        facts.needs_clearing |= !facts.is_written;
        row
    }

    /// Makes the inputs that are not declared zero, since an index may reach them.
    pub fn clear_undeclared_inputs(&mut self) {
        for (offset, &row) in
            self.code.inputs.as_flattened().iter().enumerate().take(4 * self.inputs.length as usize)
        {
            self.facts[self.inputs.first.plus(offset).index()].needs_clearing = row == Row::SINK;
        }
    }

    /// A row that lasts until the end of the instruction.
    pub fn scratch(&mut self) -> Row {
        if self.scratch.1 == self.scratch.0.len() {
            let row = self.add_rows(1, Changes::AnyTime);
            self.scratch.0.push(row);
        }
        let row = self.scratch.0[self.scratch.1];
        self.scratch.1 += 1;
        self.facts[row.index()].flushed_until = 0;
        row
    }

    pub fn literal(&mut self, value: u32) -> Row {
        if let Some(&row) = self.literals.get(&value) {
            return row;
        }
        let row = self.add_rows(1, Changes::EachDraw);
        if !f32::from_bits(value).is_subnormal() {
            self.facts[row.index()].flushed_until = usize::MAX;
        }
        self.literals.insert(value, row);
        self.code.literals.push((row, value));
        row
    }

    pub fn constant(&mut self, buffer: SlotUse, index: u32, component: usize) -> Row {
        let unused = Row(self.facts.len() as u32);
        let constant = self.constants.entry((buffer.binding, index));
        let row =
            &mut constant.or_insert(Constant { buffer, index, results: Results::NONE }).results.components
                [component];
        if *row != Row::SINK {
            return *row;
        }
        *row = unused;
        self.add_rows(1, Changes::EachDraw)
    }

    pub fn instruction(&self) -> &'a Instruction {
        &self.program.instructions[self.instruction]
    }

    /// Notes that the current instruction uses a slot, and gives the number of that site.
    pub fn add_site(&mut self, kind: SlotKind, slot: u32) -> u32 {
        let &Instruction { opcode, position, .. } = self.instruction();
        self.code.sites.push(AccessSite {
            instruction: self.instruction,
            token: position,
            opcode,
            kind,
            slot,
        });
        self.code.sites.len() as u32 - 1
    }

    pub fn is_flushed(&self, row: Row) -> bool {
        self.facts[row.index()].flushed_until >= self.block
    }

    fn gives_flushed(&self, alu: Alu, [a, b, c, _]: [Row; 4]) -> bool {
        match alu {
            Alu::Mov => self.is_flushed(a),
            Alu::Movc => self.is_flushed(b) && self.is_flushed(c),
            _ => alu.gives_float(),
        }
    }

    /// The result of an op, in a row that is not a register. It is computed as seldom as its sources allow.
    pub fn compute(&mut self, alu: Alu, sources: &[Row]) -> Row {
        let from = padded(sources);
        let changes =
            from.iter().fold(Changes::EachDraw, |most, row| most.max(self.facts[row.index()].changes));
        if changes == Changes::AnyTime {
            let to = self.scratch();
            self.compute_into(to, alu, sources);
            return to;
        }
        if let Some(&row) = self.hoisted.get(&(alu, from)) {
            return row;
        }
        let to = self.add_rows(1, changes);
        self.facts[to.index()].flushed_until = if self.gives_flushed(alu, from) { usize::MAX } else { 0 };
        self.hoisted.insert((alu, from), to);
        let ops =
            if changes == Changes::EachDraw { &mut self.code.per_draw } else { &mut self.code.per_group };
        ops.push((alu, to, from));
        to
    }

    pub fn compute_into(&mut self, to: Row, alu: Alu, sources: &[Row]) {
        let from = padded(sources);
        let flushed_until = if self.gives_flushed(alu, from) { self.block } else { 0 };
        let facts = &mut self.facts[to.index()];
        facts.flushed_until = flushed_until;
        facts.is_written |= self.is_unconditional;
        self.emit(Op::Alu { alu, to, from });
    }

    pub fn finish(mut self) -> Code {
        let mut code = self.code;
        code.rows = self.facts.len();
        code.constants = std::mem::take(&mut self.constants).into_values().collect();
        code.cleared =
            (0..).map(Row).zip(&self.facts).filter(|row| row.1.needs_clearing).map(|row| row.0).collect();
        code.weights = code.ops.iter().map(weights::of_op).collect();
        code.next_resume = vec![0; code.ops.len()];
        let mut next = 0;
        for (index, op) in code.ops.iter().enumerate().rev() {
            if matches!(op, Op::Resume { .. } | Op::Return) {
                next = index as u32;
            }
            code.next_resume[index] = next;
        }
        code
    }
}
