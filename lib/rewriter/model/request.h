// What the rewriter is given, and what it gives back.
#pragma once

#include "mappings/catalog.h"
#include "report/finding.h"
#include "support/language.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace cu2hip {

class ResultStore;

/// Among a unit's flags, it makes that a source for NVRTC. Its translation tests the other macro.
constexpr llvm::StringRef nvrtcDefinition = "-D__CUDACC_RTC__";
constexpr llvm::StringRef nvrtcMacroInHip = "CU2HIP_RTC";

/// A file and how to parse it.
struct CompileUnit {
  /// Absolute, with no symbolic links.
  std::string path;
  /// Cuda, Cxx, C or Ptx.
  Language language = Language::Cuda;
  /// Clang's -I, -isystem, -iquote, -idirafter, -include, -D, -U and -std, with absolute paths.
  std::vector<std::string> flags;
  /// Macros that have this value, or none, whatever the flags and the source say.
  std::map<std::string, std::optional<int64_t>> switches;
};

enum class WarpMode {
  /// A 64-lane wave acts as two 32-lane warps.
  Cuda,
  /// A warp is the hardware's wave, and 32-lane assumptions are reported.
  Native,
};

/// What the port is for.
struct PortSettings {
  /// The oldest ROCm that must build it.
  llvm::VersionTuple rocmVersion{6, 4};
  /// What guards such as `__CUDA_ARCH__ >= 700` and `CUDART_VERSION >= 12000` take to be true.
  llvm::VersionTuple computeCapability{7, 0};
  llvm::VersionTuple cudaVersion{12, 0};
  WarpMode warp = WarpMode::Cuda;
};

struct RewriteRequest {
  /// Gives each file's text in an encoding in which every byte below 128 is its ASCII character.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
  /// A `.hip` file among them is context for its headers, and is not changed.
  std::vector<CompileUnit> units;
  /// Headers to rewrite too. One that no unit includes is parsed by itself, as described here.
  std::vector<CompileUnit> headers;
  /// Whether a header that a unit includes belongs to the project, and so is rewritten. Not asked
  /// about system headers, nor about the files above.
  std::function<bool(llvm::StringRef path)> ownsHeader;
  /// The new file name, with no folder, for each path that gets one. Includes follow.
  std::map<std::string, std::string> renames;
  PortSettings settings;
  /// Whether to parse the #if arms that the flags leave off, which a later build may switch on.
  bool parsesOtherArms = true;
  /// 0 for one per core.
  unsigned threads = 0;
  /// The processor time after which the parse of one unit is given up.
  unsigned parseSeconds = 120;
  /// Keeps parses from one run to the next. May be null.
  const ResultStore *cache = nullptr;
  /// Changes with the program and its tables.
  std::string cacheVersion;
  /// May be empty. Calls do not overlap.
  std::function<void(size_t done, size_t total)> progress;
};

inline bool isForNvrtc(const RewriteRequest &request) {
  return llvm::any_of(request.units, [](const CompileUnit &unit) {
    return llvm::is_contained(unit.flags, nvrtcDefinition);
  });
}

struct RewrittenFile {
  std::string path;
  std::string text;
  bool changed = false;
  /// For each line of `text`, the line of the original that it came from, counted from 1.
  std::vector<unsigned> originalLines;
  /// In source order.
  std::vector<Finding> findings;
  /// The support headers that it includes, such as "cu2hip/warp.h".
  std::set<std::string> supportHeaders;
  /// The `library` of each table that it uses.
  std::set<std::string> libraries;
  /// Whether the code that is compiled includes Thrust or CUB.
  bool includesDeviceLibrary = false;
  /// Whether Clang must put off checking templates until they are used, as nvcc does.
  bool needsLateTemplates = false;
  /// What each thread needs, if its kernels recurse or call indirectly; else 0.
  uint64_t callStackBytes = 0;
  unsigned namesMapped = 0;
  std::map<std::string, unsigned> namesByLibrary;
  /// By the CUDA name, and the HIP name that its table gives.
  std::map<std::pair<std::string, std::string>, unsigned> mappedNames;
  /// The project files that the parser saw it include.
  std::set<std::string> includes;
};

} // namespace cu2hip
