// The one way in which a command writes among the user's files. It replaces only what cu2hip wrote
// and nobody has edited, and never an input, nor anything by way of a link.
#pragma once

#include "output/output_folder.h"

namespace cu2hip {

/// Sentences for the user, each about one file.
struct OutputRemarks {
  /// The edited files that keep their edits.
  std::vector<std::string> notes;
  /// The leftovers that stay.
  std::vector<std::string> warnings;
  /// The files that have conflict markers.
  std::vector<std::string> errors;
};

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

  /// Makes all the changes, or none; the error names each file that is in the way.
  llvm::Expected<OutputRemarks> write();

private:
  llvm::Expected<OutputRemarks> writeInto(const std::set<std::string> &newRoots);

  const InputFiles &inputs;
  bool force;
  std::map<std::string, OutputFolder> folders;
  std::vector<FileChange> edits;
  std::vector<std::string> namedFiles;
};

} // namespace cu2hip
