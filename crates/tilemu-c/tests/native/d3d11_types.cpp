// The header against MinGW-w64's Direct3D 11 headers, for Windows. It is compiled but not run.

// Ours comes first here, and last in the test of Direct3D 12.
#include <tilemu.h>

#include <d3d11_2.h>

#define D3D(name) D3D11_##name
typedef D3D11_PACKED_MIP_DESC PackedMips;
#include "twins.h"

SAME_FIELD(TilemuRegionSize, UseBox, D3D11_TILE_REGION_SIZE, bUseBox);

SAME_TYPE(TilemuBufferDesc, D3D11_BUFFER_DESC);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, ByteWidth);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, Usage);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, BindFlags);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, CPUAccessFlags);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, MiscFlags);
FIELD(TilemuBufferDesc, D3D11_BUFFER_DESC, StructureByteStride);

SAME_TYPE(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, Width);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, Height);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, MipLevels);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, ArraySize);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, Format);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, SampleDesc);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, Usage);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, BindFlags);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, CPUAccessFlags);
FIELD(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC, MiscFlags);

SAME(TILEMU_BIND_SHADER_RESOURCE, D3D11_BIND_SHADER_RESOURCE);
SAME(TILEMU_BIND_RENDER_TARGET, D3D11_BIND_RENDER_TARGET);
SAME(TILEMU_BIND_DEPTH_STENCIL, D3D11_BIND_DEPTH_STENCIL);
SAME(TILEMU_BIND_UNORDERED_ACCESS, D3D11_BIND_UNORDERED_ACCESS);
SAME(TILEMU_MISC_TILE_POOL, D3D11_RESOURCE_MISC_TILE_POOL);
SAME(TILEMU_MISC_TILED, D3D11_RESOURCE_MISC_TILED);

HRESULT pass_each_type(TilemuDevice device, const D3D11_BUFFER_DESC &buffer,
                       const D3D11_TEXTURE2D_DESC &texture,
                       const D3D11_TILED_RESOURCE_COORDINATE *starts, const D3D11_TILE_REGION_SIZE *sizes,
                       const UINT *numbers, const D3D11_BOX &box, const D3D11_SAMPLER_DESC &sampler) {
    TilemuPool pool;
    TilemuResource resource;
    UINT count = 1;
    D3D11_PACKED_MIP_DESC tail;
    D3D11_TILE_SHAPE shape;
    D3D11_SUBRESOURCE_TILING tiling;
    tilemu_create_tile_pool(device, &buffer, "pool", &pool);
    tilemu_create_texture2d(device, &texture, "texture", &resource);
    tilemu_get_resource_tiling(device, resource, NULL, &tail, &shape, &count, 0, &tiling);
    tilemu_update_tile_mappings(device, resource, 1, starts, sizes, pool, 1, numbers, numbers, NULL, 0);
    tilemu_update_subresource(device, resource, 0, &box, numbers, 0, 0);
    return tilemu_sample(device, resource, NULL, &sampler, NULL, 0, NULL, NULL);
}
