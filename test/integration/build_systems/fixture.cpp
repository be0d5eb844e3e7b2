#include "fixture.h"

#include <llvm/Support/Path.h>

namespace cu2hip::test {

ProcessResult BuildSystemTest::shell(const std::string &script) const {
  std::vector<std::string> environment = {
      "SOURCE=" + sourcePath(""), "BUILD=" CU2HIP_BUILD_DIR,
      "MAKEFLAGS=", "PROGRAMS=" + llvm::sys::path::parent_path(cu2hipProgram()).str()};
  if (whyNoRocm().empty())
    environment.push_back("ROCM_PATH=" + rocm().root);
  return runProgram(
      {"bash", "-eo", "pipefail", "-c",
       "PATH=$PROGRAMS:$PATH; [[ ! -f $ROCM_PATH/env ]] || . \"$ROCM_PATH/env\"\n" + script},
      {box.root(), environment});
}

std::string BuildSystemTest::outputOf(const std::string &script) const {
  ProcessResult result = shell(script);
  EXPECT_THAT(result, succeeds()) << script;
  return result.out + result.err;
}

std::string BuildSystemTest::slicesOf(const std::string &binary) const {
  return outputOf("cu2hip inspect '" + binary +
                  R"(' | grep -oP '^  \Kgfx\w+' | paste -sd' ' | tr -d '\n')");
}

} // namespace cu2hip::test
