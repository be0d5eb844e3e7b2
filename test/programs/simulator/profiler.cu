// With no profiler attached, these succeed. Their port refers weakly to a library that is absent.
#include <cuda_profiler_api.h>

int main() { return cudaProfilerStart() != cudaSuccess || cudaProfilerStop() != cudaSuccess; }
