// ps_5_0
float4 main(float4 position : SV_Position, float4 value : VALUE, out float depth : SV_Depth, out uint coverage : SV_Coverage) : SV_Target {
    clip(value.x);
    depth = value.y;
    coverage = value.z;
    return 1;
}
