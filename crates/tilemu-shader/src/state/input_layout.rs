//! Where each of a vertex shader's inputs lies in the vertex buffers.

use std::sync::Arc;

use tilemu::{Capabilities, Format, FormatUses};

use crate::{
    bytecode::{Signature, SignatureElement},
    error::InvalidState,
};

const SLOTS: u32 = 32;
const MAX_ELEMENTS: u32 = 32;
const MAX_STRIDE: u32 = 2048;

/// When an element moves on to the buffer's next entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// With each vertex.
    Vertex,
    /// After this many instances; 0 is never.
    Instances(u32),
}

/// A `D3D11_INPUT_ELEMENT_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputElement {
    /// The semantic's name, in any letter case.
    pub semantic: String,
    /// The semantic's number.
    pub index: u32,
    /// The format in the buffer.
    pub format: Format,
    /// The vertex buffer's slot.
    pub slot: u32,
    /// The byte in each entry, or [`APPEND`](Self::APPEND).
    pub offset: u32,
    /// Whether it is vertex data or instance data.
    pub step: Step,
}

impl InputElement {
    /// As an offset: after the slot's previous element, as `D3D11_APPEND_ALIGNED_ELEMENT`.
    pub const APPEND: u32 = u32::MAX;

    /// Vertex data in slot 0, after the previous element, with the semantic's number 0.
    pub fn new(semantic: &str, format: Format) -> Self {
        Self {
            semantic: semantic.into(),
            index: 0,
            format,
            slot: 0,
            offset: Self::APPEND,
            step: Step::Vertex,
        }
    }

    fn is_named(&self, semantic: &str, index: u32) -> bool {
        self.index == index && self.semantic.eq_ignore_ascii_case(semantic)
    }
}

/// A checked list of elements. It serves any vertex shader whose semantics it has.
#[derive(Clone, Debug)]
pub struct InputLayout(Arc<[InputElement]>);

impl InputLayout {
    /// CreateInputLayout, against a vertex shader's input signature.
    ///
    /// # Errors
    /// An element's format, slot or offset is invalid, a slot mixes vertex and instance data, or a semantic is
    /// there twice or is missing.
    pub fn new(elements: &[InputElement], signature: &Signature) -> Result<Self, InvalidState> {
        let count = u32::try_from(elements.len()).unwrap_or(u32::MAX);
        InvalidState::check_range("the number of input elements", count, 0, MAX_ELEMENTS)?;
        let (mut placed, mut ends) = (Vec::<InputElement>::new(), [0_u32; SLOTS as usize]);
        for element in elements {
            let &InputElement { index, format, slot, step, .. } = element;
            InvalidState::check_range("an input element's slot", slot, 0, SLOTS - 1)?;
            let bytes =
                vertex_bytes(format).ok_or(InvalidState::Format { what: "an input element", format })?;
            let (alignment, end) = (bytes.min(4), &mut ends[slot as usize]);
            let offset = if element.offset == InputElement::APPEND {
                end.next_multiple_of(alignment)
            } else {
                element.offset
            };
            InvalidState::check_range("an input element's offset", offset, 0, MAX_STRIDE - bytes)?;
            InvalidState::check_multiple("an input element's offset", offset, alignment)?;
            *end = offset + bytes;
            if placed.iter().any(|other| other.is_named(&element.semantic, index)) {
                return Err(InvalidState::RepeatedSemantic { semantic: element.semantic.clone(), index });
            }
            InvalidState::check(
                placed.iter().all(|other| {
                    other.slot != slot || (other.step == Step::Vertex) == (step == Step::Vertex)
                }),
                "one slot of an input layout cannot hold both vertex data and instance data",
            )?;
            placed.push(InputElement { offset, ..element.clone() });
        }
        let layout = Self(placed.into());
        let is_fetched = |input: &&SignatureElement| {
            !["SV_VertexID", "SV_InstanceID"].iter().any(|name| name.eq_ignore_ascii_case(&input.semantic))
        };
        signature.elements().iter().filter(is_fetched).try_for_each(|input| layout.find(input).map(drop))?;
        Ok(layout)
    }

    /// The elements, with every offset filled in.
    pub fn elements(&self) -> &[InputElement] {
        &self.0
    }

    /// The element that feeds a shader's input.
    pub(crate) fn find(&self, input: &SignatureElement) -> Result<&InputElement, InvalidState> {
        let (semantic, index) = (&input.semantic, input.semantic_index);
        let found = self.0.iter().find(|element| element.is_named(semantic, index));
        found.ok_or_else(|| InvalidState::MissingSemantic { semantic: semantic.clone(), index })
    }
}

/// `None` for a format that a vertex buffer cannot hold.
fn vertex_bytes(format: Format) -> Option<u32> {
    let uses = Capabilities::default().format_uses(format);
    format.bytes_per_element().filter(|_| uses.contains(FormatUses::IA_VERTEX_BUFFER))
}
