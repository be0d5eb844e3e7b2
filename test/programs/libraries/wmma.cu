// Warp matrix products of every shape and type against three loops on the host.
#include "check.h"

#include <cuda_bf16.h>
#include <mma.h>

#include <climits>
#include <type_traits>

using namespace nvcuda;

constexpr int warps = 2, stride = 32, area = stride * stride;

template <int m, int n, int k, class Input, class Stored, class Sum, class LayoutA, class LayoutB>
__global__ void multiply(const Stored *a, const Stored *b, Sum *c, wmma::layout_t layout) {
  const int offset = threadIdx.x / 32 * area;
  wmma::fragment<wmma::matrix_a, m, n, k, Input, LayoutA> left;
  wmma::fragment<wmma::matrix_b, m, n, k, Input, LayoutB> right;
  wmma::fragment<wmma::accumulator, m, n, k, Sum> sum, old;
  wmma::load_matrix_sync(left, a + offset, stride);
  wmma::load_matrix_sync(right, b + offset, stride);
  wmma::load_matrix_sync(old, c + offset, stride, layout);
  wmma::fill_fragment(sum, Sum(1.0f));
  wmma::mma_sync(sum, left, right, sum);
  for (int index = 0; index < sum.num_elements; ++index)
    sum.x[index] = sum.x[index] + old.x[index] + old.x[index];
  wmma::store_matrix_sync(c + offset, sum, stride, layout);
}

template <int m, int n, int k, class Input, class Sum, class LayoutA, class LayoutB,
          class Stored = Input>
void checkProduct(wmma::layout_t layout) {
  Stored *a = managed<Stored>(warps * area), *b = managed<Stored>(warps * area);
  Sum *c = managed<Sum>(warps * area);
  const int least = std::is_same<Input, unsigned char>::value ? 0 : -3;
  for (int at = 0; at < warps * area; ++at) {
    a[at] = Stored(float(least + rand() % 7));
    b[at] = Stored(float(least + rand() % 7));
    c[at] = Sum(float(at % 11));
  }
  multiply<m, n, k, Input, Stored, Sum, LayoutA, LayoutB><<<1, 32 * warps>>>(a, b, c, layout);
  synchronize();

  for (int warp = 0; warp < warps; ++warp) {
    const auto at = [&](int row, int column, bool isRowMajor) {
      return warp * area + (isRowMajor ? row * stride + column : column * stride + row);
    };
    for (int row = 0; row < stride; ++row)
      for (int column = 0; column < stride; ++column) {
        const int place = at(row, column, layout == wmma::mem_row_major);
        float sum = 1 + 2 * (place % 11);
        for (int step = 0; step < k; ++step)
          sum += float(a[at(row, step, std::is_same<LayoutA, wmma::row_major>::value)]) *
                 float(b[at(step, column, std::is_same<LayoutB, wmma::row_major>::value)]);
        CHECK(float(c[place]) == (row < m && column < n ? sum : place % 11));
      }
  }
}

__global__ void limits() {
  CHECK(wmma::__float_to_tf32(1 + 0x1p-11f) == 1 + 0x1p-10f);
  CHECK(wmma::__float_to_tf32(-1 - 0x1p-12f) == -1);

  wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, int> c, d;
  wmma::fill_fragment(a, 1);
  wmma::fill_fragment(b, 1);
  wmma::fill_fragment(c, INT_MAX - 1);
  wmma::mma_sync(d, a, b, c, true);
  CHECK(d.x[0] == INT_MAX);
  wmma::mma_sync(d, a, b, c);
  CHECK(d.x[0] == INT_MIN + 14);
}

int main() {
  using Rows = wmma::row_major;
  using Columns = wmma::col_major;
  checkProduct<16, 16, 16, half, float, Rows, Columns>(wmma::mem_row_major);
  checkProduct<32, 8, 16, half, half, Columns, Rows>(wmma::mem_col_major);
  checkProduct<8, 32, 16, __nv_bfloat16, float, Rows, Rows>(wmma::mem_row_major);
  checkProduct<16, 16, 16, signed char, int, Columns, Columns>(wmma::mem_col_major);
  checkProduct<32, 8, 16, unsigned char, int, Rows, Columns>(wmma::mem_row_major);
  checkProduct<16, 16, 8, wmma::precision::tf32, float, Rows, Columns, float>(wmma::mem_row_major);
  checkProduct<8, 8, 4, double, double, Rows, Columns>(wmma::mem_col_major);
  limits<<<1, 32>>>();
  return finish();
}
