// Clang's offload bundle format, plain and compressed.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <vector>

namespace cu2hip {

/// What a plain bundle begins with, and so does the name of an ELF section that holds one entry.
inline constexpr llvm::StringLiteral bundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

struct BundleEntry {
  /// Such as "hipv4-amdgcn-amd-amdhsa--gfx90a".
  llvm::StringRef id;
  llvm::StringRef bytes;
};

bool startsWithBundle(llvm::StringRef bytes);

/// Visits each of the bundles that a linker laid end to end in `bytes`. The entries last only for
/// the call, so that just one bundle is held uncompressed. LLVM's own reader is not used: it looks
/// for the next bundle by its magic number, which may also occur in the data.
llvm::Error forEachBundle(
    llvm::StringRef bytes,
    llvm::function_ref<llvm::Error(const std::vector<BundleEntry> &, bool compressed)> visit);

} // namespace cu2hip
