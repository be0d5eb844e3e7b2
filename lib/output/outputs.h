// The one way in which a command writes among the user's files. It replaces only what cu2hip wrote
// and nobody has edited, and never an input, nor anything by way of a link.
#pragma once

#include "output/output_folder.h"

namespace cu2hip {

class Outputs {
public:
  /// With `force`, files that are not cu2hip's, or were edited, are replaced too.
  Outputs(const InputFiles &inputs, bool force) : inputs(inputs), force(force) {}

  /// The changes for `root`, which is absolute and has no links. It gets a record of them.
  OutputFolder &folder(const std::string &root);
  /// A file that the user named, by any path. It is recorded in its folder. If it is right already,
  /// it still gets a new time, so that make takes it as done.
  void addFile(FileChange change);
  /// A change to the user's own files, which the caller has found safe. It is not recorded.
  void addEdit(FileChange change) { edits.push_back(std::move(change)); }

  /// Makes all the changes, or none; the error names each file that is in the way. The result is a
  /// warning for each leftover that stays.
  llvm::Expected<std::vector<std::string>> write();

private:
  llvm::Expected<std::vector<std::string>> writeInto(const std::set<std::string> &newRoots);

  const InputFiles &inputs;
  bool force;
  std::map<std::string, OutputFolder> folders;
  std::vector<FileChange> edits;
  std::vector<std::string> namedFiles;
};

} // namespace cu2hip
