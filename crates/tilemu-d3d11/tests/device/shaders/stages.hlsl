// The least shader of each stage. Each .dxbc is named for its fxc profile.

float4 vertex(float4 position : POSITION) : SV_Position { return position; }

float4 pixel() : SV_Target { return 1; }

[numthreads(1, 1, 1)]
void compute() {}

struct Corner { float4 position : SV_Position; };

[maxvertexcount(1)]
void geometry(point Corner corner[1], inout PointStream<Corner> stream) { stream.Append(corner[0]); }
