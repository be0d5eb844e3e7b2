#include "support/rocm.h"

#include "hipcc/hipcc.h"
#include "hipcc/rocm/search.h"
#include "support/files/folders.h"
#include "support/sandbox.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip::test {
namespace {

llvm::Expected<Rocm> findRocm6() {
  llvm::Expected<std::string> folder = cachePath("rocm-6");
  if (!folder)
    return folder.takeError();
  return findRocm(*folder);
}

} // namespace

const Rocm &rocm6() {
  static const Rocm found = llvm::cantFail(findRocm6());
  return found;
}

const Rocm &rocm() {
  static const Rocm found = llvm::cantFail(findRocm());
  return found;
}

testing::AssertionResult hipccCompiles(const std::string &file,
                                       const std::vector<std::string> &flags,
                                       const std::vector<std::string> &targets) {
  Sandbox output;
  std::vector<std::string> arguments = flags;
  for (const std::string &target : targets)
    arguments.push_back("--offload-arch=" + target);
  arguments.insert(arguments.end(), {"-c", "-x", "hip", file, "-o", output.path("out.o")});
  llvm::Expected<HipccResult> result = runHipcc(rocm(), arguments);
  if (!result)
    return testing::AssertionFailure() << llvm::toString(result.takeError());
  return testing::AssertionResult(result->succeeded) << "hipcc on " << file << ":\n"
                                                     << result->diagnostics;
}

std::string whyNoRocm() { return llvm::toString(findRocm().takeError()); }

std::string whyNoRocm6() { return llvm::toString(findRocm6().takeError()); }

bool inCi() { return !llvm::sys::Process::GetEnv("CI").value_or("").empty(); }

} // namespace cu2hip::test
