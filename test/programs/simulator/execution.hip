// Kernels of every ordinary kind: memory, atomics, calls, arithmetic, and waits between blocks.
#include "check.h"

#include <hip/hip_bf16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

#include <climits>
#include <cmath>
#include <thread>

void indices() {
  int *visits = managed<int>(3 * 4 * 5 * 7 * 3 * 2);
  launch(dim3(3, 4, 5), dim3(7, 3, 2), [=] __device__ {
    int block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    int thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    visits[block * 42 + thread] += gridDim.z + blockDim.z;
  });
  for (int i = 0; i < 60 * 42; ++i)
    CHECK(visits[i] == 7);
}

struct Mixed {
  char c;
  double d;
  short s[3];
};
__global__ void takeArguments(bool flag, Mixed mixed, char c, float3 v, __half h, double *out) {
  *out = flag + mixed.c + mixed.d + mixed.s[threadIdx.x + 2] + c + v.z + float(h);
}

__constant__ int table[4] = {2, 3, 5, 7};
__device__ int counter = 10;
__managed__ int both = 4;
__global__ void useVariables() { both += atomicAdd(&counter, table[threadIdx.x + 1]); }

void argumentsAndVariables() {
  double *out = managed<double>();
  takeArguments<<<1, 1>>>(true, {2, 0.5, {0, 0, 8}}, 16, {0, 0, 32}, __half(64.f), out);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(*out == 123.5);

  int value = 30;
  CHECK_OK(hipMemcpyToSymbol(table, &value, sizeof value, sizeof value));
  both += 1;
  useVariables<<<1, 1>>>();
  CHECK_OK(hipMemcpyFromSymbol(&value, counter, sizeof value));
  CHECK(value == 40 && both == 15);
}

__device__ __noinline__ int readThrough(const int *pointer) { return *pointer; }
__device__ __noinline__ bool isShared(const void *pointer) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)pointer);
}
using SharedInt = __attribute__((address_space(3))) int;

void sharedMemory() {
  int *out = managed<int>(40 * 1024);
  launch(
      40, 1024,
      [=] __device__ {
        __shared__ int fixed[1000];
        extern __shared__ int dynamic[];
        int t = threadIdx.x;
        if (t >= 1000)
          return;
        fixed[t] = t;
        dynamic[t] = blockIdx.x;
        __syncthreads();
        int local[2] = {0, t};
        // A shared address survives as 32 bits, from a shared pointer or from a generic one.
        volatile unsigned narrow = unsigned(size_t(&dynamic[t / 2]));
        out[blockIdx.x * 1024 + t] = readThrough(&fixed[999 - t]) + readThrough(&local[1]) +
                                     *(SharedInt *)size_t(narrow) + isShared(&fixed[t]);
      },
      4000);
  for (int i = 0; i < 40 * 1024; ++i)
    CHECK(out[i] == (i % 1024 < 1000 ? 1000 + i / 1024 : 0));
}

void atomics() {
  struct Totals {
    int sum, largest, tickets;
    unsigned wrapped;
    float f;
    double d;
    unsigned long long product;
  };
  Totals *totals = managed<Totals>();
  // With HIP 6, the floating-point atomics below work only on such memory.
  CHECK_OK(hipMemAdvise(totals, sizeof *totals, hipMemAdviseSetCoarseGrain, 0));
  totals->product = 1;
  launch(10, 100, [=] __device__ {
    __shared__ int inBlock;
    if (threadIdx.x == 0)
      inBlock = 0;
    __syncthreads();
    atomicAdd(&totals->tickets, atomicAdd(&inBlock, 1));
    atomicMax(&totals->largest, int(blockIdx.x * threadIdx.x));
    atomicInc(&totals->wrapped, 6);
    atomicAdd(&totals->f, 0.5f);
    atomicAdd(&totals->d, 0.25);
    if (threadIdx.x < 4)
      for (unsigned long long seen = 0, old = 1; seen != old;)
        seen = old, old = atomicCAS(&totals->product, seen, seen * 2);
  });
  launch(2000, 256, [=] __device__ { atomicAdd(&totals->sum, 1); });
  CHECK(totals->tickets == 49500 && totals->largest == 891 && totals->wrapped == 1000 % 7);
  CHECK(totals->f == 500 && totals->d == 250 && totals->product == 1ULL << 40);
  CHECK(totals->sum == 512000);
}

__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ int negate(int n) { return -n; }
__device__ int (*functions[])(int) = {fibonacci, negate};
struct Shape {
  __device__ virtual int corners() const = 0;
  __device__ virtual ~Shape() {}
};
template <int count> struct Polygon : Shape {
  __device__ int corners() const override { return count; }
};

void callsAndHeap() {
  int *out = managed<int>(3);
  launch(1, 2, [=] __device__ {
    Shape *shape = threadIdx.x ? static_cast<Shape *>(new Polygon<3>) : new Polygon<4>;
    out[threadIdx.x] = functions[threadIdx.x](15) * shape->corners();
    delete shape;
    out[2] = malloc(size_t{1} << 30) == nullptr;
  });
  CHECK(out[0] == 2440 && out[1] == -45 && out[2] == 1);
}

/// Computes EXPRESSION of `x` on the device, where the optimiser cannot see x's value.
#define ON_DEVICE(VALUE, EXPRESSION)                                                               \
  [] {                                                                                             \
    auto x = VALUE;                                                                                \
    double *out = managed<double>();                                                               \
    launch(1, 1, [=] __device__ { *out = double(EXPRESSION); });                                   \
    return *out;                                                                                   \
  }()
#define CHECK_NEAR(VALUE, DEVICE, HOST, ERROR)                                                     \
  CHECK(std::fabs(ON_DEVICE(VALUE, DEVICE(x)) / HOST(double(VALUE)) - 1) < ERROR)

void arithmetic() {
  CHECK_NEAR(0.7f, sinf, std::sin, 3e-7);
  CHECK_NEAR(1e20f, cosf, std::cos, 3e-7);
  CHECK_NEAR(0.7f, __sinf, std::sin, 1e-6);
  CHECK_NEAR(-3.5f, expf, std::exp, 3e-7);
  CHECK_NEAR(1e-40f, logf, std::log, 3e-7);
  CHECK_NEAR(0.3f, tanhf, std::tanh, 3e-7);
  CHECK(ON_DEVICE(16.f, rsqrtf(x)) == 0.25);
  CHECK_NEAR(1e15, sin, std::sin, 1e-15);
  CHECK_NEAR(1e300, tan, std::tan, 1e-15);
  CHECK_NEAR(4.5, tgamma, std::tgamma, 1e-14);
  CHECK_NEAR(0.1, erfc, std::erfc, 1e-15);
  CHECK_NEAR(7.0, cbrt, std::cbrt, 1e-15);

  // Fused, the square keeps its last bit.
  CHECK(ON_DEVICE(1 + 0x1p-12f, x * x - (1 + 0x1p-11f)) == 0x1p-24);
  CHECK(ON_DEVICE(1e20f, int(x)) == INT_MAX && ON_DEVICE(-5.f, unsigned(x)) == 0);
  CHECK(ON_DEVICE(NAN, int(x)) == 0 && ON_DEVICE(-0x1.8p40f, (long long)x) == -0x1.8p40);
  CHECK(ON_DEVICE(-123456789012.75, (long long)x) == -123456789012);
  CHECK(ON_DEVICE(0, (7 / x) & 0x100) == 0);
  CHECK(ON_DEVICE(0x11223344u, __builtin_amdgcn_perm(x, 0x8899aabb, 0x0c080704)) == 0x00ff1144);
  CHECK(ON_DEVICE(0x00000f50u, __builtin_amdgcn_sbfe(x, 4, 8) == -11) == 1);
  CHECK(ON_DEVICE(0x010203ffu, __builtin_amdgcn_udot4(x, 0x01010102, 4, false)) == 520);

  CHECK(ON_DEVICE(2049.f, float(__float2half(x))) == 2048);
  CHECK(ON_DEVICE(3.f, __high2float(__hfma2(__float2half2_rn(x), __float2half2_rn(x),
                                            __float2half2_rn(.5f)))) == 9.5);
  CHECK(ON_DEVICE(9.f, float(hsqrt(__half(x)) + hrcp(__half(x - 5)))) == 3.25);
  CHECK(ON_DEVICE(259.f, float(__float2bfloat16(x) * __float2bfloat16(2.f))) == 520);
  CHECK(ON_DEVICE(259.f, float(__bf16(x))) == 260);
  CHECK(ON_DEVICE(0.3f, float(__hip_fp8_e4m3(x))) == 0.3125);
  CHECK(ON_DEVICE(0.3f, __hip_fp8_e4m3_fnuz(x).__x) == 0x32);
}

__global__ void rotateGrid(int *cells, int turns) {
  auto grid = cooperative_groups::this_grid();
  for (int turn = 0; turn < turns; ++turn) {
    int next = cells[(grid.thread_rank() + 100) % grid.size()];
    grid.sync();
    cells[grid.thread_rank()] = next;
    grid.sync();
  }
}

void waitsBetweenWavesAndBlocks() {
  int *cells = managed<int>(20 * 96);
  for (int i = 0; i < 20 * 96; ++i)
    cells[i] = i;
  int turns = 3;
  void *arguments[] = {&cells, &turns};
  CHECK_OK(hipLaunchCooperativeKernel(rotateGrid, 20, 96, arguments, 0, nullptr));
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 20 * 96; ++i)
    CHECK(cells[i] == (i + 300) % (20 * 96));
  CHECK(hipLaunchCooperativeKernel(rotateGrid, 100000, 96, arguments, 0, nullptr) ==
        hipErrorCooperativeLaunchTooLarge);
  CHECK(hipGetLastError() == hipErrorCooperativeLaunchTooLarge);

  // Each wave of each block waits for the one after it.
  int *turn = managed<int>();
  launch(4, 2 * waveSize(), [=] __device__ {
    int mine = 7 - (2 * blockIdx.x + threadIdx.x / warpSize);
    if (threadIdx.x % warpSize)
      return;
    while (atomicAdd(turn, 0) != mine) {
    }
    atomicExch(turn, mine + 1);
  });
  CHECK(*turn == 8);

  // The same for a wait that counts its attempts.
  launch(2, 1, [=] __device__ {
    if (blockIdx.x == 1)
      atomicExch(turn, 0);
    for (long attempts = 0; atomicAdd(turn, 0) != 0 && attempts < 1L << 40;)
      ++attempts;
  });
  CHECK(*turn == 0);
}

/// The flag reads the same at each turn, for longer than a hang is given.
void longLoopIsNoHang() {
  volatile int *cells = managed<int>(2);
  std::thread host([=] {
    std::this_thread::sleep_for(std::chrono::milliseconds(1300));
    cells[0] = 1;
  });
  launch(1, 1, [=] __device__ {
    __shared__ volatile int again;
    do {
      cells[1] = cells[1] + 1;
      again = !cells[0];
      __syncthreads();
    } while (again);
  });
  host.join();
  CHECK(cells[1] > 0);
}

/// No barrier keeps the first thread's next write from the other waves' reads.
void wavesLeaveBarriersTogether() {
  int *wrong = managed<int>(256);
  launch(1, 256, [=] __device__ {
    __shared__ volatile int result;
    for (int round = 0; round < 5; ++round) {
      if (threadIdx.x == 0)
        result = round;
      __syncthreads();
      wrong[threadIdx.x] += result != round;
      if (threadIdx.x == 0)
        result = -1;
      __syncthreads();
    }
  });
  for (int i = 0; i < 256; ++i)
    CHECK(wrong[i] == 0);
}

int main() {
  indices();
  argumentsAndVariables();
  sharedMemory();
  atomics();
  callsAndHeap();
  arithmetic();
  waitsBetweenWavesAndBlocks();
  longLoopIsNoHang();
  wavesLeaveBarriersTogether();
  return failures;
}
