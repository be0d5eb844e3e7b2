// Asks Git which lines of the working tree are new on this branch.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace cu2hip {

class ChangedLines {
public:
  /// Compares the working tree around `folder` with the commit at which HEAD left `revision`. Only
  /// `files` can then be asked about.
  static llvm::Expected<ChangedLines> since(llvm::StringRef revision, const std::string &folder,
                                            const std::set<std::string> &files);

  /// Line 0 asks about the whole file. A change of white space alone does not count.
  bool contains(const std::string &file, unsigned line) const;

  struct Hunk {
    unsigned first = 0;
    unsigned count = 0;
  };

private:
  std::map<std::string, std::vector<Hunk>> hunks;
};

} // namespace cu2hip
