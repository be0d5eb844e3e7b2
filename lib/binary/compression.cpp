#include "binary/compression.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

/// A program starts on any runtime of its major version, so what 6.4.0 lacks counts for 6.4.3 too.
std::string obstacleInRuntime(llvm::VersionTuple hipVersion, llvm::ArrayRef<TargetId> targets) {
  if (hipVersion >= llvm::VersionTuple(7))
    return "";
  if (hipVersion < llvm::VersionTuple(6, 2))
    return "HIP before 6.2 cannot load a compressed bundle";
  for (const TargetId &target : targets) {
    if (target.processor == spirvTarget)
      return "HIP 6 does not look for SPIR-V in a compressed bundle";
    if (target.isGeneric())
      return "HIP 6.4.0 cannot load " + target.processor + " from a compressed bundle";
  }
  return "";
}

/// The bundler would compress text too, and Clang 21's new driver gives the flag to the wrong tool.
bool rulesOutCompression(llvm::StringRef flag) {
  return llvm::is_contained(
      {"-E", "-S", "-M", "-MM", "-emit-llvm", "--offload-new-driver", "--no-offload-compress"},
      flag);
}

} // namespace

llvm::Expected<Compression> parseCompression(llvm::StringRef word) {
  if (word == "auto")
    return Compression::Automatic;
  if (word == "always")
    return Compression::Always;
  if (word == "never")
    return Compression::Never;
  return makeError("expected auto, always or never, not '" + word + "'");
}

CompressionPlan planCompression(Compression wanted, llvm::VersionTuple hipVersion,
                                llvm::ArrayRef<TargetId> targets,
                                llvm::ArrayRef<std::string> flags) {
  std::string obstacle = obstacleInRuntime(hipVersion, targets);
  bool isInFlags = llvm::is_contained(flags, "--offload-compress");
  bool isForced = wanted == Compression::Always || isInFlags;
  // Before 6.4, the compiler may be a Clang 18 whose format 1 crashes the runtime.
  bool isSafe = obstacle.empty() && hipVersion >= llvm::VersionTuple(6, 4) &&
                llvm::none_of(flags, rulesOutCompression);

  CompressionPlan plan;
  if (!isInFlags && (isForced || (wanted == Compression::Automatic && isSafe)))
    plan.flags = {"--offload-compress"};
  if (isForced && !obstacle.empty() && !hipVersion.empty())
    plan.warning = "warning: compressing as asked, but " + obstacle + "\n";
  return plan;
}

std::vector<std::string> compressionEnvironment(llvm::VersionTuple hipVersion) {
  // Clang 22 writes format 3 unless told otherwise, and a distribution may pair it with HIP 6.
  constexpr llvm::StringLiteral name = "COMPRESSED_BUNDLE_FORMAT_VERSION";
  if (hipVersion >= llvm::VersionTuple(7) || llvm::sys::Process::GetEnv(name))
    return {};
  return {name.str() + "=2"};
}

} // namespace cu2hip
