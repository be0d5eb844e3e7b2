// Warp matrix products of every shape and type against three loops on the host.
// cu2hip-chips: gfx906 gfx908 gfx942 gfx950 gfx1030 gfx1201
#include "check.h"

#include <cuda_bf16.h>
#include <mma.h>

#include <climits>
#include <type_traits>

using namespace nvcuda;

constexpr int warps = 3, stride = 32, area = stride * stride;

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
  const int scale = sizeof(Stored) == 1 ? 42 : 1;
  for (int at = 0; at < warps * area; ++at) {
    a[at] = Stored(float((least + rand() % 7) * scale));
    b[at] = Stored(float((least + rand() % 7) * scale));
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

enum Neighbour { beside, elsewhere, gone, loopingLonger };

/// Warp `own` adds a product to its sums twice. The other has NaNs and infinities, and sums of its
/// own that must survive.
__global__ void besideAnother(const half *a, const half *b, float *c, int own,
                              Neighbour neighbour) {
  const int warp = threadIdx.x / 32;
  if (neighbour == gone && warp != own)
    return;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::load_matrix_sync(left, a + warp * 256, 16);
  wmma::load_matrix_sync(right, b + warp * 256, 16);
  wmma::fill_fragment(sum, warp == own ? 0.0f : 7.0f);
  const int turns = warp == own ? 2 : neighbour == beside ? 2 : neighbour == elsewhere ? 0 : 3;
  for (int turn = 0; turn < turns; ++turn)
    wmma::mma_sync(sum, left, right, sum);
  wmma::store_matrix_sync(c + warp * 256, sum, 16, wmma::mem_row_major);
}

/// With a `scale` of 2^-24, A is subnormal.
void checkBesideAnother(int own, Neighbour neighbour, float scale) {
  half *a = managed<half>(512), *b = managed<half>(512);
  float *c = managed<float>(512);
  for (int at = 0; at < 512; ++at) {
    a[at] = at / 256 == own ? float(rand() % 15 - 7) * scale : NAN;
    b[at] = at / 256 == own ? float(rand() % 15 - 7) : INFINITY;
    c[at] = 7;
  }
  besideAnother<<<1, 64>>>(a, b, c, own, neighbour);
  synchronize();
  for (int at = 0; at < 256; ++at) {
    float sum = 0;
    for (int step = 0; step < 16; ++step)
      sum += float(a[own * 256 + at / 16 * 16 + step]) * float(b[own * 256 + at % 16 * 16 + step]);
    CHECK(c[own * 256 + at] == 2 * sum);
    const float other = c[(1 - own) * 256 + at];
    CHECK(neighbour == elsewhere || neighbour == gone ? other == 7 : other != other);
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
  checkProduct<8, 32, 16, half, float, Columns, Columns>(wmma::mem_col_major);
  checkProduct<8, 32, 16, unsigned char, int, Rows, Rows>(wmma::mem_row_major);
  checkProduct<16, 16, 16, __nv_bfloat16, float, Columns, Rows>(wmma::mem_row_major);
  for (int own : {0, 1})
    for (Neighbour neighbour : {beside, elsewhere, gone, loopingLonger})
      for (float scale : {1.0f, 0x1p-24f})
        checkBesideAnother(own, neighbour, scale);
  limits<<<1, 32>>>();
  return finish();
}
