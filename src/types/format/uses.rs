//! The answers of CheckFormatSupport at feature level 11.0, worked out from the table of formats.

use super::table::Format::{self, *};
use crate::types::flags::BindFlags;

bitflags::bitflags! {
    /// `D3D11_FORMAT_SUPPORT`: what untiled resources and their views can do with a format.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FormatUses: u32 {
        /// A typed view of a buffer.
        const BUFFER = 0x1;
        /// An element of an input layout.
        const IA_VERTEX_BUFFER = 0x2;
        /// Indices.
        const IA_INDEX_BUFFER = 0x4;
        /// A 1D texture.
        const TEXTURE1D = 0x10;
        /// A 2D texture.
        const TEXTURE2D = 0x20;
        /// A volume.
        const TEXTURE3D = 0x40;
        /// A cube.
        const TEXTURECUBE = 0x80;
        /// Load.
        const SHADER_LOAD = 0x100;
        /// A sample with any filter.
        const SHADER_SAMPLE = 0x200;
        /// A sample that compares.
        const SHADER_SAMPLE_COMPARISON = 0x400;
        /// A texture of several mips.
        const MIP = 0x1000;
        /// GenerateMips.
        const MIP_AUTOGEN = 0x2000;
        /// A render target view.
        const RENDER_TARGET = 0x4000;
        /// Blending.
        const BLENDABLE = 0x8000;
        /// A depth-stencil view.
        const DEPTH_STENCIL = 0x10000;
        /// Map.
        const CPU_LOCKABLE = 0x20000;
        /// ResolveSubresource.
        const MULTISAMPLE_RESOLVE = 0x40000;
        /// A swap chain's buffer.
        const DISPLAY = 0x80000;
        /// Other formats share its family.
        const CAST_WITHIN_BIT_LAYOUT = 0x100000;
        /// A multisampled render or depth target.
        const MULTISAMPLE_RENDERTARGET = 0x200000;
        /// Load of one sample.
        const MULTISAMPLE_LOAD = 0x400000;
        /// Gather.
        const SHADER_GATHER = 0x800000;
        /// A typed unordered-access view.
        const TYPED_UNORDERED_ACCESS_VIEW = 0x2000000;
        /// A gather that compares.
        const SHADER_GATHER_COMPARISON = 0x4000000;
    }

    /// `D3D11_FORMAT_SUPPORT2`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FormatUses2: u32 {
        /// Atomic addition.
        const UAV_ATOMIC_ADD = 0x1;
        /// Atomic and, or and exclusive or.
        const UAV_ATOMIC_BITWISE_OPS = 0x2;
        /// Atomic comparison with a store or an exchange.
        const UAV_ATOMIC_COMPARE_STORE_OR_COMPARE_EXCHANGE = 0x4;
        /// Atomic exchange.
        const UAV_ATOMIC_EXCHANGE = 0x8;
        /// Atomic minimum and maximum of signed integers.
        const UAV_ATOMIC_SIGNED_MIN_OR_MAX = 0x10;
        /// Atomic minimum and maximum of unsigned integers.
        const UAV_ATOMIC_UNSIGNED_MIN_OR_MAX = 0x20;
        /// A load through a typed unordered-access view.
        const UAV_TYPED_LOAD = 0x40;
        /// A store through one.
        const UAV_TYPED_STORE = 0x80;
        /// A tiled texture.
        const TILED = 0x200;
    }
}

impl Format {
    /// The limit on 128-bit texels is for tiled textures alone.
    pub(crate) fn can_multisample_untiled(self) -> bool {
        self.can_multisample() || self.family() == R32G32B32A32_TYPELESS
    }

    /// Whether a buffer can have elements of it, given that a shader can read it.
    pub(crate) fn is_for_buffers(self) -> bool {
        let is_for_textures =
            matches!(self, A8_UNORM | R9G9B9E5_SHAREDEXP | B5G6R5_UNORM | B5G5R5A1_UNORM | B4G4R4A4_UNORM);
        !(is_for_textures
            || self.is_block_compressed()
            || self.is_paired()
            || self.has_stencil()
            || self.name().ends_with("SRGB"))
    }

    pub(crate) fn uses(self) -> FormatUses {
        use FormatUses as Use;
        if self.bytes_per_element().is_none() {
            return Use::empty();
        }
        let viewed_as = |flag| !self.is_typeless() && self.bind_flags().contains(flag);
        let (loads, renders) = (viewed_as(BindFlags::SHADER_RESOURCE), viewed_as(BindFlags::RENDER_TARGET));
        let (is_depth, multisamples) = (self.depth_format() == Some(self), self.can_multisample_untiled());
        let is_only_shown = self == R10G10B10_XR_BIAS_A2_UNORM;
        let is_shown = matches!(
            self,
            R8G8B8A8_UNORM
                | R8G8B8A8_UNORM_SRGB
                | B8G8R8A8_UNORM
                | B8G8R8A8_UNORM_SRGB
                | R10G10B10A2_UNORM
                | R16G16B16A16_FLOAT
        );
        [
            (Use::TEXTURE2D | Use::CPU_LOCKABLE, true),
            (Use::BUFFER | Use::IA_VERTEX_BUFFER, loads && self.is_for_buffers()),
            (Use::IA_INDEX_BUFFER, matches!(self, R16_UINT | R32_UINT)),
            (Use::TEXTURE1D, !(is_only_shown || self.is_block_compressed())),
            (Use::TEXTURE3D, !(is_only_shown || is_depth || self.has_stencil())),
            (Use::TEXTURECUBE, self.can_be_cube()),
            (Use::MIP, !is_only_shown),
            (Use::SHADER_LOAD, loads),
            (Use::SHADER_SAMPLE | Use::SHADER_GATHER, self.can_filter()),
            (Use::SHADER_SAMPLE_COMPARISON | Use::SHADER_GATHER_COMPARISON, self.can_compare()),
            (Use::MIP_AUTOGEN, self.can_generate_mips()),
            (Use::RENDER_TARGET, renders),
            (Use::BLENDABLE | Use::MULTISAMPLE_RESOLVE, renders && self.can_filter()),
            (Use::DEPTH_STENCIL, is_depth),
            (Use::DISPLAY, is_shown || is_only_shown),
            (Use::CAST_WITHIN_BIT_LAYOUT, self.family().is_typeless()),
            (Use::MULTISAMPLE_RENDERTARGET, multisamples && (renders || is_depth)),
            (Use::MULTISAMPLE_LOAD, multisamples && loads),
            (Use::TYPED_UNORDERED_ACCESS_VIEW, viewed_as(BindFlags::UNORDERED_ACCESS)),
        ]
        .into_iter()
        .filter_map(|(uses, is_offered)| is_offered.then_some(uses))
        .collect()
    }

    pub(crate) fn uses2(self) -> FormatUses2 {
        use FormatUses2 as Use;
        let mut uses = match self {
            R32_UINT | R32_SINT => Use::all(),
            R32_FLOAT => Use::UAV_ATOMIC_EXCHANGE | Use::UAV_TYPED_LOAD,
            _ => Use::empty(),
        };
        uses.set(Use::UAV_TYPED_STORE, self.uses().contains(FormatUses::TYPED_UNORDERED_ACCESS_VIEW));
        uses.set(Use::TILED, self.element_bytes().is_some());
        uses
    }
}
