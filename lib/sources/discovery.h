// Finds the files of a project.
#pragma once

#include "support/language.h"

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

struct TreeEntry {
  enum class Type { File, Folder, Link, Unusable };
  Type type = Type::File;
  std::string path;
  /// What a Link holds, or why an Unusable entry cannot be read.
  std::string detail;
};

/// A folder that holds a file of this name is an earlier output, inside the tree that it came from.
constexpr llvm::StringRef outputMarkerName = ".cu2hip-output";
/// Begins the name of the file that lists what cu2hip has written to its folder.
constexpr llvm::StringRef outputRecordName = ".cu2hip-written";
/// Begins the name of a file that is still being written.
constexpr llvm::StringRef temporaryPrefix = ".cu2hip-tmp-";

/// What is below `folder`, nearest first and then by name, stopping soon after `limit` entries.
/// Links are not followed. Version control's data and earlier outputs are left out.
std::vector<TreeEntry> listTree(llvm::StringRef folder, size_t limit = SIZE_MAX);

/// Whether version control keeps its data under this file name.
bool isVersionControlName(llvm::StringRef name);

/// The top of the version-controlled tree that `folder` is in.
std::optional<std::string> findRepositoryRoot(llvm::StringRef folder);

enum class Sdk { Cuda, Rocm };

/// The SDK whose include folder is `folder` or holds it.
std::optional<Sdk> findSdk(llvm::StringRef folder);

} // namespace cu2hip
