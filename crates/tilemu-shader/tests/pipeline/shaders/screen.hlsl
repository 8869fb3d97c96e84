// ps_5_0
float4 main(float4 position : SV_Position, noperspective float4 value : VALUE) : SV_Target { return float4(value.x, position.yzw); }
