// Runs programs on the same input, and says where their results differ.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <string>

namespace cu2hip {

struct Outcome {
  /// How messages call this run: "wave 32".
  std::string name;
  /// As a shell gives it.
  int status = 0;
  std::string output;
};

/// Gives each program all of our standard input. It is read only while a program runs, so a pipe
/// that is never closed holds nothing up.
class InputReplay {
public:
  /// Standard output is collected; standard error passes through.
  llvm::Expected<Outcome> run(llvm::ArrayRef<std::string> command,
                              llvm::ArrayRef<std::string> environment, std::string name);

private:
  void feed(int pipe);

  std::string seen;
  bool ended = false;
};

/// Lines that say how two outcomes differ; empty if they do not.
std::string describeDifference(const Outcome &first, const Outcome &second);

} // namespace cu2hip
