// The copies and queries that support headers build from HIP's own.
#include <cuda.h>

#include "check.h"

#include <cstring>

void checkRuns() {
  const cudaChannelFormatDesc bytes = cudaCreateChannelDesc<char>();
  cudaArray_t narrow, wide;
  char text[13] = {};
  CHECK_OK(cudaMallocArray(&narrow, &bytes, 3, 4));
  CHECK_OK(cudaMallocArray(&wide, &bytes, 4, 3));
  CHECK_OK(cudaMemcpyToArrayAsync(wide, 0, 0, "............", 12, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpyToArrayAsync(narrow, 2, 0, "abcdefgh", 8, cudaMemcpyHostToDevice));
  CHECK_OK(cudaMemcpyArrayToArray(wide, 3, 0, narrow, 0, 1, 6));
  CHECK_OK(cudaMemcpyFromArrayAsync(text, wide, 1, 0, 11, cudaMemcpyDeviceToHost));
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(!strcmp(text, "..bcdefg..."));
}

void checkPeersAndBatches() {
  char *from, *to, text[9] = {};
  cudaStream_t stream;
  CHECK_OK(cudaStreamCreate(&stream));
  CHECK_OK(cudaMalloc(&from, 8));
  CHECK_OK(cudaMalloc(&to, 8));
  void *targets[] = {from, to};
  const void *sources[] = {"abcdefgh", "........"};
  size_t sizes[] = {8, 8}, start = 0;
  cudaMemcpyAttributes attributes = {};
  attributes.srcAccessOrder = cudaMemcpySrcAccessOrderDuringApiCall;
  CHECK_OK(cudaMemcpyBatchAsync(targets, sources, sizes, 2, &attributes, &start, 1, stream));

  cudaMemcpy3DPeerParms peer = {};
  peer.srcPtr = make_cudaPitchedPtr(from, 2, 2, 2);
  peer.dstPtr = make_cudaPitchedPtr(to, 2, 2, 2);
  peer.srcPos = make_cudaPos(1, 0, 0);
  peer.extent = make_cudaExtent(1, 1, 2);
  CHECK_OK(cudaMemcpy3DPeer(&peer));

  CUDA_MEMCPY3D_PEER copy = {};
  copy.srcMemoryType = copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.srcDevice = (CUdeviceptr)from;
  copy.dstDevice = (CUdeviceptr)to;
  copy.srcPitch = copy.dstPitch = copy.srcHeight = copy.dstHeight = copy.WidthInBytes = 2;
  copy.srcZ = copy.dstY = copy.Height = copy.Depth = 1;
  CHECK(cuMemcpy3DPeer(&copy) == CUDA_SUCCESS);
  CHECK_OK(cudaMemcpy(text, to, 8, cudaMemcpyDeviceToHost));
  CHECK(!strcmp(text, "b.eff..."));
}

void checkProperties() {
  CUdevprop old;
  cudaDeviceProp current;
  CHECK(cuDeviceGetProperties(&old, 0) == CUDA_SUCCESS);
  CHECK_OK(cudaGetDeviceProperties(&current, 0));
  CHECK(old.maxThreadsDim[2] == current.maxThreadsDim[2] && old.SIMDWidth == 32);
  CHECK(size_t(old.sharedMemPerBlock) == current.sharedMemPerBlock && old.memPitch > 0);
}

int main() {
  checkRuns();
  checkPeersAndBatches();
  checkProperties();
  return finish();
}
