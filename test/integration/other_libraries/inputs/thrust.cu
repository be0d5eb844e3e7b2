#include <thrust/device_vector.h>
#include <thrust/functional.h>
#include <thrust/host_vector.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system_error.h>
#include <thrust/transform.h>

namespace th = thrust;

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int negated(cudaStream_t stream) {
  thrust::host_vector<int> host(8, 1);
  thrust::device_vector<int> device = host;
  twice<<<1, 8>>>(thrust::raw_pointer_cast(device.data()));
  if (cudaError_t status = cudaGetLastError())
    throw thrust::system_error(status, thrust::cuda_category());
  auto policy = thrust::system::cuda::par.on(stream);
  thrust::transform(policy, device.begin(), device.end(), device.begin(), thrust::negate<int>());
  using namespace thrust;
  static_assert(sizeof th::cuda::par_nosync == sizeof cuda::par);
  return device[0];
}
