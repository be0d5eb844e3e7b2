// Warp code as people write it: types, overloads, the host's warp size, volatile memory and locks.
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <type_traits>

constexpr unsigned full = 0xffffffff;
constexpr int threads = 128;

__managed__ int failures;
__managed__ int lock, total;

#define CHECK(...)                                                                                 \
  do {                                                                                             \
    if (!(__VA_ARGS__)) {                                                                          \
      printf("line %d: %s\n", __LINE__, #__VA_ARGS__);                                             \
      failures = 1;                                                                                \
    }                                                                                              \
  } while (false)

struct Pair {
  float a;
  double b;
};

__device__ Pair __shfl_xor_sync(unsigned mask, Pair pair, int bits) {
  return {__shfl_xor_sync(mask, pair.a, bits), __shfl_xor_sync(mask, pair.b, bits)};
}

template <class T> __device__ T warpSum(T value) {
  for (int step = warpSize / 2; step > 0; step /= 2)
    value += __shfl_down_sync(full, value, step);
  return __shfl_sync(full, value, 0);
}

__global__ void types() {
  const int thread = threadIdx.x, first = thread / 32 * 32, other = thread ^ 1;
  CHECK(warpSize == 32);
  CHECK(warpSum(thread) == 32 * first + 496 && warpSum(0.5 * thread) == 16 * first + 248);
  CHECK(warpSum(1ul << 40) == 1ul << 45 && warpSum(0.25f) == 8);

  const Pair pair = __shfl_xor_sync(full, Pair{1.0f * thread, -1.0 * thread}, 1);
  CHECK(pair.a == other && pair.b == -other);
  CHECK(__half2float(__shfl_xor_sync(full, __float2half(thread), 1)) == other);
  CHECK(__high2float(__shfl_xor_sync(full, __floats2half2_rn(0, thread), 1)) == other);
  CHECK(__bfloat162float(__shfl_xor_sync(full, __float2bfloat16(thread), 1)) == other);
  const __nv_bfloat162 both(__float2bfloat16(0), __float2bfloat16(thread));
  CHECK(__high2float(__shfl_xor_sync(full, both, 1)) == other);

  const auto promoted = __shfl_xor_sync(full, static_cast<signed char>(-thread), 1);
  static_assert(std::is_same<decltype(promoted), const int>::value, "as in CUDA");
  CHECK(promoted == -other);
  // Floats match by their bits.
  CHECK(__match_any_sync(full, thread % 2 ? -0.0f : 0.0f) == 0x55555555u << thread % 2);

  int setByOneLane;
  if (thread % 32 == 3)
    setByOneLane = thread;
  CHECK(__shfl_sync(full, setByOneLane, 3) == first + 3);
}

__device__ void lastSteps(volatile int *values, int thread) {
  values[thread] += values[thread + 32];
  for (int step = 16; step > 0; step /= 2)
    if (thread < step)
      values[thread] += values[thread + step];
}

__global__ void sharedMemory() {
  __shared__ int values[threads];
  __shared__ volatile int leaders[threads / 32];
  const int thread = threadIdx.x, lane = thread % 32;

  values[thread] = thread;
  __syncwarp();
  CHECK(values[thread ^ 31] == (thread ^ 31));
  __syncthreads();
  if (thread < 32)
    lastSteps(values, thread);
  if (thread == 0)
    CHECK(values[0] == 2016);

  // The optimiser would like to join the two branches, and copy the read into both arms.
  if (lane == 31)
    leaders[thread / 32] = thread;
  const int leader = leaders[thread / 32];
  if (lane == 31)
    atomicAdd(&total, 1);
  CHECK(leader == (thread | 31));
}

__global__ void lockInLoop() {
  for (bool done = false; !done;) {
    if (atomicCAS(&lock, 0, 1) == 0) {
      __threadfence();
      *static_cast<volatile int *>(&total) += 1;
      __threadfence();
      atomicExch(&lock, 0);
      done = true;
    }
  }
}

int attribute(CUdevice_attribute which) {
  int value = 0;
  CHECK(cuDeviceGetAttribute(&value, which, 0) == CUDA_SUCCESS);
  return value;
}

int main() {
  cudaDeviceProp device;
  int size = 0;
  CHECK(cudaGetDeviceProperties(&device, 0) == cudaSuccess && device.warpSize == 32);
  CHECK(cudaDeviceGetAttribute(&size, cudaDevAttrWarpSize, 0) == cudaSuccess && size == 32);
  CHECK(attribute(CU_DEVICE_ATTRIBUTE_WARP_SIZE) == 32);
  CHECK(attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK) == 1024);

  types<<<1, threads>>>();
  sharedMemory<<<1, threads>>>();
  lockInLoop<<<2, threads>>>();
  CHECK(cudaDeviceSynchronize() == cudaSuccess && total == threads / 32 + 2 * threads);
  return failures;
}
