// Two devices with peer access and variables of their own, and virtual memory.
// cu2hip-run: --devices 2
#include "check.h"

#include <cuda.h>

__device__ int offset = 100;
__global__ void addOffset(int *to, const int *from) {
  to[threadIdx.x] = from[threadIdx.x] + offset;
}

int valueAt(const int *pointer) {
  int value = 0;
  CHECK_OK(cudaMemcpy(&value, pointer, sizeof value, cudaMemcpyDefault));
  return value;
}

void peers() {
  int count = 0, can = 0, seven = 7, *memory[2];
  CHECK_OK(cudaGetDeviceCount(&count));
  CHECK(count == 2 && cudaSetDevice(2) == cudaErrorInvalidDevice);
  for (int device : {1, 0}) {
    CHECK_OK(cudaSetDevice(device));
    CHECK_OK(cudaMalloc(&memory[device], 4));
    CHECK_OK(cudaMemset(memory[device], 0, 4));
  }
  cudaPointerAttributes where;
  CHECK_OK(cudaPointerGetAttributes(&where, memory[1]));
  CHECK_OK(cudaDeviceCanAccessPeer(&can, 1, 0));
  CHECK(where.device == 1 && can);

  CHECK_OK(cudaMemcpyToSymbol(offset, &seven, sizeof seven));
  addOffset<<<1, 1>>>(memory[0], memory[0]);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK_OK(cudaSetDevice(1));
  CHECK_OK(cudaDeviceEnablePeerAccess(0, 0));
  CHECK(cudaDeviceEnablePeerAccess(0, 0) == cudaErrorPeerAccessAlreadyEnabled);
  addOffset<<<1, 1>>>(memory[1], memory[0]);
  CHECK(valueAt(memory[1]) == 107);

  CHECK_OK(cudaDeviceReset());
  CHECK_OK(cudaSetDevice(0));
  addOffset<<<1, 1>>>(memory[0], memory[0]);
  CHECK(valueAt(memory[0]) == 14);
  CHECK_OK(cudaFree(memory[0]));
}

// One piece of memory twice in a row, as for a ring buffer. The second handle is another process's.
void ring() {
  CUmemAllocationProp properties = {};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  properties.requestedHandleTypes = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  size_t size = 0;
  CUmemGenericAllocationHandle memory, imported;
  CUdeviceptr start;
  CHECK_OK(cuMemGetAllocationGranularity(&size, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  CHECK_OK(cuMemCreate(&memory, size, &properties, 0));
  CHECK_OK(cuMemAddressReserve(&start, 2 * size, 0, 0, 0));
  CHECK_OK(cuMemMap(start, size, 0, memory, 0));
  int descriptor = 0;
  CHECK_OK(cuMemExportToShareableHandle(&descriptor, memory, properties.requestedHandleTypes, 0));
  CHECK_OK(cuMemImportFromShareableHandle(&imported, (void *)(uintptr_t)descriptor,
                                          properties.requestedHandleTypes));
  CHECK_OK(cuMemMap(start + size, size, 0, imported, 0));
  CHECK_OK(cuMemRelease(imported));
  CHECK_OK(cuMemRelease(memory));
  CHECK_OK(cuMemSetAccess(start, 2 * size, &access, 1));

  int *first = (int *)start, *seam = (int *)(start + size) - 1;
  CHECK_OK(cudaMemset(seam, 0, 8));
  addOffset<<<1, 2>>>(seam, seam);
  CHECK(valueAt(first) == 7);
  CHECK_OK(cuMemUnmap(start, 2 * size));
  CHECK_OK(cuMemAddressFree(start, 2 * size));
}

int main() {
  peers();
  ring();
  return failures;
}
