// cs_5_0
cbuffer Scale : register(b2) { uint scale; };
AppendStructuredBuffer<uint> ids : register(u1);

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) { ids.Append(scale * (id.x + 10 * id.y + 100 * id.z)); }
