// Keeps the tiles that the camera wants in a small pool, and a residency map that tells the shader which those are.
#pragma once

#include "common.h"
#include "cube.h"

#include <map>
#include <set>
#include <tuple>
#include <vector>

struct Tile {
    UINT mip, face, x, y;

    // The tile that covers this one in the next coarser mip.
    Tile parent() const { return {mip + 1, face, x / 2, y / 2}; }
    // Coarse mips come first.
    bool operator<(const Tile &other) const {
        return std::tie(other.mip, face, x, y) < std::tie(mip, other.face, other.x, other.y);
    }
};

class Streamer {
public:
    Streamer(ID3D11Device2 *device, bool leaves_map_stale);

    // Asks for the tile under a direction, and for the coarser tiles that cover it.
    void request(Vec3 direction, float lod);
    // Loads a few of the tiles that were asked for, in place of those that were seen longest ago.
    void update();

    ComPtr<ID3D11ShaderResourceView> planet_view, residency_view;
    unsigned loads = 0, evictions = 0;

private:
    struct Resident {
        UINT pool_tile;
        unsigned last_requested;
    };

    void load(Tile tile);
    bool evict_one();
    void set_finest_mip(Tile area, UINT mip);

    ComPtr<ID3D11DeviceContext2> context;
    ComPtr<ID3D11Buffer> pool;
    ComPtr<ID3D11Texture2D> planet, residency;
    D3D11_TILE_SHAPE shape{};
    std::vector<UINT> free_pool_tiles;
    std::map<Tile, Resident> residents;
    std::set<Tile> requests;
    unsigned frame = 0;
    bool leaves_map_stale;
};
