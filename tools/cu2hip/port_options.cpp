#include "port_options.h"

#include "report/progress.h"
#include "report/text.h"
#include "support/error.h"

namespace cu2hip {
namespace {

/// Takes "7", "6.4" and "6.4.3".
CommandLine::Handler readVersion(llvm::VersionTuple &out, llvm::StringRef example) {
  return [&out, example](llvm::StringRef text) -> llvm::Error {
    llvm::VersionTuple version;
    if (version.tryParse(text) || version.getMajor() == 0 || version.getMajor() > 99)
      return makeError("'" + text + "' is not a version such as " + example);
    out = version.getMinor() ? version : llvm::VersionTuple(version.getMajor(), 0);
    return llvm::Error::success();
  };
}

/// Takes "8.6", "86", "sm_86" and "compute_90a".
CommandLine::Handler readComputeCapability(llvm::VersionTuple &out) {
  return [&out](llvm::StringRef text) -> llvm::Error {
    llvm::StringRef number = text;
    if (number.consume_front("sm_") || number.consume_front("compute_"))
      number = number.rtrim("af");
    llvm::VersionTuple version;
    bool isValid = !version.tryParse(number);
    if (!version.getMinor() && version.getMajor() >= 20)
      version = llvm::VersionTuple(version.getMajor() / 10, version.getMajor() % 10);
    unsigned minor = version.getMinor().value_or(0);
    if (!isValid || version.getMajor() == 0 || version.getMajor() >= 20 || minor > 9)
      return makeError("'" + text + "' is not a compute capability such as 8.6 or sm_86");
    out = llvm::VersionTuple(version.getMajor(), minor);
    return llvm::Error::success();
  };
}

CommandLine::Handler readWarpMode(WarpMode &out) {
  return [&out](llvm::StringRef text) -> llvm::Error {
    if (text != "cuda" && text != "native")
      return makeError("'" + text + "' is neither 'cuda' nor 'native'");
    out = text == "cuda" ? WarpMode::Cuda : WarpMode::Native;
    return llvm::Error::success();
  };
}

} // namespace

void addPortOptions(CommandLine &commandLine, PortOptions &options) {
  PortSettings &settings = options.settings;
  commandLine.option("-p", "DATABASE",
                     "Take each file's flags from compile_commands.json, or from the one in this "
                     "folder",
                     options.database);
  commandLine.option("--rules", "FILE", "Add a mapping table of your own; may be repeated",
                     options.ruleFiles);
  commandLine.option("-j, --jobs", "N", "How many jobs run at once (default: one per core)",
                     options.threads);
  commandLine.option("--rocm-version", "X.Y",
                     "The oldest ROCm that must build the result (default: 6.4)",
                     readVersion(settings.rocmVersion, "6.4"));
  commandLine.option("--compute-capability", "X.Y",
                     "What tests of __CUDA_ARCH__ take to be true (default: 7.0)",
                     readComputeCapability(settings.computeCapability));
  commandLine.option("--cuda-version", "X.Y",
                     "What tests of CUDART_VERSION take to be true (default: 12.0)",
                     readVersion(settings.cudaVersion, "12.4"));
  commandLine.option("--warp", "cuda|native",
                     "Keep 32-lane warps on every GPU (cuda, the default), or use the hardware's "
                     "wave and report what assumes 32 lanes (native)",
                     readWarpMode(settings.warp));
  commandLine.rest("--", "FLAGS...", "Compiler flags, as nvcc or Clang takes them", options.flags);
}

llvm::Expected<Port> runPortWithProgress(Inputs inputs, PortOptions options, PortPurpose purpose,
                                         bool renameToHip) {
  Progress progress(llvm::errs(), "Reading CUDA");
  options.progress = [&](size_t done, size_t total) { progress.show(done, total); };
  return runPort(std::move(inputs), options, purpose, renameToHip);
}

llvm::Expected<Staging> stageAndReport(BuildRequest &request, PortOptions options, bool useCache) {
  std::optional<Progress> progress(std::in_place, llvm::errs(), "Reading CUDA");
  options.progress = [&](size_t done, size_t total) { progress->show(done, total); };
  llvm::Expected<Staging> staging = stage(request, options, useCache);
  progress.reset();
  if (staging)
    printFindings(llvm::errs(), staging->report, TextStyle::of(llvm::errs()));
  return staging;
}

} // namespace cu2hip
