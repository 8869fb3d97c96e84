// ps_5_0
float4 main(float4 position : SV_Position, sample float4 value : VALUE, uint number : SV_SampleIndex) : SV_Target {
    return float4(value.xy, number, 1);
}
