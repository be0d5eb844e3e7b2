// NVRTC takes what it does on NVIDIA's GPUs, and its result loads and links in every way.
#include "module.h"

#include <nvrtc.h>

#include <string>

using Texts = std::vector<const char *>;

struct Compiled {
  nvrtcResult status;
  std::string log, text;
  std::vector<std::string> names;
};

Compiled compile(const char *source, Texts options, Texts expressions = {}, Texts headerNames = {},
                 Texts headers = {}) {
  nvrtcProgram program;
  size_t size = 0;
  CHECK_OK(nvrtcCreateProgram(&program, source, "given.cu", headers.size(), headers.data(),
                              headerNames.data()));
  for (const char *expression : expressions)
    CHECK_OK(nvrtcAddNameExpression(program, expression));
  Compiled result = {nvrtcCompileProgram(program, options.size(), options.data())};
  CHECK_OK(nvrtcGetProgramLogSize(program, &size));
  std::vector<char> buffer(size);
  CHECK_OK(nvrtcGetProgramLog(program, buffer.data()));
  result.log = buffer.data();
  if (result.status == NVRTC_SUCCESS) {
    CHECK_OK(nvrtcGetPTXSize(program, &size));
    buffer.resize(size);
    CHECK_OK(nvrtcGetPTX(program, buffer.data()));
    result.text = buffer.data();
    CHECK(result.text.size() + 1 == size);
    const char *name;
    for (const char *expression : expressions)
      if (nvrtcGetLoweredName(program, expression, &name) == NVRTC_SUCCESS)
        result.names.push_back(name);
    CHECK(nvrtcGetLoweredName(program, "other", &name) == NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  }
  CHECK_OK(nvrtcDestroyProgram(&program));
  return result;
}

bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

/// With no standard library, it declares the integer types and `std` itself.
const char *const ownLibrary = R"(
#ifdef __CUDACC_RTC__
typedef unsigned long long uint64_t;
using int64_t = long long;
namespace std { template <class A, class B> struct is_same { enum { value = 7 }; }; }
#else
#include <type_traits>
#endif
#if defined __CUDACC__
#define IS_CUDA
#elif defined __HIPCC__
#define IS_HIP
#endif
#if !defined IS_CUDA || defined IS_HIP
#error The host has chosen options for CUDA.
#endif
#include "../up/lanes.h"
#include <stdio.h>
namespace { __device__ int hidden = 3; }
int total = 5;
static __constant__ int first = 1, second = 2;
struct Owner { void release(void *memory) { cudaFree(memory); } };
struct Scale { int by(int x) const { return x * SCALE; } };
void add(uint64_t *to, int x) { atomicAdd(static_cast<unsigned long long *>(to), x); }
template <class T, int n> __global__ void sum(T *out) {
  add(out, Scale().by(lanes()) + n);
  if (threadIdx.x == 0)
    out[1] = std::is_same<int, int>::value + hidden + total + PRE + __CUDA_ARCH__;
})";

void dialect() {
  std::string type;
  CHECK_OK(nvrtcGetTypeName<unsigned long long>(&type));
  const std::string kernel = "sum<" + type + ", 1>";
  Compiled compiled =
      compile(ownLibrary,
              {"-arch=sm_86", "-D SCALE=2", "-default-device", "--pre-include=pre", "--std=c++14"},
              {kernel.c_str(), "&hidden"}, {"../up/lanes.h", "pre", "stdio.h"},
              {"int lanes() { return warpSize; }",
               "#define PRE 1000\n#undef __host__\n#define __host__\n#include <cuda_fp16.h>",
               "struct FILE;"});
  CUlibrary library;
  CUkernel handle;
  CUfunction function;
  CUmodule module;
  fputs(compiled.log.c_str(), stderr);
  CHECK(compiled.names.size() == 2 && has(compiled.text, ".target sm_86"));
  CHECK(has(compiled.text, (".entry " + compiled.names.at(0)).c_str()));
  CHECK_OK(
      cuLibraryLoadData(&library, compiled.text.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  CHECK_OK(cuLibraryGetKernel(&handle, library, compiled.names.at(0).c_str()));
  CHECK_OK(cuKernelGetFunction(&function, handle));
  CHECK_OK(cuLibraryGetModule(&module, library));
  auto *out = managed<unsigned long long>(2);
  launch(function, 64, out);
  launch(reinterpret_cast<CUfunction>(handle), 64, out);
  CHECK(out[0] == 2 * 64 * 65 && out[1] == 7 + 3 + 5 + 1000 + 860);
  CHECK(valueOf<int>(module, compiled.names.at(1).c_str()) == 3);
  CHECK(valueOf<int>(module, "first") == 1 && valueOf<int>(module, "second") == 2);
  CHECK_OK(cuLibraryUnload(library));
}

void errors() {
  Compiled wrong =
      compile("\n#include <part.h>\n", {}, {}, {"part.h"}, {"\n\n__device__ int x = unknown;"});
  CHECK(wrong.status == NVRTC_ERROR_COMPILATION && has(wrong.log, "part.h(3): error: ") &&
        has(wrong.log, "unknown"));
  CHECK(has(compile("\n#include \"none.h\"\n", {}).log,
            "given.cu(2): catastrophic error: cannot open source file \"none.h\""));
  CHECK(compile("", {"--no-such-option"}).status == NVRTC_ERROR_INVALID_OPTION);
  CHECK(compile("", {"-Xclang", "-load"}).status == NVRTC_ERROR_INVALID_OPTION);
}

/// Links the texts, and gives the error log if that fails.
CUresult link(CUmodule &module, std::string &log, std::vector<std::string> inputs) {
  char buffer[1000];
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {buffer, reinterpret_cast<void *>(sizeof buffer)}, *image;
  size_t size;
  CUlinkState state;
  CHECK_OK(cuLinkCreate(2, options, values, &state));
  for (std::string &input : inputs)
    CHECK_OK(input == "linked.ptx"
                 ? cuLinkAddFile(state, CU_JIT_INPUT_PTX, input.c_str(), 0, nullptr, nullptr)
                 : cuLinkAddData(state, CU_JIT_INPUT_PTX, &input[0], input.size(), "text", 0,
                                 nullptr, nullptr));
  CUresult status = cuLinkComplete(state, &image, &size);
  if (status == CUDA_SUCCESS)
    status = cuModuleLoadData(&module, image);
  log.assign(buffer, reinterpret_cast<size_t>(values[1]));
  CHECK_OK(cuLinkDestroy(state));
  return status;
}

void linking() {
  Compiled other = compile(R"(extern "C" {
    __device__ float halved(float);
    __device__ unsigned offset = 100;
    __device__ float scaled(float x) { return 6 * halved(x); } })",
                           {"-rdc=true"});
  CUmodule module;
  std::string log;
  CHECK_OK(link(module, log, {"linked.ptx", other.text}));
  float *out = managed<float>();
  launch(kernelOf(module, "fill"), 1, out, 2.5F);
  CHECK(*out == 107.5F && log.empty());

  CHECK(link(module, log, {".version 7.0\n.entry k() {\n  wgmma.fence.sync.aligned;\n}"}) ==
        CUDA_ERROR_INVALID_PTX);
  CHECK(has(log, "text(3): error: ") && has(log, "wgmma"));
  CHECK(link(module, log, {other.text + ".entry added() { ret; }\n"}) == CUDA_ERROR_INVALID_IMAGE);
  CHECK(has(log, "added"));
  CHECK(link(module, log, {other.text.substr(0, other.text.size() - 30)}) ==
        CUDA_ERROR_INVALID_IMAGE);
}

int main() {
  CHECK_OK(cudaFree(nullptr));
  dialect();
  errors();
  linking();
  return failures;
}
