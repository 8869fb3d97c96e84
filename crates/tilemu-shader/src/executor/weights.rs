//! How many steps each kind of work weighs against the limit that ends an endless loop.
//!
//! A weight is the work's time at its slowest, in plain arithmetic ops over a whole wave. So a loop reaches the
//! limit in about the same time whatever is in it. No weight depends on a cache or a thread, so it ends at the same
//! place on every machine.

use super::{
    alu::Alu,
    code::{Filtering, Op, SlotUse},
    table::Table,
};

/// Each access takes as long to set up as this many more lanes would.
const SETUP_LANES: u64 = 8;
/// One read or write of a buffer's or a UAV's bytes through the library.
pub(super) const BYTE_ACCESS: u64 = 3;
/// One lane's access that meets a NULL tile or bad texels, which the library looks into under its lock.
pub(super) const SUSPECT: u64 = 96;
/// Following the taints of one lane through one op.
pub(super) const TAINTED_LANE: u64 = 4;

/// An op's weight, without the accesses that it makes.
pub(super) fn of_op(op: &Op) -> u8 {
    use Alu::*;
    match op {
        Op::Alu { alu: Sin | Cos, .. } | Op::Evaluate { .. } => 96,
        Op::Alu { alu: Exp | Log | Msad, .. } | Op::ReadIndexed { .. } | Op::WriteIndexed { .. } => 16,
        Op::Alu { alu: F16tof32 | F32tof16, .. } => 8,
        Op::Alu { alu: Udiv | Urem | Ftoi | Ftou | Rsq | Sqrt | Div | Rcp, .. }
        | Op::Derive { .. }
        | Op::ReadImmediate { .. } => 4,
        _ => 1,
    }
}

/// The weight of an op's accesses in some lanes.
pub(super) fn of_accesses(op: &Op, lanes: u64, table: &Table<'_>) -> u64 {
    let decoding = |view: SlotUse| {
        let view = table.get(view).ok().and_then(|bound| bound.view());
        if view.is_some_and(|view| view.format().is_block_compressed()) { 3 } else { 1 }
    };
    let of_lane = match op {
        Op::Sample(op) => {
            let footprint = match op.shape.axes {
                3 if op.shape.is_cube => 16,
                3 => 48,
                _ => 4,
            };
            let anisotropy = table.samplers[op.sampler].max_anisotropy.max(1);
            match op.filtering {
                Filtering::LodOnly(_) => footprint / 2,
                Filtering::Gradients(_) => footprint * u64::from(anisotropy) * decoding(op.view),
                Filtering::Level(_) | Filtering::Gather { .. } => footprint * decoding(op.view),
            }
        }
        Op::Load(op) => 2 * decoding(op.view),
        _ => 1,
    };
    (lanes + SETUP_LANES) * of_lane
}
