#include "support/process.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string explain(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "explain");
  ProcessResult result = runCu2hip(arguments);
  EXPECT_EQ(result.status, 0) << result;
  return result.out;
}

TEST(Explain, ShowsANameAndItsCallForms) {
  EXPECT_EQ(explain({"cudaEventCreate"}), "cudaEventCreate (function, CUDA runtime API)\n"
                                          "  Becomes  hipEventCreate\n"
                                          "  ROCm     5.0 and later\n"
                                          "  With 2 arguments:\n"
                                          "    Becomes  hipEventCreateWithFlags($1, $2)\n"
                                          "    ROCm     5.0 and later\n");
}

TEST(Explain, GivesAWayForwardForAGap) {
  EXPECT_THAT(explain({"cudaGreenCtxCreate"}),
              AllOf(HasSubstr("No equal "), HasSubstr("hipExtStreamCreateWithCUMask")));
  EXPECT_THAT(explain({"cudaConditionalNodeParams::size"}), HasSubstr("no conditional nodes"));
}

TEST(Explain, FindsAFieldInEverySpelling) {
  for (const char *query : {"cudaDeviceProp::major", "cudaDeviceProp.major", "major"})
    EXPECT_THAT(explain({query}), HasSubstr("cudaDeviceProp::major (field")) << query;
  EXPECT_THAT(explain({"cudaResourceDesc.res.array.array"}), HasSubstr("Becomes  array"));
  EXPECT_THAT(explain({"cudaLaunchConfig_t.gridDim"}), HasSubstr("Becomes  gridDim"));
  EXPECT_THAT(explain({"syncPolicy"}), HasSubstr("7.1 and later"));
}

TEST(Explain, FindsHeaders) {
  EXPECT_THAT(explain({"<cuda_runtime.h>"}), HasSubstr("Becomes  hip/hip_runtime.h"));
  EXPECT_THAT(explain({"crt/func_macro.h"}), HasSubstr("crt/* (header"));
}

TEST(Explain, LooksUpAHipNameInReverse) {
  EXPECT_THAT(explain({"hipEventCreateWithFlags"}),
              AllOf(HasSubstr("  cudaEventCreate ("), HasSubstr("  cudaEventCreateWithFlags (")));
}

TEST(Explain, SuggestsANameAndStillExplainsTheOthers) {
  ProcessResult result = runCu2hip({"explain", "cudaMaloc", "cudaFree"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("'cudaMaloc'; did you mean 'cudaMalloc'?"));
  EXPECT_THAT(result.out, HasSubstr("hipFree"));
}

TEST(Explain, ListsAndExplainsRules) {
  EXPECT_THAT(explain({"--list-rules"}), HasSubstr("call-shape  "));
  EXPECT_THAT(explain({"[call-shape]"}),
              AllOf(HasSubstr("call-shape: "), HasSubstr("__VA_ARGS__")));
  EXPECT_THAT(runCu2hip({"explain", "call-shap"}).err, HasSubstr("did you mean 'call-shape'?"));
}

TEST(Explain, UsesTheUsersRules) {
  Sandbox sandbox;
  std::string good = sandbox.write("a.yaml", "format: 1\nlibrary: x\nfunctions: {cudaFree: drop}");
  EXPECT_THAT(explain({"--rules", good, "cudaFree"}),
              AllOf(HasSubstr("Becomes  drop"), Not(HasSubstr("hipFree"))));

  ProcessResult result = runCu2hip({"explain", "--rules", sandbox.write("b.yaml", "a: b"), "x"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("b.yaml:1:1: "));
}

} // namespace
} // namespace cu2hip::test
