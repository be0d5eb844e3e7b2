// The macro gives a host file the thread's own default stream. As under nvcc, it comes too late for
// a .cu file.
// cu2hip-run: per_thread_host.c
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda_runtime.h>

#include "check.h"

extern "C" int captureStreamZero(void);

int main() {
  CHECK_OK(captureStreamZero());
  CHECK(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal) != cudaSuccess);
  return failures;
}
