// ps_5_0
float4 main(float4 position : SV_Position, nointerpolation float4 value : VALUE, uint primitive : SV_PrimitiveID,
            bool front : SV_IsFrontFace, uint coverage : SV_Coverage) : SV_Target {
    return float4(value.x, primitive, front, coverage);
}
