// Each entry point is compiled into the file of its name, for shader model 5.0.

// Three vertices cover the whole viewport.
float4 vertex(uint id : SV_VertexID) : SV_Position {
    return float4(id == 1 ? 3 : -1, id == 2 ? -3 : 1, 0.5, 1);
}

cbuffer Paint : register(b0) {
    float4 color;
};

float4 pixel() : SV_Target {
    return color;
}

struct Corner {
    float4 position : SV_Position;
};

[maxvertexcount(3)]
void geometry(triangle Corner corners[3], inout TriangleStream<Corner> stream) {
    for (uint i = 0; i < 3; i++) stream.Append(corners[i]);
}

AppendStructuredBuffer<uint> list : register(u0);

[numthreads(1, 1, 1)]
void compute() {
    list.Append(7);
}
