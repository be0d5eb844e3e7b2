// Finds a ROCm installation, and says what it holds.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/VersionTuple.h>

#include <string>
#include <vector>

namespace cu2hip {

struct Rocm {
  /// The folder that holds bin/hipcc. Absolute.
  std::string root;
  /// Where the search got it from, in words: "--rocm-path", "ROCM_PATH", "PATH"...
  std::string foundBy;
  /// The version of the HIP headers and runtime. Empty if the installation does not state it.
  llvm::VersionTuple hipVersion;

  std::string hipcc() const { return root + "/bin/hipcc"; }
  std::string includeFolder() const { return root + "/include"; }
  /// NAME=VALUE entries that make hipcc use this installation, and the AMD platform.
  std::vector<std::string> environment() const;
  /// `command`, preceded by what a program linked against this ROCm needs in order to start.
  std::vector<std::string> launch(std::vector<std::string> command) const;
};

/// The first of: `explicitPath` (the value of --rocm-path), $ROCM_PATH, the hipcc on $PATH,
/// /opt/rocm, and the one that scripts/quickstart unpacked. If one of the first two is given and
/// wrong, that is an error. Runs no program.
llvm::Expected<Rocm> findRocm(llvm::StringRef explicitPath = "");

/// The Clang behind a hipcc.
struct RocmCompiler {
  /// As it calls itself: "AMD clang version 19.0.0git (...)".
  std::string description;
  llvm::VersionTuple version;
  /// The folder of clang, lld and clang-offload-bundler.
  std::string toolFolder;
};

/// Asks hipcc, so an error means that it cannot start.
llvm::Expected<RocmCompiler> queryCompiler(const Rocm &rocm);

} // namespace cu2hip
