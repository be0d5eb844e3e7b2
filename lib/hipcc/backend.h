// What turns translated sources into code that runs: on GPUs, or in the simulator. The driver does
// all else in one way for both.
#pragma once

#include "binary/compression.h"
#include "binary/linker_inputs.h"
#include "hipcc/hipcc.h"
#include "support/files/folders.h"
#include "support/language.h"
#include "targets/target_id.h"

namespace cu2hip {

struct BuildInput {
  std::string path;
  std::string output;
  /// C++ and C are compiled for the host alone, as nvcc does, and may call the HIP runtime.
  Language language = Language::Hip;
  /// For this file alone, before the request's flags.
  std::vector<std::string> flags;
  /// Those that make its host compile write a Make rule.
  std::vector<std::string> ruleFlags;
};

struct BuildRequest {
  std::vector<BuildInput> inputs;
  std::vector<TargetId> targets;
  /// The user's flags. Each step takes those that apply to it.
  std::vector<std::string> flags;
  /// Put before `flags` in each compile. They may name scratch files: they do not enter the output.
  std::vector<std::string> sourceFlags;
  Compression compression = Compression::Automatic;
  /// Those of `targets` that are left out, with a warning, if a header of ROCm's refuses them.
  std::vector<TargetId> optionalTargets;
  /// Whether to build for the other targets when the code does not compile for some.
  bool keepGoing = false;
  /// For the simulator; see describeFaultLevels.
  std::string faultLevels;
};

struct BuildResult {
  bool succeeded = false;
  std::string diagnostics;
  /// The targets that the code does not compile for, if it does for others. If the build succeeded
  /// all the same, the outputs lack them.
  std::vector<TargetId> failedTargets;
};

/// Code that does not compile or link is a result; only a broken environment is an error.
class Backend {
public:
  virtual ~Backend() = default;

  /// Compiles each input to an object. Targets that it does without are taken out of `request`.
  virtual llvm::Expected<BuildResult> compile(BuildRequest &request,
                                              const HipccOptions &options) const = 0;
  /// The same, to device code alone, for the driver API to load.
  virtual llvm::Expected<BuildResult> compileModule(BuildRequest &request,
                                                    const HipccOptions &options) const = 0;
  /// Links `code` into a module, or into an object that defines its symbols. With no code, that
  /// object is empty. The inputs of `request` are not read.
  virtual llvm::Expected<BuildResult> linkDevice(const RelocatableCode &code, BuildRequest &request,
                                                 const std::string &output, bool asModule,
                                                 const HipccOptions &options) const = 0;
  /// A linker's `arguments`, with what stands in for the libraries of CUDA's that they name. It may
  /// put files in `scratch`.
  virtual llvm::Expected<std::vector<std::string>>
  withLibraries(llvm::ArrayRef<std::string> arguments, const ScratchFolder &scratch,
                const HipccOptions &options) const = 0;
  /// For each of CUDA's `libraries`, the shared libraries that stand in for it in a link that we do
  /// not see.
  virtual llvm::Expected<std::vector<std::vector<std::string>>>
  filesFor(llvm::ArrayRef<std::string> libraries, const HipccOptions &options) const = 0;
};

/// Builds fat binaries.
std::unique_ptr<Backend> makeGpuBackend(const Rocm &rocm);

} // namespace cu2hip
