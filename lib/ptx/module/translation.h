// Turns a whole PTX module into a HIP source.
#pragma once

#include "ptx/module/syntax.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <set>

namespace cu2hip::ptx {

/// What HIP code calls one of CUDA's device functions.
struct PortedFunction {
  std::string name;
  /// May be empty.
  std::string header;
};

/// What the translation must know of C++ and of CUDA.
struct Surroundings {
  llvm::function_ref<PortedFunction(llvm::StringRef cudaName)> port;
  /// Whether it is a keyword, or a name of the C library.
  llvm::function_ref<bool(llvm::StringRef)> isReserved;
};

struct TranslatedLine {
  std::string text;
  /// Of the PTX that it stands for.
  unsigned offset = 0;
};

struct TranslatedModule {
  /// Without the includes. There are none if there are `problems`.
  std::vector<TranslatedLine> lines;
  std::set<std::string> headers;
  std::vector<Problem> problems;
  /// What will differ on an AMD GPU.
  std::vector<Problem> caveats;
  /// If its functions recurse or call indirectly: the bytes of all their local variables.
  std::optional<uint64_t> stackedBytes;
};

/// Takes time in proportion to the length of `text`.
TranslatedModule translateModule(llvm::StringRef text, const Surroundings &surroundings);

} // namespace cu2hip::ptx
