/* The part of per_thread.cu that a host compiler builds. */
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda_runtime.h>

#include "check.h"

int captureStreamZero(void) {
  void *memory;
  cudaGraph_t graph;
  size_t nodes = 0;
  CHECK_OK(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
  CHECK_OK(cudaMallocAsync(&memory, 4, 0));
  CHECK_OK(cudaMemsetAsync(memory, 0, 4, 0));
  CHECK_OK(cudaFreeAsync(memory, 0));
  CHECK_OK(cudaStreamEndCapture(0, &graph));
  CHECK_OK(cudaGraphGetNodes(graph, NULL, &nodes));
  CHECK(nodes == 3);
  return failures;
}
