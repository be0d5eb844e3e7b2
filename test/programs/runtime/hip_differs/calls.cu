// Calls that are valid in CUDA do what they do there, where HIP's own refuse or do something else.
#include "../check.h"

#include <cuda.h>

__constant__ int constant;
__global__ void __launch_bounds__(256) bounded() {}
__global__ void plain() {}

void symbols() {
  int one = 1, back = 0;
  cudaMemcpyKind kind = cudaMemcpyDefault;
  CHECK_OK(cudaMemcpyToSymbol(constant, &one, 4, 0, cudaMemcpyDefault));
  CHECK_OK(cudaMemcpyFromSymbolAsync(&back, constant, 4, 0, kind, 0));
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(back == 1);
}

void occupancy() {
  int grid, ofBounded, ofLimited, ofFunction;
  cudaFunction_t function;
  CHECK_OK(cudaOccupancyMaxPotentialBlockSize(&grid, &ofBounded, bounded));
  CHECK(ofBounded == 256);
  CHECK_OK(cudaOccupancyMaxPotentialBlockSize(&grid, &ofLimited, plain, 0, 96));
  CHECK(ofLimited <= 96);
  CHECK_OK(cudaGetFuncBySymbol(&function, (const void *)bounded));
  CHECK_OK(cuOccupancyMaxPotentialBlockSize(&grid, &ofFunction, function, nullptr, 0, 0));
  CHECK(ofFunction == 256);
}

void planeOfVolume() {
  cudaPitchedPtr volume;
  char rows[16][256];
  CHECK_OK(cudaMalloc3D(&volume, make_cudaExtent(256, 4, 4)));
  CHECK_OK(cudaMemset(volume.ptr, 1, volume.pitch * 16));
  CHECK_OK(cudaMemset3D(volume, 0, make_cudaExtent(volume.pitch, 1, 4)));
  CHECK_OK(cudaMemcpy2D(rows, 256, volume.ptr, volume.pitch, 256, 16, cudaMemcpyDeviceToHost));
  for (int row = 0; row < 16; ++row)
    CHECK(rows[row][255] == (row % 4 != 0));
}

void pointers() {
  char *managed;
  cudaPointerAttributes attributes;
  unsigned isManaged = ~0u;
  CUmemorytype type;
  size_t size = ~size_t{0};
  CHECK_OK(cudaFreeAsync(nullptr, 0));
  CHECK_OK(cudaPointerGetAttributes(&attributes, nullptr));
  CHECK_OK(cudaMallocManaged(&managed, 64));
  CHECK_OK(cuPointerGetAttribute(&isManaged, CU_POINTER_ATTRIBUTE_IS_MANAGED, (CUdeviceptr)managed));
  CHECK_OK(cuPointerGetAttribute(&size, CU_POINTER_ATTRIBUTE_RANGE_SIZE, (CUdeviceptr)managed));
  CHECK_OK(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)managed));
  CHECK(isManaged == 1 && size == 64 && type == CU_MEMORYTYPE_DEVICE);
  CUcontext current = nullptr, owner = nullptr;
  CHECK_OK(cuCtxGetCurrent(&current));
  CHECK_OK(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT, (CUdeviceptr)managed));
  CHECK(owner && owner == current);
  CHECK(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT, (CUdeviceptr)&size) ==
        CUDA_ERROR_INVALID_VALUE);
}

/// Only mapped memory is coherent in HIP, as a kernel that polls it needs.
void pinnedMemory() {
  int *pinned;
  unsigned flags = 0;
  CHECK_OK(cudaHostAlloc(&pinned, 4, cudaHostAllocPortable));
  CHECK_OK(cudaHostGetFlags(&flags, pinned));
  CHECK(flags & cudaHostAllocMapped);
}

void capture() {
  int one = 1, *cells;
  cudaStream_t stream;
  cudaGraph_t graph = nullptr;
  size_t nodes = 0;
  CHECK_OK(cudaMalloc(&cells, 8));
  CHECK_OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  CHECK_OK(cudaMemcpy(cells, &one, 4, cudaMemcpyHostToDevice));
  CHECK_OK(cudaStreamEndCapture(stream, &graph));
  CHECK_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  CHECK_OK(cudaMemcpyPeerAsync(cells + 1, 0, cells, 0, 4, stream));
  CHECK_OK(cudaStreamEndCapture(stream, &graph));
  CHECK_OK(cudaGraphGetNodes(graph, nullptr, &nodes));
  CHECK(nodes == 1);
}

/// Each of these crashes HIP 6.4. `only` names one of them, or is 0.
void crashes(char only) {
  int priority = 1, *cell;
  size_t size = 0;
  cudaStream_t stream;
  cudaEvent_t event;
  CHECK_OK(cudaMalloc(&cell, 4));
  CHECK_OK(cudaEventCreate(&event));
  CHECK_OK(cudaStreamCreate(&stream));
  CHECK_OK(cudaEventRecord(event, stream));
  CHECK_OK(cudaStreamDestroy(stream));
  if (!only || only == 'e')
    CHECK_OK(cudaEventSynchronize(event));
  if (!only || only == 'p')
    CHECK(cudaStreamGetPriority(cudaStreamLegacy, &priority) == cudaSuccess && priority == 0);
  if (!only || only == 'r')
    CHECK(cuMemGetAddressRange(nullptr, &size, (CUdeviceptr)cell) == CUDA_SUCCESS && size == 4);
}

int main(int count, char **arguments) {
  unsigned flags = 1;
  if (count > 1)
    crashes(arguments[1][0]);
  CHECK(cudaStreamGetFlags(0, &flags) == cudaSuccess && flags == cudaStreamDefault);
  symbols();
  occupancy();
  planeOfVolume();
  pointers();
  pinnedMemory();
  capture();
  crashes(0);
  return failures;
}
