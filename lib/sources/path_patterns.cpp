#include "sources/path_patterns.h"

#include "support/files/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <fnmatch.h>

namespace cu2hip {
namespace {

std::vector<std::string> namesIn(llvm::StringRef path) {
  std::vector<std::string> names;
  for (llvm::StringRef name : llvm::split(path, '/'))
    if (!name.empty() && name != ".")
      names.push_back(name.str());
  return names;
}

/// For each length, from 0, whether that many of the first `names` match.
std::vector<bool> matchingLengths(llvm::StringRef pattern, llvm::ArrayRef<std::string> names) {
  std::vector<bool> lengths(names.size() + 1, !pattern.rtrim('/').contains('/'));
  lengths[0] = true;
  for (const std::string &part : namesIn(pattern)) {
    std::vector<bool> next(lengths.size());
    next[0] = part == "**" && lengths[0];
    for (size_t i = 1; i < next.size(); ++i)
      next[i] = part == "**"
                    ? lengths[i] || next[i - 1]
                    : lengths[i - 1] && fnmatch(part.c_str(), names[i - 1].c_str(), 0) == 0;
    lengths = std::move(next);
  }
  return lengths;
}

} // namespace

bool PathPatterns::matches(llvm::StringRef path, llvm::StringRef top) const {
  if (patterns.empty() || !isWithin(path, folder))
    return false;
  std::vector<std::string> names = namesIn(path.drop_front(folder.size()));
  size_t exempt = isWithin(top, folder) ? namesIn(top.drop_front(folder.size())).size() : 0;
  return llvm::any_of(patterns, [&](llvm::StringRef pattern) {
    std::vector<bool> lengths = matchingLengths(pattern, names);
    return llvm::is_contained(llvm::drop_begin(lengths, exempt + 1), true);
  });
}

} // namespace cu2hip
