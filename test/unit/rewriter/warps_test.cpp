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
