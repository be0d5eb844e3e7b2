// Reports atomic additions of floats in a file that also maps host memory.

#include "rewriter/rules/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule atomicOnHostMemory{
    "atomic-on-host-memory", "A floating-point atomic may act on mapped host memory",
    "The instructions of AMD GPUs for floating-point atomics do not reach host memory, and the "
    "update is lost without an error. The compiler uses them with `-munsafe-fp-atomics`, and by "
    "default when Clang 21 compiles HIP 6.4's headers. The finding is given where one file both "
    "maps host memory and has such an atomic; it does not follow the pointer.\n\n"
    "Accumulate in device memory and copy the result. Or leave `-munsafe-fp-atomics` out, and from "
    "Clang 21 on pass `-fatomic-fine-grained-memory -fatomic-remote-memory`."};

constexpr const Rule *rules[] = {&atomicOnHostMemory};

constexpr llvm::StringRef mappingNames[] = {"cudaHostGetDevicePointer", "cudaHostAllocMapped",
                                            "cudaHostRegisterMapped", "cuMemHostGetDevicePointer"};

void apply(FileRewrite &file) {
  std::vector<const Site *> atomics = file.sites(SiteKind::FloatAtomic);
  auto isUsed = [&](llvm::StringRef name) { return !file.usesOf(name).empty(); };
  if (atomics.empty() || llvm::none_of(mappingNames, isUsed))
    return;
  for (const Site *site : atomics)
    file.report(atomicOnHostMemory, Severity::Warning, site->range,
                "this addition can be lost if its address is in mapped host memory",
                "Accumulate in device memory, and copy the result.");
}

} // namespace

constexpr Pass floatAtomicsPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
