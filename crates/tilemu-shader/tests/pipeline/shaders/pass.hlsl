// vs_5_0
void main(float4 position : POSITION, float4 value : VALUE, out float4 clip : SV_Position, out float4 passed : VALUE) {
    clip = position;
    passed = value;
}
