// vs_5_0
float4 main(float4 position : POSITION) : SV_Position { return position; }
