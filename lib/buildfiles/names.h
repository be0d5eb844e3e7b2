// The names of sources, libraries, folders and programs, which CMake files and Makefiles share.
#pragma once

#include "buildfiles/document.h"
#include "targets/libraries.h"

namespace cu2hip::buildfiles {

bool isIdentifierCharacter(char c);

/// Whether `name` stands at `at`, and is not a part of a longer file name or of a folder's.
bool isNameAt(llvm::StringRef text, size_t at, llvm::StringRef name);

/// Whether the `.cu` of a source's name, or of its object's, stands at `at`.
bool isCuExtension(llvm::StringRef text, size_t at);

/// Makes the names and patterns in `part` follow the renamed files.
void renameSources(Document &file, llvm::StringRef part, const BuildFileContext &context);

/// The first of the toolkit's usual homes in `text`, such as /usr/local/cuda-12.4; or empty.
llvm::StringRef findToolkitPath(llvm::StringRef text);

/// Puts `rocm` for each such home in `part`. Returns whether there was one.
bool replaceToolkitPaths(Document &file, llvm::StringRef part, llvm::StringRef rocm);

/// Reports the programs in `part` that only NVIDIA has.
void reportNvidiaPrograms(Document &file, llvm::StringRef part);

/// The way from `file` to a setup file.
std::string pathToSetup(const Document &file, llvm::StringRef name,
                        const BuildFileContext &context);

/// The CMake package that defines one of ROCm's targets; or empty.
llvm::StringRef packageOf(llvm::StringRef cmakeTarget);

void reportMissingLibrary(Document &file, llvm::StringRef part);

} // namespace cu2hip::buildfiles
