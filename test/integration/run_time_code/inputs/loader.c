/* Loads the module that it is given, runs its kernel `answer`, and prints the result or the error.
 * A .cu file goes through NVRTC, whose text is also written to kept.ptx. */
#include <cuda.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char text[1 << 20], messages[4096];

static void check(CUresult status) {
  const char *name;
  if (status == CUDA_SUCCESS)
    return;
  printf("%s\n%s", cuGetErrorName(status, &name) == CUDA_SUCCESS ? name : "?", messages);
  exit(1);
}

static void checkNvrtc(nvrtcResult status, nvrtcProgram *program) {
  if (status == NVRTC_SUCCESS)
    return;
  nvrtcGetProgramLog(*program, messages);
  printf("%s\n%s", nvrtcGetErrorString(status), messages);
  exit(1);
}

static void compile(const char *name) {
  nvrtcProgram program;
  FILE *kept = fopen("kept.ptx", "w");
  checkNvrtc(nvrtcCreateProgram(&program, text, name, 0, NULL, NULL), &program);
  checkNvrtc(nvrtcCompileProgram(program, 0, NULL), &program);
  checkNvrtc(nvrtcGetPTX(program, text), &program);
  nvrtcDestroyProgram(&program);
  fputs(text, kept);
  fclose(kept);
}

int main(int count, char **words) {
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  CUcontext context;
  CUmodule module;
  CUfunction kernel;
  CUdeviceptr out;
  void *values[] = {messages, (void *)sizeof messages}, *arguments[] = {&out};
  int result;
  FILE *file = fopen(words[count - 1], "rb");
  text[fread(text, 1, sizeof text - 1, file)] = '\0';
  if (strcmp(strrchr(words[count - 1], '.'), ".cu") == 0)
    compile(words[count - 1]);
  check(cuInit(0));
  check(cuCtxCreate(&context, 0, 0));
  check(cuModuleLoadDataEx(&module, text, 2, options, values));
  check(cuModuleGetFunction(&kernel, module, "answer"));
  check(cuMemAlloc(&out, sizeof result));
  check(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
  check(cuMemcpyDtoH(&result, out, sizeof result));
  check(cuMemFree(out));
  printf("%d\n", result);
  return 0;
}
