//! ID3D11InputLayout.

use tilemu_d3d11_bindings::*;
use tilemu_shader::{InputElement, Signature, Step};

use super::numbers::format;
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces, required},
    emulator::{Failure, Fallible},
};

pub(crate) struct InputLayout {
    pub(crate) layout: tilemu_shader::InputLayout,
}

impl InputLayout {
    /// # Safety
    /// Each `SemanticName` is NULL or a string.
    pub(crate) unsafe fn create(
        owner: &Owner,
        elements: &[D3D11_INPUT_ELEMENT_DESC],
        bytecode: &[u8],
    ) -> Fallible<Handle<Self>> {
        let convert = |element: &D3D11_INPUT_ELEMENT_DESC| {
            Ok(InputElement {
                // SAFETY: the caller's promise.
                semantic: required(unsafe { element.SemanticName.text() }, "an element's SemanticName")?,
                index: element.SemanticIndex,
                format: format(element.Format)?,
                slot: element.InputSlot,
                offset: element.AlignedByteOffset,
                step: step(element)?,
            })
        };
        let elements = elements.iter().map(convert).collect::<Fallible<Vec<_>>>()?;
        let signature = Signature::of_inputs(bytecode).map_err(Failure::invalid)?;
        let layout = tilemu_shader::InputLayout::new(&elements, &signature).map_err(Failure::invalid)?;
        Ok(Object::new(owner.clone(), Self { layout }))
    }
}

fn step(element: &D3D11_INPUT_ELEMENT_DESC) -> Fallible<Step> {
    match (element.InputSlotClass, element.InstanceDataStepRate) {
        (D3D11_INPUT_PER_VERTEX_DATA, 0) => Ok(Step::Vertex),
        (D3D11_INPUT_PER_VERTEX_DATA, rate) => {
            Err(Failure::invalid(format!("InstanceDataStepRate is {rate}, and must be 0 for vertex data")))
        }
        (D3D11_INPUT_PER_INSTANCE_DATA, rate) => Ok(Step::Instances(rate)),
        (class, _) => Err(Failure::invalid(format!("{} is not an InputSlotClass", class.0))),
    }
}

impl Class for InputLayout {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3D11InputLayout];
}

impl ID3D11InputLayout_Impl for Object<InputLayout> {}
