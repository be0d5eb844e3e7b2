// A folder that build systems take for a CUDA toolkit, and the environment that leads them to it.
// Its nvcc and host compilers are scripts that call cu2hip, its libraries are linker scripts that
// name ROCm's or the simulator's, and its headers stop any compiler that reads them.
#pragma once

#include "driver/driver.h"
#include "mappings/catalog.h"

#include <map>

namespace cu2hip {

/// In the message of a compiler that read one of the toolkit's headers.
constexpr llvm::StringRef untranslatedMarker = "cu2hip-has-not-translated-this-file";

/// Among NVCC_PREPEND_FLAGS, it stops NVIDIA's nvcc, which would build for the wrong GPUs
/// unnoticed.
constexpr llvm::StringRef nvidiaGuardFlag =
    "--this-build-ran-NVIDIAs-nvcc--give-it-the-folder-from-cu2hip-exec--print-home";

/// Names the chip to simulate. Where it is set, the compilers build for the simulator.
constexpr const char *simulateVariable = "CU2HIP_SIMULATE";

/// Variables, by name.
using Environment = std::map<std::string, std::string>;

struct ToolkitSettings {
  /// The cu2hip program.
  std::string program;
  /// For CU2HIP_ARCH, CU2HIP_SIMULATE and CU2HIP_OPTIONS. The toolkit keeps them as its defaults,
  /// so that a build folder which was configured with it goes on working outside `cu2hip exec`. May
  /// be empty.
  std::string targets, simulatedTarget;
  std::vector<std::string> options;
};

struct Toolkit {
  /// In the cache. The same settings and host compilers give the same folder.
  std::string home;
  /// The variables to set for a build.
  Environment environment;
};

/// Writes what is missing or out of date. Processes may call this at once.
llvm::Expected<Toolkit> makeToolkit(const ToolkitSettings &settings, const Driver &driver,
                                    const Catalog &catalog);

/// New values for those of CPATH and its kin that would lead a compiler to NVIDIA's headers.
Environment includePathsWithoutCuda();

bool isToolkitProgram(llvm::StringRef program);
/// The folders of PATH, but for those of any such toolkit.
std::vector<std::string> pathWithoutToolkits();
/// Whether `folder` is CUDA's own, NVIDIA's or a toolkit's, and not one shared with other
/// libraries.
bool isCudaIncludeFolder(llvm::StringRef folder);

} // namespace cu2hip
