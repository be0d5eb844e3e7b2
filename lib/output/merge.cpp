#include "output/merge.h"

#include "support/error.h"
#include "support/files/folders.h"
#include "support/process/subprocess.h"

namespace cu2hip {

/// Git labels each side with its file's name.
constexpr llvm::StringLiteral editedName = "your edits";

llvm::Expected<std::string> mergeEdits(llvm::StringRef base, llvm::StringRef edited,
                                       llvm::StringRef updated) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  std::vector<std::string> command = {"git", "merge-file", "--stdout"};
  for (auto [name, text] : {std::pair{editedName, edited},
                            {"the earlier translation", base},
                            {"the new translation", updated}}) {
    if (llvm::Error error = scratch->write(name, text).takeError())
      return error;
    command.push_back(name.str());
  }
  llvm::Expected<SubprocessResult> merged = runSubprocess(command, {.folder = scratch->root()});
  if (!merged)
    return merged.takeError();
  // Up to there, the status counts the conflicts.
  constexpr int mostConflicts = 127;
  if (merged->status > mostConflicts || (merged->status != 0 && !hasMergeConflicts(merged->out)))
    return makeError(llvm::StringRef(merged->err).trim());
  return std::move(merged->out);
}

bool hasMergeConflicts(llvm::StringRef text) {
  return text.contains(("<<<<<<< " + editedName).str());
}

} // namespace cu2hip
