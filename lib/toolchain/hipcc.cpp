#include "toolchain/hipcc.h"

#include "support/subprocess.h"

namespace cu2hip {

llvm::Expected<HipccResult> runHipcc(const Rocm &rocm, llvm::ArrayRef<std::string> arguments,
                                     const HipccOptions &options) {
  std::vector<std::string> command = arguments.vec();
  command.insert(command.begin(), rocm.hipcc());
  llvm::Expected<SubprocessResult> run =
      runSubprocess(command, {.folder = options.folder, .environment = rocm.environment()});
  if (!run)
    return run.takeError();
  return HipccResult{run->status == 0, run->out, run->err};
}

} // namespace cu2hip
