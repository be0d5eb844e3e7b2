#include "port/configuration.h"

#include "rewriter/rewriter.h"
#include "support/error.h"

namespace cu2hip {
namespace {

/// Takes "7", "6.4" and "6.4.3".
llvm::Error readVersion(llvm::StringRef text, llvm::StringRef example, llvm::VersionTuple &out) {
  llvm::VersionTuple version;
  if (version.tryParse(text) || version.getMajor() == 0 || version.getMajor() > 99)
    return makeError("'" + text + "' is not a version such as " + example);
  out = version.getMinor() ? version : llvm::VersionTuple(version.getMajor(), 0);
  return llvm::Error::success();
}

llvm::Error readRocmVersion(llvm::StringRef text, PortSettings &settings) {
  return readVersion(text, "6.4", settings.rocmVersion);
}

llvm::Error readCudaVersion(llvm::StringRef text, PortSettings &settings) {
  return readVersion(text, "12.4", settings.cudaVersion);
}

/// Takes "8.6", "86", "sm_86" and "compute_90a".
llvm::Error readComputeCapability(llvm::StringRef text, PortSettings &settings) {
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
  settings.computeCapability = llvm::VersionTuple(version.getMajor(), minor);
  return llvm::Error::success();
}

llvm::Error readWarpMode(llvm::StringRef text, PortSettings &settings) {
  if (text != "cuda" && text != "native")
    return makeError("'" + text + "' is neither 'cuda' nor 'native'");
  settings.warp = text == "cuda" ? WarpMode::Cuda : WarpMode::Native;
  return llvm::Error::success();
}

constexpr Setting settings[] = {
    {"--rocm-version", "X.Y",
     "The oldest ROCm that must build the result (default: 6.4, or the one that compiles it)",
     readRocmVersion},
    {"--compute-capability", "X.Y",
     "What __CUDA_ARCH__ and the device's properties say (default: the build's -arch, or 7.0)",
     readComputeCapability},
    {"--cuda-version", "X.Y", "What tests of CUDART_VERSION take to be true (default: 12.0)",
     readCudaVersion},
    {"--warp", "cuda|native",
     "Keep 32-lane warps on every GPU (cuda, the default), or use the hardware's wave and report "
     "what assumes 32 lanes (native)",
     readWarpMode},
};

} // namespace

llvm::ArrayRef<Setting> allSettings() { return settings; }

} // namespace cu2hip
