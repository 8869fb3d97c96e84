// vs_4_0. Minimum precision gives the signatures their longer form.
float4 main(min16float2 place : PLACE, uint id : SV_VertexID) : SV_Position {
    return float4(place * place, id, 1);
}
