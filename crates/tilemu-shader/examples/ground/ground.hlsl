// After a change, compile each entry point with debug information, which gives reports their lines:
//   fxc /Zi /T vs_5_0 /E project /Fo project.dxbc ground.hlsl
// and likewise shade and shade_with_wrong_clamp with /T ps_5_0.

Texture2D ground : register(t0);
// For each tile of mip 0, the finest mip that may be sampled there, over 255.
Texture2D<float> residency : register(t1);
SamplerState trilinear : register(s0);
SamplerState nearest : register(s1);

struct Surface {
    float4 pixel : SV_Position;
    float2 uv : UV;
};

// A square of ground, seen from just above its near edge.
Surface project(uint corner : SV_VertexID) {
    float2 uv = float2(corner >> 1, corner & 1);
    float depth = 0.02 + uv.y;
    Surface surface = {1.2 * (uv.x - 0.5), 0.9 * depth - 0.12, depth - 0.01, depth, uv};
    return surface;
}

// The filter can reach into the next tile, so the coarsest of the four nearest cells sets the limit.
float4 shade(Surface surface) : SV_Target {
    float4 cells = residency.Gather(nearest, surface.uv) * 255;
    float resident = max(max(cells.x, cells.y), max(cells.z, cells.w));
    float wanted = ground.CalculateLevelOfDetail(trilinear, surface.uv);
    return ground.SampleLevel(trilinear, surface.uv, max(wanted, round(resident)));
}

// The planted bug: this clamp heeds only the cell under the pixel.
float4 shade_with_wrong_clamp(Surface surface) : SV_Target {
    float resident = residency.SampleLevel(nearest, surface.uv, 0) * 255;
    float wanted = ground.CalculateLevelOfDetail(trilinear, surface.uv);
    return ground.SampleLevel(trilinear, surface.uv, max(wanted, round(resident)));
}
