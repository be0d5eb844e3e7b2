// Translates and compiles one source file, for whichever compiler's command line named it.
#pragma once

#include "exec/build_context.h"
#include "toolchain/dependency_file.h"
#include "toolchain/fat_binary.h"

#include <llvm/Support/Path.h>

namespace cu2hip {

enum class Product {
  Object,
  /// Device code alone, for the driver API to load.
  Module,
  Assembly,
  Preprocessed,
  /// Only the dependencies, or only the errors.
  Nothing,
};

struct Compilation {
  std::string source;
  InputKind kind = InputKind::Hip;
  /// Clang's or GCC's, with none that says what to produce.
  std::vector<std::string> flags;
  Product product = Product::Object;
  /// Empty for standard output.
  std::string output;
  std::optional<DependencyRequest> dependencies;
  /// The values of `__CUDA_ARCH__` that nvcc would have compiled it with, if any was named.
  std::set<unsigned> cudaArchitectures;
};

/// Flags that only tune GCC or its messages. Link-time optimisation is among them, as one
/// compiler's linker cannot read the other's code. So is -Werror: Clang warns of other things.
bool isOnlyForGcc(llvm::StringRef flag);

/// Prints the findings and the compiler's messages, and says whether the source compiled.
llvm::Expected<bool> compile(const Compilation &compilation, const BuildContext &context);

/// The file name of `path`, with `extension` in place of its own.
inline std::string outputNameFor(llvm::StringRef path, llvm::StringRef extension) {
  return (llvm::sys::path::stem(path) + extension).str();
}

/// Where -MD writes when no -MF is given.
inline std::string dependencyFileFor(llvm::StringRef output) {
  return (output.drop_back(llvm::sys::path::extension(output).size()) + ".d").str();
}

} // namespace cu2hip
