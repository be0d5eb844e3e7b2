// The API of cublas.h: letters for options, scalars by value, results returned, and a kept status.
#include <cassert>
#include <cublas.h>
#include <initializer_list>

template <class T, int count> T *onDevice(const T (&values)[count]) {
  T *copy = nullptr;
  assert(cublasAlloc(count, sizeof(T), reinterpret_cast<void **>(&copy)) == CUBLAS_STATUS_SUCCESS);
  cublasSetVector(count, sizeof(T), values, 1, copy, 1);
  return copy;
}

bool holds(const float *matrix, float a, float b, float c, float d) {
  float m[4];
  cublasGetVector(4, sizeof(float), matrix, 1, m, 1);
  return m[0] == a && m[1] == b && m[2] == c && m[3] == d;
}

int main() {
  assert(cublasInit() == CUBLAS_STATUS_SUCCESS);
  float *a = onDevice({1.f, 2.f, 3.f, -4.f}), *c = onDevice({1.f, 1.f, 1.f, 1.f});
  assert(cublasSdot(4, a, 1, c, 1) == 2 && cublasSasum(4, a, 1) == 10);
  assert(cublasIsamax(4, a, 1) == 4 && cublasSnrm2(2, a + 2, 1) == 5);
  cublasSgemm('t', 'N', 2, 2, 2, 2, a, 2, a, 2, -1, c, 2);
  assert(holds(c, 9, -11, -11, 49));
  cublasStrmm('L', 'u', 'n', 'U', 2, 2, 1, a, 2, c, 2);
  assert(holds(c, -24, -11, 136, 49));
  cublasStrsm('l', 'U', 'N', 'u', 2, 2, 1, a, 2, c, 2);
  assert(holds(c, 9, -11, -11, 49));
  assert(cublasGetError() == CUBLAS_STATUS_SUCCESS);

  cublasSgemm('x', 'N', 2, 2, 2, 2, a, 2, a, 2, -1, c, 2);
  assert(cublasGetError() == CUBLAS_STATUS_INVALID_VALUE);
  assert(cublasGetError() == CUBLAS_STATUS_SUCCESS);

  cuComplex *z = onDevice({make_cuComplex(1, 2)});
  cublasCsscal(1, 2, z, 1);
  assert(cublasCdotc(1, z, 1, z, 1).x == 20 && cublasCdotu(1, z, 1, z, 1).y == 16);
  for (void *memory : {(void *)a, (void *)c, (void *)z})
    cublasFree(memory);
  assert(cublasShutdown() == CUBLAS_STATUS_SUCCESS);
}
