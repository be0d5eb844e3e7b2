// Translates and compiles one source file, for whichever compiler's command line named it.
#pragma once

#include "exec/build_context.h"
#include "hipcc/dependency_file.h"
#include "hipcc/fat_binary.h"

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
};

/// Flags that only tune GCC or its messages. Link-time optimisation is among them, as one
/// compiler's linker cannot read the other's code. So is -Werror: Clang warns of other things.
bool isOnlyForGcc(llvm::StringRef flag);

/// Takes the macros that the build's `flags` define too out of `configured`.
void dropRedefinitions(std::vector<std::string> &configured, llvm::ArrayRef<std::string> flags);

/// Prints the findings and the compiler's messages, and says whether the source compiled.
llvm::Expected<bool> compile(const Compilation &compilation, const BuildContext &context);

/// The file name of `path`, with `extension` in place of its own.
inline std::string outputNameFor(llvm::StringRef path, llvm::StringRef extension) {
  return (llvm::sys::path::stem(path) + extension).str();
}

} // namespace cu2hip
