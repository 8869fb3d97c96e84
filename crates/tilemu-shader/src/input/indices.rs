//! Reads the index buffer.

use tilemu::{
    BindFlags, Format, Resource, ResourceDesc,
    draw::{Binding, Draw, Position, Slot},
};

use crate::{
    error::{DrawError, InvalidState},
    memory::{FixedPart, Memory},
    state::IndexBuffer,
};

/// How many indices are read at once.
pub(super) const CHUNK: usize = 256;

/// A buffer that the input assembler reads, from its bound offset on. What is outside reads as zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub slot: Slot,
    offset: u32,
    bytes: u64,
}

impl Source {
    pub fn bind<'a>(
        draw: &mut Draw<'a>,
        resource: &'a Resource,
        offset: u32,
        (what, needed): (&'static str, BindFlags),
    ) -> Result<Self, DrawError> {
        match resource.tiling().desc() {
            ResourceDesc::Buffer(desc) if desc.bind.contains(needed) => {
                Ok(Self { slot: draw.bind(resource, Binding::Input)?, offset, bytes: desc.bytes })
            }
            _ => Err(InvalidState::BindFlag { what, needed }.into()),
        }
    }

    /// Where a byte past the offset is, and how many the buffer has from there on.
    pub fn locate(&self, byte: u32) -> (Position, u64) {
        let byte = u64::from(self.offset) + u64::from(byte);
        (Position::byte(byte), self.bytes.saturating_sub(byte))
    }
}

/// Where the ids of a draw's vertices come from.
pub(crate) enum Indices {
    /// They count up from 0.
    Counted,
    /// No index buffer is bound.
    Zero,
    Buffer(BoundIndices),
}

pub(crate) struct BoundIndices {
    source: Source,
    size: usize,
}

impl Indices {
    pub fn bind<'a>(buffer: Option<&'a IndexBuffer>, draw: &mut Draw<'a>) -> Result<Self, DrawError> {
        let Some(&IndexBuffer { ref resource, format, offset }) = buffer else { return Ok(Self::Zero) };
        let size = match format {
            Format::R16_UINT => 2,
            Format::R32_UINT => 4,
            _ => return Err(InvalidState::Format { what: "an index buffer", format }.into()),
        };
        InvalidState::check_multiple("the index buffer's offset", offset, size)?;
        let source = Source::bind(draw, resource, offset, ("an index buffer", BindFlags::INDEX_BUFFER))?;
        Ok(Self::Buffer(BoundIndices { source, size: size as usize }))
    }

    /// Reads up to [`CHUNK`] ids from number `first` on. `None` is the index that cuts a strip.
    pub(super) fn read(&self, memory: &mut Memory<'_>, first: u32, out: &mut [Option<u32>]) {
        match self {
            Self::Counted => out.iter_mut().zip(first..).for_each(|(id, number)| *id = Some(number)),
            Self::Zero => out.fill(Some(0)),
            Self::Buffer(buffer) => buffer.read(memory, first, out),
        }
    }
}

impl BoundIndices {
    fn read(&self, memory: &mut Memory<'_>, first: u32, out: &mut [Option<u32>]) {
        let (Self { source, size }, mut bytes) = (self, [0; CHUNK * 4]);
        let (at, left) = source.locate(first.wrapping_mul(*size as u32));
        let inside = &mut bytes[..(left / *size as u64).min(out.len() as u64) as usize * size];
        let origin = |nth: usize| FixedPart::IndexBuffer.origin(0, [first.wrapping_add(nth as u32), 0]);
        if !inside.is_empty() && memory.worker.read(source.slot, at, inside, origin(0)).is_some() {
            for (nth, index) in inside.chunks_exact_mut(*size).enumerate() {
                memory.read_used(source.slot, at.skip((nth * size) as u32), index, origin(nth));
            }
        }
        let cut = u32::MAX >> (32 - 8 * size);
        for (id, index) in out.iter_mut().zip(bytes.chunks_exact(*size)) {
            *id = Some(index.iter().rfold(0, |high, &byte| high << 8 | u32::from(byte)))
                .filter(|&id| id != cut);
        }
    }
}
