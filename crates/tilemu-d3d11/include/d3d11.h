// MinGW's d3d11.h, and the parts of Microsoft's that engines use and that it lacks.
#pragma once

#include_next <d3d11.h>
#include <string.h>

#ifndef ZeroMemory
#define ZeroMemory(memory, bytes) memset((memory), 0, (bytes))
#endif
#ifndef ARRAYSIZE
#define ARRAYSIZE(array) (sizeof(array) / sizeof(*(array)))
#endif

// Later versions of MinGW have some of these. So ours have other names, for which macros stand.
static const GUID tilemu_wide_name = {0x4cca5fd8, 0x921f, 0x42c8, {0x85, 0x66, 0x70, 0xca, 0xf2, 0xa9, 0xb7, 0x41}};
#define WKPDID_D3DDebugObjectNameW tilemu_wide_name

#if defined(__cplusplus) && !defined(D3D11_NO_HELPERS)
namespace tilemu_helpers {

struct Rect : D3D11_RECT {
    Rect() = default;
    explicit Rect(const D3D11_RECT &other) : D3D11_RECT(other) {}
    explicit Rect(LONG left, LONG top, LONG right, LONG bottom) : D3D11_RECT{left, top, right, bottom} {}
};

struct Box : D3D11_BOX {
    Box() = default;
    explicit Box(const D3D11_BOX &other) : D3D11_BOX(other) {}
    explicit Box(LONG left, LONG top, LONG front, LONG right, LONG bottom, LONG back)
        : D3D11_BOX{UINT(left), UINT(top), UINT(front), UINT(right), UINT(bottom), UINT(back)} {}
};

struct Viewport : D3D11_VIEWPORT {
    Viewport() = default;
    explicit Viewport(const D3D11_VIEWPORT &other) : D3D11_VIEWPORT(other) {}
    explicit Viewport(FLOAT x, FLOAT y, FLOAT width, FLOAT height, FLOAT min_depth = 0, FLOAT max_depth = 1)
        : D3D11_VIEWPORT{x, y, width, height, min_depth, max_depth} {}
};

struct Texture1DDesc : D3D11_TEXTURE1D_DESC {
    Texture1DDesc() = default;
    explicit Texture1DDesc(const D3D11_TEXTURE1D_DESC &other) : D3D11_TEXTURE1D_DESC(other) {}
    explicit Texture1DDesc(DXGI_FORMAT format, UINT width, UINT slices = 1, UINT mips = 0,
                           UINT bind = D3D11_BIND_SHADER_RESOURCE, D3D11_USAGE usage = D3D11_USAGE_DEFAULT,
                           UINT cpu_access = 0, UINT misc = 0)
        : D3D11_TEXTURE1D_DESC{width, mips, slices, format, usage, bind, cpu_access, misc} {}
};

struct Texture3DDesc : D3D11_TEXTURE3D_DESC {
    Texture3DDesc() = default;
    explicit Texture3DDesc(const D3D11_TEXTURE3D_DESC &other) : D3D11_TEXTURE3D_DESC(other) {}
    explicit Texture3DDesc(DXGI_FORMAT format, UINT width, UINT height, UINT depth, UINT mips = 0,
                           UINT bind = D3D11_BIND_SHADER_RESOURCE, D3D11_USAGE usage = D3D11_USAGE_DEFAULT,
                           UINT cpu_access = 0, UINT misc = 0)
        : D3D11_TEXTURE3D_DESC{width, height, depth, mips, format, usage, bind, cpu_access, misc} {}
};

// In the next two, the union's members start with the same fields, so the longest can fill in the others.
struct DepthViewDesc : D3D11_DEPTH_STENCIL_VIEW_DESC {
    DepthViewDesc() = default;
    explicit DepthViewDesc(const D3D11_DEPTH_STENCIL_VIEW_DESC &other) : D3D11_DEPTH_STENCIL_VIEW_DESC(other) {}
    explicit DepthViewDesc(D3D11_DSV_DIMENSION dimension, DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN, UINT mip = 0,
                           UINT first_slice = 0, UINT slices = UINT(-1), UINT flags = 0)
        : D3D11_DEPTH_STENCIL_VIEW_DESC{format, dimension, flags, {}} {
        Texture2DArray = {mip, first_slice, slices};
        if (dimension == D3D11_DSV_DIMENSION_TEXTURE2DMSARRAY) Texture2DMSArray = {first_slice, slices};
    }
};

struct UnorderedViewDesc : D3D11_UNORDERED_ACCESS_VIEW_DESC {
    UnorderedViewDesc() = default;
    explicit UnorderedViewDesc(const D3D11_UNORDERED_ACCESS_VIEW_DESC &other)
        : D3D11_UNORDERED_ACCESS_VIEW_DESC(other) {}
    // For a buffer, `mip` is the first element and `first_slice` the number of elements.
    explicit UnorderedViewDesc(D3D11_UAV_DIMENSION dimension, DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN, UINT mip = 0,
                               UINT first_slice = 0, UINT slices = UINT(-1), UINT flags = 0)
        : D3D11_UNORDERED_ACCESS_VIEW_DESC{format, dimension, {}} {
        Texture2DArray = {mip, first_slice, slices};
        if (dimension == D3D11_UAV_DIMENSION_BUFFER) Buffer = {mip, first_slice, flags};
    }
};

// Adds the constructors that name a texture, which MinGW declares at most. The device resolves UNKNOWN and -1.
template <class Base, class Desc, class Dimension, Dimension VOLUME> struct View : Base {
    View() = default;
    explicit View(const Desc &other) : Base(other) {}
    template <class... Rest> explicit View(Dimension dimension, Rest... rest) : Base(dimension, rest...) {}
    template <class... Rest>
    explicit View(ID3D11Resource *, Dimension dimension, Rest... rest) : Base(dimension, rest...) {}
    template <class... Rest> explicit View(ID3D11Texture3D *, Rest... rest) : Base(VOLUME, rest...) {}
};

using DepthStencilView =
    View<DepthViewDesc, D3D11_DEPTH_STENCIL_VIEW_DESC, D3D11_DSV_DIMENSION, D3D11_DSV_DIMENSION_UNKNOWN>;

struct ShaderResourceView : View<CD3D11_SHADER_RESOURCE_VIEW_DESC, D3D11_SHADER_RESOURCE_VIEW_DESC,
                                 D3D11_SRV_DIMENSION, D3D11_SRV_DIMENSION_TEXTURE3D> {
    using View::View;
    ShaderResourceView() = default;
    explicit ShaderResourceView(ID3D11Buffer *, DXGI_FORMAT format, UINT first, UINT elements, UINT flags = 0)
        : View(D3D11_SRV_DIMENSION_BUFFEREX, format, first, elements, 0, 0, flags) {}
};

struct RenderTargetView : View<CD3D11_RENDER_TARGET_VIEW_DESC, D3D11_RENDER_TARGET_VIEW_DESC, D3D11_RTV_DIMENSION,
                               D3D11_RTV_DIMENSION_TEXTURE3D> {
    using View::View;
    RenderTargetView() = default;
    explicit RenderTargetView(ID3D11Buffer *buffer, DXGI_FORMAT format, UINT first, UINT elements)
        : View(CD3D11_RENDER_TARGET_VIEW_DESC(buffer, format, first, elements)) {}
};

struct UnorderedAccessView
    : View<UnorderedViewDesc, D3D11_UNORDERED_ACCESS_VIEW_DESC, D3D11_UAV_DIMENSION, D3D11_UAV_DIMENSION_TEXTURE3D> {
    using View::View;
    UnorderedAccessView() = default;
    explicit UnorderedAccessView(ID3D11Buffer *, DXGI_FORMAT format, UINT first, UINT elements, UINT flags = 0)
        : View(D3D11_UAV_DIMENSION_BUFFER, format, first, elements, 0, flags) {}
};

} // namespace tilemu_helpers

#define CD3D11_RECT tilemu_helpers::Rect
#define CD3D11_BOX tilemu_helpers::Box
#define CD3D11_VIEWPORT tilemu_helpers::Viewport
#define CD3D11_TEXTURE1D_DESC tilemu_helpers::Texture1DDesc
#define CD3D11_TEXTURE3D_DESC tilemu_helpers::Texture3DDesc
#define CD3D11_SHADER_RESOURCE_VIEW_DESC tilemu_helpers::ShaderResourceView
#define CD3D11_RENDER_TARGET_VIEW_DESC tilemu_helpers::RenderTargetView
#define CD3D11_DEPTH_STENCIL_VIEW_DESC tilemu_helpers::DepthStencilView
#define CD3D11_UNORDERED_ACCESS_VIEW_DESC tilemu_helpers::UnorderedAccessView
#endif
