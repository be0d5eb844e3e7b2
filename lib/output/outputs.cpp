#include "output/outputs.h"

#include "report/display.h"
#include "support/error.h"
#include "support/files/file_lock.h"
#include "support/files/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// The runs of a parallel build take turns at a folder's record. None waits for ever: its own
/// caller may hold the lock, as under `flock FOLDER`.
std::optional<FileLock> takeTurn(const std::string &root) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (std::optional<FileLock> lock = FileLock::tryTake(root);
        lock || errno != EWOULDBLOCK || DeferredInterrupts::isPending())
      return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return std::nullopt;
}

std::vector<std::string> sentencesOf(const FileProblems &problems) {
  std::string workingFolder = resolvedPath(".");
  std::vector<std::string> sentences;
  for (const auto &[file, problem] : problems)
    sentences.push_back("'" + printable(displayPath(file, workingFolder)) + "' " + problem);
  return sentences;
}

llvm::Error refuse(const FileProblems &problems, llvm::StringRef advice) {
  return makeError("nothing was written, as the output would overwrite:\n  " +
                   llvm::join(sentencesOf(problems), "\n  ") + "\n" + advice);
}

llvm::Error removeAll(llvm::ArrayRef<std::string> places) {
  for (const std::string &place : places)
    if (std::error_code code = fs::remove(place); code && code != std::errc::directory_not_empty)
      return makeError("cannot remove '" + place + "': " + code.message());
  return llvm::Error::success();
}

} // namespace

OutputFolder &Outputs::folder(const std::string &root) {
  return folders.try_emplace(root, OutputFolder{root}).first->second;
}

void Outputs::addFile(FileChange change) {
  change.path = namedFiles.emplace_back(placeOf(change.path));
  folder(path::parent_path(change.path).str()).changes.push_back(std::move(change));
}

llvm::Expected<OutputRemarks> Outputs::write() {
  std::erase_if(folders, [](const auto &entry) {
    return entry.second.changes.empty() && entry.second.origin.empty();
  });
  // A folder must exist to be locked.
  std::vector<FileChange> roots;
  std::set<std::string> newFolders;
  for (const auto &[root, folder] : folders) {
    if (!fs::is_directory(root))
      roots.push_back({FileChange::Type::Folder, root, "", folder.model});
    for (llvm::StringRef at = root; !at.empty() && !fs::exists(at); at = path::parent_path(at))
      newFolders.insert(at.str());
  }
  // They are delivered once the new folders are filled, or gone again.
  DeferredInterrupts interrupts;
  if (llvm::Error error = applyChanges(roots))
    return error;
  llvm::Expected<OutputRemarks> remarks = writeInto(newFolders);
  if (!remarks)
    for (const std::string &folder : llvm::reverse(newFolders))
      rmdir(folder.c_str());
  return remarks;
}

llvm::Expected<OutputRemarks> Outputs::writeInto(const std::set<std::string> &newRoots) {
  OutputPlan plan;
  std::vector<std::optional<FileLock>> locks;
  for (auto &[root, folder] : folders) {
    locks.push_back(takeTurn(root));
    planOutput(std::move(folder), newRoots.contains(root), force, inputs, plan);
  }
  llvm::append_range(plan.changes, std::move(edits));
  std::set<llvm::StringRef> places;
  for (const FileChange &change : plan.changes)
    if (change.type != FileChange::Type::Folder && !places.insert(change.path).second)
      plan.faults.try_emplace(change.path, "is another output of this command");

  if (!plan.faults.empty())
    return refuse(plan.faults, "Choose another place for the output.");
  if (!plan.conflicts.empty() && !force)
    return refuse(plan.conflicts,
                  "Move away what you want to keep, or give --force to replace it.");
  if (llvm::Error error = removeAll(plan.obstacles))
    return error;
  if (llvm::Error error = applyChanges(plan.changes))
    return error;
  // What was below an obstacle is gone, and its place may now be reached through a link.
  std::erase_if(plan.leftovers, [&](const std::string &place) {
    return llvm::any_of(plan.obstacles,
                        [&](const std::string &gone) { return isWithin(place, gone); });
  });
  if (llvm::Error error = removeAll(plan.leftovers))
    return error;
  if (llvm::Error error = applyChanges(plan.records))
    return error;
  for (const std::string &file : namedFiles)
    utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
  return OutputRemarks{sentencesOf(plan.merged), sentencesOf(plan.kept),
                       sentencesOf(plan.unresolved)};
}

} // namespace cu2hip
