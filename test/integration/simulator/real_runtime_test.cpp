// The simulator does what HIP 6.4 does. So the programs in test/programs/runtime/hip_differs, which
// pass as ports, fail when their names alone are changed.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PlainRename : public testing::Test {
protected:
  void SetUp() override { REQUIRE_ROCM_6(); }

  void build(const std::string &name) {
    const std::string folder = sourcePath("test/programs/runtime/");
    ProcessResult renamed = runProgram({rocm6().root + "/bin/hipify-perl", "-quiet-warnings",
                                        folder + "hip_differs/" + name + ".cu"});
    ASSERT_EQ(renamed.status, 0) << renamed;
    sandbox.write("check.h", readFile(folder + "check.h"));
    ProcessResult built = runCu2hip(
        {"build", "--simulate", "--rocm-path", rocm6().root,
         sandbox.write("renamed/main.hip", "#include <hip/hip_runtime.h>\n" + renamed.out), "-o",
         sandbox.path("main"), "--", "-w"});
    ASSERT_EQ(built.status, 0) << built;
  }

  /// What the program says as it fails.
  std::string failure(const std::vector<std::string> &arguments = {}) const {
    std::vector<std::string> command = {sandbox.path("main")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    ProcessResult result = runProgram(command);
    EXPECT_NE(result.status, 0) << result;
    return result.out + result.err;
  }

  Sandbox sandbox;
};

TEST_F(PlainRename, MissesOrCorruptsACopyNode) {
  ASSERT_NO_FATAL_FAILURE(build("copy_nodes"));
  EXPECT_THAT(failure(), AllOf(HasSubstr("fails: targetOf(executable) == 2"),
                               HasSubstr("fails: targetOf(executable) == 4"),
                               HasSubstr("another kind of node")));
}

TEST_F(PlainRename, OverflowsTheStackInAnIndirectCall) {
  ASSERT_NO_FATAL_FAILURE(build("indirect_calls"));
  EXPECT_THAT(failure(), AllOf(HasSubstr("[stack-overflow]"), HasSubstr("bytes, of 1024"),
                               HasSubstr("kernel byPointer")));
}

TEST_F(PlainRename, LosesAtomicsInManagedMemory) {
  ASSERT_NO_FATAL_FAILURE(build("managed_sums"));
  EXPECT_THAT(failure(), AllOf(HasSubstr("[lost-atomic]"), HasSubstr("hipMallocManaged")));
}

TEST_F(PlainRename, FailsOrCrashesInEachCall) {
  ASSERT_NO_FATAL_FAILURE(build("calls"));
  std::string output = failure();
  for (const char *check :
       {"StreamGetFlags(0", "ToSymbol(", "back == 1", "ofBounded ==", "ofLimited <=", "rows[row]",
        "FreeAsync(", "PointerGetAttributes(", "isManaged == 1", "owner == current", "flags & ",
        "Memcpy(cells", "nodes == 1"})
    EXPECT_THAT(output, HasSubstr(check));
  EXPECT_THAT(failure({"event"}), HasSubstr("the event's stream, which is destroyed"));
  EXPECT_THAT(failure({"priority"}), HasSubstr("hipStreamGetPriority crashes"));
  EXPECT_THAT(failure({"range"}), HasSubstr("hipMemGetAddressRange crashes"));
}

} // namespace
} // namespace cu2hip::test
