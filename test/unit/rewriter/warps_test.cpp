// Warp functions and the warp size, in both modes.
#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

PortOptions native() { return {.settings = {.warp = WarpMode::Native}}; }

TEST(Warps, FunctionsAndTheUsersOverloadsAreRenamedTogether) {
  EXPECT_THAT(
      portCode("struct P { int a; };\n"
               "__device__ P __shfl(P p, int l) { return {__shfl(p.a, l % warpSize)}; }\n"),
      EndsWith("P cu2hip_shfl(P p, int l) { return {cu2hip_shfl(p.a, l % cu2hip_warpSize)}; }\n"));
}

TEST(Warps, TheUsersOwnWarpSizeStays) {
  const std::string code =
      "struct S { int warpSize; };\n"
      "__device__ int f(S s, int warpSize) { return s.warpSize + warpSize; }\n";
  EXPECT_EQ(portCode(code), code);
}

TEST(HostWarpSize, ReadsOfTheFieldAreWrapped) {
  std::string ported =
      portCode("struct D { cudaDeviceProp all[2]; cudaDeviceProp &at(int); };\n"
               "int f(cudaDeviceProp *p, D d, int n) {\n"
               "  p->warpSize = 32;\n"
               "  if (n) (*p).warpSize;\n"
               "  return (int)p->warpSize + d.all[n].warpSize * (n & d.at(0).warpSize);\n"
               "}\n"
               "#if 0\n"
               "int g(cudaDeviceProp q) { return q.warpSize; }\n"
               "#endif\n");
  EXPECT_THAT(
      ported,
      HasSubstr("  p->warpSize = 32;\n  if (n) cu2hipWarpSize((*p).warpSize);\n"
                "  return (int)cu2hipWarpSize(p->warpSize) + cu2hipWarpSize(d.all[n].warpSize) * "
                "(n & cu2hipWarpSize(d.at(0).warpSize));"));
  EXPECT_THAT(ported, HasSubstr("return cu2hipWarpSize(q.warpSize);"));
}

TEST(HostWarpSize, TheFieldsAddressIsReported) {
  portCode("int *f(cudaDeviceProp &p) { return &p.warpSize; }\n", {"1: warning host-warp-size"});
}

TEST(HostWarpSize, OnlyQueriesThatMayAskForItChange) {
  EXPECT_THAT(portCode("void f(int *v, cudaDeviceAttr a) {\n"
                       "  cudaDeviceGetAttribute(v, cudaDevAttrWarpSize, 0);\n"
                       "  cudaDeviceGetAttribute(v, a, 0);\n"
                       "  cudaDeviceGetAttribute(v, cudaDevAttrMaxBlockDimX, 0);\n"
                       "}\n"),
              EndsWith("  cu2hipDeviceGetAttribute(v, hipDeviceAttributeWarpSize, 0);\n"
                       "  cu2hipDeviceGetAttribute(v, a, 0);\n"
                       "  hipDeviceGetAttribute(v, hipDeviceAttributeMaxBlockDimX, 0);\n}\n"));
}

TEST(NativeWarps, CodeThatFitsAnyWidthDrawsNothing) {
  std::string ported = portCode("int lanes(cudaDeviceProp p) { return p.warpSize; }\n"
                                "__device__ int f(int v, int bits) {\n"
                                "  for (int d = warpSize / 2; d; d /= 2)\n"
                                "    v += __shfl_down_sync(__activemask(), v, d);\n"
                                "  return v + bits / 32 + __shfl_xor(v, 16, 32);\n"
                                "}\n",
                                {}, native());
  EXPECT_THAT(ported, HasSubstr("cu2hip_wave_shfl_down_sync(cu2hip_wave_activemask(), v, d)"));
  EXPECT_THAT(ported, Not(testing::ContainsRegex("cu2hip_?[wW]arpSize")));
}

TEST(NativeWarps, EachAssumptionIsReported) {
  std::vector<std::string> findings;
  for (int line : {1, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    findings.push_back(std::to_string(line) + ": warning warp-width");
  portCode("#define WARP 32\n"
           "__device__ void f(int v, unsigned *out) {\n"
           "  int t = blockIdx.x * blockDim.x + threadIdx.x;\n"
           "  int lane = threadIdx.x & 0x1f;\n"
           "  out[0] = t / WARP;\n"
           "  out[1] = (t + 1) >> 5;\n"
           "  out[2] = __ballot(v);\n"
           "  out[3] = __any_sync(0xffffffff, v);\n"
           "  out[4] = 1u << lane;\n"
           "  for (int d = 16; d; d /= 2) v += __shfl_down(v, d);\n"
           "  out[5] = __shfl(v, 31);\n"
           "  if (t < 32) out[6] = v;\n"
           "}\n",
           findings, native());
}

} // namespace
} // namespace cu2hip::test
