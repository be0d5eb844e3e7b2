#include "hipcc/libraries.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

constexpr RocmLibrary libraries[] = {
    {"hipBLAS", "cublas", "hipblas/hipblas.h", "hipblas", "hipblas-dev", "libhipblas-dev"},
    {"hipBLASLt", "cublaslt", "hipblaslt/hipblaslt.h", "hipblaslt", "hipblaslt-dev",
     "libhipblaslt-dev"},
    {"hipCUB", "cub", "hipcub/hipcub.hpp", "", "hipcub-dev", "libhipcub-dev"},
    {"hipFFT", "cufft", "hipfft/hipfft.h", "hipfft", "hipfft-dev", "libhipfft-dev"},
    {"hipRAND", "curand", "hiprand/hiprand.h", "hiprand", "hiprand-dev", "libhiprand-dev"},
    {"hipRTC", "nvrtc", "hip/hiprtc.h", "hiprtc", "hip-dev", "libamdhip64-dev"},
    {"hipSOLVER", "cusolver", "hipsolver/hipsolver.h", "hipsolver", "hipsolver-dev",
     "libhipsolver-dev"},
    {"hipSPARSE", "cusparse", "hipsparse/hipsparse.h", "hipsparse", "hipsparse-dev",
     "libhipsparse-dev"},
    {"MIOpen", "cudnn", "miopen/miopen.h", "MIOpen", "miopen-hip-dev", "libmiopen-dev"},
    {"RCCL", "nccl", "rccl/rccl.h", "rccl", "rccl-dev", "librccl-dev"},
    {"rocThrust", "thrust", "thrust/version.h", "", "rocthrust-dev", "librocthrust-dev"},
    {"rocTX", "nvtx", "roctracer/roctx.h", "roctx64", "roctracer-dev", "libroctx-dev"},
};

/// The folder that holds the library's binary, or nothing.
std::string folderOf(const RocmLibrary &library, const Rocm &rocm) {
  for (const char *folder : {"/lib", "/lib64", "/lib/x86_64-linux-gnu", "/lib/aarch64-linux-gnu"})
    if (llvm::sys::fs::exists(rocm.root + folder + "/lib" + library.linkName + ".so"))
      return rocm.root + folder;
  return "";
}

} // namespace

bool RocmLibrary::hasHeader(const Rocm &rocm) const {
  return llvm::sys::fs::exists(rocm.root + "/include/" + header);
}

llvm::ArrayRef<RocmLibrary> rocmLibraries() { return libraries; }

std::vector<std::string> libraryLinkFlags(const Rocm &rocm, const std::set<std::string> &tables) {
  std::vector<std::string> flags;
  for (const RocmLibrary &library : libraries)
    if (tables.contains(library.table.str()) && !library.linkName.empty())
      if (std::string folder = folderOf(library, rocm); !folder.empty())
        llvm::append_values(flags, "-L" + folder, "-Wl,--push-state,--as-needed",
                            "-l" + library.linkName.str(), "-Wl,--pop-state");
  return flags;
}

std::vector<std::string> describeMissingLibraries(const Rocm &rocm,
                                                  const std::set<std::string> &tables,
                                                  llvm::ArrayRef<std::string> linkFlags) {
  std::vector<std::string> sentences;
  for (const RocmLibrary &library : libraries) {
    bool isIncluded = tables.contains(library.table.str());
    bool isLinked = !library.linkName.empty() &&
                    (isIncluded || llvm::is_contained(linkFlags, "-l" + library.linkName.str()));
    bool lacksHeader = isIncluded && !library.hasHeader(rocm);
    if (lacksHeader || (isLinked && folderOf(library, rocm).empty()))
      sentences.push_back(llvm::formatv(
          "the ROCm in {0} lacks {1}{2}; install AMD's package {3}, or Debian's {4}", rocm.root,
          library.name, lacksHeader ? "" : "'s binary", library.amdPackage, library.debianPackage));
  }
  return sentences;
}

} // namespace cu2hip
