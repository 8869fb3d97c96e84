// The library against Microsoft's Direct3D 12 headers: equal layouts, and their types passed with no cast.

#include <wsl/winadapter.h>

#include <directx/d3d12.h>
#include <directx/d3dx12.h>

#include <vector>

#include "check.h"

#define D3D(name) D3D12_##name
typedef D3D12_PACKED_MIP_INFO PackedMips;
#include "twins.h"

FIELD(TilemuRegionSize, D3D12_TILE_REGION_SIZE, UseBox);

SAME_TYPE(TilemuResourceDesc, D3D12_RESOURCE_DESC);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Dimension);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Alignment);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Width);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Height);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, DepthOrArraySize);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, MipLevels);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Format);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, SampleDesc);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Layout);
FIELD(TilemuResourceDesc, D3D12_RESOURCE_DESC, Flags);

SAME_TYPE(TilemuHeapProperties, D3D12_HEAP_PROPERTIES);
FIELD(TilemuHeapProperties, D3D12_HEAP_PROPERTIES, Type);
FIELD(TilemuHeapProperties, D3D12_HEAP_PROPERTIES, CPUPageProperty);
FIELD(TilemuHeapProperties, D3D12_HEAP_PROPERTIES, MemoryPoolPreference);
FIELD(TilemuHeapProperties, D3D12_HEAP_PROPERTIES, CreationNodeMask);
FIELD(TilemuHeapProperties, D3D12_HEAP_PROPERTIES, VisibleNodeMask);

SAME_TYPE(TilemuHeapDesc, D3D12_HEAP_DESC);
FIELD(TilemuHeapDesc, D3D12_HEAP_DESC, SizeInBytes);
FIELD(TilemuHeapDesc, D3D12_HEAP_DESC, Properties);
FIELD(TilemuHeapDesc, D3D12_HEAP_DESC, Alignment);
FIELD(TilemuHeapDesc, D3D12_HEAP_DESC, Flags);

SAME_TYPE(TilemuPlacedFootprint, D3D12_PLACED_SUBRESOURCE_FOOTPRINT);
FIELD(TilemuPlacedFootprint, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Offset);
FIELD(TilemuPlacedFootprint, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint);
FIELD(TilemuSubresourceFootprint, D3D12_SUBRESOURCE_FOOTPRINT, Format);
FIELD(TilemuSubresourceFootprint, D3D12_SUBRESOURCE_FOOTPRINT, Width);
FIELD(TilemuSubresourceFootprint, D3D12_SUBRESOURCE_FOOTPRINT, Height);
FIELD(TilemuSubresourceFootprint, D3D12_SUBRESOURCE_FOOTPRINT, Depth);
FIELD(TilemuSubresourceFootprint, D3D12_SUBRESOURCE_FOOTPRINT, RowPitch);

SAME(TILEMU_TILE_BYTES, D3D12_TILED_RESOURCE_TILE_SIZE_IN_BYTES);
SAME(TILEMU_PACKED_TILE, D3D12_PACKED_TILE);
SAME(TILEMU_TILE_RANGE_NULL, D3D12_TILE_RANGE_FLAG_NULL);
SAME(TILEMU_TILE_RANGE_SKIP, D3D12_TILE_RANGE_FLAG_SKIP);
SAME(TILEMU_TILE_RANGE_REUSE_SINGLE_TILE, D3D12_TILE_RANGE_FLAG_REUSE_SINGLE_TILE);
SAME(TILEMU_NO_OVERWRITE, D3D12_TILE_MAPPING_FLAG_NO_HAZARD);
SAME(TILEMU_NO_OVERWRITE, D3D12_TILE_COPY_FLAG_NO_HAZARD);
SAME(TILEMU_TILE_COPY_TO_RESOURCE, D3D12_TILE_COPY_FLAG_LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE);
SAME(TILEMU_TILE_COPY_TO_BUFFER, D3D12_TILE_COPY_FLAG_SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER);
SAME(TILEMU_DIMENSION_BUFFER, D3D12_RESOURCE_DIMENSION_BUFFER);
SAME(TILEMU_DIMENSION_TEXTURE2D, D3D12_RESOURCE_DIMENSION_TEXTURE2D);
SAME(TILEMU_LAYOUT_ROW_MAJOR, D3D12_TEXTURE_LAYOUT_ROW_MAJOR);
SAME(TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE, D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE);
SAME(TILEMU_RESOURCE_FLAG_ALLOW_RENDER_TARGET, D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET);
SAME(TILEMU_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL, D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL);
SAME(TILEMU_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS);
SAME(TILEMU_RESOURCE_FLAG_DENY_SHADER_RESOURCE, D3D12_RESOURCE_FLAG_DENY_SHADER_RESOURCE);
SAME(TILEMU_RESOURCE_FLAG_ALLOW_SIMULTANEOUS_ACCESS, D3D12_RESOURCE_FLAG_ALLOW_SIMULTANEOUS_ACCESS);
SAME(TILEMU_HEAP_FLAG_ALLOW_ONLY_BUFFERS, D3D12_HEAP_FLAG_ALLOW_ONLY_BUFFERS);
SAME(TILEMU_HEAP_FLAG_ALLOW_ONLY_NON_RT_DS_TEXTURES, D3D12_HEAP_FLAG_ALLOW_ONLY_NON_RT_DS_TEXTURES);
SAME(TILEMU_HEAP_FLAG_ALLOW_ONLY_RT_DS_TEXTURES, D3D12_HEAP_FLAG_ALLOW_ONLY_RT_DS_TEXTURES);
SAME(TILEMU_HEAP_TYPE_DEFAULT, D3D12_HEAP_TYPE_DEFAULT);
SAME(TILEMU_HEAP_TYPE_UPLOAD, D3D12_HEAP_TYPE_UPLOAD);
SAME(TILEMU_HEAP_TYPE_READBACK, D3D12_HEAP_TYPE_READBACK);
SAME(TILEMU_LAYOUT_UNKNOWN, D3D12_TEXTURE_LAYOUT_UNKNOWN);

// The adapter must not let just any pointer through.
typedef tilemu_detail::Pointer<const TilemuCoordinate> Coordinates;
SAME((std::is_convertible<D3D12_TILED_RESOURCE_COORDINATE *, Coordinates>::value), true);
SAME((std::is_convertible<D3D12_TILE_REGION_SIZE *, Coordinates>::value), false);
SAME((std::is_convertible<float *, tilemu_detail::Pointer<const uint32_t>>::value), false);

// An engine's own wrapper, whose reports are to name its caller.
static HRESULT read_box(TilemuDevice device, TilemuResource texture, const D3D12_BOX &box, TilemuSite site) {
    return TILEMU_CALL(tilemu_read_at)(device, texture, 0, &box, TILEMU_NO_DATA, 0, 0, site);
}

int main() {
    TilemuDeviceOptions options = {};
    options.size = sizeof options;
    options.api = TILEMU_API_D3D12;
    TilemuDevice device;
    OK(tilemu_create_device(&options, &device));

    auto desc = CD3DX12_RESOURCE_DESC::Tex2D(DXGI_FORMAT_R8G8B8A8_UNORM, 512, 256);
    desc.Layout = D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE;
    const auto buffer_desc = CD3DX12_RESOURCE_DESC::Buffer(5ull << 30);
    const CD3DX12_HEAP_DESC heap_desc(8 * 65536, D3D12_HEAP_TYPE_DEFAULT);
    TilemuResource texture, buffer;
    TilemuPool heap;
    OK(tilemu_create_reserved_resource(device, &desc, "texture", &texture));
    OK(tilemu_create_reserved_resource(device, &buffer_desc, "buffer", &buffer));
    OK(tilemu_create_heap(device, &heap_desc, "heap", &heap));

    UINT tiles, count = 3;
    D3D12_PACKED_MIP_INFO tail;
    D3D12_TILE_SHAPE shape;
    std::vector<D3D12_SUBRESOURCE_TILING> tilings(count);
    OK(tilemu_get_resource_tiling(device, texture, &tiles, &tail, &shape, &count, 0, tilings.data()));
    CHECK(tiles == 11 && tail.NumStandardMips == 2 && tail.NumPackedMips == 8 && shape.WidthInTexels == 128);
    CHECK(tilings[1].WidthInTiles == 2 && tilings[2].StartTileIndexInOverallResource == D3D12_PACKED_TILE);

    const std::vector<CD3DX12_TILED_RESOURCE_COORDINATE> starts = {{0, 0, 0, 0}, {2, 0, 0, 0}};
    std::vector<D3D12_TILE_REGION_SIZE> sizes(2, CD3DX12_TILE_REGION_SIZE(4, TRUE, 2, 2, 1));
    const D3D12_TILE_RANGE_FLAGS flags[] = {D3D12_TILE_RANGE_FLAG_NONE, D3D12_TILE_RANGE_FLAG_NULL};
    const UINT offsets[] = {4, 0}, counts[] = {4, 4};
    OK(tilemu_update_tile_mappings(device, texture, 2, starts.data(), sizes.data(), heap, 2, flags, offsets,
                                   counts, D3D12_TILE_MAPPING_FLAG_NONE));
    OK(tilemu_update_tile_mappings(device, buffer, 1, NULL, nullptr, NULL, 1, &flags[1], 0, NULL, 0));
    OK(tilemu_copy_tile_mappings(device, texture, &starts[0], texture, &starts[0], &sizes[0], 0));

    std::vector<BYTE> upload(4 * 65536, 255);
    const TilemuMemory memory = tilemu_memory(upload.data(), upload.size());
    OK(tilemu_copy_tiles(device, texture, &starts[0], &sizes[0], memory, 0,
                         D3D12_TILE_COPY_FLAG_LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE));
    D3D12_SAMPLER_DESC sampler = {};
    sampler.AddressU = sampler.AddressV = D3D12_TEXTURE_ADDRESS_MODE_CLAMP;
    const TilemuSample sample = {};
    TilemuValue value;
    OK(tilemu_sample(device, texture, nullptr, &sampler, &sample, 1, &value, nullptr));
    CHECK(value.f[3] == 1.0f);

    const CD3DX12_HEAP_PROPERTIES upload_heap(D3D12_HEAP_TYPE_UPLOAD);
    const auto ring_desc = CD3DX12_RESOURCE_DESC::Buffer(1024);
    const D3D12_PLACED_SUBRESOURCE_FOOTPRINT footprint = {512, {DXGI_FORMAT_R8G8B8A8_UNORM, 2, 2, 1, 256}};
    TilemuResource ring;
    OK(tilemu_create_committed_resource(device, &upload_heap, &ring_desc, "ring", &ring));
    OK(tilemu_cpu_write_buffer(device, ring, TILEMU_MAP_TYPE_D3D12, 0, std::vector<BYTE>(1024).data(), 1024));
    OK(tilemu_copy_buffer_to_texture(device, texture, 0, 0, 0, 0, ring, &footprint));
    OK(tilemu_sample(device, texture, nullptr, &sampler, &sample, 1, &value, nullptr));
    CHECK(value.f[3] == 0.0f);

    OK(read_box(device, texture, CD3DX12_BOX(0, 0, 256, 256), TILEMU_HERE));
    CHECK(FAILED(read_box(device, texture, CD3DX12_BOX(0, 0, 257, 256), tilemu_site("engine.cpp", 12))));
    CHECK(strstr(tilemu_last_error(), "at engine.cpp:12,") != nullptr);
    OK(tilemu_destroy_device(device));
}
