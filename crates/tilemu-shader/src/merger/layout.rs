//! Where a target's elements are. An *element* is one sample of one pixel.

use tilemu::draw::{Binding, Draw, Origin, Position, Slot};

use crate::{
    bits::runs,
    channels::ByteMask,
    memory::{FixedPart, Memory},
    view::{View, ViewDimension},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub slot: Slot,
    part: FixedPart,
    number: u32,
    subresource: u32,
    /// Only a buffer has one.
    pub first_byte: Option<u64>,
    /// The elements of a row, and the rows.
    pub size: [u32; 2],
    pub samples: u32,
    pub element_bytes: usize,
    /// Whether old bytes are needed, or must be kept.
    pub reads: bool,
}

impl Layout {
    /// `number` is the target's slot. Only a geometry shader could choose a slice other than the view's first.
    pub fn bind<'a>(
        draw: &mut Draw<'a>,
        view: &'a View,
        (part, number): (FixedPart, u32),
        element_bytes: usize,
    ) -> tilemu::Result<Self> {
        let (description, samples) = (view.description(), view.samples());
        Ok(Self {
            slot: draw.bind(view.resource(), Binding::Target)?,
            part,
            number,
            subresource: view
                .resource()
                .tiling()
                .subresource(description.first_mip, description.first_slice)
                .unwrap_or(0),
            first_byte: (description.dimension == ViewDimension::Buffer).then(|| view.bytes().start),
            size: [view.size()[0] * samples, view.size()[1]],
            samples,
            element_bytes,
            reads: true,
        })
    }

    /// The number in its row, and the row, of one sample of a pixel.
    #[inline]
    pub fn element(&self, ([x, y], sample): ([i32; 2], usize)) -> [u32; 2] {
        [x as u32 * self.samples + sample as u32, y as u32]
    }

    pub fn pixel(&self, [element, row]: [u32; 2]) -> [u32; 2] {
        [element / self.samples, row]
    }

    pub fn locate(&self, at: [u32; 2]) -> (Position, Origin) {
        let (pixel, bytes) = (self.pixel(at), self.element_bytes as u32);
        let position = match self.first_byte {
            Some(first) => Position::byte(first + u64::from(at[0] * bytes)),
            None => Position::texel(pixel, self.subresource).skip(at[0] % self.samples * bytes),
        };
        (position, self.part.origin(self.number, pixel))
    }

    /// Reads one element, and blames only the `needed` bytes.
    #[cold]
    pub fn read_exactly(&self, memory: &mut Memory<'_>, at: [u32; 2], needed: ByteMask, element: &mut [u8]) {
        let (position, origin) = self.locate(at);
        if memory.worker.read(self.slot, position, element, origin).is_none() {
            return;
        }
        for run in runs(needed) {
            if memory.read_used(self.slot, position.skip(run.start as u32), &mut element[run], origin) {
                memory.faulting_pixels.insert(self.pixel(at));
            }
        }
    }

    /// Writes only the `changed` bytes of one element.
    #[cold]
    pub fn write_exactly(&self, memory: &mut Memory<'_>, at: [u32; 2], changed: ByteMask, element: &[u8]) {
        let (position, origin) = self.locate(at);
        for run in runs(changed) {
            if memory.worker.write(self.slot, position.skip(run.start as u32), &element[run], origin) {
                memory.faulting_pixels.insert(self.pixel(at));
            }
        }
    }
}
