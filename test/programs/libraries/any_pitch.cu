// A texture over rows that are aligned for NVIDIA's texture units, but not for AMD's.
#include "check.h"

constexpr int width = 5, height = 3, stride = 8;

__global__ void sample(cudaTextureObject_t rows) {
  CHECK(tex2D<float>(rows, 2.0f / width, 2.0f / height) == 1.5f + 1.5f * stride);
  CHECK(tex2DLod<float>(rows, -1.5f / width, 2.5f / height, 0) == 1 + 2 * stride);
}

int main() {
  float *texels = nullptr;
  CHECK_OK(cudaMallocManaged(&texels, 64 * height * sizeof(float)));
  // The first pitch is left to software, and the second to the texture units.
  for (int floats : {stride, 64}) {
    for (int y = 0; y < height; ++y)
      for (int x = 0; x < width; ++x)
        texels[y * floats + x] = x + y * stride;
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D.devPtr = texels;
    resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    resource.res.pitch2D.width = width;
    resource.res.pitch2D.height = height;
    resource.res.pitch2D.pitchInBytes = floats * sizeof(float);
    cudaTextureDesc sampler = {};
    sampler.addressMode[0] = sampler.addressMode[1] = cudaAddressModeMirror;
    sampler.filterMode = cudaFilterModeLinear;
    sampler.normalizedCoords = 1;
    cudaTextureObject_t rows = 0;
    CHECK_OK(cudaCreateTextureObject(&rows, &resource, &sampler, nullptr));
    CHECK_OK(cudaGetLastError());
    sample<<<1, 1>>>(rows);
    synchronize();
    CHECK_OK(cudaDestroyTextureObject(rows));
  }
  return finish();
}
