// Ports a CMake file from the CUDA language to the HIP language.
#pragma once

#include "buildfiles/cmake_syntax.h"
#include "buildfiles/document.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip::buildfiles {

void portCMakeFiles(llvm::ArrayRef<Document *> files, const BuildFileContext &context);

using CMakeCommands = llvm::ArrayRef<CMakeCommand>;

/// Two of its passes.
void portCMakeFlags(Document &file, CMakeCommands commands, const BuildFileContext &context);
/// `own` are the variables that the project sets itself, whatever their names look like.
void portCMakeNames(Document &file, CMakeCommands commands, const llvm::StringSet<> &own,
                    const BuildFileContext &context);

/// The variable that a `set`, or a `list` or `string` that adds to one, writes; or empty.
llvm::StringRef writtenVariable(const CMakeCommand &command);

} // namespace cu2hip::buildfiles
