// Declarations that nvcc takes, and that Clang refuses as they are written.
// cu2hip-run: -- -rdc=true --extended-lambda
#include <cassert>
#include <cstdio>
#include <type_traits>

namespace tools {
template <class T> __device__ void raise(T *value);
}
template <class T> __device__ void tools::raise(T *value, int by) { *value += by; }

template <int Words> struct Number {
  static const int words = Words;
  static __device__ int bytes(int words = words) { return 4 * words; }
  template <int Factor> __device__ int times() const { return Factor * Words; }
};

template <class T> __device__ T doubled(T value, int factor);
template <class T> __device__ T doubled(T value, int factor = 2) { return value * factor; }

struct Ring;
template <int Skip> __device__ int neverUsed(const Ring *ring) { return ring->head + Skip; }
struct Ring {
  int head;
};

struct alignas(64) Animal {
  __device__ virtual ~Animal() {}
  __device__ virtual int legs() const = 0;
};
struct Spider : Animal {
  __device__ int legs() const override { return 8; }
};

namespace staging {
struct Tray {
  int first;
  int rest[3];
};
extern __shared__ Tray tray;
} // namespace staging

static __constant__ int offsets[2];
constexpr int warpSize = 32;

#ifdef __CUDA_ARCH__
#define FULLY_UNROLLED #pragma unroll
template <class T> struct Unfinished {
  static __device__ int count(T);
};
template <class T> __device__ int Unfinished<T>::count(T) { return undeclared; }
#else
#define FULLY_UNROLLED
#endif

template <int Rows, int Columns> struct Shape {
  static constexpr int threads = Rows * Columns;
};

template <int Words, int Bound = 0> __global__ void __launch_bounds__(Bound) declared(int *out) {
  tools::raise<int>(&out[0], offsets[1]);
  out[1] = Number<Words>::bytes();
  Number<Words> number;
  out[2] = number.template times<5>();
  out[3] = doubled(21);
  Spider spider;
  out[4] = static_cast<const Animal &>(spider).legs();
  FULLY_UNROLLED
  for (int i = 0; i < 3; ++i)
    out[5] += warpSize;
  std::printf("%s", "");
}

template <int Rows> __global__ void __launch_bounds__(Shape<Rows, 3>::threads) shared(int *out) {
  staging::tray.rest[threadIdx.x] = 10 * threadIdx.x;
  __syncthreads();
  *out = staging::tray.rest[2];
}

static_assert(std::is_trivial<float4>::value && std::is_trivial<uchar2>::value, "as in CUDA");

int main() {
  auto onBoth = [] __host__ __device__(int x) { return x; };
  static_assert(!__nv_is_extended_device_lambda_closure_type(decltype(onBoth)), "not device-only");
  int *out;
  cudaError_t (*allocate)(void **, size_t) = cudaMallocHost;
  assert(allocate(reinterpret_cast<void **>(&out), 7 * sizeof(int)) == cudaSuccess);
  for (int i = 0; i < 7; ++i)
    out[i] = 0;
  const int given[] = {1, 6};
  cudaMemcpyToSymbol(offsets, given, sizeof given);
  declared<3><<<1, 1>>>(out);
  shared<1><<<1, 3, sizeof(staging::Tray)>>>(out + 6);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  const int expected[] = {6, 12, 15, 42, 8, 96, 20};
  for (int i = 0; i < 7; ++i)
    assert(out[i] == expected[i]);
  cudaFreeHost(out);
}
