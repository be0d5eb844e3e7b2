// Leaves no compiler running and no scratch folder behind when the program has to end early.
#pragma once

#include <llvm/Support/InitLLVM.h>

#include <csignal>
#include <optional>

namespace cu2hip {

/// The signals by which a user, a build tool or a closed pipe ends a program.
constexpr int endingSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

/// Comes first in `main`, in place of llvm::InitLLVM. From then on, one of the `endingSignals` ends
/// every process that this one has started, and those that they have started, and removes its
/// scratch folders. The signal then has its usual effect. Running out of memory does the same, with
/// a message and `outOfMemoryStatus`. A signal that the caller ignores, as nohup does, stays so.
class EarlyExit {
public:
  EarlyExit(int &argc, char **&argv, int outOfMemoryStatus);

private:
  std::optional<llvm::InitLLVM> llvmSetup;
};

} // namespace cu2hip
