Texture2D<float> depths : register(t7);

float depth_at(uint x) {
    return depths[uint2(x, 0)];
}
