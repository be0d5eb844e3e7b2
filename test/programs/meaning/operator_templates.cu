// The project's operator templates on vector types are the ones that are called, from templates and
// macros too. None of these is element-wise, as HIP's own are.
#include <assert.h>
#include <type_traits>

template <class V> struct Quad {};
template <> struct Quad<float4> { typedef float4 type; };
template <> struct Quad<int4> { typedef int4 type; };
template <> struct Quad<double4> { typedef double4 type; };

#define KEEPING_W(op)                                                                              \
  template <class V> __host__ __device__ typename Quad<V>::type operator op(const V &a, const V &b) { \
    V r = a;                                                                                       \
    r.x = a.x op b.x;                                                                              \
    return r;                                                                                      \
  }
KEEPING_W(+)
KEEPING_W(*)
KEEPING_W(<<)

template <class V> __host__ __device__ typename Quad<V>::type &operator-=(V &a, const V &b);
template <class V, class = typename Quad<V>::type> __host__ __device__ V operator-(V a) {
  a.x = -a.x;
  return a;
}
template <class V, class = typename Quad<V>::type>
__host__ __device__ bool operator==(V a, V b) { return a.x == b.x; }
template <class V, class = typename Quad<V>::type> __host__ __device__ V &operator++(V &a) {
  ++a.x;
  return a;
}

namespace geometry {
template <class V, class S, std::enable_if_t<std::is_arithmetic<S>::value, int> = 0>
static __host__ __device__ typename Quad<V>::type operator/(V v, S scalar) {
  v.x /= scalar;
  return v;
}
} // namespace geometry

inline __host__ __device__ float2 operator+(float2 a, float real) { return {a.x + real, a.y}; }

template <class T> __host__ __device__ T twice(T value) { return value + value; }
template <class T> __host__ __device__ T next(T value) { return value + 1; }
#define SQUARE(v) ((v) * (v))

__host__ __device__ void check() {
  using namespace geometry;
  float4 a = make_float4(3, 0, 0, 9);
  int4 i = make_int4(3, 0, 0, 9);
  assert((a + a).x == 6 && (a + a).w == 9 && twice(i).x == 6 && twice(i).w == 9 && twice(2) == 4);
  assert(SQUARE(a).x == 9 && SQUARE(a).w == 9 && SQUARE(3) == 9);
  assert((i << i).x == 24 && (i << i).w == 9 && (-a).x == -3 && (-a).w == 9);
  assert((a / 3).x == 1 && (a / 3).w == 9 && (i / 1.5).x == 2 && (i / 1.5).w == 9);
  assert(a == make_float4(3, 1, 1, 1));
  assert(twice(make_double4(3, 0, 0, 9)).w == 9);
  ++i;
  a -= a;
  assert(i.x == 4 && i.w == 9 && a.x == 0 && a.w == 9);
  assert(next(make_float2(1, 1)).x == 2 && next(make_float2(1, 1)).y == 1 && next(1) == 2);
}

template <class V> __host__ __device__ typename Quad<V>::type &operator-=(V &a, const V &b) {
  a.x -= b.x;
  return a;
}

__global__ void checkOnDevice() { check(); }

int main() {
  check();
  checkOnDevice<<<1, 1>>>();
  return cudaDeviceSynchronize() != cudaSuccess;
}
