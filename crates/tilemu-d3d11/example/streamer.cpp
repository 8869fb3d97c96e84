#include "streamer.h"

#include "terrain.h"

// On Tier 1 a cube has no packed mips, so its chain ends with the last mip that is made of whole tiles.
constexpr UINT FACE_SIZE = 4096, MIP_COUNT = 4, COARSEST_MIP = MIP_COUNT - 1;
// A cell of the residency map covers this many texels of mip 0 each way, and so lies within one tile.
constexpr UINT CELL_SIZE = 256;
constexpr UINT POOL_TILES = 40, LOADS_PER_FRAME = 6;
constexpr D3D11_TILE_REGION_SIZE ONE_TILE{1, FALSE, 0, 0, 0};

static D3D11_TILED_RESOURCE_COORDINATE coordinate_of(Tile tile) {
    return {tile.x, tile.y, 0, tile.face * MIP_COUNT + tile.mip};
}

static ComPtr<ID3D11Texture2D> create_cube(ID3D11Device *device, DXGI_FORMAT format, UINT size, UINT mips, UINT flags) {
    D3D11_TEXTURE2D_DESC desc{size, size, mips, FACE_COUNT, format, {1, 0}, D3D11_USAGE_DEFAULT,
                              D3D11_BIND_SHADER_RESOURCE, 0, D3D11_RESOURCE_MISC_TEXTURECUBE | flags};
    ComPtr<ID3D11Texture2D> cube;
    CHECK(device->CreateTexture2D(&desc, nullptr, &cube));
    return cube;
}

Streamer::Streamer(ID3D11Device2 *device, bool stale_map) : leaves_map_stale(stale_map) {
    device->GetImmediateContext2(&context);

    D3D11_BUFFER_DESC pool_desc{POOL_TILES * D3D11_2_TILED_RESOURCE_TILE_SIZE_IN_BYTES, D3D11_USAGE_DEFAULT, 0, 0,
                                D3D11_RESOURCE_MISC_TILE_POOL, 0};
    CHECK(device->CreateBuffer(&pool_desc, nullptr, &pool));
    set_name(pool.Get(), "pool");
    for (UINT pool_tile = POOL_TILES; pool_tile-- > 0;) free_pool_tiles.push_back(pool_tile);

    planet = create_cube(device, DXGI_FORMAT_BC1_UNORM, FACE_SIZE, MIP_COUNT, D3D11_RESOURCE_MISC_TILED);
    set_name(planet.Get(), "planet");
    CHECK(device->CreateShaderResourceView(planet.Get(), nullptr, &planet_view));
    device->GetResourceTiling(planet.Get(), nullptr, nullptr, &shape, nullptr, 0, nullptr);

    residency = create_cube(device, DXGI_FORMAT_R32_FLOAT, FACE_SIZE / CELL_SIZE, 1, 0);
    set_name(residency.Get(), "residency");
    CHECK(device->CreateShaderResourceView(residency.Get(), nullptr, &residency_view));

    // The coarsest mip stays for good, so the shader always has something to fall back on.
    for (UINT face = 0; face < FACE_COUNT; face++) {
        for (UINT y = 0; y < (FACE_SIZE >> COARSEST_MIP) / shape.HeightInTexels; y++) {
            for (UINT x = 0; x < (FACE_SIZE >> COARSEST_MIP) / shape.WidthInTexels; x++) load({COARSEST_MIP, face, x, y});
        }
    }
}

void Streamer::request(Vec3 direction, float lod) {
    FacePoint point = face_point_of(direction);
    auto texel = [](float share) { return UINT(std::clamp(share * FACE_SIZE, 0.0f, FACE_SIZE - 1.0f)); };
    Tile tile{0, point.face, texel(point.u) / shape.WidthInTexels, texel(point.v) / shape.HeightInTexels};
    for (; tile.mip < COARSEST_MIP; tile = tile.parent()) {
        if (lod < float(tile.mip + 1)) requests.insert(tile);
    }
}

void Streamer::update() {
    frame++;
    std::vector<Tile> missing;
    for (Tile tile : requests) {
        if (auto found = residents.find(tile); found != residents.end()) {
            found->second.last_requested = frame;
        } else if (missing.size() < LOADS_PER_FRAME) {
            missing.push_back(tile);
        }
    }
    requests.clear();
    // Coarse mips come first, so a tile's parent is always resident before it is.
    for (Tile tile : missing) {
        if (free_pool_tiles.empty() && !evict_one()) break;
        load(tile);
    }
}

void Streamer::load(Tile tile) {
    UINT pool_tile = free_pool_tiles.back(), no_flags = 0;
    free_pool_tiles.pop_back();
    D3D11_TILED_RESOURCE_COORDINATE start = coordinate_of(tile);
    CHECK(context->UpdateTileMappings(planet.Get(), 1, &start, &ONE_TILE, pool.Get(), 1, &no_flags, &pool_tile, nullptr, 0));

    float texel = 1.0f / float(FACE_SIZE >> tile.mip);
    FacePoint corner{tile.face, float(tile.x * shape.WidthInTexels) * texel, float(tile.y * shape.HeightInTexels) * texel};
    std::vector<Bc1Block> blocks = paint(corner, 4 * texel, shape.WidthInTexels / 4, shape.HeightInTexels / 4);
    context->UpdateTiles(planet.Get(), &start, &ONE_TILE, blocks.data(), 0);

    residents[tile] = {pool_tile, frame};
    set_finest_mip(tile, tile.mip);
    loads++;
}

// Returns false if this frame wants every tile in the pool.
bool Streamer::evict_one() {
    // A parent is requested whenever its children are, and among equals the finest goes, so children go first.
    auto rank = [](const auto &entry) {
        return std::tuple(entry.first.mip == COARSEST_MIP, entry.second.last_requested, entry.first.mip);
    };
    auto [tile, resident] = *std::min_element(residents.begin(), residents.end(),
                                              [&](const auto &a, const auto &b) { return rank(a) < rank(b); });
    if (resident.last_requested == frame) return false;

    // The planted bug: the map goes on offering a tile that has left.
    if (!leaves_map_stale) set_finest_mip(tile, tile.mip + 1);
    D3D11_TILED_RESOURCE_COORDINATE start = coordinate_of(tile);
    UINT unmap = D3D11_TILE_RANGE_NULL;
    CHECK(context->UpdateTileMappings(planet.Get(), 1, &start, &ONE_TILE, pool.Get(), 1, &unmap, nullptr, nullptr, 0));

    free_pool_tiles.push_back(resident.pool_tile);
    residents.erase(tile);
    evictions++;
    return true;
}

// Writes the cells of the residency map that a tile covers.
void Streamer::set_finest_mip(Tile area, UINT mip) {
    UINT width = (shape.WidthInTexels << area.mip) / CELL_SIZE, height = (shape.HeightInTexels << area.mip) / CELL_SIZE;
    D3D11_BOX box{area.x * width, area.y * height, 0, (area.x + 1) * width, (area.y + 1) * height, 1};
    std::vector<float> cells(width * height, float(mip));
    context->UpdateSubresource(residency.Get(), area.face, &box, cells.data(), width * sizeof(float), 0);
}
