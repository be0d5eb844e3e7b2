// What the variables of some Makefiles can hold. Every assignment counts, whatever its condition.
#pragma once

#include "buildfiles/make_syntax.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip::buildfiles {

/// A simple command of a recipe, from its program on.
using ShellCommand = std::vector<llvm::StringRef>;
std::vector<ShellCommand> splitShellCommands(llvm::StringRef line);

/// Whether it is a variable that, by custom, the environment sets to the toolkit's home.
bool isToolkitHome(llvm::StringRef variable);

/// It keeps no view into the statements. A question about `text` also looks into its variables.
class MakeVariables {
public:
  explicit MakeVariables(llvm::ArrayRef<MakeStatement> statements);

  bool runsNvcc(const ShellCommand &command) const;
  bool goesToNvcc(llvm::StringRef variable) const;
  bool leadsToToolkit(llvm::StringRef text) const;
  bool namesSource(llvm::StringRef text) const;
  /// Or an archive or a shared library.
  bool namesObject(llvm::StringRef text) const;

private:
  llvm::StringSet<> compilers, forNvcc, toolkit, sources, objects;
};

} // namespace cu2hip::buildfiles
