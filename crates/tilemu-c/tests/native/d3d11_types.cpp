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

// `.ci/c` writes this from the header: a SAME for each constant that has Direct3D 11's or DXGI's name.
#include "same_names.h"
SAME(TILEMU_FILTER_ANISOTROPIC + TILEMU_REDUCTION_COMPARISON, D3D11_FILTER_COMPARISON_ANISOTROPIC);
SAME(TILEMU_FILTER_ANISOTROPIC + TILEMU_REDUCTION_MINIMUM, D3D11_FILTER_MINIMUM_ANISOTROPIC);
SAME(TILEMU_FILTER_ANISOTROPIC + TILEMU_REDUCTION_MAXIMUM, D3D11_FILTER_MAXIMUM_ANISOTROPIC);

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
    tilemu_create_untiled_texture2d(device, &texture, "map", &resource);
    tilemu_cpu_write(device, resource, 0, D3D11_MAP_WRITE_DISCARD, &box, numbers, 4, 0);
    return tilemu_sample(device, resource, NULL, &sampler, NULL, 0, NULL, NULL);
}
