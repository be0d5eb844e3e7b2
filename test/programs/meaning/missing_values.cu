// A result that a function never gives, and a value that only some threads set, do no harm as long
// as nobody looks at them.
#include <assert.h>
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

struct Sum {
  int value;
  __host__ __device__ explicit Sum(int start) : value(start) {}
  __host__ __device__ Sum &operator+=(int more) { value += more; }
};

__device__ int store(int *out, int i) { out[i] = i + 1; }
__device__ bool storeUnlessNegative(int *out, int i) {
  if (i < 0)
    return false;
  out[i] += 10;
}
__host__ __device__ Sum noSum(int *out) { ++*out; }
__host__ __device__ int &noReference(int *out) { ++*out; }
template <class T> __host__ __device__ T noValue(int *out) { ++*out; }
int onHost(int *out) {
  for (int i = 0; i < 3; ++i)
    ++*out;
}

__host__ __device__ void countToSix(int *out) {
  Sum sum(0);
  sum += 1;
  *out = sum.value;
  noSum(out);
  noReference(out);
  noValue<float>(out);
  noValue<void>(out);
  [=]() -> int { ++*out; }();
}

__global__ void results(int *out) {
  store(out, threadIdx.x);
  storeUnlessNegative(out, threadIdx.x);
  assert(out[threadIdx.x] == threadIdx.x + 11);
  countToSix(out + threadIdx.x);
  assert(out[threadIdx.x] == 6);
}

template <class T> __device__ T fromLeader(T value) { return __shfl_sync(~0u, value, 0); }
__device__ unsigned reserveIfLeader(unsigned *top) {
  unsigned start;
  if (threadIdx.x % 32 == 0)
    start = atomicAdd(top, 1);
  return start;
}

template <class Group> __device__ void broadcast(const Group &group, unsigned *top) {
  unsigned start;
  if (group.thread_rank() == 0)
    start = atomicAdd(top, 1);
  assert(group.shfl(start, 0) < blockDim.x / group.size());
}

__global__ void leaders(unsigned *tops) {
  cg::thread_block block = cg::this_thread_block();
  broadcast(cg::tiled_partition<16>(block), tops);
  broadcast(cg::coalesced_threads(), tops + 1);
  broadcast(cg::tiled_partition<64>(block), tops + 2);
  unsigned start;
  if (threadIdx.x % 32 == 0)
    start = atomicAdd(tops + 3, 1);
  assert(fromLeader(start) < 4 && fromLeader(reserveIfLeader(tops + 4)) < 4);
}

int main() {
  int count = 0;
  countToSix(&count);
  onHost(&count);
  assert(count == 9);

  int *out;
  unsigned *tops;
  cudaMallocManaged(&out, 4 * sizeof *out);
  cudaMallocManaged(&tops, 5 * sizeof *tops);
  cudaMemset(tops, 0, 5 * sizeof *tops);
  results<<<1, 4>>>(out);
  leaders<<<1, 128>>>(tops);
  assert(cudaDeviceSynchronize() == cudaSuccess && out[3] == 6);
  assert(tops[0] == 8 && tops[1] == 4 && tops[2] == 2 && tops[3] == 4 && tops[4] == 4);
}
