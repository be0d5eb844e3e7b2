// wmma with factors of 4 bits and of 1 bit, against sums that the host makes.
// cu2hip-run: -- -arch=sm_80
#include "check.h"

#include <mma.h>

using namespace nvcuda::wmma;
namespace small = experimental::precision;

/// Each matrix has 8 lines of 4 words, and `stride` words between lines.
constexpr int stride = 8;
__managed__ unsigned left[8 * stride], right[8 * stride];
__managed__ int sums[64];

template <class T, int k, bool isAnd> __global__ void multiply() {
  fragment<matrix_a, 8, 8, k, T, row_major> a;
  fragment<matrix_b, 8, 8, k, T, col_major> b;
  fragment<accumulator, 8, 8, k, int> c;
  load_matrix_sync(a, left, stride * k / 4);
  load_matrix_sync(b, right, stride * k / 4);
  fill_fragment(c, 5);
  if constexpr (k == 128)
    bmma_sync(c, a, b, c, isAnd ? experimental::bmmaBitOpAND : experimental::bmmaBitOpXOR);
  else
    mma_sync(c, a, b, c);
  store_matrix_sync(sums, c, 8, mem_row_major);
}

template <class T, int k, bool isAnd = false, class F> void check(F product) {
  multiply<T, k, isAnd><<<1, 32>>>();
  CHECK_OK(cudaDeviceSynchronize());
  constexpr int bits = 128 / k;
  auto at = [](const unsigned *line, int index) {
    return int(line[index * bits / 32] >> index * bits % 32) & ((1 << bits) - 1);
  };
  for (int cell = 0; cell < 64; ++cell) {
    int sum = 5;
    for (int index = 0; index < k; ++index)
      sum += product(at(left + cell / 8 * stride, index), at(right + cell % 8 * stride, index));
    CHECK(sums[cell] == sum);
  }
}

int main() {
  for (unsigned index = 0; index < 8 * stride; ++index) {
    left[index] = (index + 1) * 2654435761U;
    right[index] = (index + 99) * 2246822519U;
  }
  check<small::u4, 32>([](int a, int b) { return a * b; });
  check<small::s4, 32>([](int a, int b) { return ((a ^ 8) - 8) * ((b ^ 8) - 8); });
  check<small::b1, 128>([](int a, int b) { return a ^ b; });
  check<small::b1, 128, true>([](int a, int b) { return a & b; });
  return finish();
}
