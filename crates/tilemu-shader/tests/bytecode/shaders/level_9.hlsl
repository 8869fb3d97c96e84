// ps_4_0_level_9_1, which adds a chunk of Direct3D 9 bytecode.
float4 main(float4 position : SV_Position, float2 place : PLACE) : SV_Target {
    return place.xyxy;
}
