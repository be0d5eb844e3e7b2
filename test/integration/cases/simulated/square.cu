__device__ void square(int *value) { *value *= *value; }
