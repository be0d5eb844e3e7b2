// Finds the AMD GPU code in an object, archive, shared library, program, offload bundle or bare
// code object, whoever built it. Any bytes may be given.
#pragma once

#include "targets/loader.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {

struct Kernel;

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
  /// These are known only for a code object.
  unsigned codeObjectVersion = 0;
  size_t kernels = 0;
  bool hasWave32 = false;
  bool hasWave64 = false;
};

/// The slices of one translation unit. The runtime loads one from each bundle.
struct Bundle {
  /// The archive member that holds it, or "".
  std::string member;
  bool compressed = false;
  /// In the order of its table.
  std::vector<Slice> slices;
  /// What it takes in the file, in bytes.
  uint64_t storedSize = 0;

  std::vector<TargetId> targets() const;
};

struct GpuCode {
  /// "program", "archive"...
  std::string fileKind;
  std::vector<Bundle> bundles;
  bool hasNvidiaCode = false;
  /// Whether it is GPU code alone, which a program loads by the file's name.
  bool isModule = false;
  /// Of the HIP runtime that it is linked with, if it names one.
  std::optional<Loader> loader;

  /// Each target of any bundle, once, in the order of their numbers.
  std::vector<TargetId> targets() const;
};

/// `bundle` is the position that the slice's bundle has in the result.
using KernelVisitor = llvm::function_ref<void(size_t bundle, const Slice &, const Kernel &)>;

/// A binary with no GPU code has no bundles. A damaged or foreign file is an error. Kernels are
/// visited and not kept, as a library may have a million.
llvm::Expected<GpuCode> readGpuCode(llvm::MemoryBufferRef file, KernelVisitor visit = nullptr);
/// These two give a mapped file's pages back as they go, so they hold about one slice in memory.
/// The mapping must be read-only.
llvm::Expected<GpuCode> readGpuCode(const llvm::MemoryBuffer &file, KernelVisitor visit = nullptr);
llvm::Expected<GpuCode> readGpuCode(llvm::StringRef path);

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> mapBinary(llvm::StringRef path);

bool isArchive(llvm::StringRef bytes);
/// Whether a file that begins with `bytes` is of a kind that can hold GPU code.
bool canHoldGpuCode(llvm::StringRef bytes);

/// The target in a bundle entry's id. Nothing if the entry is for the host or another vendor.
llvm::Expected<std::optional<TargetId>> targetOfEntry(llvm::StringRef id);

struct LoadVerdict {
  /// The slices that the runtime would load, each target once.
  std::vector<TargetId> loaded;
  /// For each bundle, the slice that it would load, or null.
  std::vector<const Slice *> chosen;
  /// The bundles that have nothing for the GPU.
  std::vector<const Bundle *> lacking;

  bool loads() const { return lacking.empty() && !loaded.empty(); }
};

/// Where `gpu` does not say, xnack is off, as it is by default, and sramecc is whichever suits.
LoadVerdict checkLoad(const GpuCode &code, TargetId gpu, Loader loader = Loader::Rocm7);

} // namespace cu2hip
