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
};

std::string quoteForMake(llvm::StringRef path);

/// The prerequisites of the first rule in `text`.
std::vector<std::string> readPrerequisites(llvm::StringRef text);

/// In nvcc's layout, on which CMake's FindCUDA relies. The first of `files` is the source.
std::string formatDependencies(const DependencyRequest &request, llvm::ArrayRef<std::string> files);

} // namespace cu2hip
