// What the whole project says about names, for the code that the parser did not see.
#pragma once

#include "lex/lexed_file.h"
#include "rewriter/model/facts.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {

struct ProjectFile {
  std::string path;
  const LexedFile *source = nullptr;
  const FileFacts *facts = nullptr;
  /// For each of the source's includes, the project files that it names.
  std::vector<std::set<std::string>> included;
  /// Whether a compiler is given this file itself.
  bool isUnit = false;
  /// Whether it is a header that no unit includes.
  bool standsAlone = false;
};

struct MacroDefinition {
  const ProjectFile *file = nullptr;
  const Directive *directive = nullptr;
};

struct ProjectIndex {
  ProjectIndex(llvm::ArrayRef<ProjectFile> files, const Catalog &catalog);

  /// Every identifier that is written somewhere.
  llvm::StringSet<> spelled;
  /// CUDA-like names that stand somewhere as if being declared.
  llvm::StringSet<> declared;
  /// CUDA-like names that the parser saw used, other than as members, for the project's own things.
  llvm::StringSet<> own;
  /// Names that the project declares itself for some units, and that shared code also takes from
  /// CUDA. They are ported everywhere, or that code could not be.
  llvm::StringSet<> redeclared;
  llvm::StringMap<std::vector<MacroDefinition>> macros;
  /// The last part of each field that does not port as it is.
  llvm::StringSet<> changingFields;
};

/// Whether the name is hardly anyone's but CUDA's, unlike `texture` or `warpSize`.
bool isDistinctive(llvm::StringRef name, const Catalog &catalog);

/// Whether a use of the name needs no edit, include or finding.
bool portsAsItIs(const Mapping &mapping);

} // namespace cu2hip
