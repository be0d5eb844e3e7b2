// Compiles HIP, C++ and C files for many GPUs, and links them.
#pragma once

#include "binary/compression.h"
#include "hipcc/hipcc.h"
#include "targets/target_id.h"

namespace cu2hip {

enum class InputKind {
  Hip,
  /// These two are compiled for the host alone, as nvcc does, and may call the HIP runtime.
  Cxx,
  C,
  /// An object, archive or shared library.
  Linked,
};

struct BuildInput {
  std::string path;
  InputKind kind = InputKind::Hip;
  /// For this file alone, before the request's flags.
  std::vector<std::string> flags;
};

/// By the name's extension. A .cu file is Hip.
std::optional<InputKind> inputKindOf(llvm::StringRef path);

struct BuildRequest {
  std::vector<BuildInput> inputs;
  std::vector<TargetId> targets;
  /// The user's flags. Each compile, and the link, takes those that apply to it.
  std::vector<std::string> flags;
  /// Put before `flags` in each compile. They may name scratch files: they do not enter the output.
  std::vector<std::string> sourceFlags;
  /// -L and -l, put after the inputs.
  std::vector<std::string> linkFlags;
  /// One object per input, and no link.
  bool compileOnly = false;
  /// Empty for a compiler's defaults: a.out, or x.o for x.hip.
  std::string output;
  Compression compression = Compression::Automatic;
  /// Those of `targets` that are left out, with a warning, if a header of ROCm's refuses them.
  std::vector<TargetId> optionalTargets;
  /// Whether to build for the other targets when the code does not compile for some.
  bool keepGoing = false;
};

struct BuildResult {
  bool succeeded = false;
  std::string diagnostics;
  std::vector<std::string> outputs;
  /// The targets that the code does not compile for, if it does for others. If the build succeeded
  /// all the same, the outputs lack them.
  std::vector<TargetId> failedTargets;
};

/// Refuses a request whose files are missing, or which would overwrite an input or a source file.
llvm::Error checkBuildRequest(const BuildRequest &request);

/// hipcc's arguments for compiling one of the request's inputs to `object`.
std::vector<std::string> compileCommand(const Rocm &rocm, const BuildRequest &request,
                                        const BuildInput &input, const std::string &object);

/// The same request gives the same bytes.
llvm::Expected<BuildResult> buildFatBinary(const Rocm &rocm, const BuildRequest &request,
                                           const HipccOptions &options);

struct UnbuildableTarget {
  TargetId target;
  std::string why;
};

/// Asks the compiler, and compiles nothing. An error means that it can build none at all.
llvm::Expected<std::vector<UnbuildableTarget>> findUnbuildable(const Rocm &rocm,
                                                               llvm::ArrayRef<TargetId> targets);

/// The files that the request writes.
std::vector<std::string> outputsOf(const BuildRequest &request);

} // namespace cu2hip
