#include "harness.h"

#include "rewriter/model/support_headers.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string portFile(const std::string &name, const std::string &text) {
  Ported ported = port({{name, text}});
  EXPECT_THAT(ported.findings, IsEmpty());
  return ported.files[name];
}

TEST(Includes, AreMappedAndNeverDoubled) {
  EXPECT_EQ(
      portFile("a.cu", "#include <stdio.h>\n#include <cuda_runtime.h>\n"
                       "#include \"device_launch_parameters.h\" // for the editor\n"
                       "#  include <cuda_runtime.h>\n#include <stdio.h>\n"),
      "#include <stdio.h>\n#include <hip/hip_runtime.h>\n// for the editor\n#include <stdio.h>\n");
}

TEST(Includes, AKernelThatACxxFileIncludesGetsTheRuntime) {
  std::string kernel = "__global__ void fill(int *p) { p[threadIdx.x] = 1; }\n";
  std::string guarded = "#ifdef __CUDACC__\n" + kernel + "#endif\n";
  EXPECT_THAT(port({{"a.cpp", "#include \"k.h\"\n"}, {"k.h", kernel}}).files["k.h"],
              HasSubstr("#include <hip/hip_runtime.h>"));
  EXPECT_THAT(port({{"a.cpp", "#include \"k.h\"\n"}, {"k.h", guarded}}).files["k.h"],
              testing::Not(HasSubstr("#include")));
}

TEST(Includes, AnOwnCopyOfACudaHeaderIsReportedIfItMeetsHips) {
  std::string constants = "#ifndef REAL\ntypedef enum { CUDA_SUCCESS = 0 } CUresult;\n";
  std::string unit = "#include \"copy.h\"\n";
  EXPECT_THAT(port({{"a.c", unit}, {"copy.h", constants + "#endif\n"}}).findings,
              testing::IsEmpty());
  std::string needsSupport = "typedef struct { int x; } CUDA_MEMCPY3D_PEER;\n#endif\n";
  EXPECT_THAT(port({{"a.c", unit}, {"copy.h", constants + needsSupport}}).findings,
              testing::ElementsAre("copy.h:2: error copied-header"));
}

TEST(Includes, EachArmKeepsItsOwn) {
  EXPECT_EQ(
      portFile("a.cpp",
               "#ifdef A\n#include <cuda_runtime.h>\n#else\n#include <cuda_runtime.h>\n#endif\n"),
      "#ifdef A\n#include <hip/hip_runtime.h>\n#else\n#include <hip/hip_runtime.h>\n#endif\n");
}

TEST(Includes, TheImplicitRuntimeGoesBelowTheLicenceAndAboveADocComment) {
  EXPECT_EQ(
      portFile("a.cu", "/* Licence.\n\n Text. */\n\n// Does nothing.\n__global__ void k() {}\n"),
      "/* Licence.\n\n Text. */\n\n#include <hip/hip_runtime.h>\n\n// Does nothing.\n"
      "__global__ void k() {}\n");
}

TEST(Includes, NewLinesKeepTheByteOrderMarkAndLineEnds) {
  EXPECT_EQ(portFile("a.cu", "\xEF\xBB\xBF#define N 1\r\nint x;"),
            "\xEF\xBB\xBF#include <hip/hip_runtime.h>\r\n#define N 1\r\nint x;");
}

TEST(Includes, TheRuntimeMovesAboveAHeaderThatNeedsIt) {
  Ported ported = port({{"a.cu", "#include \"k.cuh\"\n#include <cuda_runtime.h>\n"},
                        {"b.cu", "#include \"plain.h\"\n#include <cuda_runtime.h>\n"},
                        {"c.cu", "#include \"gpu.h\"\n#include \"k.cuh\"\n"},
                        {"k.cuh", "__global__ void k() {}\n"},
                        {"gpu.h", "#include <cuda_runtime.h>\n"},
                        {"plain.h", "int f();\n"}});
  EXPECT_EQ(ported.files["a.cu"], "#include <hip/hip_runtime.h>\n#include \"k.cuh\"\n");
  EXPECT_EQ(ported.files["b.cu"], "#include \"plain.h\"\n#include <hip/hip_runtime.h>\n");
  EXPECT_EQ(ported.files["c.cu"], "#include \"gpu.h\"\n#include \"k.cuh\"\n");
  EXPECT_EQ(ported.files["k.cuh"], "__global__ void k() {}\n");
}

TEST(Includes, ALoneHeaderOfKernelsGetsTheRuntimeInsideItsGuard) {
  EXPECT_EQ(
      portFile("k.cuh", "#ifndef K\n#define K\n\n__global__ void k() {}\n#endif\n"),
      "#ifndef K\n#define K\n\n#include <hip/hip_runtime.h>\n\n__global__ void k() {}\n#endif\n");
}

TEST(Includes, CFilesAndTheirHeadersGetTheCHeader) {
  Ported ported = port({{"a.c", "#include \"gpu.h\"\nint f(void *new) { return cudaFree(new); }\n"},
                        {"gpu.h", "#include <cuda_runtime.h>\n"}});
  EXPECT_EQ(ported.files["gpu.h"], "#include <hip/hip_runtime_api.h>\n");
  EXPECT_THAT(ported.files["a.c"], HasSubstr("hipFree(new)"));
  EXPECT_THAT(ported.findings, IsEmpty());
}

TEST(Includes, TheProjectsOwnHeaderWithACudaNameStays) {
  std::string text = "#include \"cuda.h\"\n#ifdef X\n#include \"math_constants.h\"\n#endif\n";
  EXPECT_EQ(port({{"a.cpp", text}, {"cuda.h", ""}, {"math_constants.h", ""}}).files["a.cpp"], text);
}

TEST(Includes, FollowRenamedFiles) {
  Ported ported = port({{"a.cu", "#include <cuda_runtime.h>\n#include \"sub/b.cu\"\n"
                                 "#ifdef X\n#include \"sub/b.cu\"\n#endif\n"},
                        {"sub/b.cu", "int b;\n"}},
                       {.renames = true});
  EXPECT_EQ(ported.files["a.hip"], "#include <hip/hip_runtime.h>\n#include \"sub/b.hip\"\n"
                                   "#ifdef X\n#include \"sub/b.hip\"\n#endif\n");
}

TEST(Includes, ThoseThatCannotBePortedAreReported) {
  portCode("#include <cuda_vdpau_interop.h>\n#define H <cuda.h>\n#include H\n",
           {"1: error unmapped-api", "3: error computed-include"});
}

TEST(Includes, HasIncludeAsksForTheHipHeader) {
  EXPECT_EQ(portFile("a.cpp", "#if __has_include(<cuda_runtime.h>)\n#endif\n"),
            "#if __has_include(<hip/hip_runtime.h>)\n#endif\n");
}

TEST(Includes, AFragmentLeavesItsIncludesToItsIncluder) {
  Ported ported =
      port({{"a.cu", "#include <cuda_runtime.h>\nnamespace n {\n#include \"v.inl\"\n}\n"},
            {"v.inl", "int v = CUDART_VERSION;\n"}});
  EXPECT_EQ(ported.files["v.inl"], "int v = CU2HIP_CUDA_VERSION;\n");
  EXPECT_THAT(ported.files["a.cu"], HasSubstr("#include \"cu2hip/version.h\"\nnamespace n"));
}

TEST(Includes, LinesRememberWhereTheyCameFrom) {
  Ported ported =
      port({{"a.cu", "// c\nint a = cudaSuccess;\n#include <cuda_runtime.h>\nint b;\n"}});
  EXPECT_THAT(ported.details[0].originalLines, ElementsAre(1, 2, 2, 2, 4));
}

TEST(Guards, PresenceIsPlainHipAndValuesComeFromTheSupportHeader) {
  EXPECT_EQ(portCode("#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600\n#endif\n"
                     "#ifdef __CUDACC__\n#endif\n#ifdef __DRIVER_TYPES_H__\n#endif\n"),
            "#include \"cu2hip/version.h\"\n"
            "#if defined(__HIP_DEVICE_COMPILE__) && CU2HIP_CUDA_ARCH >= 600\n#endif\n"
            "#ifdef __HIPCC__\n#endif\n#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H\n#endif\n");
}

TEST(Guards, CodeWithAHipArmKeepsIt) {
  std::string code = "#ifdef __CUDACC__\nint a = cudaGraphicsVDPAURegisterVideoSurface();\n"
                     "#elif defined(__HIPCC__)\n#define cudaFree hipFree\n#endif\n"
                     "#ifdef USE_ROCM\n#define cudaMalloc hipMalloc\n#endif\n";
  EXPECT_EQ(portCode(code), code);
}

TEST(Guards, ArmsThatTheAssumptionsSwitchOffAreRewrittenButNotReported) {
  std::string code =
      "#define HOPPER 900\n#if __CUDA_ARCH__ >= HOPPER\n#define HAS_CLUSTERS\n#endif\n"
      "#ifdef HAS_CLUSTERS\n__cluster_dims__(2) cudaError_t k();\n#endif\n";
  EXPECT_THAT(portCode(code), HasSubstr("hipError_t k()"));
  portCode(code, {"6: error unmapped-api"}, {.settings = {.computeCapability{9, 0}}});
}

TEST(Guards, TheSupportHeaderCarriesTheAssumptions) {
  std::string header =
      supportFiles({"cu2hip/version.h"}, {.computeCapability{8, 6}, .cudaVersion{11, 8}})
          .at("cu2hip/version.h");
  EXPECT_THAT(header, HasSubstr("#define CU2HIP_COMPUTE_CAPABILITY 860\n"));
  EXPECT_THAT(header, HasSubstr("#define CU2HIP_ASSUMED_CUDA_VERSION 11080\n"));
}

} // namespace
} // namespace cu2hip::test
