// ps_5_0
float4 main(float4 position : SV_Position, centroid float4 value : VALUE) : SV_Target {
    return float4(value.x, EvaluateAttributeCentroid(value.x), EvaluateAttributeAtSample(value.x, 1), EvaluateAttributeSnapped(value.x, int2(-8, 0)));
}
