// Runs another program and waits for it. llvm::sys::ExecuteAndWait can neither change folder nor
// capture output in memory.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace cu2hip {

struct SubprocessOptions {
  /// The working folder; empty keeps ours.
  std::string folder;
  /// NAME=VALUE entries that add to, or replace, our own environment.
  std::vector<std::string> environment;
  /// If false, the program shares our standard input, output and error. If true, it reads nothing.
  bool capture = true;
  /// With `capture`: a descriptor to read from after all, and whether standard error is taken too.
  int input = -1;
  bool captureErrors = true;
};

struct SubprocessResult {
  /// As a shell gives it: the exit status, or 128 plus `signal`.
  int status = 0;
  /// The signal that killed it, or 0.
  int signal = 0;
  std::string out;
  std::string err;
  /// The most memory that it held, in bytes.
  uint64_t peakMemory = 0;
};

/// Runs `command`, with no shell; a name with no slash is looked for on PATH. Only a program that
/// cannot be started gives an error. Threads may call this at once.
llvm::Expected<SubprocessResult> runSubprocess(llvm::ArrayRef<std::string> command,
                                               const SubprocessOptions &options = {});

} // namespace cu2hip
