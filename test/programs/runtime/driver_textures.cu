// The driver API's texture over rows of any pitch is filtered, and turns bytes into floats.
#include "check.h"

#include <cuda.h>

__global__ void sample(float *out, cudaTextureObject_t rows) { *out = tex2D<float>(rows, 1, 1.5f); }

int main() {
  unsigned char *texels;
  float *out;
  CHECK_OK(cudaMallocManaged(&texels, 64));
  CHECK_OK(cudaMallocManaged(&out, sizeof *out));
  texels[32] = 0;
  texels[33] = 255;

  CUDA_RESOURCE_DESC resource = {}, resourceBack = {};
  resource.resType = CU_RESOURCE_TYPE_PITCH2D;
  resource.res.pitch2D.devPtr = (CUdeviceptr)texels;
  resource.res.pitch2D.format = CU_AD_FORMAT_UNSIGNED_INT8;
  resource.res.pitch2D.numChannels = 1;
  resource.res.pitch2D.width = resource.res.pitch2D.height = 2;
  resource.res.pitch2D.pitchInBytes = 32;
  CUDA_TEXTURE_DESC sampler = {};
  sampler.filterMode = CU_TR_FILTER_MODE_LINEAR;
  CUtexObject rows;
  CHECK_OK(cuTexObjectCreate(&rows, &resource, &sampler, nullptr));
  sample<<<1, 1>>>(out, rows);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*out == 0.5f);
  CHECK_OK(cuTexObjectGetResourceDesc(&resourceBack, rows));
  CHECK(resourceBack.res.pitch2D.pitchInBytes == 32);
  CHECK_OK(cuTexObjectDestroy(rows));
  return failures;
}
