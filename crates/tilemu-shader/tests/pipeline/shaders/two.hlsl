// ps_5_0
void main(float4 position : SV_Position, float4 value : VALUE, out float4 first : SV_Target0, out float4 second : SV_Target1) {
    first = value;
    second = value.wzyx;
}
