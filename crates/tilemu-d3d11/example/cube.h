// Vectors, and the mapping between directions and the faces of a cube map.
#pragma once

#include <cmath>

struct Vec3 {
    float x, y, z;
};

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
inline float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline Vec3 normalize(Vec3 a) { return a * (1 / std::sqrt(dot(a, a))); }

constexpr unsigned FACE_COUNT = 6;

// Each face's centre, and the directions in which its u and v grow.
constexpr struct {
    Vec3 centre, u, v;
} FACES[FACE_COUNT] = {
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
};

// u and v run from 0 to 1.
struct FacePoint {
    unsigned face;
    float u, v;
};

inline Vec3 direction_of(FacePoint point) {
    const auto &face = FACES[point.face];
    return normalize(face.centre + face.u * (2 * point.u - 1) + face.v * (2 * point.v - 1));
}

inline FacePoint face_point_of(Vec3 direction) {
    unsigned nearest = 0;
    for (unsigned face = 1; face < FACE_COUNT; face++) {
        if (dot(direction, FACES[face].centre) > dot(direction, FACES[nearest].centre)) nearest = face;
    }
    const auto &face = FACES[nearest];
    Vec3 on_face = direction * (0.5f / dot(direction, face.centre));
    return {nearest, dot(on_face, face.u) + 0.5f, dot(on_face, face.v) + 0.5f};
}
