// .cu2hip.yaml: what a project says once, for every command. docs/configuration.md gives the
// format.
#pragma once

#include "flags/compile_flags.h"
#include "hipcc/target_selection.h"
#include "sources/patches.h"
#include "sources/path_patterns.h"

namespace cu2hip {

struct PortOptions;
struct PortSettings;

constexpr llvm::StringRef configurationName = ".cu2hip.yaml";
constexpr llvm::StringRef failOnLevels[] = {"error", "warning", "never"};

/// What only a configuration can say, and its defaults for single commands. Paths are absolute.
struct Configuration {
  /// Empty if there is none. If it is set before `configure`, no other is looked for.
  std::string file;
  std::vector<std::string> paths;
  PathPatterns excluded;
  CompileFlags flags;
  /// As --arch takes them.
  std::vector<std::string> targets;
  /// By rule. A rule with no severity is off.
  std::map<std::string, std::optional<Severity>> levels;
  std::string baseline;
  std::string failOn;
  std::vector<std::string> patches;

  llvm::Expected<PatchedFiles> applyPatches() const;
};

/// One of the PortSettings, which the option `--KEY` and the configuration's `KEY` both set.
struct Setting {
  llvm::StringRef option;
  llvm::StringRef value;
  llvm::StringRef help;
  llvm::Error (*read)(llvm::StringRef text, PortSettings &settings);

  llvm::StringRef key() const { return option.drop_front(2); }
};

llvm::ArrayRef<Setting> allSettings();

/// Adds to `options` what their configuration says, where the command line has not said otherwise.
/// Unless they name one, it is the nearest above `paths`, or above the working folder if there are
/// no paths. A mistake in it is an error that begins with `file:line:column`.
llvm::Error configure(PortOptions &options, llvm::ArrayRef<std::string> paths);

/// `selectTargets`, with the configuration's targets after --arch and $CU2HIP_ARCH. They come
/// before the variables that other tools set.
llvm::Expected<TargetSelection> selectTargets(llvm::ArrayRef<std::string> archLists,
                                              const Configuration &configuration);

/// The targets that findings are fitted to where nothing is built. Other tools' variables do not
/// count, so that a machine's ROCm image changes no finding.
llvm::Expected<std::vector<TargetId>> shippedTargets(llvm::ArrayRef<std::string> archLists,
                                                     const Configuration &configuration);

/// The configuration's flags, and then `given`.
CompileFlags withConfiguredFlags(const Configuration &configuration, const CompileFlags &given);

} // namespace cu2hip
