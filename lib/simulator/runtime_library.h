// The simulator's HIP runtime and math libraries. Their sources are built into cu2hip, and compiled
// at first use against the user's ROCm, whose headers give the layout of HIP's structures.
#pragma once

#include "hipcc/hipcc.h"
#include "support/embedded_file.h"
#include "support/files/folders.h"

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedSimulatorRuntime();

namespace sim {

/// The CPU code behind one of ROCm's compiled libraries.
struct MathLibrary {
  /// Its folder under runtime/simulator/libraries.
  llvm::StringRef name;
  /// How the names of its functions begin.
  llvm::StringRef prefix;
  /// What does the arithmetic, and Debian's packages of that.
  std::vector<std::string> linkFlags;
  llvm::StringRef packages;
};

/// Null if `symbol` is a function of none.
const MathLibrary *mathLibraryOf(llvm::StringRef symbol);

class RuntimeLibrary {
public:
  /// From the cache; or built in `scratch`, if the cache is off or cannot be written.
  static llvm::Expected<RuntimeLibrary> obtain(const Rocm &rocm, const HipccOptions &options,
                                               const ScratchFolder &scratch);

  std::vector<std::string> objects() const {
    return {folder + "/engine.o", folder + "/checks.o", folder + "/hip.o"};
  }
  /// The header to force into device compiles.
  std::string deviceHooks() const { return folder + "/device_hooks.h"; }
  /// Differs between runtimes whose code may differ.
  static std::string version(const Rocm &rocm);
  /// Whether its files outlast this process.
  bool isKept() const { return folder != scratch->root(); }

  /// Empty if this machine lacks a header that it needs.
  llvm::Expected<std::string> objectOf(const MathLibrary &library) const;
  /// The shared library called `name`, which is linked from `arguments` if it is not there yet. It
  /// has no soname, so what links it records its path, and needs no search path.
  llvm::Expected<std::string> sharedLibrary(const std::string &name,
                                            std::vector<std::string> arguments) const;

private:
  RuntimeLibrary(const Rocm &rocm, HipccOptions options, const ScratchFolder &scratch)
      : rocm(&rocm), options(std::move(options)), scratch(&scratch) {}

  struct Part {
    std::string folder;
    const char *optimisation;
  };
  /// Returns the compiler's errors.
  llvm::Expected<std::string> compile(llvm::ArrayRef<Part> parts) const;
  llvm::Expected<std::string> run(llvm::ArrayRef<std::vector<std::string>> commands) const;
  llvm::Error doesNotCompile(const std::string &errors) const;

  const Rocm *rocm;
  HipccOptions options;
  const ScratchFolder *scratch;
  std::string folder;
};

} // namespace sim
} // namespace cu2hip
