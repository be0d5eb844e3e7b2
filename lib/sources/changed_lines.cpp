#include "sources/changed_lines.h"

#include "support/error.h"
#include "support/files/paths.h"
#include "support/process/git.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Hunk = ChangedLines::Hunk;

/// From the lines "@@ -1,2 +3,4 @@". Every line of content begins with another character.
std::vector<Hunk> readHunks(llvm::StringRef diff) {
  std::vector<Hunk> hunks;
  for (llvm::StringRef line : llvm::split(diff, '\n')) {
    if (!line.starts_with("@@ "))
      continue;
    llvm::StringRef added = line.split('+').second;
    Hunk hunk = {.count = 1};
    if (!added.consumeInteger(10, hunk.first) &&
        (!added.consume_front(",") || !added.consumeInteger(10, hunk.count)))
      hunks.push_back(hunk);
  }
  return hunks;
}

/// For each path that differs from `base`, the path that it had there, or "" if it is new.
llvm::Expected<std::map<std::string, std::string>> listChanges(const std::string &top,
                                                               const std::string &base) {
  llvm::Expected<std::string> changed =
      runGit(top, {"diff", "--name-status", "-z", "--find-renames", base, "--"});
  if (!changed)
    return changed.takeError();
  std::map<std::string, std::string> changes;
  for (llvm::StringRef rest = *changed; !rest.empty();) {
    auto take = [&] {
      llvm::StringRef field;
      std::tie(field, rest) = rest.split('\0');
      return field.str();
    };
    std::string status = take();
    std::string before = take();
    changes[status.starts_with("R") ? take() : before] = status == "A" ? "" : before;
  }
  llvm::Expected<std::string> untracked =
      runGit(top, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!untracked)
    return untracked.takeError();
  for (llvm::StringRef name : llvm::split(*untracked, '\0'))
    if (!name.empty())
      changes[name.rtrim('/').str()] = "";
  return changes;
}

} // namespace

llvm::Expected<ChangedLines> ChangedLines::since(llvm::StringRef revision,
                                                 const std::string &folder,
                                                 const std::set<std::string> &files) {
  llvm::Expected<std::string> printedTop = runGit(folder, {"rev-parse", "--show-toplevel"});
  if (!printedTop)
    return printedTop.takeError();
  std::string top = resolvedPath(llvm::StringRef(*printedTop).rtrim('\n'));
  llvm::Expected<std::string> printedBase =
      runGit(top, {"merge-base", "--end-of-options", revision.str(), "HEAD"});
  if (!printedBase)
    return makeError("cannot tell where HEAD left '" + revision +
                     "': " + llvm::toString(printedBase.takeError()) +
                     "\n  A shallow clone lacks it; fetch that branch and the history of both.");
  std::string base = llvm::StringRef(*printedBase).trim().str();
  auto changes = listChanges(top, base);
  if (!changes)
    return changes.takeError();

  ChangedLines result;
  for (const auto &[name, before] : *changes) {
    std::string path = joinPath(top, name);
    // The files of a submodule that changed count as new.
    for (auto file = files.lower_bound(path + "/"); file != files.end() && isWithin(*file, path);
         ++file)
      result.hunks[*file] = {{1, UINT_MAX}};
    if (!files.contains(path))
      continue;
    if (before.empty()) {
      result.hunks[path] = {{1, UINT_MAX}};
      continue;
    }
    llvm::Expected<std::string> diff =
        runGit(top, {"diff", "--unified=0", "--inter-hunk-context=0", "--text", "--no-ext-diff",
                     "--no-textconv", "--no-color", "--ignore-all-space", "--find-renames", base,
                     "--", before, name});
    if (!diff)
      return diff.takeError();
    result.hunks[path] = readHunks(*diff);
  }
  return result;
}

bool ChangedLines::contains(const std::string &file, unsigned line) const {
  auto found = hunks.find(file);
  return found != hunks.end() && llvm::any_of(found->second, [&](const Hunk &hunk) {
           return line == 0 || (line >= hunk.first && line - hunk.first < hunk.count);
         });
}

} // namespace cu2hip
