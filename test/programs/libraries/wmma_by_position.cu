// Code that knows where NVIDIA's GPUs keep the elements of a fragment: a product becomes the left
// factor of the next, and each lane writes its sums itself.
// cu2hip-chips: gfx1201
#include "check.h"

#include <mma.h>

using namespace nvcuda;

__global__ void cube(const half *matrix, float *result) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> zero, sum;
  wmma::fill_fragment(zero, 0);
  wmma::load_matrix_sync(left, matrix, 16);
  wmma::load_matrix_sync(right, matrix, 16);
  wmma::mma_sync(sum, left, right, zero);
  for (int index = 0; index < left.num_elements; ++index)
    left.x[index] = sum.x[index % 8];
  wmma::mma_sync(sum, left, right, zero);
  for (int index = 0; index < 8; ++index)
    result[(threadIdx.x / 4 + index / 2 % 2 * 8) * 16 + threadIdx.x % 4 * 2 + index % 2 + index / 4 * 8] = sum.x[index];
}

int main() {
  half *matrix = managed<half>(256);
  float *result = managed<float>(256);
  for (int at = 0; at < 256; ++at)
    matrix[at] = float(rand() % 7 - 3);
  cube<<<1, 32>>>(matrix, result);
  synchronize();
  for (int at = 0; at < 256; ++at) {
    float sum = 0;
    for (int path = 0; path < 256; ++path)
      sum += float(matrix[at / 16 * 16 + path / 16]) * float(matrix[path]) * float(matrix[path % 16 * 16 + at % 16]);
    CHECK(result[at] == sum);
  }
  return finish();
}
