// ps_5_0
float4 main(float4 position : SV_Position, float4 value : VALUE) : SV_Target {
    float turns = 0;
    [loop] while (turns != value.x) turns++;
    return turns;
}
