// Addresses of a thread's own variables that the compiler keeps in memory, where they have 32 bits;
// and a read of the block's size whose address the compiler has merged from two branches.
#include "check.h"

struct Cursor {
  int left, leftEnd, right, rightEnd;
};

template <int step, int steps, typename Body> __device__ __forceinline__ void unrolled(Body body) {
  if constexpr (step < steps) {
    body(step);
    unrolled<step + 1, steps>(body);
  }
}

__global__ void merge(const int *runs, Cursor at, int *merged) {
  int a = runs[at.left], b = runs[at.right];
  int keys[11];
  Cursor own = {runs[at.left], at.leftEnd, runs[at.right] + 7, at.rightEnd};
  unrolled<0, 11>([&](int i) {
    bool takesLeft = own.right >= own.rightEnd || (own.left < own.leftEnd && a <= b);
    int place = takesLeft ? own.left : own.right;
    keys[i] = takesLeft ? a : b;
    int next = runs[++place];
    if (takesLeft) {
      a = next;
      own.left = place;
    } else {
      b = next;
      own.right = place;
    }
  });
  for (int i = 0; i < 11; ++i)
    merged[i] = keys[i];
}

__global__ void throughTable(int which, int *out) {
  int first = 1, second = 2;
#ifdef __HIP_DEVICE_COMPILE__
  using Local = __attribute__((address_space(5))) int *;
#else
  using Local = int *;
#endif
  volatile Local table[2] = {(Local)&first, (Local)&second};
  *table[which] += 40;
  *out = first * 100 + second;
}

__device__ __forceinline__ unsigned carryOf(unsigned &sum, unsigned term) {
  unsigned carry;
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(sum) : "r"(term));
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(carry));
  return carry;
}

__global__ void countCarries(unsigned *words, int turns) {
  unsigned sum = words[0], carries = 0;
  for (int i = 0; i < turns; ++i)
    if (words[i * blockDim.x * gridDim.x + 1]) {
      if (words[2])
        carries += carryOf(sum, words[2]);
      else
        words[3] = carryOf(sum, 7);
      carries += carryOf(sum, 1);
    }
  words[threadIdx.x * blockDim.x] = carries + carryOf(sum, 1);
}

int main() {
  int *numbers;
  cudaMallocManaged(&numbers, 32 * sizeof(int));
  for (int i = 0; i < 17; ++i)
    numbers[i] = i % 8 * 2 + i / 8;
  merge<<<1, 1>>>(numbers, {0, 8, 8, 16}, numbers + 20);
  throughTable<<<1, 1>>>(1, numbers + 31);
  cudaDeviceSynchronize();
  for (int i = 0; i < 11; ++i)
    CHECK(numbers[20 + i] == i);
  CHECK(numbers[31] == 142);

  numbers[0] = -1;
  numbers[1] = numbers[2] = 1;
  countCarries<<<1, 1>>>(reinterpret_cast<unsigned *>(numbers), 1);
  cudaDeviceSynchronize();
  CHECK(numbers[0] == 1);
  return failures;
}
