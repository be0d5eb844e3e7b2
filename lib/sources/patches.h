// The patch files of a configuration, applied to copies of the sources that they change.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <string>

namespace cu2hip {

/// The bytes of each file after the patches, by its path with no links.
using PatchedFiles = std::map<std::string, std::string>;

/// Applies each of `patches` in turn, to the files that it names from `folder`, and writes to none.
llvm::Expected<PatchedFiles> applyPatches(llvm::ArrayRef<std::string> patches,
                                          const std::string &folder);

} // namespace cu2hip
