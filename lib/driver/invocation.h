// What one call of a compiler is asked to make, whichever command line asked for it.
#pragma once

#include "flags/compile_flags.h"
#include "support/dependency_file.h"

namespace cu2hip {

enum class Goal {
  // Each source gives an output of its own.

  /// Only the dependencies, or only the errors.
  Nothing,
  Preprocessed,
  Assembly,
  Object,
  /// Device code alone, for the driver API to load.
  Module,

  // All the inputs give one output.

  DeviceObject,
  DeviceModule,
  Archive,
  /// Or a shared library.
  Program,
};

struct InvokedSource {
  std::string path;
  /// Empty for standard output, and where the invocation links.
  std::string output;
  std::optional<DependencyRequest> dependencies;
};

struct Invocation {
  Goal goal = Goal::Program;
  CompileFlags flags;
  std::vector<InvokedSource> sources;
  /// Where it links.
  std::string output;
  bool linksDeviceCode = true;
  /// Whether each module or object is written as a ModuleText, as a program expects PTX to be text.
  bool writesModuleText = false;

  bool links() const { return goal > Goal::Module; }
  /// The files that it writes, but for dependency files.
  std::vector<std::string> outputs() const;
};

/// With the names that nvcc and GCC give to what the flags do not name. Reads no file.
Invocation invocationFor(CompileFlags flags);

/// Refuses an invocation whose files are missing, or which would overwrite an input or a source
/// file.
llvm::Error checkInvocation(const Invocation &call);

/// The file name of `path`, with `extension` in place of its own.
std::string outputNameFor(llvm::StringRef path, llvm::StringRef extension);

} // namespace cu2hip
