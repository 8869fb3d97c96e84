// After a change, compile each entry point with debug information, which gives reports their lines:
//   fxc /Zi /T vs_5_0 /E project /Fo project.dxbc planet.hlsl
// and likewise feedback, shade and shade_with_wrong_clamp with /T ps_5_0.

cbuffer Camera : register(b0) {
    float4 eye, right, up, forward;
};

TextureCube<float3> planet : register(t0);
// For each cell of the planet, the finest mip that may be sampled there.
TextureCube<float> residency : register(t1);
SamplerState trilinear : register(s0);
SamplerState nearest : register(s1);

static const float NEAR_PLANE = 0.01;
static const float FEEDBACK_SCALE = 8;

struct Surface {
    float4 pixel : SV_Position;
    float3 direction : DIRECTION;
};

Surface project(float3 position : POSITION) {
    float3 ray = position - eye.xyz;
    float depth = dot(ray, forward.xyz);
    Surface surface = {dot(ray, right.xyz), dot(ray, up.xyz), depth - NEAR_PLANE, depth, position};
    return surface;
}

// Tells the streamer which place this pixel shows, and which mip it will want at full size.
float4 feedback(Surface surface) : SV_Target {
    float lod = planet.CalculateLevelOfDetailUnclamped(trilinear, surface.direction);
    return float4(surface.direction, max(lod - log2(FEEDBACK_SCALE), 0));
}

float4 lit(float3 color, float3 direction) {
    float3 normal = normalize(direction);
    float haze = pow(1 - saturate(dot(normal, normalize(eye.xyz - direction))), 5);
    return float4(lerp(color, float3(0.6, 0.75, 1), haze), 1);
}

// The filter can reach into the next cell, so the coarsest of the four nearest cells sets the limit.
float4 shade(Surface surface) : SV_Target {
    float wanted = planet.CalculateLevelOfDetail(trilinear, surface.direction);
    float4 cells = residency.Gather(nearest, surface.direction);
    float resident = max(max(cells.x, cells.y), max(cells.z, cells.w));
    float3 color = planet.SampleLevel(trilinear, surface.direction, max(wanted, resident));
    return lit(color, surface.direction);
}

// The planted bug: this clamp heeds only the cell under the pixel.
float4 shade_with_wrong_clamp(Surface surface) : SV_Target {
    float wanted = planet.CalculateLevelOfDetail(trilinear, surface.direction);
    float own_cell = residency.SampleLevel(nearest, surface.direction, 0);
    float3 color = planet.SampleLevel(trilinear, surface.direction, max(wanted, own_cell));
    return lit(color, surface.direction);
}
