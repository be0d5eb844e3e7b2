// Reports constant launch sizes that NVIDIA GPUs take and AMD GPUs do not.

#include "rewriter/rules/rules.h"

namespace cu2hip {
namespace {

constexpr Rule sharedMemoryLimit{
    "shared-memory-limit", "A kernel asks for more shared memory than AMD GPUs have",
    "A block gets 64 KiB on every AMD GPU but gfx950, which has 160 KiB. No attribute raises that. "
    "The launch fails on the targets that the finding names. Only constant sizes are checked.\n\n"
    "Use smaller tiles, or choose them by `hipDeviceProp_t::sharedMemPerBlock`."};

constexpr Rule gridLimit{"grid-limit",
                         "A launch has more threads in one dimension than AMD GPUs take",
                         "Blocks times threads must fit in 32 bits in each dimension, or the "
                         "launch fails. Only constant "
                         "sizes are checked.\n\n"
                         "Launch fewer blocks, and let each thread loop over the grid."};

constexpr const Rule *rules[] = {&sharedMemoryLimit, &gridLimit};

constexpr uint64_t kibibyte = 1024;

void apply(FileRewrite &file) {
  for (const Site *site : file.sites(SiteKind::SharedMemorySize)) {
    uint64_t bytes = 0;
    if (llvm::StringRef(site->detail).getAsInteger(10, bytes) || bytes <= 64 * kibibyte)
      continue;
    bool fitsGfx950 = bytes <= 160 * kibibyte;
    file.report(sharedMemoryLimit, Severity::Warning, site->range,
                site->detail + " bytes of shared memory are more than " +
                    (fitsGfx950 ? "any target but gfx950 has (64 KiB)"
                                : "any target has (64 KiB; 160 KiB on gfx950)"),
                "Use smaller tiles, or choose them by the device's sharedMemPerBlock.",
                fitsGfx950 ? TargetScope::SharedMemory64K : TargetScope::All);
  }
  for (const Site *site : file.sites(SiteKind::OversizedGrid))
    file.report(gridLimit, Severity::Error, site->range,
                site->detail + " threads in x do not fit in the 32 bits that AMD GPUs allow",
                "Launch fewer blocks, and let each thread loop over the grid.");
}

} // namespace

constexpr Pass launchLimitsPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
