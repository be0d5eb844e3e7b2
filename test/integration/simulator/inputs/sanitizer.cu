// Each case has one fault when `bad` is set, and is its own cure when not. A comment marks each
// line that the report must name.
#include <cooperative_groups.h>
#include <cstdio>
#include <string>

__global__ void betweenWarps(int *p, bool bad) {
  __shared__ int cells[256];
  cells[threadIdx.x] = threadIdx.x; // warps
  if (!bad)
    __syncthreads();
  p[threadIdx.x] = cells[255 - threadIdx.x]; // warps
}

__global__ void beforeLastWarp(int *p, bool bad) {
  __shared__ int cells[128];
  cells[threadIdx.x] = 1;
  __syncthreads();
  if (threadIdx.x >= 64)
    cells[threadIdx.x] += threadIdx.x; // volatile-tail
  if (!bad)
    __syncthreads();
  volatile int *tail = cells;
  if (threadIdx.x < 32)
    p[threadIdx.x] = tail[threadIdx.x + 64]; // volatile-tail
}

__global__ void betweenLanes(int *p, bool bad) {
  __shared__ int cells[32];
  auto own = [&](int i) -> int & { return cells[i]; };
  own(threadIdx.x) = threadIdx.x; // lanes
  if (!bad)
    __syncwarp();
  p[threadIdx.x] = own(p[threadIdx.x] ? 0 : 31 - threadIdx.x); // lanes
}

__global__ void overwrite(int *p, bool bad) {
  __shared__ int cells[128];
  for (int turn = 0; turn < p[200] + 2; ++turn) {
    cells[threadIdx.x] = turn + threadIdx.x; // reuse
    __syncthreads();
    p[threadIdx.x] += cells[127 - threadIdx.x]; // reuse
    if (!bad)
      __syncthreads();
  }
}

__global__ void betweenBlocks(int *p, bool bad) {
  if (bad)
    *p += 1; // blocks
  else
    atomicAdd(p, 1);
}

__global__ void lastBlockSums(int *p, bool bad) {
  p[1 + blockIdx.x] = 7; // fence
  if (!bad)
    __threadfence();
  if (atomicAdd(p, 1) == gridDim.x - 1)
    p[9] = p[1]; // fence
}

__global__ void sum(const int *from, int *to) {
  *to = *from + 1; // result copy
}
__global__ void decide(const int *from, int *to) {
  if (*from > 3) // branch
    atomicAdd(to, 1);
}
__global__ void scatter(const int *from, int *to) {
  to[*from] = 1; // address
}
__global__ void sumShared(int *to, bool bad) {
  __shared__ int cells[64];
  if (threadIdx.x < (bad ? 63 : 64))
    cells[threadIdx.x] = 1;
  __syncthreads();
  to[threadIdx.x] = 2 * cells[63 - threadIdx.x]; // shared
}
__global__ void readPair(const char *from, long *to) {
  *to = *reinterpret_cast<const long *>(from); // misaligned
}
__global__ void fill(int *p, int value) {
  p[threadIdx.x] = value; // streams host-read upload
}
__global__ void shuffle(int *p, unsigned mask) {
  p[threadIdx.x] = __shfl_sync(mask, threadIdx.x, 0); // mask
}
__global__ void meet(volatile int *p, unsigned firstGroup) {
  if (threadIdx.x < firstGroup) {
    p[0] = 1;
    __syncthreads(); // barriers
    p[1] = p[2];
  } else {
    p[3] = p[4];
    __syncthreads(); // barriers
    atomicAdd(const_cast<int *>(p), 1);
  }
}
__global__ void accepted(int *p) {
  *p = blockIdx.x + 1; // cu2hip-ignore(data-race) Any block will do.
}

struct Padded {
  char tag;
  double value;
};

// What a checker must not take for a fault.
__global__ void harmless(int *p, Padded *fresh, float *unset, double *total) {
  int t = threadIdx.x;
  p[300] = 1;
  __shared__ int same;
  same = 5;
  __shared__ volatile int lanes[256];
  lanes[t] = same;
  lanes[t + 128] = 0;
  __syncthreads();
  for (int distance = 16; distance; distance /= 2)
    if (t < 32)
      lanes[t] += lanes[t + distance];

  Padded &own = fresh[blockIdx.x * 256 + t];
  own.tag = 1;
  own.value = t;
  (&own)[128] = own;
  float spare = unset[t];
  reinterpret_cast<char *>(p)[blockIdx.x * 128 + t] = p[301] && spare > 0 ? spare * 2 : 1;

  auto *word = reinterpret_cast<unsigned long long *>(total);
  unsigned long long old = *word, guess;
  do
    old = atomicCAS(word, guess = old, __double_as_longlong(__longlong_as_double(old) + 1));
  while (guess != old);
}

__global__ void acrossGrid(int *p) {
  p[blockIdx.x] = 1;
  cooperative_groups::this_grid().sync();
  p[8 + blockIdx.x] = p[3 - blockIdx.x];
}

int main(int count, char **arguments) {
  std::string name = arguments[1];
  bool bad = count > 2;
  int *p, *fresh, *pinned, result = 0;
  cudaStream_t one, two;
  cudaEvent_t event;
  cudaMalloc(&p, 4096);
  cudaMalloc(&fresh, 1 << 16); // result copy branch address leak
  cudaMallocHost(&pinned, 4096);
  cudaMemset(p, 0, 4096);
  cudaStreamCreate(&one);
  cudaStreamCreate(&two);
  cudaEventCreate(&event);
  if (!bad && name != "harmless")
    cudaMemset(fresh, 0, 4);

  if (name == "warps")
    betweenWarps<<<1, 256>>>(p, bad);
  if (name == "volatile-tail")
    beforeLastWarp<<<1, 128>>>(p, bad);
  if (name == "lanes")
    betweenLanes<<<1, 32>>>(p, bad);
  if (name == "reuse")
    overwrite<<<1, 128>>>(p, bad);
  if (name == "blocks")
    betweenBlocks<<<4, 1>>>(p, bad);
  if (name == "fence")
    lastBlockSums<<<4, 1>>>(p, bad);
  if (name == "result")
    sum<<<1, 1>>>(fresh, pinned);
  if (name == "copy") {
    sum<<<1, 1>>>(fresh, p);
    cudaMemcpy(&result, p, 4, cudaMemcpyDeviceToHost); // copy
  }
  if (name == "branch")
    decide<<<1, 1>>>(fresh, p);
  if (name == "address")
    scatter<<<1, 1>>>(fresh, p);
  if (name == "shared")
    sumShared<<<1, 64>>>(pinned, bad);
  if (name == "misaligned")
    readPair<<<1, 1>>>(reinterpret_cast<char *>(p) + (bad ? 4 : 8), reinterpret_cast<long *>(pinned));
  if (name == "mask")
    shuffle<<<1, 32>>>(p, bad ? 0xffff : ~0u);
  if (name == "barriers")
    meet<<<1, 128>>>(pinned, bad ? 64 : 128);
  if (name == "peer") {
    cudaSetDevice(1);
    if (!bad)
      cudaDeviceEnablePeerAccess(0, 0);
    fill<<<1, 1>>>(p, 1);
  }
  if (name == "streams") {
    fill<<<1, 8, 0, one>>>(p, 1);
    cudaEventRecord(event, one);
    if (!bad)
      cudaStreamWaitEvent(two, event);
    cudaMemcpyAsync(pinned, p, 32, cudaMemcpyDeviceToHost, two); // streams
  }
  if (name == "upload") {
    cudaMemcpyAsync(p, pinned, 32, cudaMemcpyHostToDevice, one); // upload
    fill<<<1, 8, 0, bad ? two : 0>>>(p, 1);
  }
  if (name == "host-read") {
    fill<<<1, 8, 0, one>>>(pinned, 1);
    cudaEventRecord(event, one);
    if (!bad)
      cudaEventSynchronize(event);
    result = pinned[3] - 1; // host-read
  }
  if (name == "time") {
    float milliseconds = 0;
    cudaEvent_t end;
    cudaEventCreate(&end);
    fill<<<1, 8, 0, one>>>(p, 1);
    cudaEventRecord(end, one);
    if (!bad)
      cudaEventSynchronize(end);
    cudaEventElapsedTime(&milliseconds, end, end); // time
  }
  if (name == "host-write") {
    cudaMemcpyAsync(p, pinned, 32, cudaMemcpyHostToDevice, one); // host-write
    pinned[bad ? 7 : 8] = 1;                                     // host-write
  }
  if (name == "device-pointer")
    result = *(bad ? p : pinned); // device-pointer
  if (name == "harmless") {
    static Padded copied[512];
    harmless<<<2, 128>>>(p, reinterpret_cast<Padded *>(fresh), reinterpret_cast<float *>(fresh) + 4096,
                         reinterpret_cast<double *>(p + 400));
    cudaMemcpy(copied, fresh, sizeof copied, cudaMemcpyDeviceToHost);
    cudaMemcpy(copied, p, 4096, cudaMemcpyDeviceToHost);
    void *parameters[] = {&p};
    cudaLaunchCooperativeKernel(reinterpret_cast<void *>(acrossGrid), 4, 1, parameters);
    accepted<<<4, 1>>>(p);
  }

  cudaFree(p);
  cudaFreeHost(pinned);
  if (!bad || name != "leak")
    cudaFree(fresh);
  std::puts("ended");
  return result > 1;
}
