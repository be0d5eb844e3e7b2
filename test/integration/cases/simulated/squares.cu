__device__ void square(int *value);
__global__ void squareEach(int *values) { square(values + threadIdx.x); }
void squareAll(int *values, int count) { squareEach<<<1, count>>>(values); }
