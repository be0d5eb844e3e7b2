// CUDA's device_vector.h brings both algorithms.
#include <cuda/std/functional>
#include <thrust/device_vector.h>

long keepAllButZero(thrust::device_vector<int> &values, thrust::device_vector<int> &kept) {
  thrust::sequence(values.begin(), values.end());
  return thrust::copy_if(values.begin(), values.end(), values.begin(), kept.begin(),
                         cuda::std::identity()) - kept.begin();
}
