#version 450
// Each lane walks through its places and adds up what it finds, so the
// loop touches no memory but the texture. src/timing/work.rs mirrors it.

const uint LANES = 4096;
const uint SIDE_BITS = 12;
const uint FETCH = 0;
const uint BILINEAR = 1;
const uint TRILINEAR = 2;
const uint SCREEN_SIDE = 256;

layout(local_size_x = 64) in;
layout(constant_id = 0) const uint ACCESS = FETCH;
layout(push_constant) uniform Walk { uint steps; };
layout(binding = 0) uniform sampler2D image;
layout(binding = 1, std430) buffer Lanes {
    uint seeds[LANES];
    vec4 sums[LANES];
};

// A linear congruential sequence: only its high bits are any good.
uint next(inout uint state) {
    state = state * 1664525u + 1013904223u;
    return state;
}

float fraction(uint bits) {
    return float(int(bits >> 8)) * (1.0 / 16777216.0);
}

void main() {
    uint lane = gl_GlobalInvocationID.x;
    uint state = seeds[lane];
    vec4 sum = vec4(0.0);
    // Neighbouring places share their seed, which places the screen.
    uint screen = state;
    vec2 origin;
    origin.x = fraction(next(screen));
    origin.y = fraction(next(screen));
    for (uint i = 0; i < steps; i++) {
        uint x = next(state);
        uint y = next(state);
        vec2 uv = vec2(fraction(x), fraction(y));
        if (ACCESS == FETCH) {
            sum += texelFetch(image, ivec2(uvec2(x, y) >> (32 - SIDE_BITS)), 0);
        } else if (ACCESS == BILINEAR) {
            sum += textureLod(image, uv, 0.0);
        } else if (ACCESS == TRILINEAR) {
            sum += textureLod(image, uv, fraction(next(state)));
        } else {
            uint nth = i * LANES + lane;
            vec2 pixel = vec2(int(nth % SCREEN_SIDE), int(nth / SCREEN_SIDE));
            vec2 texels = pixel.x * vec2(1.25, 0.625) + pixel.y * vec2(-0.625, 1.25);
            sum += textureLod(image, origin + texels / (1 << SIDE_BITS), 0.25 + (pixel.x + pixel.y) / 1024.0);
        }
    }
    sums[lane] = sum;
}
