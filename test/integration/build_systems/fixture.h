// A scratch folder in which real build systems run.
#pragma once

#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {

class BuildSystemTest : public testing::Test {
protected:
  /// Runs Bash, and stops at the first failure. `cu2hip` is the program under test, $SOURCE and
  /// $BUILD are its folders, and the ROCm, if there is one, is set up as its user would have it.
  ProcessResult shell(const std::string &script) const;
  /// The same. Its output and errors, if it succeeds.
  std::string outputOf(const std::string &script) const;
  /// The gfx ids that `binary` has code for, with spaces between.
  std::string slicesOf(const std::string &binary) const;

  Sandbox box;
};

MATCHER(succeeds, "") { return arg.status == 0; }

} // namespace cu2hip::test
