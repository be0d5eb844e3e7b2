// Structs that hold vectors have CUDA's sizes and offsets: in templates, on the device, and in C.
// cu2hip-run: vector_layout_part.c
#include "vector_layout.h"

#include <assert.h>
#include <curand_kernel.h>
#include <stddef.h>
#include <utility>

#define FOUR(T) T##4

struct Wrapped {
  FOUR(longlong) value;
};
struct Outer {
  char tag;
  Wrapped inner[2];
};
template <class T> struct Tagged {
  int tag;
  T value;
};

__host__ __device__ void check() {
  assert(sizeof(Body) == 80 && offsetof(Body, colour) == 16 && offsetof(Body, position) == 32);
  assert(sizeof(Outer) == 80 && sizeof(Tagged<ulong4>) == 48);
  assert(sizeof(std::pair<float, double4>) == 48 && alignof(double4) == 16);
  double4 first{7};
  auto [x, y, z, w] = make_double4(1, 2, 3, 4);
  assert(first.x == 7 && first.w == 0 && x == 1 && w == 4);
}

__global__ void move(Body *body) {
  check();
  body->position = make_double4(body->colour.x, body->size.y, 0, 0);
}

extern "C" __device__ int onDeviceOnly() { return 1; }

int main() {
  check();
  Body *body;
  cudaMallocManaged(&body, sizeof *body);
  assert(fillInC(body) == sizeof *body);
  move<<<1, 1>>>(body);
  return cudaDeviceSynchronize() != cudaSuccess || body->position.x != 5 || body->position.y != 7;
}
