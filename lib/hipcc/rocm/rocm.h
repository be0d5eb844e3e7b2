// A ROCm installation, and how to run its compiler.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/VersionTuple.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

struct Rocm {
  /// Absolute, with no symbolic links.
  std::string root;
  /// bin/hipcc, or amdclang++ in a ROCm that has no hipcc, which AMD is retiring.
  std::string compiler;
  /// Where the search got it from, in words: "--rocm-path", "ROCM_PATH", "PATH"...
  std::string foundBy;
  /// The version of the HIP headers and runtime. Empty if the installation does not state it.
  llvm::VersionTuple hipVersion;

  /// Nothing if `folder` has neither compiler.
  static std::optional<Rocm> at(llvm::StringRef folder, llvm::StringRef foundBy);

  std::string includeFolder() const { return root + "/include"; }
  /// The command that does what hipcc does with `arguments`, which name each source's language.
  std::vector<std::string> command(llvm::ArrayRef<std::string> arguments) const;
  /// NAME=VALUE entries that make the compiler use this installation, and the AMD platform.
  std::vector<std::string> environment() const;
  /// `command`, preceded by what a program linked against this ROCm needs in order to start.
  std::vector<std::string> launch(std::vector<std::string> command) const;
};

/// The Clang behind a hipcc.
struct RocmCompiler {
  /// As it calls itself: "AMD clang version 19.0.0git (...)".
  std::string description;
  llvm::VersionTuple version;
  /// The folder of clang, lld and clang-offload-bundler.
  std::string toolFolder;
};

/// Asks the compiler, so an error means that it cannot start.
llvm::Expected<RocmCompiler> queryCompiler(const Rocm &rocm);

} // namespace cu2hip
