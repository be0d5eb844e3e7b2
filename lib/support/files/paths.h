// Questions about paths. Unless a function says otherwise, they are absolute and hold no dots.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cu2hip {

std::string joinPath(llvm::StringRef folder, llvm::StringRef name);

/// Any `path`, made absolute from `folder` (or the working folder) without following links.
std::string absolutePath(llvm::StringRef path, llvm::StringRef folder = "");

/// Any `path`, made absolute with the links followed in as much of it as exists.
std::string resolvedPath(llvm::StringRef path);

/// Any `path`, made absolute with the links to its folder followed. It may be a link itself.
std::string placeOf(llvm::StringRef path);

/// Whether `path` is `folder` or lies below it.
bool isWithin(llvm::StringRef path, llvm::StringRef folder);

/// The deepest path that both are within.
std::string commonPath(llvm::StringRef first, llvm::StringRef second);

/// The way from `folder` to `path`, with ".." where needed.
std::string relativePath(llvm::StringRef path, llvm::StringRef folder);

} // namespace cu2hip
