// Content hashes, for cache keys and other names that must be the same on every run.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/xxhash.h>

#include <string>

namespace cu2hip {

/// 32 hexadecimal digits that depend on each part, and on where it ends.
inline std::string hashOf(llvm::ArrayRef<std::string> parts) {
  llvm::BLAKE3 hasher;
  for (const std::string &part : parts) {
    hasher.update(std::to_string(part.size()) + ":");
    hasher.update(part);
  }
  return llvm::toHex(hasher.final<16>(), /*LowerCase=*/true);
}

/// 16 bytes that stand for a file's content. Many times faster than hashOf.
inline std::string digestOf(llvm::StringRef bytes) {
  llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(bytes));
  return {reinterpret_cast<const char *>(&hash), sizeof hash};
}

} // namespace cu2hip
