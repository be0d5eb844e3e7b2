// Merges what the compilers for many targets said, so that each message appears once.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cu2hip {

struct JobMessages {
  /// As in DriverJob.
  std::string target;
  std::string text;
  bool failed = false;
};

/// Messages keep their order, their source lines and their notes. An added note names the targets
/// that an error holds for, and those of a warning that does not hold for all. Give every job that
/// ran, the silent ones too.
std::string mergeDiagnostics(llvm::ArrayRef<JobMessages> jobs);

struct CompilerError {
  struct Place {
    /// As the compiler spells it.
    std::string file;
    unsigned line = 0;
    unsigned column = 0;
  };

  std::string message;
  /// Its own, if it has one; then those of its notes; then the includes that led there, innermost
  /// first.
  std::vector<Place> places;
};

/// Without those that only say that a job failed.
std::vector<CompilerError> errorsIn(llvm::StringRef messages);

/// The line of the first error in a compiler's `messages`, or "".
std::string firstErrorIn(llvm::StringRef messages);

/// "FILE:LINE:COLUMN: TEXT", if the first error in a compiler's `messages` is an #error in a header
/// under `folder`. That is how a library refuses a target.
std::optional<std::string> refusalIn(llvm::StringRef messages, llvm::StringRef folder);

} // namespace cu2hip
