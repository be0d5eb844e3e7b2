// For the tests of `inspect` and `slim`, which run as a user's would on what hipcc builds.
#pragma once

#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip::test {

class BinaryTest : public testing::Test {
protected:
  using Strings = std::vector<std::string>;

  void SetUp() override { REQUIRE_ROCM(); }

  ProcessResult cu2hip(const Strings &arguments) const {
    return runCu2hip(arguments, {.folder = box.root()});
  }

  /// The output of a command that must succeed.
  std::string run(const Strings &command) const {
    ProcessResult result = runProgram(command, {.folder = box.root()});
    EXPECT_EQ(result.status, 0) << command[0] << ": " << result;
    return result.out;
  }

  std::string outputOf(Strings arguments) const {
    arguments.insert(arguments.begin(), cu2hipProgram());
    return run(arguments);
  }

  static std::string llvmTool(const std::string &name) { return CU2HIP_LLVM_TOOLS "/" + name; }

  /// Compiles `code`, for one chip of each wave size, to NAME.o.
  void compile(const std::string &name, const std::string &code,
               const Strings &options = {}) const {
    box.write(name + ".hip", "#include <hip/hip_runtime.h>\n" + code);
    Strings arguments = {"build", "-c", name + ".hip", "--arch=gfx90a,gfx1100"};
    llvm::append_range(arguments, options);
    outputOf(arguments);
  }

  Sandbox box;
};

} // namespace cu2hip::test
