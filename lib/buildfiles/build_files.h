// Ports CMake files, Makefiles and setup.py from CUDA to HIP. It reads no file, and takes any
// bytes.
#pragma once

#include "report/finding.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/VersionTuple.h>

#include <map>
#include <set>
#include <vector>

namespace cu2hip {

enum class BuildFileKind {
  None,
  CMake,
  Make,
  /// A setup.py. Only that of a PyTorch extension is ported.
  Setuptools,
  /// Meson, Bazel, a script and the like, which are reported and not ported.
  Foreign,
};

/// By its name.
BuildFileKind buildFileKind(llvm::StringRef file);

struct BuildFile {
  /// Absolute. It decides the kind, and the way to other files.
  std::string path;
  std::string text;
};

/// What the port of the sources did. Paths are absolute.
struct BuildFileContext {
  /// The .cu files that became .hip files, and those that did not.
  std::set<std::string> renamed, kept;
  /// The folder that holds cu2hip/.
  std::string supportFolder = "/";
  /// Those of nvcc's `__CUDACC_` macros that the sources still name.
  std::set<std::string> nvccMacros;
  /// The oldest C++ that compiles the sources.
  unsigned standard = 11;
};

struct PortedBuildFile {
  std::string path;
  std::string text;
  /// For each line of `text`, the line of the original that it came from, counted from 1.
  std::vector<unsigned> originalLines;
  std::vector<Finding> findings;
};

/// One for each of `files`, which are ported together because they share variables. Porting the
/// result changes nothing.
std::vector<PortedBuildFile> portBuildFiles(llvm::ArrayRef<BuildFile> files,
                                            const BuildFileContext &context = {});

/// The files that ported build files include, by their name in the support folder.
constexpr llvm::StringRef cmakeSetupName = "cu2hip/rocm.cmake";
constexpr llvm::StringRef makeSetupName = "cu2hip/rocm.mk";
/// Both put it before the compiler.
constexpr llvm::StringRef launcherName = "cu2hip/launcher.sh";
constexpr llvm::StringRef torchSetupName = "cu2hip/rocm_setup.py";

/// Whether it is Python that builds an extension with PyTorch.
bool buildsTorchExtension(llvm::StringRef text);

/// The text of one of those four, with these defaults.
std::string setupFileText(llvm::StringRef name, llvm::ArrayRef<std::string> targets,
                          llvm::VersionTuple cudaVersion);

std::vector<const Rule *> buildFileRules();

} // namespace cu2hip
