// Keeps a private file's text private in what is made from it.
#pragma once

#include <llvm/Support/FileSystem.h>

namespace cu2hip {

/// The most that a file or folder may allow if it is to show no more than the one at `path`: its
/// group and others get only what they have there, and may run what they can read.
llvm::sys::fs::perms privacyOf(const llvm::Twine &path);

/// What the umask leaves of `mode`.
llvm::sys::fs::perms underUmask(llvm::sys::fs::perms mode);

/// Makes the folder and those above it, and closes it to everyone else.
std::error_code makePrivateFolder(const llvm::Twine &path);

} // namespace cu2hip
