// vs_5_0
// A point in the column of its vertex and the row of its instance, on a target of 8x8.
void main(float4 value : VALUE, uint vertex : SV_VertexID, uint instance : SV_InstanceID,
          out float4 clip : SV_Position, out float4 passed : VALUE) {
    clip = float4((vertex + 0.5) / 4 - 1, 1 - (instance + 0.5) / 4, 0, 1);
    passed = value;
}
