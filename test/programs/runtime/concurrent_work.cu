// Kernels and streams that wait for the host, and for work that is submitted after them.
#include "check.h"

#include <atomic>
#include <thread>

__global__ void doubleOnRequest(volatile int *request, volatile int *reply, int *cell, int turns) {
  for (int turn = 1; turn <= turns; ++turn) {
    while (*request != turn) {
    }
    __threadfence_system();
    *cell *= 2;
    __threadfence_system();
    *reply = turn;
  }
}

__global__ void consume(int *flag, const int *data, int *out) {
  if (threadIdx.x == 0)
    while (atomicAdd(flag, 0) == 0) {
    }
  __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = *static_cast<const volatile int *>(data) + 1;
}

__global__ void produce(int *flag, int *data) {
  *data = 41;
  __threadfence();
  atomicExch(flag, 1);
}

/// Its loop counts, so it does not look like a wait.
__global__ void countUntilStopped(volatile int *stop, int *hasStopped) {
  for (long long turn = 0; turn < 1LL << 40 && !*stop; ++turn) {
  }
  *hasStopped = *stop;
}

__global__ void addOne(int *cell) { ++*cell; }

int *pinned(int count) {
  int *cells = nullptr;
  CHECK(cudaHostAlloc(&cells, count * sizeof(int), cudaHostAllocMapped) == cudaSuccess);
  for (int i = 0; i < count; ++i)
    cells[i] = 0;
  return cells;
}

void talkToTheHost(cudaStream_t stream, cudaStream_t other) {
  int *cells = pinned(3);
  volatile int *request = cells, *reply = cells + 1;
  doubleOnRequest<<<1, 1, 0, stream>>>(request, reply, cells + 2, 3);
  cudaEvent_t done;
  CHECK(cudaEventCreate(&done) == cudaSuccess && cudaEventRecord(done, stream) == cudaSuccess);
  CHECK(cudaStreamWaitEvent(other, done, 0) == cudaSuccess);
  addOne<<<1, 1, 0, other>>>(cells + 2);
  CHECK(cudaEventQuery(done) == cudaErrorNotReady && cudaEventDestroy(done) == cudaSuccess);
  CHECK(cudaStreamQuery(stream) == cudaErrorNotReady && cudaStreamQuery(other) == cudaErrorNotReady);
  for (int turn = 1; turn <= 3; ++turn) {
    cells[2] += 1;
    std::atomic_thread_fence(std::memory_order_seq_cst);
    *request = turn;
    while (*reply != turn) {
    }
    std::atomic_thread_fence(std::memory_order_seq_cst);
  }
  CHECK(cudaStreamSynchronize(other) == cudaSuccess && cells[2] == 15);
  CHECK(cudaFreeHost(cells) == cudaSuccess);
}

void talkBetweenKernels(cudaStream_t one, cudaStream_t other, bool consumerIsFirst) {
  int *cells = nullptr;
  CHECK(cudaMalloc(&cells, 130 * sizeof(int)) == cudaSuccess);
  CHECK(cudaMemset(cells, 0, sizeof(int)) == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess);
  if (!consumerIsFirst)
    produce<<<1, 1, 0, other>>>(cells, cells + 1);
  consume<<<2, 64, 0, one>>>(cells, cells + 1, cells + 2);
  if (consumerIsFirst)
    produce<<<1, 1, 0, other>>>(cells, cells + 1);
  int last = 0;
  CHECK(cudaMemcpyAsync(&last, cells + 129, sizeof last, cudaMemcpyDeviceToHost, one) == cudaSuccess);
  CHECK(cudaStreamSynchronize(one) == cudaSuccess && last == 42);
  CHECK(cudaFree(cells) == cudaSuccess);
}

void stopFromAnotherThread(cudaStream_t stream) {
  int *cells = pinned(2);
  countUntilStopped<<<1, 1, 0, stream>>>(cells, cells + 1);
  std::thread stopper([&] { *static_cast<volatile int *>(cells) = 7; });
  CHECK(cudaDeviceSynchronize() == cudaSuccess && cells[1] == 7);
  stopper.join();
  CHECK(cudaFreeHost(cells) == cudaSuccess);
}

void holdByAHostFunction(cudaStream_t stream) {
  static std::atomic<bool> isOpen{false};
  int *cell = pinned(1);
  cudaHostFn_t gate = [](void *) {
    while (!isOpen)
      std::this_thread::yield();
  };
  CHECK(cudaLaunchHostFunc(stream, gate, nullptr) == cudaSuccess);
  addOne<<<1, 1, 0, stream>>>(cell);
  *cell = 10;
  isOpen = true;
  CHECK(cudaStreamSynchronize(stream) == cudaSuccess && *cell == 11);
  CHECK(cudaFreeHost(cell) == cudaSuccess);
}

int main() {
  cudaStream_t one, other;
  CHECK(cudaStreamCreate(&one) == cudaSuccess && cudaStreamCreate(&other) == cudaSuccess);
  talkToTheHost(one, other);
  talkBetweenKernels(one, other, true);
  talkBetweenKernels(one, other, false);
  stopFromAnotherThread(one);
  holdByAHostFunction(one);
  return failures;
}
