// ps_5_0
interface Light { float4 colour(); };
class Sun : Light { float4 colour() { return 1; } };
class Moon : Light { float4 colour() { return 0.5; } };
Light light;

float4 main() : SV_Target {
    return light.colour();
}
