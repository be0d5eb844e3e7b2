// One folder that a command writes to: what is in the way there, and what is left over.
#pragma once

#include "output/file_changes.h"
#include "output/input_files.h"
#include "output/output_record.h"
#include "sources/discovery.h"

namespace cu2hip {

/// What is wrong with some files: a phrase that completes "the file ...", by its path.
using FileProblems = std::map<std::string, std::string>;

struct OutputFolder {
  /// Absolute, with no links. The paths of the `changes` are below it.
  std::string root;
  std::vector<FileChange> changes;
  /// If the changes are a whole tree, the paths that it is made from. What an earlier run made from
  /// those, and this one does not, is then left over.
  std::vector<std::string> origin;
  /// The folder whose mode the root takes. May be empty.
  std::string model;
};

/// What it takes to bring a folder and its record up to date, in this order.
struct OutputPlan {
  /// What --force may replace, and what nothing may.
  FileProblems conflicts, faults;
  /// Files and links, and folders after their content, that stand where something else must go.
  std::vector<std::string> obstacles;
  /// It begins with a record of both the old files and the new, so that the run after a killed one
  /// knows either.
  std::vector<FileChange> changes;
  /// Unedited files and links, and then the folders that may have become empty.
  std::vector<std::string> leftovers;
  std::vector<FileChange> records;
  /// The leftovers that stay.
  FileProblems kept;
  /// The edited files that keep their edits, and those of them that have conflict markers.
  FileProblems merged, unresolved;
};

/// Adds to `plan` what `folder` needs, as if the conflicts were forced. It writes nothing. The root
/// exists; it `isNew` if this run made it. With `force`, no edit is merged.
void planOutput(OutputFolder folder, bool isNew, bool force, const InputFiles &inputs,
                OutputPlan &plan);

/// Drops from `entries` the files that cu2hip wrote as part of a tree, unless that tree holds
/// `input`. Such a copy of a header must not be taken for the header.
void leaveOutEarlierOutputs(std::vector<TreeEntry> &entries, llvm::StringRef input);

/// The first link on the way from `root` down to the folder of `path`, or "".
std::string linkOnTheWay(llvm::StringRef root, llvm::StringRef place);

/// Whether `path` is a device, a pipe or an open descriptor, which is written and not replaced.
bool isStream(llvm::StringRef place);

} // namespace cu2hip
