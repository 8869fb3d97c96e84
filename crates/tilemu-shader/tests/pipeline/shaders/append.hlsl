// ps_5_0
AppendStructuredBuffer<uint> pixels : register(u1);

void main(float4 position : SV_Position) { pixels.Append(uint(position.y) << 16 | uint(position.x)); }
