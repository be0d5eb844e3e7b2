// Each part of a PTX module does what the PTX manual says.
#include "module.h"

#include <array>
#include <cmath>

void initialValues(CUmodule module) {
  int *out = managed<int>(6);
  launch(kernelOf(module, "initial"), 1, out);
  CHECK(out[0] == -2 && out[1] == 0 && out[2] == 32 && out[3] == -5);
  CHECK(out[4] == 7 && out[5] == 8);
  CHECK(valueOf<int>(module, "errno") == 7);
  CHECK(valueOf<int>(module, "shared_with_host") == 12);
  CHECK(valueOf<std::array<float, 3>>(module, "reals") ==
        std::array<float, 3>{1.5F, -2.5F, INFINITY});
  CHECK(valueOf<std::array<double, 2>>(module, "pair") == std::array<double, 2>{2, 3});
}

void calls(CUmodule module) {
  auto *out = managed<std::array<int, 8>>(64);
  launch(kernelOf(module, "calls"), 64, out, std::array<long, 2>{21, 34});
  for (int thread = 0; thread < 64; ++thread) {
    CHECK(out[thread][0] == (thread % 2 ? thread : -2 * thread));
    CHECK(out[thread][1] == (thread % 3 ? -thread / 3 : thread / 3));
    CHECK(out[thread][2] == 55 && out[thread][3] == 34 && out[thread][4] == 21);
  }
}

void branches(CUmodule module) {
  int *out = managed<int>(64), most = 0;
  launch(kernelOf(module, "switch"), 64, out);
  const int sums[] = {22, 21, 0};
  for (int thread = 0; thread < 64; ++thread)
    CHECK(out[thread] == sums[thread % 3] + (thread % 2 ? 0 : 100));
  CHECK_OK(cuFuncGetAttribute(&most, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                              kernelOf(module, "switch")));
  CHECK(most == 64);
}

void warps(CUmodule module) {
  auto *out = managed<std::array<int, 4>>(64);
  launch(kernelOf(module, "warps"), 64, out);
  for (int thread = 0; thread < 64; ++thread)
    CHECK(out[thread] == std::array<int, 4>{thread % 32, thread ^ 31, 63 - thread, thread ^ 1});
}

void suppliedFunctions(CUmodule module) {
  int *out = managed<int>(3);
  launch(kernelOf(module, "supplied"), 1, out, -1.5F);
  CHECK(out[0] == -4 && out[1] == 4 && out[2] == 77);
}

void images(CUmodule module) {
  float *out = managed<float>(4), *row = managed<float>(4);
  const float texels[] = {1, 2, 3, 4};
  std::memcpy(row, texels, sizeof texels);
  cudaResourceDesc ofArray = {}, ofRow = {};
  ofRow.resType = cudaResourceTypeLinear;
  ofRow.res.linear = {row, cudaCreateChannelDesc<float>(), sizeof texels};
  ofArray.resType = cudaResourceTypeArray;
  cudaArray_t &array = ofArray.res.array.array;
  CHECK_OK(cudaMallocArray(&array, &ofRow.res.linear.desc, 2, 2, cudaArraySurfaceLoadStore));
  CHECK_OK(cudaMemcpy2DToArray(array, 0, 0, texels, 8, 8, 2, cudaMemcpyHostToDevice));
  const cudaTextureDesc sampler = {};
  cudaTextureObject_t plane, line;
  cudaSurfaceObject_t surface;
  CHECK_OK(cudaCreateTextureObject(&plane, &ofArray, &sampler, nullptr));
  CHECK_OK(cudaCreateTextureObject(&line, &ofRow, &sampler, nullptr));
  CHECK_OK(cudaCreateSurfaceObject(&surface, &ofArray));
  launch(kernelOf(module, "images"), 1, out, plane, line, surface);
  CHECK(out[0] == 2 && out[1] == 3 && out[2] == 4 && out[3] == 4);
  CHECK_OK(cudaMemcpy2DFromArray(out, 8, array, 0, 0, 8, 2, cudaMemcpyDeviceToHost));
  CHECK(out[0] == 4 && out[1] == 2);
  CHECK_OK(cudaDestroyTextureObject(plane));
  CHECK_OK(cudaDestroyTextureObject(line));
  CHECK_OK(cudaDestroySurfaceObject(surface));
  CHECK_OK(cudaFreeArray(array));
}

int main() {
  CUmodule module;
  CHECK_OK(cudaFree(nullptr));
  CHECK_OK(cuModuleLoad(&module, "whole_module.ptx"));
  if (failures == 0)
    for (auto *test : {initialValues, calls, branches, warps, suppliedFunctions, images})
      test(module);
  return failures;
}
