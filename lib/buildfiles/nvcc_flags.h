// Ports nvcc's flags as a build file spells them: with quotes, and with variables still in them.
#pragma once

#include "buildfiles/build_files.h"
#include "flags/compile_flags.h"

namespace cu2hip::buildfiles {

struct FlagList {
  llvm::ArrayRef<llvm::StringRef> words;
  /// If it is not known to, only the flags that nothing but nvcc takes are changed, and libraries.
  bool goesToNvcc = false;
  /// Whether the new flags are for hipcc, and not for Clang.
  bool isForHipcc = false;
};

/// `count` words from `first` on become `words`. After an error, they are the same words.
struct FlagChange {
  size_t first = 0;
  size_t count = 1;
  std::vector<std::string> words;
  std::optional<FlagRemark> remark;
  const Rule *rule = nullptr;
};

/// In the order of the words.
std::vector<FlagChange> portFlags(const FlagList &list, const BuildFileContext &context);

/// Whether a variable's name says that it holds flags for nvcc.
bool namesNvccFlags(llvm::StringRef variable);

} // namespace cu2hip::buildfiles
