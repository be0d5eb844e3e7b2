#include <cstdio>
#include <cuda.h>
#include <fstream>
#include <string>

#define REQUIRE(CONDITION)                                                                         \
  if (!(CONDITION))                                                                                \
  return std::fprintf(stderr, "failed: %s\n", #CONDITION), 1

// Each load of a file has variables of its own.
extern "C" int tryModule(const char *path) {
  std::ifstream file(path);
  std::string image(std::istreambuf_iterator<char>(file), {});
  CUmodule modules[2], none;
  REQUIRE(cuInit(0) == CUDA_SUCCESS);
  REQUIRE(cuModuleLoad(&none, "absent") == CUDA_ERROR_FILE_NOT_FOUND);
  REQUIRE(cuModuleLoadData(&none, "not code") == CUDA_ERROR_INVALID_IMAGE);
  REQUIRE(cuModuleLoad(&modules[0], path) == CUDA_SUCCESS);
  REQUIRE(cuModuleLoadData(&modules[1], image.data()) == CUDA_SUCCESS);

  CUdeviceptr value, variable;
  size_t size;
  REQUIRE(cuMemAlloc(&value, 4) == CUDA_SUCCESS && cuMemsetD32(value, 5, 1) == CUDA_SUCCESS);
  REQUIRE(cuModuleGetGlobal(&variable, &size, modules[1], "factor") == CUDA_SUCCESS && size == 4);
  REQUIRE(cuMemsetD32(variable, 3, 1) == CUDA_SUCCESS);
  int result;
  for (CUmodule module : modules) {
    CUfunction kernel;
    void *arguments[] = {&value};
    REQUIRE(cuModuleGetFunction(&kernel, module, "thrice") == CUDA_ERROR_NOT_FOUND);
    REQUIRE(cuModuleGetFunction(&kernel, module, "twice") == CUDA_SUCCESS);
    REQUIRE(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0) == CUDA_SUCCESS);
    REQUIRE(cuModuleGetGlobal(&variable, &size, module, "calls") == CUDA_SUCCESS);
    REQUIRE(cuMemcpyDtoH(&result, variable, 4) == CUDA_SUCCESS && result == 11);
    REQUIRE(cuModuleUnload(module) == CUDA_SUCCESS);
  }
  REQUIRE(cuMemcpyDtoH(&result, value, 4) == CUDA_SUCCESS && result == 30);
  return cuMemFree(value) != CUDA_SUCCESS;
}
