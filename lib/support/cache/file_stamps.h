// Tells from a file's status, without reading it, whether it has changed.
#pragma once

#include <llvm/ADT/StringMap.h>

#include <chrono>
#include <mutex>
#include <string>

namespace cu2hip {

/// Identifies the state of files, and remembers each answer: the jobs of one build ask about the
/// same few hundred headers. Threads may share it.
class FileStamps {
public:
  /// Changes whenever the file is written, replaced, created or removed.
  static std::string read(const std::string &path);
  std::string get(const std::string &path);
  /// By the size and time of the program and of its shared libraries, where most of a Clang may be.
  std::string ofProgram(const std::string &path);
  /// The same for the program that is running.
  static std::string ofThisProgram();
  /// Forgets the answers of `get`.
  void forget();

private:
  std::mutex mutex;
  llvm::StringMap<std::string> known;
  llvm::StringMap<std::string> programs;
};

/// Whether the file may have been written, replaced or created at `start` or later.
bool changedSince(const std::string &path, std::chrono::system_clock::time_point start);

} // namespace cu2hip
