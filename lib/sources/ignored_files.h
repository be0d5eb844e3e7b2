// The files that Git is told to leave out of a project, as they are generated or secret.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <set>
#include <string>

namespace cu2hip {

class IgnoredFiles {
public:
  /// Those within `folder`, which need not be in a repository. Without Git, all are ignored.
  explicit IgnoredFiles(const std::string &folder);

  bool contains(llvm::StringRef path) const;

private:
  /// Files and whole folders.
  std::set<std::string, std::less<>> paths;
};

} // namespace cu2hip
