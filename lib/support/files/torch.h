// How to tell PyTorch's headers.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cu2hip {

/// Whether PyTorch's headers are in `folder`. With conda, so are those of every other package.
bool holdsTorch(llvm::StringRef folder);
/// The folder that holds them, if a build that names `folder` asks for PyTorch. That is PyTorch's
/// own folder, or that of its C++ front end, which its builder and its CMake package both name.
std::optional<std::string> findTorch(llvm::StringRef folder);
/// The oldest C++ that its headers take. Many an extension still asks for an older one.
unsigned standardOfTorch(llvm::StringRef folder);
/// By its include name.
bool isTorchHeader(llvm::StringRef name);

} // namespace cu2hip
