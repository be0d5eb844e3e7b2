// The host runtime's calls stay plain HIP wherever HIP means the same.
#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char *queries = "void f(int *v, cudaDeviceAttr a, cudaDeviceProp *p) {\n"
                                "  cudaGetDeviceProperties(p, 0);\n"
                                "  cudaDeviceGetAttribute(v, cudaDevAttrWarpSize, 0);\n"
                                "  cudaDeviceGetAttribute(v, a, 0);\n"
                                "  cudaDeviceGetAttribute(v, cudaDevAttrMaxBlockDimX, 0);\n"
                                "}\n";

TEST(Properties, AWarpSizeFromAnotherFileIsConverted) {
  EXPECT_THAT(portCode("int lanes(cudaDeviceProp p) { return p.warpSize; }\n"),
              HasSubstr("return cu2hipWarpSize(p.warpSize);"));
}

TEST(DeviceProperties, OnlyQueriesThatMayDifferChange) {
  EXPECT_THAT(portCode(queries),
              EndsWith("  cu2hipGetDeviceProperties(p, 0);\n"
                       "  cu2hipDeviceGetAttribute(v, hipDeviceAttributeWarpSize, 0);\n"
                       "  cu2hipDeviceGetAttribute(v, a, 0);\n"
                       "  hipDeviceGetAttribute(v, hipDeviceAttributeMaxBlockDimX, 0);\n}\n"));
}

TEST(DeviceProperties, NativeWarpsAreAsWideAsTheWave) {
  EXPECT_THAT(portCode(queries, {}, {.settings = {.warp = WarpMode::Native}}),
              AllOf(HasSubstr("cu2hipGetDevicePropertiesNative(p, 0)"),
                    HasSubstr("cu2hipDeviceGetAttributeNative(v, a, 0)")));
}

TEST(DeviceProperties, AnArmForHipReadsHipsValues) {
  EXPECT_THAT(portCode("struct D { cudaDeviceProp all[2]; cudaDeviceProp &at(int); };\n"
                       "int f(cudaDeviceProp *p, D d, int n) {\n"
                       "  cudaGetDeviceProperties(p, 0);\n"
                       "#ifdef __HIP_PLATFORM_AMD__\n"
                       "  n = p->warpSize;\n"
                       "#endif\n"
                       "  p->minor = 0;\n"
                       "  return (int)p->major + d.all[n].warpSize * (n & d.at(0).minor);\n"
                       "}\n"),
              AllOf(HasSubstr(" hipGetDeviceProperties(p, 0);"), HasSubstr("n = p->warpSize;"),
                    HasSubstr("  p->minor = 0;\n  return (int)cu2hipMajor(p->major) + "
                              "cu2hipWarpSize(d.all[n].warpSize) * "
                              "(n & cu2hipMinor(d.at(0).minor));")));
}

TEST(Hip6Runtime, APortForRocm7NeedsNoneOfItsCures) {
  std::string code = "int f(void *p) { cudaFreeAsync(p, 0); return cudaGetLastError(); }\n";
  EXPECT_THAT(portCode(code),
              AllOf(HasSubstr("last_error.h"), HasSubstr("cu2hipFreeAsync(p, 0); return hipGet")));
  EXPECT_THAT(portCode(code, {}, {.settings = {.rocmVersion{7, 0}}}),
              AllOf(Not(HasSubstr("last_error.h")), HasSubstr(" hipFreeAsync(p, 0)")));
}

TEST(SupportFunctions, ACallThatPlainlyMeansTheSameNeedsNone) {
  EXPECT_THAT(portCode("__device__ int d;\n"
                       "void f(int *p) {\n"
                       "  cudaMemcpyToSymbol(d, p, 4);\n"
                       "  cudaMemcpyFromSymbol(p, d, 4, 0, cudaMemcpyDeviceToHost);\n"
                       "  cudaHostAlloc(&p, 4, cudaHostAllocMapped);\n"
                       "}\n"),
              Not(HasSubstr("cu2hip")));
}

TEST(SupportFunctions, ServeACallWhoseArgumentsAreHidden) {
  EXPECT_THAT(portCode("__device__ int d;\n"
                       "#define SET(...) cudaMemcpyToSymbol(__VA_ARGS__)\n"
                       "void f(int *p) { SET(d, p, 4); }\n"),
              HasSubstr("cu2hipMemcpyToSymbol(__VA_ARGS__)"));
}

TEST(EventStreams, AStreamIsKeptOnlyIfAWaitMayFollow) {
  auto ported = [](const std::string &body) {
    return portCode("void f(cudaStream_t s, cudaEvent_t e) { " + body + " }\n");
  };
  EXPECT_THAT(ported("cudaEventSynchronize(e); cudaStreamDestroy(s);"), Not(HasSubstr("cu2hip")));
  EXPECT_THAT(ported("cudaStreamDestroy(s); cudaEventQuery(e);"), HasSubstr("cu2hipStreamDestroy"));
}

TEST(DefaultStream, TheMacroReachesHostCompilersAlone) {
  std::string code = "#define CUDA_API_PER_THREAD_DEFAULT_STREAM 1\n#include <cuda_runtime.h>\n";
  Ported ported = port({{"host.cpp", code}, {"both.h", code}, {"k.cu", "#include \"both.h\"\n"}});
  EXPECT_THAT(ported.files["host.cpp"],
              StartsWith("#define HIP_API_PER_THREAD_DEFAULT_STREAM 1\n#include <hip/"));
  EXPECT_THAT(ported.files["both.h"],
              StartsWith("#ifndef __HIP__\n#define HIP_API_PER_THREAD_DEFAULT_STREAM 1\n#endif\n"));
}

TEST(CallStack, IsSizedByTheDeepestChainOfCalls) {
  EXPECT_THAT(portCode("__device__ int leaf() { char a[3072]; return a[0]; }\n"
                       "__device__ int large() { char a[2048]; return a[0] + leaf(); }\n"
                       "__device__ int small() { char a[1024]; return a[0]; }\n"
                       "__device__ int (*table[])() = {large, small};\n"
                       "__global__ void k(int i) { char a[1024]; a[0] = table[i](); }"),
              EndsWith("\nCU2HIP_CALL_STACK(10240);\n"));
  EXPECT_THAT(portCode("__device__ int f(int n) { return n ? n * f(n - 1) : 1; }\n"),
              EndsWith("\nCU2HIP_CALL_STACK(4096);\n"));
  EXPECT_THAT(portCode("__global__ void k() { void (*f)() = [] { char a[2048]; }; f(); }\n"),
              EndsWith("\nCU2HIP_CALL_STACK(6144);\n"));
}

TEST(CallStack, IsLeftAloneWhereTheCompilerFollowsEveryCall) {
  EXPECT_THAT(portCode("constexpr int power(int n) { return n ? 2 * power(n - 1) : 1; }\n"
                       "int onHost(int (*f)()) { return f(); }\n"
                       "template <class F> __global__ void k(F f) { char a[9000]; f(power(3)); }\n"
                       "void launch() { k<<<1, 1>>>([] __device__(int) {}); }\n"),
              Not(HasSubstr("cu2hip")));
}

} // namespace
} // namespace cu2hip::test
