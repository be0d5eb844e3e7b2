// Global names that are free under nvcc, and that HIP's headers take.
#include <assert.h>
using namespace std;

typedef float real;
typedef unsigned long long uint64_t;
int count = 3;
enum { MASK1 = 1, nano = 2 };
#ifndef MASK2
#define MASK2 4
#endif

struct complex {
  __host__ __device__ complex(real re);
  __host__ __device__ ~complex() {}
  __host__ __device__ complex squared() const;
  real re;
};
__host__ __device__ complex::complex(real re) : re(re) {}
__host__ __device__ complex complex::squared() const { return complex(re * re); }

template <class T> struct array {
  __host__ __device__ T first() const;
  __host__ __device__ array operator-() const;
  static const int size = 1;
  T value;
};
template <class T> __host__ __device__ T array<T>::first() const { return value; }
template <class T> __host__ __device__ array<T> array<T>::operator-() const { return {-value}; }
template <> struct array<char> {};
typedef struct tuple { const struct tuple *next; } Link;
static_assert(sizeof(tuple) == sizeof(Link) && array<int>::size == 1, "");

struct uchar {
  int value;
};
__host__ __device__ inline double powi(double x, int n) { return x + n; }
template <class T> __device__ T raised(T x) { return powi(x, 2); }

struct Pair {
  int key;
};
template <class T> __host__ __device__ T max(const T &a, const T &b) { return a.key < b.key ? b : a; }

__global__ void compute(real *out) {
  uint64_t masks = MASK1 + MASK2 + nano + (-array<int>{0}).first();
  *out = complex(3).squared().re + raised(5.0) + masks + uchar{1}.value + ::max(Pair{1}, Pair{6}).key;
}

int main() {
  real *out;
  assert(cudaMallocManaged(&out, sizeof(real)) == cudaSuccess);
  compute<<<1, 1>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  int sum = count;
  assert(*out + sum == 33);
}
