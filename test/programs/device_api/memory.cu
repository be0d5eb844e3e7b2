// Atomics under contention, loads and stores with cache hints, and address spaces.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cassert>
#include <cstring>

constexpr int threads = 96;

template <class T> __device__ bool isSame(T a, T b) {
  for (size_t i = 0; i < sizeof(T); ++i)
    if (reinterpret_cast<char *>(&a)[i] != reinterpret_cast<char *>(&b)[i])
      return false;
  return true;
}

// Every thread does `step` to `cell`, which starts as `first`; `test` holds of the final `cell`.
#define CONTEND(first, step, test)                                                                 \
  if (threadIdx.x == 0)                                                                            \
    *cell = first;                                                                                 \
  __syncthreads();                                                                                 \
  step;                                                                                            \
  __syncthreads();                                                                                 \
  assert(test);                                                                                    \
  __syncthreads()

// One thread does `call`, which must return `first` and leave `last`.
#define ALONE(first, call, last)                                                                   \
  CONTEND(first, assert(threadIdx.x != 0 || (call) == (first)), *cell == (last))

template <class T> __device__ void checkOrderAndBits(T *cell) {
  const T me = threadIdx.x, top = T(1) << (8 * sizeof(T) - 2), bit = top >> me % 8;
  const T lowest = T(-1) < T(1) ? T(-40) : T(0);
  CONTEND(5, atomicMin_block(cell, me - 40), *cell == lowest);
  CONTEND(5, atomicMax_block(cell, top + me), *cell == top + threads - 1);
  ALONE(T(12), atomicAnd_block(cell, top + 10), 8);
  ALONE(T(12), atomicOr_block(cell, top + 10), top + 14);
  ALONE(T(12), atomicXor_block(cell, top + 10), top + 6);
  CONTEND(0, atomicOr_block(cell, bit), *cell == (top >> 7) * 255);
}

template <class T> __device__ void checkSums(T *cell) {
  CONTEND(1, atomicAdd_block(cell, T(threadIdx.x)), *cell == 1 + threads * (threads - 1) / 2);
  ALONE(T(3), atomicAdd_block(cell, 4), 7);
}

template <class T> __device__ void checkExchanges(T *cell) {
  ALONE(T(3), atomicExch_block(cell, 4), 4);
  ALONE(T(3), atomicCAS_block(cell, 3, 4), 4);
  ALONE(T(3), atomicCAS_block(cell, 2, 4), 3);
}

__device__ void checkWords(int *cell) {
  checkOrderAndBits(cell), checkSums(cell), checkExchanges(cell);
  CONTEND(0, atomicSub_block(cell, 2), *cell == -2 * threads);
}

__device__ void checkCounters(unsigned *cell) {
  checkOrderAndBits(cell), checkSums(cell), checkExchanges(cell);
  CONTEND(0, atomicInc_block(cell, 9), *cell == threads % 10);
  CONTEND(0, atomicInc_system(cell, 9), *cell == threads % 10);
  CONTEND(0, atomicDec_block(cell, 9), *cell == 10 - threads % 10);
  CONTEND(0, atomicDec_system(cell, 9), *cell == 10 - threads % 10);
}

__device__ void checkSignedBits(long long *cell) {
  checkOrderAndBits(cell);
  ALONE(-4, atomicAnd(cell, -7LL), -8);
  ALONE(-4, atomicOr(cell, -7LL), -3);
  ALONE(-4, atomicXor(cell, -7LL), 5);
  ALONE(-4, atomicAnd_system(cell, -7LL), -8);
  ALONE(-4, atomicOr_system(cell, -7LL), -3);
  ALONE(-4, atomicXor_system(cell, -7LL), 5);
}

// The project's own, which HIP has too. That this one is called shows in its result.
static __device__ float atomicMax(float *address, float value) {
  atomicMax(reinterpret_cast<int *>(address), __float_as_int(value));
  return -1;
}

__device__ void checkFloats(float *cell) {
  checkSums(cell);
  ALONE(3.f, atomicExch_block(cell, 4.f), 4.f);
  CONTEND(0, assert(atomicMax(cell, float(threadIdx.x)) == -1), *cell == threads - 1);
}

__device__ void checkVectors(float2 *cell) {
  const float2 zero = make_float2(0, 0), step = make_float2(1, 2);
  CONTEND(zero, (atomicAdd(cell, step), atomicAdd_block(cell, step), atomicAdd_system(cell, step)),
          cell->x == 3 * threads && cell->y == 6 * threads);
}

__device__ void checkVectors(float4 *cell) {
  const float4 zero = make_float4(0, 0, 0, 0), step = make_float4(1, 2, 3, 4);
  CONTEND(zero, (atomicAdd(cell, step), atomicAdd_block(cell, step), atomicAdd_system(cell, step)),
          isSame(*cell, make_float4(3 * threads, 6 * threads, 9 * threads, 12 * threads)));
}

// Both halves of one word are updated at once, and neither disturbs the other.
template <class One, class Two> __device__ void checkHalves(Two *cell) {
  const Two zero(One(0.f), One(0.f)), step(One(1.f), One(2.f));
  CONTEND(zero, atomicAdd(threadIdx.x % 3 ? &cell->x : &cell->y, One(1.f)),
          float(cell->x) == threads / 3 * 2 && float(cell->y) == threads / 3);
  CONTEND(zero, atomicAdd(cell, step), float(cell->x) == threads && float(cell->y) == 2 * threads);
  ALONE(step, atomicAdd(cell, step), step + step);
}

__device__ void checkShorts(ushort2 *cell) {
  unsigned short *mine = threadIdx.x % 2 ? &cell->x : &cell->y, seen = 0, expected;
  CONTEND(
      make_ushort2(0, 0),
      do {
        expected = seen;
        seen = atomicCAS(mine, expected, (unsigned short)(expected + 1));
      } while (seen != expected),
      cell->x == threads / 2 && cell->y == threads / 2);
}

__global__ void checkAtomics(float4 *global, bool inShared) {
  __shared__ float4 shared;
  void *cell = inShared ? &shared : global;
  checkWords(static_cast<int *>(cell));
  checkCounters(static_cast<unsigned *>(cell));
  checkSignedBits(static_cast<long long *>(cell));
  checkOrderAndBits(static_cast<unsigned long long *>(cell));
  checkSums(static_cast<unsigned long long *>(cell));
  checkExchanges(static_cast<unsigned long long *>(cell));
  checkFloats(static_cast<float *>(cell));
  checkSums(static_cast<double *>(cell));
  checkShorts(static_cast<ushort2 *>(cell));
  checkHalves<half>(static_cast<half2 *>(cell));
  checkHalves<nv_bfloat16>(static_cast<nv_bfloat162 *>(cell));
  checkVectors(reinterpret_cast<float2 *>(global));
  checkVectors(global);
}

// `from` holds bytes that all differ. Each store must leave the element after it alone.
template <class T> __device__ void checkHints(const void *source, void *target) {
  const T *from = static_cast<const T *>(source);
  T *to = static_cast<T *>(target);
  assert(isSame(__ldg(from), from[0]) && isSame(__ldca(from + 1), from[1]));
  assert(isSame(__ldcg(from + 2), from[2]) && isSame(__ldcs(from + 3), from[3]));
  assert(isSame(__ldlu(from + 4), from[4]) && isSame(__ldcv(from + 5), from[5]));
  to[4] = from[4];
  __stwb(to + 3, from[3]), __stcg(to + 2, from[2]), __stcs(to + 1, from[1]), __stwt(to, from[0]);
  for (int i = 0; i < 5; ++i)
    assert(isSame(to[i], from[i]));
  memset(target, 0, 5 * sizeof(T));
}

__global__ void checkAddresses(unsigned char *global) {
  __shared__ int shared[4];
  int local = 7;
  for (int i = 0; i < 128; ++i)
    global[i] = i + 1;
  checkHints<char>(global, global + 128), checkHints<half>(global, global + 128);
  checkHints<uchar4>(global, global + 128), checkHints<nv_bfloat162>(global, global + 128);
  checkHints<double>(global, global + 128), checkHints<float4>(global, global + 128);
  checkHints<ushort4>(global, global + 128);

  assert(__isShared(shared) && __isCtaShared(shared) && !__isShared(global) && !__isShared(&local));
  assert(__isGlobal(global) && !__isGlobal(shared) && !__isGlobal(&local));
  assert(__isLocal(&local) && !__isLocal(shared) && !__isLocal(global));
  const unsigned offset = __cvta_generic_to_shared(shared);
  assert(__cvta_shared_to_generic(offset + 8) == &shared[2]);
  assert(__cvta_global_to_generic(__cvta_generic_to_global(global) + 1) == global + 1);
  assert(*static_cast<int *>(__cvta_local_to_generic(__cvta_generic_to_local(&local))) == 7);
}

__constant__ int constant = 3;

__global__ void checkConstants(const __grid_constant__ int parameter) {
  assert(*static_cast<int *>(__cvta_constant_to_generic(__cvta_generic_to_constant(&constant))) ==
         3);
  assert(*static_cast<int *>(
             __cvta_grid_constant_to_generic(__cvta_generic_to_grid_constant(&parameter))) == 5);
}

// The first warp sleeps until the last, which is in another wave, has run.
__global__ void waitForFlag(volatile int *flag) {
  if (threadIdx.x == threads - 1)
    *flag = 1;
  for (unsigned nanoseconds = 0; threadIdx.x == 0 && !*flag; nanoseconds += 3000)
    __nanosleep(nanoseconds);
}

int main() {
  unsigned char *memory;
  if (cudaMalloc(&memory, 256) != cudaSuccess || cudaMemset(memory, 0, 256) != cudaSuccess)
    return 1;
  waitForFlag<<<1, threads>>>(reinterpret_cast<int *>(memory));
  checkAtomics<<<1, threads>>>(reinterpret_cast<float4 *>(memory), false);
  checkAtomics<<<1, threads>>>(reinterpret_cast<float4 *>(memory), true);
  checkAddresses<<<1, 1>>>(memory);
  checkConstants<<<1, 1>>>(5);
  return cudaDeviceSynchronize() != cudaSuccess;
}
