// Reads a compiler's flags, nvcc's among them, and says what they mean for the parser and hipcc.
#pragma once

#include "report/finding.h"
#include "sources/discovery.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <set>

namespace cu2hip {

/// Both dialects know the options of both. They differ in that nvcc splits `-DA,B` at the comma.
enum class FlagDialect { Nvcc, Clang };

/// What every file that has PyTorch's headers gets, as in a build with PyTorch for ROCm.
constexpr llvm::StringRef torchDefinition = "-DUSE_ROCM=1";

/// About a flag that was left out.
struct FlagRemark {
  Severity severity = Severity::Note;
  std::string message;
  std::string advice;
};

/// NVIDIA's, as `__CUDA_ARCH__` writes them: 800 for sm_80.
using Architectures = std::set<unsigned>;

struct CompileFlags {
  /// What `-x` said.
  std::optional<Language> language;
  /// Include folders, macros and the standard. Paths are absolute, and apart from their flag.
  std::vector<std::string> parser;
  /// For hipcc: those, and all else that bears on compiling. Unknown flags are passed on.
  std::vector<std::string> compiler;
  std::vector<std::string> linker;
  /// What to produce and where, by nvcc's short spellings (-c, -o, -MD, -ptx), with their values.
  std::map<std::string, std::vector<std::string>> actions;
  /// The arguments that are not flags, as given.
  std::vector<std::string> inputs;
  /// The options that mean nothing to hipcc, such as -ccbin and -v, each with its value.
  std::vector<std::pair<std::string, std::string>> leftOut;
  std::vector<FlagRemark> remarks;
  /// What -arch and -gencode said.
  Architectures architectures;

  /// The last value of an action, or "".
  std::string valueOf(const std::string &action) const {
    return actions.contains(action) ? actions.at(action).back() : "";
  }
};

/// `arguments` lack the compiler's name; relative paths start from `folder`, or from the
/// working folder if it is empty, and then hipcc gets them as typed. Response files are read. The
/// include folders of an SDK are left out, so that having one changes nothing.
llvm::Expected<CompileFlags> readCompileFlags(llvm::ArrayRef<std::string> arguments,
                                              FlagDialect dialect, llvm::StringRef folder);

/// `arguments`, with the words of each @FILE in its place, as GCC reads them.
llvm::Expected<std::vector<std::string>> readResponseFiles(llvm::ArrayRef<std::string> arguments);

/// Takes the macros that `flags` define too out of `configured`.
void dropRedefinitions(std::vector<std::string> &configured, llvm::ArrayRef<std::string> flags);

/// Splits into words as a POSIX shell does, expanding nothing.
std::vector<std::string> splitCommand(llvm::StringRef command);
std::string quoteForShell(llvm::StringRef word);

} // namespace cu2hip
