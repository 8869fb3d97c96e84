//! Direct3D's structures: mostly legal, and never so large that a legal call is slow.

#![allow(non_snake_case, reason = "the fields have Direct3D's names")]

use std::array;

use d3d11::bindings::*;

use crate::arguments::{Arguments, LARGEST_PITCH, from_words};

const TILE: u32 = 65536;

impl Arguments<'_> {
    /// A structure of words, each usually below its bound.
    fn fields<T: Copy, const N: usize>(&mut self, bounds: [u32; N]) -> T {
        from_words(bounds.map(|bound| self.below(bound)))
    }

    /// Usually a member of an enumeration that runs from 1 to `last`.
    fn member<T: Copy>(&mut self, last: u32) -> T {
        from_words([self.below::<u32>(last).wrapping_add(1)])
    }

    /// One of these, or one that Direct3D rejects.
    pub fn size<const N: usize>(&mut self, legal: [u32; N]) -> u32 {
        if self.input.rarely() { self.input.pick([0, 1 << 31, u32::MAX]) } else { self.input.pick(legal) }
    }

    pub fn format(&mut self) -> DXGI_FORMAT {
        let common = [
            DXGI_FORMAT_R8G8B8A8_UNORM,
            DXGI_FORMAT_R32_TYPELESS,
            DXGI_FORMAT_R32_UINT,
            DXGI_FORMAT_UNKNOWN,
            DXGI_FORMAT_BC1_UNORM,
            DXGI_FORMAT_D24_UNORM_S8_UINT,
            DXGI_FORMAT_R32G32B32A32_FLOAT,
        ];
        if self.input.flag() { self.below(116) } else { self.input.pick(common) }
    }

    /// The usage, the bind flags and the CPU's access.
    fn usage<const N: usize>(&mut self, bindings: [u32; N]) -> (D3D11_USAGE, u32, u32) {
        let bind = self.input.pick(bindings) | self.input.pick(bindings);
        let (read, write) = (D3D11_CPU_ACCESS_READ.0 as u32, D3D11_CPU_ACCESS_WRITE.0 as u32);
        let (usage, bind, access) = self.input.pick([
            (D3D11_USAGE_DEFAULT, bind, 0),
            (D3D11_USAGE_DEFAULT, bind, 0),
            (D3D11_USAGE_IMMUTABLE, bind, 0),
            (D3D11_USAGE_DYNAMIC, bind, write),
            (D3D11_USAGE_STAGING, 0, read | write),
        ]);
        (self.usually([usage.0 as u32]), self.usually([bind]), self.usually([access]))
    }

    pub fn buffer(&mut self) -> D3D11_BUFFER_DESC {
        let (usage, bind, access) = self.usage([0, 1, 2, 4, 8, 16, 32, 128]);
        let kinds = [
            D3D11_RESOURCE_MISC_FLAG(0),
            D3D11_RESOURCE_MISC_TILED,
            D3D11_RESOURCE_MISC_TILE_POOL,
            D3D11_RESOURCE_MISC_BUFFER_STRUCTURED,
            D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS,
        ];
        let kinds = kinds.map(|flag| flag.0 as u32);
        // Whatever such a buffer held would be a count of vertices.
        let no_arguments = !(D3D11_RESOURCE_MISC_DRAWINDIRECT_ARGS.0 as u32);
        D3D11_BUFFER_DESC {
            ByteWidth: self.input.pick([256, TILE, 4 * TILE, 16, 100, 0]),
            Usage: usage,
            BindFlags: bind,
            CPUAccessFlags: access,
            MiscFlags: (self.usually::<u32, 5>(kinds) | self.input.pick([0, 0, kinds[1]])) & no_arguments,
            StructureByteStride: self.usually([16, 4, 0]),
        }
    }

    pub fn texture_2d(&mut self) -> D3D11_TEXTURE2D_DESC {
        let bindings = [
            D3D11_BIND_SHADER_RESOURCE,
            D3D11_BIND_RENDER_TARGET,
            D3D11_BIND_UNORDERED_ACCESS,
            D3D11_BIND_DEPTH_STENCIL,
        ];
        let (usage, bind, access) = self.usage(bindings.map(|flag| flag.0 as u32));
        let kinds =
            [D3D11_RESOURCE_MISC_TILED, D3D11_RESOURCE_MISC_TEXTURECUBE, D3D11_RESOURCE_MISC_GENERATE_MIPS];
        let misc = kinds.iter().filter(|_| self.input.below(3) == 1).map(|flag| flag.0 as u32).sum();
        D3D11_TEXTURE2D_DESC {
            Width: self.size([16, 256, 1, 7, 132]),
            Height: self.size([16, 256, 1, 7, 132]),
            MipLevels: self.usually([1, 0, 2]),
            ArraySize: self.size([1, 1, 2, 6]),
            Format: self.format(),
            SampleDesc: DXGI_SAMPLE_DESC { Count: self.usually([1, 1, 1, 4]), Quality: self.usually([0]) },
            Usage: usage,
            BindFlags: bind,
            CPUAccessFlags: access,
            MiscFlags: self.usually([misc]),
        }
    }

    pub fn texture_1d(&mut self) -> D3D11_TEXTURE1D_DESC {
        let D3D11_TEXTURE2D_DESC {
            Width,
            MipLevels,
            ArraySize,
            Format,
            Usage,
            BindFlags,
            CPUAccessFlags,
            MiscFlags,
            ..
        } = self.texture_2d();
        D3D11_TEXTURE1D_DESC {
            Width,
            MipLevels,
            ArraySize,
            Format,
            Usage,
            BindFlags,
            CPUAccessFlags,
            MiscFlags,
        }
    }

    pub fn texture_3d(&mut self) -> D3D11_TEXTURE3D_DESC {
        let D3D11_TEXTURE2D_DESC {
            Width,
            Height,
            ArraySize: Depth,
            MipLevels,
            Format,
            Usage,
            BindFlags,
            CPUAccessFlags,
            MiscFlags,
            ..
        } = self.texture_2d();
        D3D11_TEXTURE3D_DESC {
            Width,
            Height,
            Depth,
            MipLevels,
            Format,
            Usage,
            BindFlags,
            CPUAccessFlags,
            MiscFlags,
        }
    }

    pub fn pitch(&mut self) -> u32 {
        self.input.pick([LARGEST_PITCH, 1024, 64, 3, 0])
    }

    /// NULL, or data for as many subresources as a legal texture can have.
    pub fn initial_data(&mut self) -> *const D3D11_SUBRESOURCE_DATA {
        if !self.input.flag() {
            return std::ptr::null();
        }
        let data = D3D11_SUBRESOURCE_DATA {
            pSysMem: self.data(),
            SysMemPitch: self.pitch(),
            SysMemSlicePitch: self.pitch(),
        };
        self.repeated(6 * 9, |_| data)
    }

    /// The four kinds are alike: a format, a dimension, and up to four numbers or flags.
    pub fn view<T: Copy>(&mut self) -> T {
        let mut number = || self.usually([0, 1, 2, 6, u32::MAX]);
        let [a, b, c, d] = array::from_fn(|_| number());
        from_words([self.format().0 as u32, self.below(12), a, b, c, d])
    }

    pub fn blend(&mut self) -> D3D11_BLEND_DESC {
        let target = D3D11_RENDER_TARGET_BLEND_DESC {
            BlendEnable: self.below(2),
            SrcBlend: self.member(19),
            DestBlend: self.member(19),
            BlendOp: self.member(5),
            SrcBlendAlpha: self.member(2),
            DestBlendAlpha: self.member(2),
            BlendOpAlpha: self.member(5),
            RenderTargetWriteMask: self.below::<u32>(16) as u8,
        };
        D3D11_BLEND_DESC {
            AlphaToCoverageEnable: self.below(2),
            IndependentBlendEnable: self.below(2),
            RenderTarget: [target; 8],
        }
    }

    pub fn depth_stencil(&mut self) -> D3D11_DEPTH_STENCIL_DESC {
        let face = from_words::<_, 4>(array::from_fn(|_| self.member(8)));
        D3D11_DEPTH_STENCIL_DESC {
            DepthEnable: self.below(2),
            DepthWriteMask: self.below(2),
            DepthFunc: self.member(8),
            StencilEnable: self.below(2),
            StencilReadMask: self.input.any(),
            StencilWriteMask: self.input.any(),
            FrontFace: face,
            BackFace: face,
        }
    }

    pub fn rasterizer(&mut self) -> D3D11_RASTERIZER_DESC {
        D3D11_RASTERIZER_DESC {
            FillMode: self.usually([D3D11_FILL_SOLID, D3D11_FILL_WIREFRAME].map(|mode| mode.0 as u32)),
            CullMode: self.member(3),
            DepthBiasClamp: self.input.float(1.0),
            SlopeScaledDepthBias: self.input.float(4.0),
            ..self.fields([1, 1, 2, 100, 1, 1, 2, 2, 2, 2])
        }
    }

    pub fn sampler(&mut self) -> D3D11_SAMPLER_DESC {
        let filters = [
            D3D11_FILTER_MIN_MAG_MIP_LINEAR,
            D3D11_FILTER_MIN_MAG_MIP_POINT,
            D3D11_FILTER_ANISOTROPIC,
            D3D11_FILTER_COMPARISON_MIN_MAG_MIP_LINEAR,
            D3D11_FILTER_MAXIMUM_MIN_MAG_MIP_LINEAR,
        ];
        D3D11_SAMPLER_DESC {
            Filter: self.usually(filters.map(|filter| filter.0 as u32)),
            AddressU: self.member(5),
            AddressV: self.member(5),
            AddressW: self.member(5),
            MipLODBias: self.input.float(4.0),
            MaxAnisotropy: self.member(16),
            ComparisonFunc: self.member(8),
            BorderColor: [self.input.float(1.0); 4],
            MinLOD: self.input.float(2.0),
            MaxLOD: self.input.float(16.0),
        }
    }

    pub fn query(&mut self) -> D3D11_QUERY_DESC {
        self.fields([16, 1])
    }

    /// The semantics are those of the scene's vertex shader.
    pub fn input_elements(&mut self) -> *const D3D11_INPUT_ELEMENT_DESC {
        let mut names = [c"POSITION".into(), c"VALUE".into(), PCSTR::default()].into_iter().cycle();
        self.array(|a| D3D11_INPUT_ELEMENT_DESC {
            SemanticName: names.next().unwrap_or_default(),
            SemanticIndex: a.below(1),
            Format: a.format(),
            InputSlot: a.below(2),
            AlignedByteOffset: a.usually([D3D11_APPEND_ALIGNED_ELEMENT, 0, 16]),
            InputSlotClass: a.below(2),
            InstanceDataStepRate: a.below(2),
        })
    }

    pub fn position<T: Copy>(&mut self) -> T {
        self.usually([0, 0, 1, 4, 16, 128, 256])
    }

    pub fn region(&mut self) -> D3D11_BOX {
        let [left, top, right, bottom] = array::from_fn(|_| self.position());
        D3D11_BOX { left, top, front: self.usually([0]), right, bottom, back: self.usually([1, 1, 2]) }
    }

    pub fn rectangle(&mut self) -> RECT {
        from_words::<_, 4>(array::from_fn(|_| self.position()))
    }

    pub fn viewport(&mut self) -> D3D11_VIEWPORT {
        from_words([8.0, 8.0, 64.0, 64.0, 0.5, 1.0].map(|scale| self.input.float(scale).to_bits()))
    }

    pub fn tile(&mut self) -> D3D11_TILED_RESOURCE_COORDINATE {
        self.fields([2, 2, 1, 3])
    }

    pub fn tile_region(&mut self) -> D3D11_TILE_REGION_SIZE {
        let (width, height): (u32, u32) = (self.member(2), self.member(2));
        D3D11_TILE_REGION_SIZE {
            NumTiles: self.usually([width.wrapping_mul(height)]),
            bUseBox: self.below(2),
            Width: width,
            Height: height as u16,
            Depth: self.member::<u32>(1) as u16,
        }
    }

    pub fn swap_chain(&mut self) -> DXGI_SWAP_CHAIN_DESC1 {
        DXGI_SWAP_CHAIN_DESC1 {
            Width: self.size([16, 100]),
            Height: self.size([16, 100]),
            Format: self.format(),
            SampleDesc: DXGI_SAMPLE_DESC { Count: self.usually([1, 4]), Quality: 0 },
            BufferUsage: self.usually([DXGI_USAGE_RENDER_TARGET_OUTPUT.0, DXGI_USAGE_SHADER_INPUT.0]),
            BufferCount: self.member(3),
            SwapEffect: self.below(5),
            ..self.fields([1; 12])
        }
    }
}
