// The functions that sit in inner loops take the chip's own instructions.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::test {
namespace {

using llvm::StringRef;

std::string hotFunctions() {
  return sourcePath("test/integration/device_api/inputs/hot_functions.cu");
}

/// Of the kernel's instructions that do work, those that fit `pattern`.
int countIn(StringRef assembly, const std::string &kernel, StringRef pattern = "") {
  llvm::Regex isWork("^\t(v|s|ds|global)_");
  llvm::Regex isIdle("^\ts_(wait|nop|delay|clause)");
  llvm::Regex fits(pattern.empty() ? "." : pattern);
  StringRef code = assembly.split("\n" + kernel + ":").second.split(".Lfunc_end").first;
  EXPECT_FALSE(code.empty()) << kernel;
  return static_cast<int>(llvm::count_if(llvm::split(code, '\n'), [&](StringRef line) {
    return isWork.match(line) && !isIdle.match(line) && fits.match(line);
  }));
}

class InstructionCounts : public testing::TestWithParam<std::string> {};

TEST_P(InstructionCounts, StayWithinTheirLimits) {
  REQUIRE_ROCM();
  Sandbox box;
  ProcessResult result = runCu2hip({"build", "--arch", GetParam(), "-c", hotFunctions(), "-o",
                                    box.path("hot.s"), "--", "-O3", "-S", "--cuda-device-only"});
  ASSERT_EQ(result.status, 0) << result;
  std::string assembly = box.read("hot.s");
  const std::pair<std::string, int> limits[] = {{"dot4", 2},
                                                {"permute_constant", 3},
                                                {"permute", 7},
                                                {"subtract_bytes", 10},
                                                {"shuffle_neighbour", 3},
                                                {"round_to_int", 5},
                                                {"fma_towards_zero", 5},
                                                {"half_max", 8},
                                                {"bf16_fma", 40},
                                                {"to_fp8", GetParam() == "gfx1201" ? 12 : 40}};
  for (const auto &[kernel, limit] : limits)
    EXPECT_LE(countIn(assembly, kernel) - countIn(assembly, "baseline") + 1, limit) << kernel;

  // The rest of it is for warps that are not whole.
  EXPECT_EQ(countIn(assembly, "warp_sum", "dpp|swizzle|permlane"), 5);

  bool isWide = GetParam().starts_with("gfx9");
  EXPECT_EQ(countIn(assembly, "with_wmma", "v_mfma|v_wmma"), isWide ? 8 : 1);
  EXPECT_EQ(countIn(assembly, "with_wmma", "permute|swizzle|dpp|lane"), 0);
  EXPECT_EQ(countIn(assembly, "with_mma", "v_mfma|v_wmma"), isWide ? 4 : 1);
  EXPECT_LE(countIn(assembly, "with_mma", "permute"), 20);
}

TEST(HotFunctions, CompileWithDebugInformation) {
  REQUIRE_ROCM();
  Sandbox box;
  ProcessResult result = runCu2hip(
      {"build", "--arch", "gfx950", "-c", hotFunctions(), "-o", box.path("hot.o"), "--", "-g"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.err, testing::Not(testing::HasSubstr("warning")));
}

INSTANTIATE_TEST_SUITE_P(OnEachFamily, InstructionCounts,
                         testing::Values("gfx90a", "gfx942", "gfx1100", "gfx1201"),
                         [](const auto &target) { return target.param; });

} // namespace
} // namespace cu2hip::test
