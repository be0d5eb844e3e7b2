// Sums each row of a matrix, with a warp for each row.
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>

template <class T> __global__ void sumRows(const T *matrix, T *sums, int rows, int columns) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / C10_WARP_SIZE;
  int lane = threadIdx.x % 32;
  if (row >= rows)
    return;
  float sum = 0;
  for (int column = lane; column < columns; column += 32)
    sum += static_cast<float>(matrix[row * columns + column]);
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, distance);
  if (lane == 0)
    sums[row] = sum;
}

torch::Tensor rowSums(const torch::Tensor &matrix) {
  TORCH_CHECK(matrix.is_cuda() && matrix.dim() == 2, "expected a matrix on the GPU");
  const c10::cuda::CUDAGuard guard(matrix.device());
  torch::Tensor dense = matrix.contiguous();
  int rows = dense.size(0);
  torch::Tensor sums = torch::empty({rows}, dense.options());
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(dense.scalar_type(), "row_sums", [&] {
    sumRows<<<rows / 4 + 1, 128, 0, at::cuda::getCurrentCUDAStream()>>>(
        dense.data_ptr<scalar_t>(), sums.data_ptr<scalar_t>(), rows, dense.size(1));
  });
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return sums;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { module.def("row_sums", &rowSums); }
