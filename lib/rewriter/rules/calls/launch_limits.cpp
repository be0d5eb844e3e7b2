// Reports constant launch sizes that NVIDIA GPUs take and AMD GPUs do not.

#include "rewriter/rules/calls/arguments.h"
#include "rewriter/rules/feature.h"
#include "targets/target_table.h"

#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

constexpr Rule sharedMemoryLimit{
    "shared-memory-limit", "A kernel asks for more shared memory than AMD GPUs have",
    "A block gets 64 KiB on most AMD GPUs, and no attribute raises that. "
    "The launch fails on the targets that the finding names. Only constant sizes are checked.\n\n"
    "Use smaller tiles, or choose them by `hipDeviceProp_t::sharedMemPerBlock`."};

constexpr Rule gridLimit{"grid-limit",
                         "A launch has more threads in one dimension than AMD GPUs take",
                         "Blocks times threads must fit in 32 bits in each dimension, or the "
                         "launch fails. Only constant "
                         "sizes are checked.\n\n"
                         "Launch fewer blocks, and let each thread loop over the grid."};

constexpr const Rule *rules[] = {&sharedMemoryLimit, &gridLimit};

void apply(FileRewrite &file) {
  const Processor &largest =
      *std::ranges::max_element(TargetTable::builtIn().processors, {}, &Processor::sharedKib);
  unsigned usual = Abilities().sharedKib;
  for (const SharedMemorySize &site : file.sites<SharedMemorySize>()) {
    if (site.bytes <= usual << 10)
      continue;
    bool fitsLargest = site.bytes <= largest.sharedKib << 10;
    std::string limit =
        fitsLargest
            ? llvm::formatv("but {0} has ({1} KiB)", largest.id, usual).str()
            : llvm::formatv("has ({0} KiB; {1} KiB on {2})", usual, largest.sharedKib, largest.id)
                  .str();
    file.report(sharedMemoryLimit, Severity::Warning, site.range,
                llvm::Twine(site.bytes) + " bytes of shared memory are more than any target " +
                    limit,
                "Use smaller tiles, or choose them by the device's sharedMemPerBlock.",
                fitsLargest ? TargetScope::SharedMemory64K : TargetScope::All);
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
