// The support headers of the scalar device API. test/programs/device_api checks their values.
#include "mappings/catalog.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Every header, and a use of each builtin whose code differs between targets.
constexpr const char *everyHeader = R"(
#include "cu2hip/address_spaces.h"
#include "cu2hip/atomics.h"
#include "cu2hip/cache_hints.h"
#include "cu2hip/complex.h"
#include "cu2hip/dpx.h"
#include "cu2hip/fp8.h"
#include "cu2hip/intrinsics.h"
#include "cu2hip/rounding.h"
#include "cu2hip/simd.h"
#include "cu2hip/special_math.h"
#ifdef __HIPCC__
__global__ void use(unsigned *u, float4 *v, double *d, __half *h, __hip_bfloat162 *b) {
  __nanosleep(atomicInc_block(u, __dp4a(u[1], u[2], __isGlobal(v))));
  __stcs(v, atomicAdd_block(v + 1, cu2hip_ldcg(v + 2)));
  atomicAdd_block(d, __ddiv_rd(d[1], __cvta_generic_to_shared(u)));
  atomicAdd(h, __half(__nv_fp8_e4m3(v->x)));
  atomicAdd(b, __hfma2(b[1], b[2], b[3]));
}
#endif
int main() {
  const __hip_bfloat16 three = __float2bfloat16(float(__nv_fp8_e5m2(3.1)));
  return cu2hip_half2int_ru(__double2half(2.5)) != __bfloat162int_rz(three);
}
)";

TEST(SupportHeaders, CompileForEveryTargetWithoutWarnings) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  EXPECT_TRUE(hipccCompiles(
      sandbox.write("all.hip", everyHeader),
      {"-I", sourcePath("compat"), "-std=c++14", "-Wall", "-Wextra", "-Werror"},
      {"gfx900",       "gfx906",         "gfx908",          "gfx90a",          "gfx942",
       "gfx950",       "gfx1030",        "gfx1100",         "gfx1101",         "gfx1102",
       "gfx1103",      "gfx1150",        "gfx1151",         "gfx1200",         "gfx1201",
       "gfx9-generic", "gfx9-4-generic", "gfx10-1-generic", "gfx10-3-generic", "gfx11-generic",
       "gfx12-generic"}));
}

TEST(SupportHeaders, WorkWithAHostCompiler) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  ProcessResult result =
      runProgram({"c++", "-std=c++14", "-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__",
                  "-isystem", rocm().root + "/include", "-I", sourcePath("compat"),
                  sandbox.write("all.cpp", everyHeader), "-o", sandbox.path("all")});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_EQ(runProgram({sandbox.path("all")}).status, 0);
}

TEST(SupportHeaders, HaveNoFunctionWhoseValuesAreUntested) {
  std::string programs;
  for (const char *name :
       {"fp8", "halves", "host_atomics", "integers", "math", "memory", "rounding"})
    programs += readFile(sourcePath("test/programs/device_api/" + std::string(name) + ".cu"));
  Catalog catalog = llvm::cantFail(Catalog::load());
  std::vector<std::string> untested;
  for (const char *library : {"complex", "device", "fp16", "fp8", "math"})
    for (const Mapping &mapping : catalog.findTable(library)->mappings) {
      bool isSupplied = !mapping.replacement.include.empty() || mapping.library == "fp8";
      if (mapping.kind == NameKind::Function && isSupplied &&
          !llvm::Regex("[^_[:alnum:]]" + mapping.cuda + "[(),]").match(programs))
        untested.push_back(mapping.cuda);
    }
  // These have no value, and the next test runs them.
  EXPECT_THAT(untested, testing::ElementsAre("__brkpt", "__trap"));
}

TEST(SupportHeaders, StopTheKernelAtATrap) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::string program = sandbox.write("trap.cu", R"(
__global__ void stop(int how) {
  if (how == 2) __trap();
  if (how == 3) __brkpt();
}
int main(int count, char **) {
  stop<<<1, 1>>>(count);
  return cudaDeviceSynchronize() != cudaSuccess;
})");
  EXPECT_EQ(runCu2hip({"run", program}).status, 0);
  for (const ProcessResult &result : {runCu2hip({"run", program, "--args", "a"}),
                                      runCu2hip({"run", program, "--args", "a", "b"})}) {
    EXPECT_NE(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("trap"));
  }
}

TEST(SupportHeaders, GiveRdna3AClockThatDoesNotWrap) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  runCu2hip({"translate", sandbox.write("k.cu", "__global__ void k(long *p) { *p = clock(); }\n"),
             "-o", sandbox.path("out")});
  ProcessResult result =
      runProgram({rocm().compiler, "--offload-arch=gfx1100", "--offload-device-only", "-S", "-I",
                  sandbox.path("out"), sandbox.path("out/k.hip"), "-o", "-"},
                 {.environment = rocm().environment()});
  EXPECT_THAT(result.out, HasSubstr("REALTIME")) << result;
}

TEST(Cases, UnmappedApiPortsAndCompiles) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  ProcessResult result =
      runCu2hip({"build", "-c", "--arch", "gfx90a,gfx1100", "-o", sandbox.path("a.o"),
                 sourcePath("test/integration/cases/unmapped_api.cu")});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(sandbox.read("a.o"), testing::Not(IsEmpty()));
}

} // namespace
} // namespace cu2hip::test
