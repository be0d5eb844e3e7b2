// Code that nvcc accepts and Clang refuses computes the same once it is mended.
#define T 3
#include <assert.h>
#include <cuda_runtime.h>
#include <stdlib.h>

template <class Number> __device__ Number first(int n) {
  Number values[] = {n};
  return values[0];
}

__global__ void statements(int *out, int choice) {
#pragma unroll
  int sum = 0;
#pragma unroll -1
  for (int i = 1; i <= T; ++i) {
    sum += i;
#pragma unroll
  }
  out[0] = sum;

  switch (choice) {
  case 1:
    int doubled = sum * 2;
    out[1] = doubled;
    break;
  default:
    out[1] = -1;
  }
  out[2] = (5 < choice < 1) + (out > 0) + ((unsigned)(out + 1) & 7);
  out[3] = first<float>(7) + first<long long>(16777217) % 2;

  void *bytes = out;
  bytes += 8;
  *static_cast<int *>(bytes + 8) = 9;

  int2 pair = make_int2(1, 2);
  auto &[left, right] = pair;
  left += 10;
  auto [x, y, z] = make_float3(1, 2, 3);
  out[5] = pair.x + right + x + y * z;
}

struct Counter {
  __device__ Counter() : value(-1) {}
  int value;
};
struct HostMade {
  HostMade() {}
  int value;
};

__global__ void sharedMemory(int *out) {
  __shared__ Counter counters[64], total;
  static __shared__ HostMade made;
  __device__ __shared__ int plain;
  extern __shared__ int sized[2];
  extern __shared__ int scalar;
  counters[threadIdx.x].value = threadIdx.x;
  if (threadIdx.x == 63)
    total.value = made.value = plain = scalar = 100;
  __syncthreads();
  auto read = [=] { return counters[63].value; };
  if (threadIdx.x == 0) {
    counters[63].value += 1;
    *out = read() + total.value + made.value + plain + sized[0];
  }
}

template <class Number> __host__ __device__ Number twice(Number n) { return n + n; }
template float twice<float>(float);
template <> int twice(int n) { return 2 * n + 1; }
template <class Number> struct Box {
  __device__ Box() = default;
  __device__ Number get();
};
template <> int Box<int>::get() { return 20; }

int onHost() { return 5; }
__host__ __device__ int unusedOnDevice() { return onHost(); }
__host__ __device__ int checked(int n) {
  if (n < 0)
    exit(1);
  return n;
}

__constant__ int offset;
__global__ void sides(int *out) {
  *out = twice(3) + twice(1.5f) + Box<int>().get() + checked(gridDim.y) + offset;
}

int main() {
  int *out;
  assert(cudaMallocManaged(&out, 6 * sizeof *out) == cudaSuccess);
  statements<<<1, 1>>>(out, 1);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(out[0] == 6 && out[1] == 12 && out[2] == 6 && out[3] == 8 && out[4] == 9 && out[5] == 20);

  sharedMemory<<<1, 64, 8>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess && *out == 464);

  int hundred = 100;
  assert(cudaMemcpyToSymbol("offset", &hundred, sizeof hundred) == cudaSuccess);
  sides<<<{1, 2}, 1>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess && *out == 132);
  Box<int> onHostToo;
  assert(unusedOnDevice() == 5 && checked(4) == 4);
}
