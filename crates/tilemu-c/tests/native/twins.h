// Asserts that our structures and constants are Direct3D's. The includer defines D3D(name) and PackedMips.

#define SAME(ours, theirs) static_assert((ours) == (theirs), #ours)
#define SAME_TYPE(Ours, Theirs)        \
    SAME(sizeof(Ours), sizeof(Theirs)); \
    SAME(alignof(Ours), alignof(Theirs))
#define SAME_FIELD(Ours, ours, Theirs, theirs)           \
    SAME(offsetof(Ours, ours), offsetof(Theirs, theirs)); \
    SAME(sizeof(Ours::ours), sizeof(Theirs::theirs))
#define FIELD(Ours, Theirs, name) SAME_FIELD(Ours, name, Theirs, name)

SAME_TYPE(TilemuCoordinate, D3D(TILED_RESOURCE_COORDINATE));
FIELD(TilemuCoordinate, D3D(TILED_RESOURCE_COORDINATE), X);
FIELD(TilemuCoordinate, D3D(TILED_RESOURCE_COORDINATE), Y);
FIELD(TilemuCoordinate, D3D(TILED_RESOURCE_COORDINATE), Z);
FIELD(TilemuCoordinate, D3D(TILED_RESOURCE_COORDINATE), Subresource);

SAME_TYPE(TilemuRegionSize, D3D(TILE_REGION_SIZE));
FIELD(TilemuRegionSize, D3D(TILE_REGION_SIZE), NumTiles);
FIELD(TilemuRegionSize, D3D(TILE_REGION_SIZE), Width);
FIELD(TilemuRegionSize, D3D(TILE_REGION_SIZE), Height);
FIELD(TilemuRegionSize, D3D(TILE_REGION_SIZE), Depth);

SAME_TYPE(TilemuSubresourceTiling, D3D(SUBRESOURCE_TILING));
FIELD(TilemuSubresourceTiling, D3D(SUBRESOURCE_TILING), WidthInTiles);
FIELD(TilemuSubresourceTiling, D3D(SUBRESOURCE_TILING), HeightInTiles);
FIELD(TilemuSubresourceTiling, D3D(SUBRESOURCE_TILING), DepthInTiles);
FIELD(TilemuSubresourceTiling, D3D(SUBRESOURCE_TILING), StartTileIndexInOverallResource);

SAME_TYPE(TilemuTileShape, D3D(TILE_SHAPE));
FIELD(TilemuTileShape, D3D(TILE_SHAPE), WidthInTexels);
FIELD(TilemuTileShape, D3D(TILE_SHAPE), HeightInTexels);
FIELD(TilemuTileShape, D3D(TILE_SHAPE), DepthInTexels);

SAME_TYPE(TilemuPackedMipDesc, PackedMips);
FIELD(TilemuPackedMipDesc, PackedMips, NumStandardMips);
FIELD(TilemuPackedMipDesc, PackedMips, NumPackedMips);
FIELD(TilemuPackedMipDesc, PackedMips, NumTilesForPackedMips);
FIELD(TilemuPackedMipDesc, PackedMips, StartTileIndexInOverallResource);

SAME_TYPE(TilemuBox, D3D(BOX));
FIELD(TilemuBox, D3D(BOX), left);
FIELD(TilemuBox, D3D(BOX), top);
FIELD(TilemuBox, D3D(BOX), front);
FIELD(TilemuBox, D3D(BOX), right);
FIELD(TilemuBox, D3D(BOX), bottom);
FIELD(TilemuBox, D3D(BOX), back);

SAME_TYPE(TilemuSampleDesc, DXGI_SAMPLE_DESC);
FIELD(TilemuSampleDesc, DXGI_SAMPLE_DESC, Count);
FIELD(TilemuSampleDesc, DXGI_SAMPLE_DESC, Quality);

SAME_TYPE(TilemuSamplerDesc, D3D(SAMPLER_DESC));
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), Filter);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), AddressU);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), AddressV);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), AddressW);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), MipLODBias);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), MaxAnisotropy);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), ComparisonFunc);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), BorderColor);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), MinLOD);
FIELD(TilemuSamplerDesc, D3D(SAMPLER_DESC), MaxLOD);

SAME(TILEMU_OK, S_OK);
SAME(TILEMU_FALSE, S_FALSE);
SAME(TILEMU_E_INVALIDARG, E_INVALIDARG);
SAME(TILEMU_E_OUTOFMEMORY, E_OUTOFMEMORY);
SAME(TILEMU_E_DEVICE_REMOVED, DXGI_ERROR_DEVICE_REMOVED);
SAME(TILEMU_E_FAIL, E_FAIL);
SAME(TILEMU_E_UNEXPECTED, E_UNEXPECTED);
