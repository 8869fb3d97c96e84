// cs_5_0, with debug information. Each access meets a NULL tile, and the tests know its line.
#include "lines.hlsli"
Texture2D colours : register(t6);
ByteAddressBuffer words : register(t8);
StructuredBuffer<uint2> pairs : register(t9);
RWStructuredBuffer<float4> results : register(u1);

float word_and_depth(uint x) { return words.Load(x * 512) +
    depth_at(x);
}

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
    float4 sum = colours[uint2(id + 300, 0)];
    sum += word_and_depth(id + 300);

    results[id] = sum +
        pairs[id + 20000].x;
}
