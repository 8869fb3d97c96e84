//! Whether a view is what a shader declares for its slot (specification 22.3).
//!
//! An array and a single texture stand in for each other, as they do on every GPU. So do `float`, `unorm` and
//! `snorm`, and `int` and `uint`.

use tilemu::Format;

use crate::{
    bytecode::{ResourceKind, Shape},
    view::{View, ViewDimension},
};

/// How the two differ, in words for a report.
pub(super) fn mismatch(view: &View, declared: ResourceKind) -> Option<String> {
    let suits = match (declared, untyped_kind(view)) {
        (ResourceKind::Typed(shape), None) => {
            let has_integers = view.format().name().ends_with("INT");
            has_shape(view, shape) && shape.has_integers.is_none_or(|wanted| wanted == has_integers)
        }
        (_, kind) => kind == Some(declared),
    };
    (!suits).then(|| {
        let typed = || format!("a {:?} of {}", view.description().dimension, view.format().name());
        let bound = untyped_kind(view).map_or_else(typed, describe);
        format!("the shader declares {}, and the view is {bound}", describe(declared))
    })
}

/// `None` for a typed view.
fn untyped_kind(view: &View) -> Option<ResourceKind> {
    match view.format() {
        Format::UNKNOWN => Some(ResourceKind::Structured { stride: view.element_bytes() }),
        _ => view.description().raw.then_some(ResourceKind::Raw),
    }
}

fn has_shape(view: &View, shape: Shape) -> bool {
    use ViewDimension::*;
    match view.description().dimension {
        Buffer => shape.is_buffer,
        Texture1D | Texture1DArray => shape.axes == 1 && !shape.is_buffer,
        Texture3D => shape.axes == 3 && !shape.is_cube,
        TextureCube | TextureCubeArray => shape.is_cube || shape.axes == 2,
        Texture2D | Texture2DArray | Texture2DMs | Texture2DMsArray => {
            shape.axes == 2 && (shape.is_multisampled || view.samples() == 1)
        }
    }
}

fn describe(kind: ResourceKind) -> String {
    let shape = match kind {
        ResourceKind::Raw => return "a raw buffer".into(),
        ResourceKind::Structured { stride } => return format!("a buffer of {stride}-byte structures"),
        ResourceKind::Typed(shape) => shape,
    };
    let name = match shape.axes {
        _ if shape.is_buffer => "Buffer",
        _ if shape.is_cube => "TextureCube",
        _ if shape.is_multisampled => "Texture2DMS",
        1 => "Texture1D",
        2 => "Texture2D",
        _ => "Texture3D",
    };
    let array = if shape.is_array { "Array" } else { "" };
    let texels =
        shape.has_integers.map_or("", |integers| if integers { " of integers" } else { " of floats" });
    format!("a {name}{array}{texels}")
}
