//! Signatures, which say what each input and output register means.

use super::{
    container::{Container, name_at, records, size_at, word_at},
    error::ShaderError,
};

/// There are this many input registers, and as many output registers.
pub(super) const REGISTERS: u32 = 32;
/// One for each component, and a few that have no register.
const MAX_ELEMENTS: usize = 4 * REGISTERS as usize + 4;

/// A value that the pipeline itself makes or reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SystemValue {
    /// `SV_Position`
    Position,
    /// `SV_ClipDistance`
    ClipDistance,
    /// `SV_CullDistance`
    CullDistance,
    /// `SV_RenderTargetArrayIndex`
    RenderTargetArrayIndex,
    /// `SV_ViewportArrayIndex`
    ViewportArrayIndex,
    /// `SV_VertexID`
    VertexId,
    /// `SV_PrimitiveID`
    PrimitiveId,
    /// `SV_InstanceID`
    InstanceId,
    /// `SV_IsFrontFace`
    IsFrontFace,
    /// `SV_SampleIndex`
    SampleIndex,
}

impl SystemValue {
    /// From the number that signatures and declarations both use.
    pub(super) fn from_number(number: u32) -> Option<Self> {
        Some(match number {
            1 => Self::Position,
            2 => Self::ClipDistance,
            3 => Self::CullDistance,
            4 => Self::RenderTargetArrayIndex,
            5 => Self::ViewportArrayIndex,
            6 => Self::VertexId,
            7 => Self::PrimitiveId,
            8 => Self::InstanceId,
            9 => Self::IsFrontFace,
            10 => Self::SampleIndex,
            _ => return None,
        })
    }
}

/// How a shader reads the bits of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ComponentType {
    /// The signature does not say.
    Unknown,
    /// `uint`
    Uint,
    /// `int`
    Sint,
    /// `float`
    Float,
}

/// One input or output of a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SignatureElement {
    /// The semantic without its number, such as `TEXCOORD`. Direct3D ignores its case.
    pub semantic: String,
    /// The semantic's number.
    pub semantic_index: u32,
    /// What the pipeline makes of it, if anything. Targets, depth and coverage have none.
    pub system_value: Option<SystemValue>,
    /// The type of its components.
    pub component_type: ComponentType,
    /// Its register, below 32. Depth and coverage have `u32::MAX`.
    pub register: u32,
    /// Its components in that register: bit 0 is x.
    pub mask: u8,
}

/// The inputs or the outputs of a shader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    elements: Vec<SignatureElement>,
}

impl Signature {
    /// The input signature of a shader of any stage, or of a blob that holds only a signature.
    ///
    /// # Errors
    /// The blob is malformed, or has no input signature.
    pub fn of_inputs(blob: &[u8]) -> Result<Self, ShaderError> {
        Self::inputs_in(&Container::new(blob)?)?.ok_or(ShaderError::MissingChunk { chunk: "input signature" })
    }

    /// Its elements, in the shader's order.
    pub fn elements(&self) -> &[SignatureElement] {
        &self.elements
    }

    /// The element with this semantic, in any case.
    pub fn find(&self, semantic: &str, semantic_index: u32) -> Option<&SignatureElement> {
        self.elements.iter().find(|element| {
            element.semantic_index == semantic_index && element.semantic.eq_ignore_ascii_case(semantic)
        })
    }

    pub(crate) fn inputs_in(container: &Container<'_>) -> Result<Option<Self>, ShaderError> {
        Self::read_either(container, b"ISGN", b"ISG1")
    }

    pub(crate) fn outputs_in(container: &Container<'_>) -> Result<Option<Self>, ShaderError> {
        Self::read_either(container, b"OSGN", b"OSG1")
    }

    /// The long form has a stream before each element's fields, and a minimum precision after them.
    fn read_either(
        container: &Container<'_>,
        short: &[u8; 4],
        long: &[u8; 4],
    ) -> Result<Option<Self>, ShaderError> {
        let short = container.chunk(short).map(|chunk| Self::read(chunk, 24, 0));
        let signature = short.or_else(|| container.chunk(long).map(|chunk| Self::read(chunk, 32, 4)));
        signature.transpose().map_err(|problem| ShaderError::Signature { problem })
    }

    fn read(chunk: &[u8], record_bytes: usize, fields_at: usize) -> Result<Self, &'static str> {
        let table = || records(chunk, size_at(chunk, 4)?, size_at(chunk, 0)?, record_bytes);
        let table = table().ok_or("its elements run past its end")?;
        if table.len() > MAX_ELEMENTS {
            return Err("it has more elements than the registers can hold");
        }
        let element = |record: &[u8]| {
            let [name, semantic_index, system_value, component_type, register, masks] =
                std::array::from_fn(|field| word_at(record, fields_at + 4 * field).unwrap_or_default());
            if register >= REGISTERS && register != u32::MAX {
                return Err("an element's register is past the last");
            }
            Ok(SignatureElement {
                semantic: name_at(chunk, name as usize).ok_or("a semantic's name has no end")?,
                semantic_index,
                system_value: SystemValue::from_number(system_value),
                component_type: match component_type {
                    1 => ComponentType::Uint,
                    2 => ComponentType::Sint,
                    3 => ComponentType::Float,
                    _ => ComponentType::Unknown,
                },
                register,
                mask: masks as u8 & 0xf,
            })
        };
        Ok(Self { elements: table.map(element).collect::<Result<_, _>>()? })
    }
}
