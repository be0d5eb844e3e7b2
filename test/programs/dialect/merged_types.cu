// Code that tells the driver's types from the runtime's, computes with device pointers, and pastes
// CUDA's names together. HIP has one error type, and its device pointer is a real pointer.
#include <assert.h>
#include <cuda.h>
#include <vector>

#define GPU(name) cuda##name

static int layer(cudaError_t) { return 1; }
static int layer(CUresult) { return 2; }

static CUdeviceptr element(CUdeviceptr base, size_t index) { return base + index * sizeof(int); }

int main() {
  GPU(DeviceProp) properties;
  assert(GPU(GetDeviceProperties)(&properties, 0) == GPU(Success) && properties.totalGlobalMem > 0);
  assert(layer(cudaFree(nullptr)) == 1 && layer(cuInit(0)) == 2);

  CUdeviceptr base = 0;
  assert(cuMemAlloc(&base, 4 * sizeof(int)) == CUDA_SUCCESS && base % 256 == 0);
  const int values[] = {10, 20, 30, 40};
  std::vector<CUdeviceptr> places;
  for (CUdeviceptr place = base; place < base + sizeof values; place += sizeof(int))
    places.push_back(place);
  assert(places.size() == 4 && places[3] - base == 12 && ((places[1] + 1) & ~3ull) == places[1]);
  for (size_t index = 0; index < 4; ++index)
    assert(cuMemcpyHtoD(element(base, 3 - index), values + index, sizeof(int)) == CUDA_SUCCESS);

  int second = 0;
  assert(cuMemcpyDtoH(&second, places[0] + sizeof(int), sizeof second) == CUDA_SUCCESS);
  assert(second == 30);
  return cuMemFree(base) != CUDA_SUCCESS;
}
