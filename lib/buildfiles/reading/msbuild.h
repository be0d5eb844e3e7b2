// Evaluates a Visual Studio project as MSBuild does before it runs any target: its properties,
// conditions, imports, item definitions and items. Property functions and the environment are
// empty.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Error.h>

#include <set>
#include <vector>

namespace cu2hip::buildfiles {

/// By names in lower case, since MSBuild ignores case.
using MsbuildValues = llvm::StringMap<std::string>;

struct MsbuildItem {
  /// In lower case, such as "clcompile".
  std::string type;
  /// As the project spells it.
  std::string name;
  MsbuildValues metadata;
};

struct MsbuildProject {
  MsbuildValues properties;
  /// The metadata that each type of item starts with.
  llvm::StringMap<MsbuildValues> definitions;
  std::vector<MsbuildItem> items;
  std::set<std::string> filesRead;
};

/// `path` is absolute. `configuration` is such as "Release|x64". An import that cannot be read is
/// passed over, as Visual Studio's own are never here.
llvm::Expected<MsbuildProject> evaluateMsbuild(const std::string &path,
                                               llvm::StringRef configuration);

/// The entries of a list with semicolons, with escapes such as %3B undone.
std::vector<std::string> splitMsbuildList(llvm::StringRef list);

} // namespace cu2hip::buildfiles
