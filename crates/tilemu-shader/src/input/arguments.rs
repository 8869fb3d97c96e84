//! The counts of a call, which an indirect one reads from a buffer.

use tilemu::{
    MiscFlags, Resource, ResourceDesc,
    draw::{Binding, Draw, Position, Slot},
};

use crate::{
    call::{DispatchCall, DrawCall},
    error::{DrawError, InvalidState},
    memory::{FixedPart, Memory},
};

/// What every draw call comes down to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counts {
    /// The vertices, or indices, of each instance.
    pub vertices: u32,
    pub instances: u32,
    pub start_index: u32,
    /// Added to each vertex's id to find its data. The sum wraps, so it serves for a negative base too.
    pub base_vertex: u32,
    pub start_instance: u32,
}

/// Up to five words, in the order of Direct3D's structures for indirect calls.
pub(crate) enum Arguments {
    Direct([u32; 5]),
    Indirect { slot: Slot, offset: u32, words: usize },
}

impl DrawCall {
    pub(crate) fn is_indexed(&self) -> bool {
        matches!(
            self,
            Self::Indexed { .. } | Self::IndexedInstanced { .. } | Self::IndexedInstancedIndirect { .. }
        )
    }
}

impl Arguments {
    pub fn of_draw<'a>(call: &'a DrawCall, draw: &mut Draw<'a>) -> Result<Self, DrawError> {
        Ok(Self::Direct(match *call {
            DrawCall::Plain { vertices, start_vertex } => [vertices, 1, start_vertex, 0, 0],
            DrawCall::Instanced { vertices, instances, start_vertex, start_instance } => {
                [vertices, instances, start_vertex, start_instance, 0]
            }
            DrawCall::Indexed { indices, start_index, base_vertex } => {
                [indices, 1, start_index, base_vertex as u32, 0]
            }
            DrawCall::IndexedInstanced { indices, instances, start_index, base_vertex, start_instance } => {
                [indices, instances, start_index, base_vertex as u32, start_instance]
            }
            DrawCall::InstancedIndirect { ref arguments, offset } => {
                return Self::indirect(draw, arguments, offset, 4);
            }
            DrawCall::IndexedInstancedIndirect { ref arguments, offset } => {
                return Self::indirect(draw, arguments, offset, 5);
            }
        }))
    }

    pub fn of_dispatch<'a>(call: &'a DispatchCall, draw: &mut Draw<'a>) -> Result<Self, DrawError> {
        match *call {
            DispatchCall::Groups([x, y, z]) => Ok(Self::Direct([x, y, z, 0, 0])),
            DispatchCall::Indirect { ref arguments, offset } => Self::indirect(draw, arguments, offset, 3),
        }
    }

    fn indirect<'a>(
        draw: &mut Draw<'a>,
        buffer: &'a Resource,
        offset: u32,
        words: usize,
    ) -> Result<Self, DrawError> {
        let bytes = match buffer.tiling().desc() {
            ResourceDesc::Buffer(desc) if desc.misc.contains(MiscFlags::DRAWINDIRECT_ARGS) => desc.bytes,
            _ => Err(InvalidState::Conflict {
                what: "indirect arguments need a buffer with DRAWINDIRECT_ARGS",
            })?,
        };
        InvalidState::check_multiple("the offset of the indirect arguments", offset, 4)?;
        let end = f64::from(offset) + 4.0 * words as f64;
        InvalidState::check_range("the end of the indirect arguments", end, 0.0, bytes as f64)?;
        Ok(Self::Indirect { slot: draw.bind(buffer, Binding::Input)?, offset, words })
    }

    /// If reading them breaks a rule they are all zero, so that the fault is reported and not the garbage's size.
    pub fn read(&self, memory: &mut Memory<'_>) -> [u32; 5] {
        match *self {
            Self::Direct(words) => words,
            Self::Indirect { slot, offset, words } => {
                let (mut bytes, origin) = ([[0; 4]; 5], FixedPart::Arguments.origin(0, [0; 2]));
                let is_fault = memory.read_used(
                    slot,
                    Position::byte(offset.into()),
                    bytes[..words].as_flattened_mut(),
                    origin,
                );
                if is_fault { [0; 5] } else { bytes.map(u32::from_le_bytes) }
            }
        }
    }
}

impl Counts {
    pub fn new([vertices, instances, third, fourth, fifth]: [u32; 5], is_indexed: bool) -> Self {
        match is_indexed {
            true => {
                Self { vertices, instances, start_index: third, base_vertex: fourth, start_instance: fifth }
            }
            false => Self { vertices, instances, start_index: 0, base_vertex: third, start_instance: fourth },
        }
    }
}
