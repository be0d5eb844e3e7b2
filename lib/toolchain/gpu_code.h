// Finds the AMD GPU code in an object, archive, shared library, program, offload bundle or bare
// code object, whoever built it.
#pragma once

#include "toolchain/target_id.h"

#include <llvm/Support/MemoryBufferRef.h>

namespace cu2hip {

/// One translation unit's code for one target.
struct Slice {
  enum class Kind {
    CodeObject,
    /// From -fgpu-rdc: it becomes a code object when the program is linked.
    Bitcode,
    Spirv,
  };

  TargetId target;
  Kind kind = Kind::CodeObject;
  /// Uncompressed, in bytes.
  uint64_t size = 0;
  /// 0 unless it is a code object.
  unsigned codeObjectVersion = 0;
};

/// The slices of one translation unit. The runtime loads one from each bundle.
struct Bundle {
  /// The archive member that holds it, or "".
  std::string member;
  bool compressed = false;
  std::vector<Slice> slices;

  std::vector<TargetId> targets() const;
};

struct GpuCode {
  /// "program", "archive"...
  std::string fileKind;
  std::vector<Bundle> bundles;
  bool hasNvidiaCode = false;

  /// Each target of any bundle, once, in the order of their numbers.
  std::vector<TargetId> targets() const;
};

/// A binary with no GPU code has no bundles. A damaged or foreign file is an error.
llvm::Expected<GpuCode> readGpuCode(llvm::MemoryBufferRef file);
llvm::Expected<GpuCode> readGpuCode(llvm::StringRef path);

struct LoadVerdict {
  /// The slices that the runtime would load, each target once.
  std::vector<TargetId> loaded;
  /// The bundles that have nothing for the GPU.
  std::vector<const Bundle *> lacking;

  bool loads() const { return lacking.empty() && !loaded.empty(); }
};

/// Where `gpu` does not say, xnack is off, as it is by default, and sramecc is whichever suits.
LoadVerdict checkLoad(const GpuCode &code, TargetId gpu);

} // namespace cu2hip
