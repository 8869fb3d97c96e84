Texture2D<float> depths : register(t7);

float depth_at(uint x) {
    return x +
        depths[uint2(x, 0)];
}
