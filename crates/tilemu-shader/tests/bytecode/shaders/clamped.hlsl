// ps_5_0
Texture2D terrain;
SamplerState trilinear;

float4 main(float2 uv : TEXCOORD3, nointerpolation uint finest : FINEST, float4 position : SV_Position) : SV_Target {
    return terrain.Sample(trilinear, uv, 0, finest);
}
