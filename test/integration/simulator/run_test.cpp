#include "simulator/comparison.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"
#include "targets/local_gpus.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

class Run : public testing::Test {
protected:
  void SetUp() override { REQUIRE_ROCM(); }

  ProcessResult cu2hip(const std::string &source, std::vector<std::string> arguments,
                       const std::string &input = "") {
    sandbox.write("a.hip", "#include <hip/hip_runtime.h>\n" + source);
    arguments.insert(arguments.begin() + 1, "a.hip");
    return runCu2hip(arguments, {.folder = sandbox.root(), .input = input});
  }

  Sandbox sandbox;
};

// Not among the programs of `selftest`, as some GPUs have no texture references.
TEST_F(Run, TextureReferencesThatArePrivateToTheirFilesAreRead) {
  for (const char *mode : {"-rdc=false", "-rdc=true"}) {
    ProcessResult result =
        runCu2hip({"run", "main.cu", "other.cu", "--", mode},
                  {.folder = sourcePath("test/integration/simulator/inputs/private_textures")});
    EXPECT_EQ(result.status, 0) << result;
  }
}

TEST_F(Run, PassesArgumentsStreamsAndStatusThroughAtBothSizes) {
  ProcessResult result =
      cu2hip(R"(
    __global__ void show(int n) {
      printf("%u:", threadIdx.x);
      printf("[%-4d|%5.2f|%s|%lld|%c|%#x|%*d|%%]", -n, 1.5f, "text", 1LL << 40, 'c', 255, 3, n);
    }
    int main(int argc, char **argv) {
      int n = 0;
      fprintf(stderr, "%s %d;", argv[2], scanf("%d", &n));
      show<<<1, 2>>>(n);
      return hipDeviceSynchronize() + STATUS;
    })",
             {"run", "--wave", "both", "--", "-DSTATUS=42", "--args", "a", "--"}, "7\n");
  std::string line = "[-7  | 1.50|text|1099511627776|c|0xff|  7|%]";
  EXPECT_EQ(result.status, 42) << result;
  EXPECT_EQ(result.out, "0:1:" + line + line);
  EXPECT_EQ(result.err, "-- 1;-- 1;");
}

TEST_F(Run, SeesThatANaivePortOfWarpCodeFailsAtWave64) {
  ProcessResult result = cu2hip(R"(
    __global__ void totals(int *out) {
      int v = threadIdx.x;
      for (int step = 16; step; step /= 2) v += __shfl_down(v, step);
      out[threadIdx.x] = __shfl(v, 0);
    }
    int main() {
      int *p;
      if (hipMallocManaged(&p, 64 * sizeof *p) != hipSuccess) return 2;
      totals<<<1, 64>>>(p);
      if (hipDeviceSynchronize() != hipSuccess) return 2;
      printf("%d\n%d\n", p[5], p[40]);
      return p[5] != 496 || p[40] != 1520;
    })",
                                {"run", "--wave", "both"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("the exit status is 0 at wave 32, and 1 at wave 64\n"
                                    "the output first differs at line 2:\n"
                                    "  wave 32: 1520\n"
                                    "  wave 64: 496\n"));
}

TEST_F(Run, TheSeedAloneDecidesTheOrderOfWavesAndBlocks) {
  ProcessResult seeded = cu2hip(R"(
    __global__ void show() {
      if (threadIdx.x % 64 == 0) printf("%c", 'A' + blockIdx.x * 4 + threadIdx.x / 64);
    }
    int main() { show<<<6, 256>>>(); return hipDeviceSynchronize(); })",
                                {"run", "--seed", "5"});
  ProcessResult built =
      runCu2hip({"build", "--simulate", "a.hip", "-o", "app"}, {.folder = sandbox.root()});
  ASSERT_EQ(built.status, 0) << built;
  auto orderWith = [&](const std::string &setting) {
    return runProgram({sandbox.path("app")}, {.environment = {setting}}).out;
  };
  std::string ascending = "ABCDEFGHIJKLMNOPQRSTUVWX";
  EXPECT_EQ(orderWith("CU2HIP_CORES=8"), ascending);
  EXPECT_EQ(orderWith("CU2HIP_SEED=5"), seeded.out);
  EXPECT_NE(orderWith("CU2HIP_SEED=6"), seeded.out);
  EXPECT_NE(seeded.out, ascending);
  EXPECT_TRUE(std::ranges::is_permutation(seeded.out, ascending)) << seeded;
}

TEST_F(Run, NoChecksLetsAnOverrunPass) {
  ProcessResult result = cu2hip(R"(
    __global__ void overrun(int *p) { p[1] = 1; }
    int main() {
      int *p;
      if (hipMalloc(&p, 4) == hipSuccess) overrun<<<1, 1>>>(p);
      return hipDeviceSynchronize();
    })",
                                {"run", "--no-checks"});
  EXPECT_EQ(result.status, 0) << result;
}

TEST_F(Run, WarnsOnceOfEachSignedOverflowInHostCode) {
  std::string source = R"(int main(int argc, char **) {
      int sum = 0;
      for (int i = 65535; i < 65539; ++i) sum ^= i * i;
      printf("%d %d", sum, 2147483647 + argc);
    })";
  ProcessResult result = cu2hip(source, {"run"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_EQ(result.out, "-524284 -2147483648");
  EXPECT_THAT(
      result.err,
      testing::MatchesRegex("a.hip:4:52: warning: signed overflow in a product in host code "
                            ".host-overflow.\n(  [^\n]*\n)*"
                            "a.hip:5:39: warning: signed overflow in a sum[^\n]*\n(  [^\n]*\n)*"));

  ProcessResult defined = cu2hip(source, {"run", "--", "-fwrapv"});
  EXPECT_EQ(defined.out, result.out);
  EXPECT_EQ(defined.err, "");
}

TEST_F(Run, FollowsTheFloatingPointModes) {
  ProcessResult result =
      cu2hip(R"(
    __global__ void show(float one, float small, double tiny) {
      printf("%a %a %a %a %a", __fadd_ru(one, small), __fsub_rz(one, small), one + small,
             small * small, tiny * one);
    }
    int main() { show<<<1, 1>>>(1, 0x1p-70f, 0x1p-1074); return hipDeviceSynchronize(); })",
             {"run", "--", "-fgpu-flush-denormals-to-zero", "-DOCML_BASIC_ROUNDED_OPERATIONS"});
  EXPECT_EQ(result.out, "0x1.000002p+0 0x1.fffffep-1 0x1p+0 0x0p+0 0x0.0000000000001p-1022")
      << result;
}

TEST_F(Run, ModelsTheChosenChip) {
  // gfx942 converts to fp8 in hardware, in the FNUZ encoding; gfx1200 in OCP's.
  std::string source = R"(
    __global__ void show(float x) {
      int packed = __builtin_amdgcn_cvt_pk_fp8_f32(x, -x, 0, false);
      __syncthreads();
      printf("%x %g %d", packed, __builtin_amdgcn_cvt_f32_fp8(packed, 1), int(warpSize));
    }
    int main() {
      hipDeviceProp_t device;
      if (hipGetDeviceProperties(&device, 0) == hipSuccess) printf("%s ", device.gcnArchName);
      show<<<1, 1>>>(0.3f);
      return hipDeviceSynchronize();
    })";
  EXPECT_EQ(cu2hip(source, {"run", "--arch", "gfx942"}).out, "gfx942 b232 -0.3125 64");
  EXPECT_EQ(cu2hip(source, {"run", "--arch", "gfx1200"}).out, "gfx1200 aa2a -0.3125 32");
}

TEST_F(Run, RefusesWhatTheGpusCodeGeneratorOrLinkerWould) {
  ProcessResult tooLarge = cu2hip(R"(
    __global__ void k() { __shared__ volatile char cells[70000]; cells[threadIdx.x] = 1; }
    int main() {})",
                                  {"run"});
  EXPECT_EQ(tooLarge.status, 1);
  EXPECT_THAT(tooLarge.err, HasSubstr("local memory (70000) exceeds limit"));

  ProcessResult undefined =
      cu2hip("__device__ void f(int); __global__ void k() { f(1); } int main() {}", {"run"});
  EXPECT_EQ(undefined.status, 1);
  EXPECT_THAT(undefined.err, HasSubstr("device code uses 'f(int)', which is not defined"));
}

TEST_F(Run, NamesWrongUsage) {
  auto expectRefusal = [&](const std::vector<std::string> &arguments, const std::string &message) {
    ProcessResult result = cu2hip("int main() {}", arguments);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(message));
  };
  expectRefusal({"run", "--wave", "16"}, "--wave can be 32, 64 or both");
  expectRefusal({"run", "--wave", "32", "--arch", "gfx90a"}, "gfx90a has waves of 64 lanes");
  expectRefusal({"run", "--arch", "gfx11-generic"}, "needs one chip");
  expectRefusal({"run", "--arch", "gfx90a,gfx942"}, "needs one chip");
  expectRefusal({"run", "missing.hip"}, "cannot read 'missing.hip'");
  expectRefusal({"run", "--device", "--seed", "3"}, "not for --device");
  expectRefusal({"build", "--wave", "32"}, "--simulate");
  if (localGpus().empty())
    expectRefusal({"run", "--device"}, "no AMD GPU");
}

TEST(Comparison, SaysWhenOneOutputIsThePrefixOfTheOther) {
  EXPECT_EQ(describeDifference({"a", 0, "x\n"}, {"b", 0, "x\n"}), "");
  EXPECT_EQ(describeDifference({"a", 0, "x\n"}, {"b", 0, "x\ny\n"}),
            "the output first differs at line 2:\n  a: (no more output)\n  b: y\n");
}

} // namespace
} // namespace cu2hip::test
