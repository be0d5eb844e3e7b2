// One lane clears a total in shared memory, all add to it, and the first reads it, with no barrier.
// The optimiser would give the leader a copy of all three steps.
#include "../libraries/check.h"

#define ADD_AS_ONE(to, value)                                                                      \
  do {                                                                                             \
    if (isLeader)                                                                                  \
      *total = 0;                                                                                  \
    atomicAdd(total, value);                                                                       \
    if (isLeader)                                                                                  \
      atomicAdd(to, *total);                                                                       \
  } while (0)

template <class T> __global__ void count(T *counts, int rounds) {
  __shared__ T totals[64];
  int group = threadIdx.x % 3;
  int leader = __ffs(__match_any_sync(~0u, group)) - 1;
  bool isLeader = leader == threadIdx.x % 32;
  T *total = &totals[threadIdx.x / 32 * 32 + leader];
  for (int round = 0; round < rounds; ++round)
    ADD_AS_ONE(counts + group, T(1));
}

template <class T> void test() {
  T *counts = nullptr;
  cudaMallocManaged(&counts, 3 * sizeof(T));
  cudaMemset(counts, 0, 3 * sizeof(T));
  count<<<1, 64>>>(counts, 5);
  synchronize();
  CHECK(counts[0] == 110 && counts[1] == 105 && counts[2] == 105);
  cudaFree(counts);
}

int main() {
  test<int>();
  test<float>();
  return finish();
}
