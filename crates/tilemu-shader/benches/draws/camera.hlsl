// vs_5_0
cbuffer Camera : register(b0) { row_major float4x4 to_clip; };

void main(float3 position : POSITION, out float4 clip : SV_Position, out float2 uv : UV) {
    clip = mul(to_clip, float4(position, 1));
    uv = position.xz;
}
