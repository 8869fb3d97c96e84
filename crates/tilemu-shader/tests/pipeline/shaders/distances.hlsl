// vs_5_0
void main(float4 position : POSITION, float4 value : VALUE, out float4 clip : SV_Position, out float4 passed : VALUE,
          out float clip_distance : SV_ClipDistance, out float cull_distance : SV_CullDistance) {
    clip = position;
    passed = 1;
    clip_distance = value.x;
    cull_distance = value.y;
}
