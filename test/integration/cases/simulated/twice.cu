__device__ int factor = 2;
__managed__ int calls = 10;
extern "C" __global__ void twice(int *value) {
  *value *= factor;
  ++calls;
}
