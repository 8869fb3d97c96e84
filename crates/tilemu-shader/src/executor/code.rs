//! A shader after lowering: ops over rows.

use super::{
    alu::Alu,
    rows::{Row, RowArray},
};
use crate::bytecode::{COVERAGE, Opcode, ResourceKind, Shape, SlotKind};

/// Picks the lanes in which a row is zero, or those in which it is not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Test {
    pub row: Row,
    pub wants_nonzero: bool,
}

impl Test {
    pub const ALWAYS: Self = Self { row: Row::ZERO, wants_nonzero: false };

    pub fn inverted(self) -> Self {
        Self { wants_nonzero: !self.wants_nonzero, ..self }
    }
}

/// The difference between two pixels of a quad.
#[derive(Clone, Copy, Debug)]
pub(super) struct Derivative {
    /// 0 for x and 1 for y.
    pub axis: usize,
    /// Whether a pixel takes its own row or column, and not the quad's first.
    pub is_fine: bool,
}

impl Derivative {
    /// The lane that is subtracted, and the lane that it is subtracted from.
    #[inline(always)]
    pub fn lanes(self, lane: usize) -> [usize; 2] {
        let step = 1 << self.axis;
        let first = lane & !if self.is_fine { step } else { 3 };
        [first, first | step]
    }
}

/// A place in the shader that uses a slot. Its number is the instruction in an access's origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct AccessSite {
    pub instruction: usize,
    pub token: usize,
    pub opcode: Opcode,
    pub kind: SlotKind,
    pub slot: u32,
}

/// A constant buffer, a view or a UAV, as one instruction uses it.
#[derive(Clone, Copy, Debug)]
pub(super) struct SlotUse {
    /// Its place among the shader's constant buffers, then its views, then its UAVs.
    pub binding: usize,
    pub site: u32,
}

/// Where the four components of an access go, before any swizzle, and its status. Those unwanted go to the sink.
#[derive(Clone, Copy, Debug)]
pub(super) struct Results {
    pub components: [Row; 4],
    pub status: Row,
}

impl Results {
    pub const NONE: Self = Self { components: [Row::SINK; 4], status: Row::SINK };

    /// The wanted components, with their numbers.
    pub fn wanted(&self) -> impl DoubleEndedIterator<Item = (usize, Row)> + Clone + use<> {
        self.components.into_iter().enumerate().filter(|&(_, row)| row != Row::SINK)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Filtering {
    Level(Row),
    Gradients([[Row; 3]; 2]),
    Gather {
        channel: usize,
        offset: [Row; 2],
    },
    /// The `lod` instruction, which reads no texel.
    LodOnly([[Row; 3]; 2]),
}

#[derive(Debug)]
pub(super) struct SampleOp {
    pub view: SlotUse,
    pub shape: Shape,
    /// Its place among the shader's samplers.
    pub sampler: usize,
    pub filtering: Filtering,
    pub position: [Row; 3],
    pub slice: Row,
    pub offset: [i32; 3],
    pub bias: Option<Row>,
    pub clamp: Option<Row>,
    pub reference: Option<Row>,
    pub results: Results,
}

/// A load from a texture's view.
#[derive(Debug)]
pub(super) struct LoadOp {
    pub view: SlotUse,
    /// x, y, the slice or z, the mip and the sample.
    pub address: [Row; 5],
    pub results: Results,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Memory {
    Bound(SlotUse),
    Shared { first_byte: u32, bytes: u32 },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Update {
    /// The op, of the old value and the operand.
    Combine(Alu),
    Exchange,
    ExchangeIfEqual(Row),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum MemoryAction {
    Load(Results),
    Store { values: [Row; 4], words: usize },
    Atomic { update: Update, operand: Row, old: Row },
}

/// An access to a buffer, a UAV or groupshared memory.
#[derive(Debug)]
pub(super) struct MemoryOp {
    pub memory: Memory,
    pub kind: ResourceKind,
    /// A byte; a structure and a byte in it; or x, y and the slice or z.
    pub address: [Row; 3],
    pub action: MemoryAction,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    /// Four integers: the size of a mip, and the number of mips.
    TextureSize {
        shape: Shape,
        mip: Row,
    },
    BufferSize {
        is_raw: bool,
    },
    SampleCount,
    SamplePosition(Row),
    /// Adds one to a UAV's counter and gives the old value, or takes one away and gives the new.
    Count {
        is_increment: bool,
    },
}

#[derive(Debug)]
pub(super) struct QueryOp {
    /// `None` asks the rasteriser.
    pub resource: Option<SlotUse>,
    pub question: Question,
    pub results: Results,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum EvaluateAt {
    Centroid,
    Sample(Row),
    Offset([Row; 2]),
}

#[derive(Debug)]
pub(super) enum Op {
    Alu {
        alu: Alu,
        to: Row,
        from: [Row; 4],
    },
    Derive {
        derivative: Derivative,
        to: Row,
        from: Row,
    },
    ReadIndexed {
        to: Row,
        array: RowArray,
        index: Row,
    },
    WriteIndexed {
        array: RowArray,
        index: Row,
        from: Row,
    },
    ReadImmediate {
        to: Row,
        component: usize,
        index: Row,
    },
    Evaluate {
        to: Row,
        register: Row,
        component: usize,
        at: EvaluateAt,
    },
    Sample(Box<SampleOp>),
    Load(Box<LoadOp>),
    Memory(Box<MemoryOp>),
    Query(Box<QueryOp>),
    Discard(Test),
    Barrier,
    /// Moves the active lanes that pass the test to a numbered mask.
    Park {
        test: Test,
        mask: usize,
    },
    /// Makes a mask's lanes active again.
    Resume {
        mask: usize,
    },
    /// Goes back to an op if any lane is active.
    Repeat {
        start: usize,
    },
    Call {
        start: usize,
    },
    /// Ends a subroutine, or the shader.
    Return,
}

/// A constant that the shader names by a literal index, and so is read once for a draw.
#[derive(Debug)]
pub(super) struct Constant {
    pub buffer: SlotUse,
    pub index: u32,
    pub results: Results,
}

/// The first rows of a compute shader's thread IDs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ThreadRows {
    pub in_dispatch: Option<Row>,
    pub group: Option<Row>,
    pub in_group: Option<Row>,
    pub index_in_group: Option<Row>,
}

/// The rows of each input or output register, depth and coverage included.
pub(super) type RegisterRows = [[Row; 4]; COVERAGE as usize + 1];

#[derive(Debug)]
pub(super) struct Code {
    pub rows: usize,
    /// The rows below this are the shader's registers, which only active lanes may change.
    pub register_rows: usize,
    pub masks: usize,
    /// The sink where not declared.
    pub inputs: RegisterRows,
    /// The zero row where not declared.
    pub outputs: RegisterRows,
    pub threads: ThreadRows,
    pub literals: Vec<(Row, u32)>,
    pub constants: Vec<Constant>,
    /// The rows that could be read before they are written.
    pub cleared: Vec<Row>,
    /// Ops on literals and constants alone, which run once for a draw.
    pub per_draw: Vec<(Alu, Row, [Row; 4])>,
    /// Ops on those and inputs, which run once before the others.
    pub per_group: Vec<(Alu, Row, [Row; 4])>,
    pub ops: Vec<Op>,
    /// For each op, the next one that has work to do while no lane is active.
    pub next_resume: Vec<u32>,
    /// For each op, how many steps it weighs.
    pub weights: Vec<u8>,
    pub sites: Vec<AccessSite>,
    pub has_barriers: bool,
}
