// ps_5_0
Texture2D image : register(t3);
SamplerState nearest : register(s0);

float4 main(float4 position : SV_Position, float4 value : VALUE) : SV_Target {
    clip(image.Sample(nearest, value.xy).a - value.w);
    return 1;
}
