// Commits the fault that its argument names. A comment with that name marks the line to report.
#include <hip/hip_runtime.h>

#include <cassert>
#include <cstdlib>
#include <string>

__global__ void bytePastEnd(char *p) {
  p[blockIdx.x * 64 + threadIdx.x] = 1; // byte-past-end
}
__global__ void straddle(long *p) {
  p[0] = p[12]; // straddle
}
__global__ void beforeStart(int *p) {
  atomicAdd(p - 1, 1); // before-start
}
__global__ void copyPastEnd(char *p, size_t n) {
  __builtin_memcpy(p, p + 60, n); // copy-past-end
}
__global__ void touch(int *p) {
  *p = 1; // bad-pointer
}
__global__ void wideShift(unsigned *p, int count) {
  *p = 1 + (0x80000000u >> count); // wide-shift
}
__device__ int table[4];
__global__ void pastVariable(int i) {
  table[i] = 1; // past-variable
}
__global__ void heapAfterFree(int *out) {
  volatile int *p = static_cast<int *>(malloc(8));
  free(const_cast<int *>(p));
  *out = *p; // heap-after-free
}
__global__ void pastShared(int *out, int i) {
  __shared__ int first[32], second[32];
  first[threadIdx.x] = second[threadIdx.x] = i;
  __syncthreads();
  *out = first[threadIdx.x + i] + second[i]; // past-shared
}
__global__ void pastDynamic() {
  extern __shared__ char bytes[];
  bytes[threadIdx.x] = 1; // past-dynamic
}
__global__ void keepShared(int **slot) {
  __shared__ int cell;
  cell = 1;
  if (blockIdx.x == 0)
    *slot = &cell;
}
__global__ void useKept(int **slot) {
  **slot = 2; // shared-after-end
}
__global__ void twoBarriers(volatile int *p) {
  if (threadIdx.x < 70) {
    p[0] = 1;
    __syncthreads(); // first-barrier
    p[1] = p[2];
  } else {
    p[3] = p[4];
    __syncthreads(); // second-barrier
    atomicAdd(const_cast<int *>(p), 1);
  }
}
__global__ void spinLock(int *lock) {
  while (atomicCAS(lock, 0, 1) != 0) { // spin-lock
  }
  __threadfence();
  atomicExch(lock, 0);
}
__global__ void waitForEver(volatile int *flag) {
  for (unsigned pause = 1; *flag == 0; pause = min(2 * pause, 64u)) // wait-for-ever
    flag[1] = pause;
}
__global__ void asserts(int limit) {
  assert(int(threadIdx.x) < limit); // assert
}
__device__ __noinline__ int descend(volatile int *p) {
  return *p ? 0 : descend(p) ^ *p; // recursion
}
__global__ void recurse(int *p) { *p = descend(p); }
__global__ void unknownIntrinsic(bool reached) {
  if (reached)
    __builtin_amdgcn_s_sendmsg(1, 0); // intrinsic
}
__global__ void unknownAssembly(int *p) {
  asm volatile("v_bfrev_b32 %0, %0" : "+v"(*p)); // assembly
}

__global__ void pastLocal(int *p, int last) {
  volatile int own[40];
  for (int i = 0; i <= last; ++i)
    own[i] = i; // past-local
  *p = own[*p];
}

__global__ void freeTwice() {
  void *volatile p = malloc(8);
  free(p);
  free(p); // free-twice
}
__global__ void readInactive(int *p) {
  if (threadIdx.x < 4)
    *p = __builtin_amdgcn_readlane(p[threadIdx.x], 9); // inactive-lane
  __syncthreads();
}

int main(int, char **argv) {
  std::string fault = argv[1];
  int *p = nullptr;
  if (hipMalloc(&p, 100) != hipSuccess || hipMemset(p, 0, 100) != hipSuccess) // allocation
    return 3;
  char *bytes = reinterpret_cast<char *>(p);
  int local = 0;
  if (fault == "none") {
    bytePastEnd<<<1, 64>>>(bytes + 36);
    unknownIntrinsic<<<1, 1>>>(false);
  }
  if (fault == "byte-past-end")
    bytePastEnd<<<4000, 64>>>(bytes);
  if (fault == "straddle")
    straddle<<<1, 1>>>(reinterpret_cast<long *>(p));
  if (fault == "before-start")
    beforeStart<<<1, 1>>>(p);
  if (fault == "copy-past-end")
    copyPastEnd<<<1, 1>>>(bytes, 41);
  if (fault == "copy-negative")
    copyPastEnd<<<1, 1>>>(bytes, -1);
  if (fault == "after-free" && hipFree(p) == hipSuccess)
    touch<<<1, 1>>>(p + 1);
  if (fault == "copy-after-free" && hipFree(p) == hipSuccess)
    return hipMemcpy(&local, p, 4, hipMemcpyDeviceToHost);
  if (fault == "host-heap")
    touch<<<1, 1>>>(new int);
  if (fault == "host-stack")
    touch<<<1, 1>>>(&local);
  if (fault == "null")
    touch<<<1, 1>>>(nullptr);
  if (fault == "past-variable")
    pastVariable<<<1, 1>>>(1000);
  if (fault == "past-local")
    pastLocal<<<1, 1>>>(p, 40);
  if (fault == "wide-shift")
    wideShift<<<1, 1>>>(reinterpret_cast<unsigned *>(p), 32);
  if (fault == "heap-after-free")
    heapAfterFree<<<1, 1>>>(p);
  if (fault == "past-shared")
    pastShared<<<1, 32>>>(p, 1);
  if (fault == "past-dynamic")
    pastDynamic<<<1, 32, 31>>>();
  if (fault == "shared-after-end") {
    keepShared<<<1, 1>>>(reinterpret_cast<int **>(p));
    useKept<<<1, 1>>>(reinterpret_cast<int **>(p));
  }
  if (fault == "barriers")
    twoBarriers<<<1, 128>>>(p);
  if (fault == "spin-lock")
    spinLock<<<1, 32>>>(p);
  if (fault == "wait-for-ever")
    waitForEver<<<3, 64>>>(p);
  if (fault == "incoherent-flag" && hipHostMalloc(&p, 8, hipHostMallocPortable) == hipSuccess)
    waitForEver<<<1, 1>>>(p);
  if (fault == "assert")
    asserts<<<1, 8>>>(5);
  if (fault == "recursion")
    recurse<<<1, 1>>>(p);
  if (fault == "free-twice")
    freeTwice<<<1, 1>>>();
  if (fault == "inactive-lane")
    readInactive<<<1, 16>>>(p);
  if (fault == "intrinsic")
    unknownIntrinsic<<<1, 1>>>(true);
  if (fault == "assembly")
    unknownAssembly<<<1, 1>>>(p);
  if (hipIpcMemHandle_t handle; fault == "call")
    return hipIpcGetMemHandle(&handle, p);
  return hipFree(p);
}
