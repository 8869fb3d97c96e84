// cs_5_0
RWStructuredBuffer<double> values;

[numthreads(1, 1, 1)]
void main() {
    values[0] *= values[1];
}
