// The Make rules that compilers write for -M and its kin.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

struct DependencyRequest {
  /// Empty for standard output.
  std::string file;
  /// As Make reads them, so already quoted.
  std::vector<std::string> targets;
  bool withSystemHeaders = true;
  /// -MP: an empty rule for each header, so that deleting one does not stop Make.
  bool withEmptyRules = false;
  /// With a space before the colon, on which CMake's FindCUDA relies.
  bool isInNvccLayout = true;
};

std::string quoteForMake(llvm::StringRef path);

/// Where -MD writes when no -MF is given.
std::string dependencyFileFor(llvm::StringRef output);

/// The prerequisites of the first rule in `text`.
std::vector<std::string> readPrerequisites(llvm::StringRef text);

/// The first of `files` is the source.
std::string formatDependencies(const DependencyRequest &request, llvm::ArrayRef<std::string> files);

/// Removes the flags that ask for such a file from a `clang -cc1` command. If there are none, the
/// result has no `file`.
DependencyRequest takeDependencyFlags(std::vector<std::string> &command);
/// The flags that make `clang -cc1` write a rule to `path`, with every file that it reads.
std::vector<std::string> flagsToListEveryFile(const std::string &path);

} // namespace cu2hip
