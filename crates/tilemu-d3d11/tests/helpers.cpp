// The helpers of include/d3d11.h fill the fields that Microsoft's reference pages name. It needs no device.
#undef NDEBUG
#include <cassert>
#include <d3d11_2.h>

int main() {
    const CD3D11_VIEWPORT viewport(1.0f, 2.0f, 3.0f, 4.0f);
    assert(viewport.TopLeftY == 2 && viewport.Height == 4 && viewport.MinDepth == 0 && viewport.MaxDepth == 1);
    const CD3D11_BOX box(1, 2, 3, 4, 5, 6);
    assert(box.front == 3 && box.right == 4 && CD3D11_RECT(1, 2, 3, 4).right == 3);

    const CD3D11_TEXTURE1D_DESC line(DXGI_FORMAT_R8_UNORM, 64, 2, 3);
    assert(line.ArraySize == 2 && line.MipLevels == 3 && line.BindFlags == D3D11_BIND_SHADER_RESOURCE);
    const CD3D11_TEXTURE3D_DESC volume(DXGI_FORMAT_R8_UNORM, 64, 32, 16);
    assert(volume.Depth == 16 && volume.MipLevels == 0 && volume.Format == DXGI_FORMAT_R8_UNORM);

    ID3D11Texture2D *const texture = nullptr;
    const CD3D11_DEPTH_STENCIL_VIEW_DESC depth(D3D11_DSV_DIMENSION_TEXTURE2D, DXGI_FORMAT_D32_FLOAT, 2);
    assert(depth.Texture2D.MipSlice == 2 && depth.Flags == 0);
    const CD3D11_DEPTH_STENCIL_VIEW_DESC layers(texture, D3D11_DSV_DIMENSION_TEXTURE2DMSARRAY, depth.Format, 0, 3, 4);
    assert(layers.Texture2DMSArray.FirstArraySlice == 3 && layers.Texture2DMSArray.ArraySize == 4);
    const CD3D11_UNORDERED_ACCESS_VIEW_DESC slice(texture, D3D11_UAV_DIMENSION_TEXTURE2DARRAY, DXGI_FORMAT_R8_UNORM, 1, 2);
    assert(slice.Texture2DArray.MipSlice == 1 && slice.Texture2DArray.FirstArraySlice == 2);
    const CD3D11_SHADER_RESOURCE_VIEW_DESC mips(texture, D3D11_SRV_DIMENSION_TEXTURE2D, DXGI_FORMAT_R8_UNORM, 1, 2);
    assert(mips.Texture2D.MostDetailedMip == 1 && mips.Texture2D.MipLevels == 2);
    const CD3D11_RENDER_TARGET_VIEW_DESC slab(static_cast<ID3D11Texture3D *>(nullptr), mips.Format, 1, 2, 3);
    assert(slab.ViewDimension == D3D11_RTV_DIMENSION_TEXTURE3D && slab.Texture3D.WSize == 3);

    ID3D11Buffer *const buffer = nullptr;
    const CD3D11_UNORDERED_ACCESS_VIEW_DESC out(buffer, DXGI_FORMAT_UNKNOWN, 7, 8, D3D11_BUFFER_UAV_FLAG_COUNTER);
    assert(out.Buffer.FirstElement == 7 && out.Buffer.NumElements == 8 && out.Buffer.Flags == 4);
    const CD3D11_SHADER_RESOURCE_VIEW_DESC in(buffer, DXGI_FORMAT_R32_TYPELESS, 7, 8, D3D11_BUFFEREX_SRV_FLAG_RAW);
    assert(in.ViewDimension == D3D11_SRV_DIMENSION_BUFFEREX && in.BufferEx.NumElements == 8 && in.BufferEx.Flags == 1);
    assert(CD3D11_RENDER_TARGET_VIEW_DESC(buffer, DXGI_FORMAT_R8_UNORM, 7, 8).Buffer.NumElements == 8);

    CD3D11_SAMPLER_DESC samplers[] = {CD3D11_SAMPLER_DESC(D3D11_DEFAULT), CD3D11_SAMPLER_DESC(D3D11_DEFAULT)};
    ZeroMemory(&samplers[0], sizeof samplers[0]);
    assert(ARRAYSIZE(samplers) == 2 && samplers[0].MaxAnisotropy == 0 && samplers[1].MaxAnisotropy == 1);
}
