#include "ptx/refusals.h"

#include "ptx/matching.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

constexpr StringRef generalAdvice = "Write the same in C++ under '#ifdef __HIP_PLATFORM_AMD__', "
                                    "and keep this in the '#else' branch.";

constexpr StringRef clusterAdvice =
    "Exchange data between blocks through global memory, and synchronize them with a cooperative "
    "launch or by splitting the kernel.";

struct Gap {
  /// Opcodes, or modifiers with their dot, separated by '|'.
  StringRef signs;
  StringRef reason;
  StringRef advice;
};

/// The first that applies is given.
constexpr Gap gaps[] = {
    {"tensormap|.bulk|.tensormap", "AMD GPUs have no tensor memory accelerator (TMA)",
     "Copy the tile with ordinary loads or 'cp.async', then call __syncthreads()."},
    {"mapa|getctarank|clusterlaunchcontrol|.cluster|.shared::cluster",
     "AMD GPUs have no thread block clusters", clusterAdvice},
    {"wgmma|tcgen05|setmaxnreg", "AMD GPUs have no warpgroup or tensor memory instructions",
     "Use the project's 'mma.sync' path, which is translated, or rocWMMA or hipBLASLt."},
    {"mbarrier|.mbarrier", "AMD GPUs have no barrier objects in shared memory",
     "Use __syncthreads() where the whole block can meet. A translated 'cp.async' has finished "
     "when it returns."},
    {"bar|barrier", "AMD GPUs have no named barriers for part of a block",
     "Let the whole block meet at __syncthreads(), or give each role a kernel of its own."},
    {"wmma", "the layout of its fragments is private to NVIDIA's GPUs",
     "Use the C++ interface nvcuda::wmma, or 'mma.sync'."},
    {"mma|ldmatrix|stmatrix", "this shape or type is not among those that are translated",
     "Use a dense shape with f16, bf16, tf32, f64, 8-bit or 4-bit integer, or fp8 elements, or "
     "rocWMMA."},
    {"tex|tld4|txq|suld|sust|sured|suq|istypep",
     "only reads of texture objects, and unformatted accesses to surface objects, are translated",
     "Use a form with no offset, sampler or depth compare, or the C++ functions, such as tex2D()."},
    {"griddepcontrol", "HIP has no programmatic dependent launch",
     "Remove it and launch the kernels in one stream, where each waits for the one before."},
    {"multimem", "AMD GPUs have no multicast memory",
     "Access each peer's memory in turn, or use RCCL."},
    {"elect", "it is not translated", "Choose the lowest lane of the mask, with __ffs()."},
    {".proxy", "AMD GPUs have no memory proxies",
     "Remove it together with the TMA or aliased accesses that it orders."},
    {"call|brx|alloca|stacksave|stackrestore|.param", "it depends on NVIDIA's calling convention",
     "Write the call, branch or allocation in C++."},
    {"pmevent", "it signals NVIDIA's profiler", "Remove it, or use roctx ranges on the host."},
    {"discard|applypriority", "it controls NVIDIA's L2 cache", "Remove it: it is only a hint."},
};

bool shows(const Mnemonic &mnemonic, StringRef sign) {
  return sign.consume_front(".") ? llvm::is_contained(mnemonic.modifiers, sign)
                                 : sign == mnemonic.opcode;
}

const Gap *findGap(const Mnemonic &mnemonic) {
  for (const Gap &gap : gaps)
    if (llvm::any_of(llvm::split(gap.signs, '|'),
                     [&](StringRef sign) { return shows(mnemonic, sign); }))
      return &gap;
  return nullptr;
}

} // namespace

char Refusal::ID;

bool Refusal::hasOwnAdvice() const { return advice != generalAdvice; }

llvm::Error refuse(const llvm::Twine &text, StringRef advice) {
  return llvm::make_error<Refusal>(text.str(), (advice.empty() ? generalAdvice : advice).str());
}

llvm::Error refuseInstruction(const Statement &instruction) {
  if (instruction.name.starts_with('.'))
    return refuse("cannot translate the PTX directive '" + instruction.name + "'",
                  "Declare the variable in C++, and pass its address as an operand.");
  Mnemonic mnemonic(instruction.name);
  std::string text = "cannot translate the PTX instruction '" + instruction.name + "'";
  if (const Gap *gap = findGap(mnemonic))
    return refuse(text + ": " + gap->reason, gap->advice);
  return refuse(text + (hasForms(mnemonic.opcode) ? " with these modifiers and operands" : ""));
}

llvm::Error refuseName(StringRef name) {
  if (name.starts_with("%") && name.contains("cluster"))
    return refuse("cannot translate the PTX register '" + name +
                      "': AMD GPUs have no thread block clusters",
                  clusterAdvice);
  return refuse("cannot translate the PTX name '" + name +
                    "': it is no special register that AMD GPUs have, and no '.reg' in this block "
                    "declares it",
                "Pass the value or the address as an operand of the asm statement.");
}

bool isKnownGap(StringRef opcode) { return findGap(Mnemonic(opcode)) != nullptr; }

} // namespace cu2hip::ptx
