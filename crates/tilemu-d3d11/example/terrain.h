// Makes up the planet's surface, in place of reading it from a disk.
#pragma once

#include "cube.h"

#include <algorithm>
#include <cstdint>
#include <vector>

// Four by four texels: two colours, and for each texel two bits that choose a blend of them.
struct Bc1Block {
    uint16_t colors[2];
    uint32_t choices;
};

// Sea level is 0.
inline float height_at(Vec3 direction) {
    float height = 0, amplitude = 0.5f;
    Vec3 p = direction * 7;
    for (int octave = 0; octave < 6; octave++) {
        height += amplitude * std::sin(p.x + 1.7f * std::sin(p.y)) * std::cos(p.z + 1.3f * std::sin(p.x));
        // The next octave is turned, and twice as fine.
        p = Vec3{dot(p, {0, 0.8f, 0.6f}), dot(p, {-0.8f, 0.36f, -0.48f}), dot(p, {-0.6f, -0.48f, 0.64f})} * 2;
        amplitude *= 0.6f;
    }
    return height;
}

// In five, six and five bits.
inline uint16_t color_at(float height) {
    const Vec3 deep{0.03f, 0.1f, 0.3f}, shallow{0.1f, 0.45f, 0.6f}, grass{0.15f, 0.4f, 0.1f}, rock{0.85f, 0.75f, 0.6f};
    float share = std::min(std::abs(height) * 1.8f, 1.0f);
    Vec3 color = height < 0 ? shallow * (1 - share) + deep * share : grass * (1 - share) + rock * share;
    return uint16_t(unsigned(color.x * 31) << 11 | unsigned(color.y * 63) << 5 | unsigned(color.z * 31));
}

// The block whose corners have these heights.
inline Bc1Block encode_block(float top_left, float top_right, float bottom_left, float bottom_right) {
    auto [from, to] = std::minmax<float>({top_left, top_right, bottom_left, bottom_right});
    // BC1 has four blends only if the first colour is the greater.
    if (color_at(from) < color_at(to)) std::swap(from, to);
    Bc1Block block{{color_at(from), color_at(to)}, 0};
    if (block.colors[0] == block.colors[1]) return block;

    const uint32_t choice_of_step[] = {0, 2, 3, 1};
    for (unsigned texel = 0; texel < 16; texel++) {
        float x = (float(texel % 4) + 0.5f) / 4, y = (float(texel / 4) + 0.5f) / 4;
        float top = top_left + (top_right - top_left) * x, bottom = bottom_left + (bottom_right - bottom_left) * x;
        float height = top + (bottom - top) * y;
        block.choices |= choice_of_step[int((height - from) / (to - from) * 3 + 0.5f)] << 2 * texel;
    }
    return block;
}

// A rectangle of blocks, row by row. `block_size` is a block's share of the face's width.
inline std::vector<Bc1Block> paint(FacePoint corner, float block_size, unsigned columns, unsigned rows) {
    auto heights_along = [&](unsigned row) {
        std::vector<float> heights;
        for (unsigned column = 0; column <= columns; column++) {
            float u = corner.u + float(column) * block_size, v = corner.v + float(row) * block_size;
            heights.push_back(height_at(direction_of({corner.face, u, v})));
        }
        return heights;
    };
    std::vector<Bc1Block> blocks;
    std::vector<float> above = heights_along(0);
    for (unsigned row = 0; row < rows; row++) {
        std::vector<float> below = heights_along(row + 1);
        for (unsigned x = 0; x < columns; x++) {
            blocks.push_back(encode_block(above[x], above[x + 1], below[x], below[x + 1]));
        }
        above = std::move(below);
    }
    return blocks;
}
