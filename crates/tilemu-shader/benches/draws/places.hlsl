// ps_5_0
// Where terrain.hlsl samples the terrain, in place of what it finds there.
Texture2D terrain : register(t0);
Texture2D<float> residency : register(t1);
SamplerState trilinear : register(s0);

float4 main(float4 position : SV_Position, float2 uv : UV) : SV_Target {
    float4 finest = residency.Gather(trilinear, uv) * 255;
    float resident = max(max(finest.x, finest.y), max(finest.z, finest.w));
    return float4(uv, max(terrain.CalculateLevelOfDetail(trilinear, uv), resident), 1);
}
