// Launches from kernels keep the order of streams, and end before their parent does.
// cu2hip-run: -- -rdc=true
#include "../libraries/check.h"

__managed__ int trace[16], length;

namespace steps {
template <class T> __global__ void note(T digit, const int *more) {
  trace[length++] = digit + (more ? *more : 0);
}
} // namespace steps

template <int depth> __global__ void descend() {
  steps::note<<<1, 1, 0, cudaStreamTailLaunch>>>(10 + depth, NULL);
  steps::note<char><<<1, 1>>>(depth, nullptr);
  if constexpr (depth > 1)
    descend<depth - 1><<<1, 1>>>();
}

__device__ void finishWith(int *value) {
  steps::note<<<1, 1, 0, cudaStreamTailLaunch>>>(20.0, value);
}

__global__ void root(int *cells) {
  cudaStream_t first, second;
  cudaEvent_t filled;
  CHECK_OK(cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking));
  CHECK_OK(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
  CHECK_OK(cudaEventCreateWithFlags(&filled, cudaEventDisableTiming));
  finishWith(cells + 1);
  CHECK_OK(cudaMemsetAsync(cells, 5, 1, first));
  CHECK_OK(cudaEventRecord(filled, first));
  CHECK_OK(cudaStreamWaitEvent(second, filled, 0));
  CHECK_OK(cudaMemcpyAsync(cells + 1, cells, sizeof *cells, cudaMemcpyDeviceToDevice, second));
  descend<2><<<1, 1, 0, second>>>();
  CHECK_OK(cudaGetLastError());
  descend<1><<<0, 1>>>();
  CHECK(cudaGetLastError() == cudaErrorInvalidConfiguration &&
        cudaPeekAtLastError() == cudaSuccess);
  CHECK_OK(cudaStreamDestroy(first));
  CHECK_OK(cudaStreamDestroy(second));
}

__global__ void add(int *from, int *total) { atomicAdd(total, *from * int(blockDim.x)); }

__global__ void release(int *memory) { CHECK_OK(cudaFree(memory)); }

__global__ void spread(int *total) {
  int *own = nullptr;
  CHECK_OK(cudaMalloc(&own, sizeof *own));
  *own = int(threadIdx.x);
  add<<<dim3(1, 2), 3, 0, cudaStreamFireAndForget>>>(own, total);
  release<<<1, 1, 0, cudaStreamTailLaunch>>>(own);
}

int main() {
  int *cells = managed<int>(3);
  cudaStream_t stream;
  CHECK_OK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096));
  CHECK_OK(cudaStreamCreate(&stream));
  root<<<1, 1, 0, stream>>>(cells);
  steps::note<<<1, 1, 0, stream>>>(99, nullptr);
  spread<<<2, 40, 0, stream>>>(cells + 2);
  synchronize();
  const int expected[] = {2, 1, 11, 12, 25, 99};
  CHECK(length == 6 && cells[2] == 2 * 780 * 18);
  for (int index = 0; index < 6; ++index)
    CHECK(trace[index] == expected[index]);
  return finish();
}
