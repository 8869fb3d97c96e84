//! Direct3D's four descriptions of a view, to and from the pipeline's one.
//!
//! Each is a format, a dimension and a union of 32-bit words, so one table says what the words mean.

use std::mem::transmute;

use tilemu_d3d11_bindings::*;
use tilemu_shader::{ViewDescription, ViewDimension};

use super::numbers::{dxgi_format, format, require};
use crate::emulator::{Failure, Fallible};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewKind {
    ShaderResource,
    RenderTarget,
    DepthStencil,
    UnorderedAccess,
}

/// One word of a description's union.
#[derive(Clone, Copy)]
enum Word {
    FirstMip,
    Mips,
    FirstSlice,
    Slices,
    Cubes,
    FirstElement,
    Elements,
    Flags,
}

const RAW: u32 = 1;
const APPEND: u32 = D3D11_BUFFER_UAV_FLAG_APPEND.0 as u32;
const COUNTER: u32 = D3D11_BUFFER_UAV_FLAG_COUNTER.0 as u32;
const READ_ONLY_DEPTH: u32 = D3D11_DSV_READ_ONLY_DEPTH.0 as u32;
const READ_ONLY_STENCIL: u32 = D3D11_DSV_READ_ONLY_STENCIL.0 as u32;

impl ViewKind {
    /// What this kind's `ViewDimension` number means, and the words that follow it.
    fn layout(self, number: i32) -> Option<(ViewDimension, &'static [Word])> {
        use {ViewDimension::*, ViewKind::*, Word::*};
        // The depth-stencil view's numbers lack the buffer, which comes first in the others.
        Some(match (self, if self == DepthStencil { number.checked_add(1)? } else { number }) {
            (ShaderResource | RenderTarget, 1) => (Buffer, &[FirstElement, Elements]),
            (UnorderedAccess, 1) | (ShaderResource, 11) => (Buffer, &[FirstElement, Elements, Flags]),
            (ShaderResource, 2) => (Texture1D, &[FirstMip, Mips]),
            (ShaderResource, 3) => (Texture1DArray, &[FirstMip, Mips, FirstSlice, Slices]),
            (ShaderResource, 4) => (Texture2D, &[FirstMip, Mips]),
            (ShaderResource, 5) => (Texture2DArray, &[FirstMip, Mips, FirstSlice, Slices]),
            (ShaderResource, 8) => (Texture3D, &[FirstMip, Mips]),
            (ShaderResource, 9) => (TextureCube, &[FirstMip, Mips]),
            (ShaderResource, 10) => (TextureCubeArray, &[FirstMip, Mips, FirstSlice, Cubes]),
            (_, 2) => (Texture1D, &[FirstMip]),
            (_, 3) => (Texture1DArray, &[FirstMip, FirstSlice, Slices]),
            (_, 4) => (Texture2D, &[FirstMip]),
            (_, 5) => (Texture2DArray, &[FirstMip, FirstSlice, Slices]),
            (_, 6) => (Texture2DMs, &[]),
            (_, 7) => (Texture2DMsArray, &[FirstSlice, Slices]),
            (_, 8) => (Texture3D, &[FirstMip, FirstSlice, Slices]),
            _ => return None,
        })
    }
}

/// Any of Direct3D's descriptions of a view.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlainDescription {
    format: DXGI_FORMAT,
    dimension: i32,
    /// A depth-stencil view's, which are outside the union.
    flags: u32,
    words: [u32; 4],
}

impl PlainDescription {
    pub(super) fn convert(&self, kind: ViewKind) -> Fallible<ViewDescription> {
        let (dimension, words) = kind.layout(self.dimension).ok_or_else(|| {
            Failure::invalid(format!("{} is not a ViewDimension of this kind of view", self.dimension))
        })?;
        let (mut view, mut flags) = (ViewDescription::new(dimension, format(self.format)?), self.flags);
        for (word, value) in words.iter().zip(self.words) {
            match word {
                Word::FirstMip => view.first_mip = value,
                Word::Mips => view.mip_levels = value,
                Word::FirstSlice => view.first_slice = value,
                Word::Slices => view.array_size = value,
                Word::Cubes if value == ViewDescription::ALL => {}
                Word::Cubes => view.array_size = value.saturating_mul(6).min(ViewDescription::ALL - 1),
                Word::FirstElement => view.first_element = value,
                Word::Elements => {
                    require!(
                        value != ViewDescription::ALL,
                        "NumElements is -1, which only a texture's counts can be"
                    );
                    view.elements = value;
                }
                Word::Flags => flags = value,
            }
        }
        let has = |flag: u32| flags & flag != 0;
        let (is_valid, view) = match kind {
            ViewKind::DepthStencil => (
                !has(!(READ_ONLY_DEPTH | READ_ONLY_STENCIL)),
                view.read_only(has(READ_ONLY_DEPTH), has(READ_ONLY_STENCIL)),
            ),
            ViewKind::UnorderedAccess => (
                [0, RAW, APPEND, COUNTER].contains(&flags),
                view.raw(has(RAW)).counter(has(APPEND | COUNTER)),
            ),
            _ => (!has(!RAW), view.raw(has(RAW))),
        };
        require!(is_valid, "this kind of view cannot have the Flags {flags:#x}");
        Ok(view)
    }

    /// What GetDesc gives: the view as it was resolved, with the dimension and flags that were `asked` for.
    pub(super) fn read_back(kind: ViewKind, view: &ViewDescription, asked: Option<Self>) -> Self {
        let is_its_number =
            |&number: &i32| kind.layout(number).is_some_and(|layout| layout.0 == view.dimension);
        let dimension = (1..=10).find(is_its_number).unwrap_or_default();
        let asked = asked.unwrap_or(Self { dimension, ..Self::default() });
        let mut words = [0; 4];
        for (index, word) in kind.layout(asked.dimension).iter().flat_map(|layout| layout.1).enumerate() {
            words[index] = match word {
                Word::FirstMip => view.first_mip,
                Word::Mips => view.mip_levels,
                Word::FirstSlice => view.first_slice,
                Word::Slices => view.array_size,
                Word::Cubes => view.array_size / 6,
                Word::FirstElement => view.first_element,
                Word::Elements => view.elements,
                Word::Flags => asked.words[index],
            };
        }
        Self { format: dxgi_format(view.format), words, ..asked }
    }
}

macro_rules! plain {
    ($desc:ident, $union:ident, $dimension:ident, $words:literal $(, $flags:ident)?) => {
        impl From<&$desc> for PlainDescription {
            fn from(desc: &$desc) -> Self {
                let mut plain = Self { format: desc.Format, dimension: desc.ViewDimension.0, ..Self::default() };
                $(plain.flags = desc.$flags;)?
                // SAFETY: every member of the union is made of 32-bit words.
                let words = unsafe { transmute::<$union, [u32; $words]>(desc.Anonymous) };
                plain.words[..$words].copy_from_slice(&words);
                plain
            }
        }

        impl From<PlainDescription> for $desc {
            fn from(plain: PlainDescription) -> Self {
                let words = std::array::from_fn(|index| plain.words[index]);
                Self {
                    Format: plain.format,
                    ViewDimension: $dimension(plain.dimension),
                    $($flags: plain.flags,)?
                    // SAFETY: any words are a value of the union.
                    Anonymous: unsafe { transmute::<[u32; $words], $union>(words) },
                }
            }
        }
    };
}

plain!(D3D11_SHADER_RESOURCE_VIEW_DESC, D3D11_SHADER_RESOURCE_VIEW_DESC_0, D3D_SRV_DIMENSION, 4);
plain!(D3D11_RENDER_TARGET_VIEW_DESC, D3D11_RENDER_TARGET_VIEW_DESC_0, D3D11_RTV_DIMENSION, 3);
plain!(D3D11_DEPTH_STENCIL_VIEW_DESC, D3D11_DEPTH_STENCIL_VIEW_DESC_0, D3D11_DSV_DIMENSION, 3, Flags);
plain!(D3D11_UNORDERED_ACCESS_VIEW_DESC, D3D11_UNORDERED_ACCESS_VIEW_DESC_0, D3D11_UAV_DIMENSION, 3);
