// The source of doubles.dxbc, for ps_5_0.

double scale;

float4 main() : SV_Target { return (float)(scale * scale); }
