// Reports constant launch sizes that NVIDIA GPUs take and AMD GPUs do not.

#include "rewriter/rules/calls/arguments.h"
#include "rewriter/rules/feature.h"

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
  for (const SharedMemorySize &site : file.sites<SharedMemorySize>()) {
    if (site.bytes <= 64 * kibibyte)
      continue;
    bool fitsGfx950 = site.bytes <= 160 * kibibyte;
    file.report(sharedMemoryLimit, Severity::Warning, site.range,
                llvm::Twine(site.bytes) + " bytes of shared memory are more than " +
                    (fitsGfx950 ? "any target but gfx950 has (64 KiB)"
                                : "any target has (64 KiB; 160 KiB on gfx950)"),
                "Use smaller tiles, or choose them by the device's sharedMemPerBlock.",
                fitsGfx950 ? TargetScope::SharedMemory64K : TargetScope::All);
  }
  for (const OversizedGrid &site : file.sites<OversizedGrid>())
    file.report(gridLimit, Severity::Error, site.range,
                llvm::Twine(site.threads) +
                    " threads in x do not fit in the 32 bits that AMD GPUs allow",
                "Launch fewer blocks, and let each thread loop over the grid.");
}

} // namespace

constexpr Feature launchLimitsFeature{
    .collection = {collectArguments, Units::OfCxxThatUseCuda}, .onFile = apply, .rules = rules};

} // namespace cu2hip
