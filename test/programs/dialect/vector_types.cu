// CUDA's vector types are plain structs: the project's operators are the only ones, and braces fill
// the elements in order and zero the rest.
#include <assert.h>

typedef float2 Complex;
inline __host__ __device__ Complex operator*(Complex a, Complex b) {
  return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
inline __host__ __device__ Complex &operator*=(Complex &a, const Complex &b) { return a = a * b; }
inline __host__ __device__ Complex operator+(Complex a, float real) { return {a.x + real, a.y}; }
// Not inline, and not element-wise.
__host__ __device__ void operator+=(int3 &a, int3 b) { a.x += b.z; }

template <class T> __host__ __device__ T squared(T value) { return value * value; }

struct Particle {
  float4 position;
  int id;
};

__host__ __device__ void check() {
  Complex v = {1, 2};
  v *= make_float2(3, 4);
  assert(v.x == -5 && v.y == 10);
  v = squared(Complex{0, 1}) + 3;
  assert(v.x == 2 && v.y == 0 && squared(3) == 9);
  int3 sum = {1, 1, 1};
  sum += make_int3(10, 20, 30);
  assert(sum.x == 31 && sum.y == 1);

  float4 first{7};
  assert(first.x == 7 && first.y == 0 && first.w == 0);
  int4 named = {.y = 2, .w = 4};
  assert(named.x == 0 && named.y == 2 && named.z == 0 && named.w == 4);
  int2 flat[2] = {1, 2, 3};
  assert(flat[0].y == 2 && flat[1].x == 3 && flat[1].y == 0);
  Particle particle = {5};
  assert(particle.position.x == 5 && particle.position.y == 0 && particle.id == 0);
  int1 single = {6};
  assert(single.x == 6);
}

__global__ void checkOnDevice() { check(); }

int main() {
  check();
  checkOnDevice<<<1, 1>>>();
  return cudaDeviceSynchronize() != cudaSuccess;
}
