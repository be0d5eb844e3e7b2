#include "driver/speed_report.h"

#include "hipcc/fat_binary.h"
#include "hipcc/kernel_costs.h"
#include "port/rules.h"
#include "report/display.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

using llvm::StringRef;
using Place = CompilerError::Place;

struct SoftwarePath {
  /// The support header that holds it.
  StringRef header;
  StringRef what, advice;
  /// Whether the header's code is slow only where it is a loop of its own around a
  /// compare-and-swap.
  bool isAtomic = false;
  /// With this ability, a chip runs the header's code seldom or cheaply.
  unsigned Abilities::*unless = nullptr;
};

constexpr SoftwarePath softwarePaths[] = {
    {"matrix/software.h", "a matrix product in a loop does not use matrix cores",
     "The chip has none for this type. A kernel written for its vector units is faster.", false,
     &Abilities::hasWideMfma},
    {"texture_sampler.h", "a texture is sampled in software in a loop",
     "The chip has no texture filter. Read linear memory where no filtering is needed.", false,
     &Abilities::filtersTextures},
    {"fp8.h", "a loop converts 8-bit floats in software",
     "Convert once, outside the loop, or use half precision.", false, &Abilities::hasOcpFp8},
    {"atomic_operations.h", "an atomic operation in a loop is a compare-and-swap loop",
     "If no atomic is on managed or mapped memory, define CU2HIP_ATOMICS_ON_DEVICE_MEMORY.", true},
    {"fp16.h", "an atomic addition of 16-bit floats in a loop is a compare-and-swap loop",
     "Sum in registers or in shared memory first.", true}};

/// Blocks stay on one compute unit. That of RDNA is a pair, with twice the shared memory.
bool isLimitedBySharedMemory(const KernelCost &kernel, const Processor &chip) {
  constexpr unsigned simds = 4;
  if (kernel.sharedBytes == 0)
    return false;
  unsigned blocks = chip.sharedKib * 1024 * (64 / chip.waveSize) / kernel.sharedBytes;
  return blocks * llvm::divideCeil(kernel.mostThreads, chip.waveSize) / simds <= kernel.occupancy;
}

class Reporter {
public:
  explicit Reporter(const Port &port) : port(port) {}

  void add(KernelCost kernel, const TargetId &target) {
    const Processor *chip = TargetTable::builtIn().find(target.processor);
    if (!chip || !fileOf(kernel.place))
      return;
    moveToDeclaration(kernel.place);
    addScratch(kernel, target);
    if (kernel.occupancy != 0 && kernel.occupancy * 4 <= chip->mostWaves)
      addOccupancy(kernel, *chip, target);
    for (const LoopCode &code : kernel.loopCode)
      for (const SoftwarePath &path : softwarePaths)
        if (!(path.unless && chip->*path.unless) &&
            (!path.isAtomic || (code.comparesAndSwaps && code.depth > 1)) &&
            llvm::any_of(code.places, [&](const Place &place) {
              return !fileOf(place) && StringRef(place.file).contains("cu2hip/") &&
                     StringRef(place.file).ends_with(("/" + path.header).str());
            })) {
          const Place *own =
              llvm::find_if(code.places, [&](const Place &one) { return fileOf(one); });
          note(softwarePathRule, own == code.places.end() ? kernel.place : *own, path.what,
               path.advice, target);
        }
  }

  std::vector<Finding> findings() const {
    std::vector<Finding> all;
    for (const auto &[key, entry] : entries) {
      std::vector<std::string> parts;
      parts.reserve(entry.byTarget.size());
      for (const auto &[target, figure] : entry.byTarget)
        parts.push_back(figure.text.empty() ? target : target + " (" + figure.text + ")");
      all.emplace_back(entry.finding).message += " on " + llvm::join(parts, ", ");
    }
    return all;
  }

private:
  struct Figure {
    std::string text;
    /// The instantiations of a template share a finding, which shows the worst.
    unsigned badness = 0;
  };
  struct Entry {
    Finding finding;
    std::map<std::string, Figure> byTarget;
  };

  llvm::ArrayRef<StringRef> linesOf(const RewrittenFile &file) {
    auto [known, isNew] = linesByFile.try_emplace(&file);
    if (isNew)
      known->second = splitLines(port.original(file).text);
    return known->second;
  }

  /// From a kernel's first statement. One that a macro defines stays where that is used.
  void moveToDeclaration(Place &place) {
    llvm::ArrayRef<StringRef> lines = linesOf(*fileOf(place)).take_front(place.line);
    for (size_t line = lines.size(); line > 0; --line) {
      if (line < place.line && lines[line - 1].starts_with("}"))
        return;
      if (lines[line - 1].contains("__global__")) {
        place.line = line;
        return;
      }
    }
  }

  void addScratch(const KernelCost &kernel, const TargetId &target) {
    if (kernel.scratchBytes == 0)
      return;
    std::string bytes = std::to_string(kernel.scratchBytes) + " bytes";
    if (kernel.spilledRegisters == 0)
      note(kernelScratchRule, kernel.place, "this kernel keeps variables in scratch memory",
           "The cause is an array with an index that is not constant, or a call that is not "
           "inlined.",
           target, {bytes, kernel.scratchBytes});
    else
      note(kernelScratchRule, kernel.place, "this kernel spills registers to scratch memory",
           kernel.mostThreads > 256
               ? "Its registers are limited so that a block can have " +
                     std::to_string(kernel.mostThreads) +
                     " threads. If its blocks are smaller, say so with __launch_bounds__."
               : "Give each thread less work, or ask for fewer blocks in __launch_bounds__.",
           target,
           {llvm::formatv("{0} registers, {1}", kernel.spilledRegisters, bytes),
            kernel.scratchBytes});
  }

  void addOccupancy(const KernelCost &kernel, const Processor &chip, const TargetId &target) {
    std::string waves = llvm::formatv("{0} of {1} waves, ", kernel.occupancy, chip.mostWaves);
    unsigned badness = chip.mostWaves - kernel.occupancy;
    if (isLimitedBySharedMemory(kernel, chip))
      note(lowOccupancyRule, kernel.place, "shared memory limits this kernel's occupancy",
           "Use smaller tiles, or more threads for each block.", target,
           {waves + std::to_string(kernel.sharedBytes) + " bytes", badness});
    else
      note(lowOccupancyRule, kernel.place, "registers limit this kernel's occupancy",
           "If it waits for memory, give each thread less work.", target,
           {waves + std::to_string(kernel.vectorRegisters) + " registers", badness});
  }

  const RewrittenFile *fileOf(const Place &place) {
    auto [known, isNew] = files.try_emplace(place.file);
    if (isNew)
      known->second = port.find(resolvedPath(place.file));
    return place.line == 0 ? nullptr : known->second;
  }

  void note(const Rule &rule, const Place &place, StringRef message, const llvm::Twine &advice,
            const TargetId &target, Figure figure = {"", 0}) {
    const RewrittenFile &file = *fileOf(place);
    auto [entry, isNew] = entries.try_emplace({file.path, place.line, message.str()});
    if (Finding &finding = entry->second.finding; isNew) {
      finding = fileFinding(rule, Severity::Warning, file.path, message, advice);
      finding.line = place.line;
      if (llvm::ArrayRef<StringRef> lines = linesOf(file); place.line <= lines.size())
        finding.sourceLine = lines[place.line - 1];
      StringRef text = finding.sourceLine;
      finding.column = text.size() - text.ltrim().size() + 1;
      finding.length = text.trim().size();
    }
    if (Figure &worst = entry->second.byTarget[target.str()]; figure.badness > worst.badness)
      worst = std::move(figure);
  }

  const Port &port;
  llvm::StringMap<const RewrittenFile *> files;
  std::map<const RewrittenFile *, std::vector<StringRef>> linesByFile;
  std::map<std::tuple<std::string, unsigned, std::string>, Entry> entries;
};

} // namespace

llvm::Expected<std::vector<Finding>> reportSpeed(const BuildRequest &request, const Port &port,
                                                 const Driver &driver) {
  Reporter reporter(port);
  for (const BuildInput &input : request.inputs) {
    if (!hasKernels(input.language))
      continue;
    llvm::Expected<std::vector<HipccResult>> compiles =
        assembleForEachTarget(driver.rocm, request, input, driver.hipcc);
    if (!compiles)
      return compiles.takeError();
    for (auto [target, compile] : llvm::zip_equal(request.targets, *compiles)) {
      if (!compile.succeeded)
        return makeError("cannot report on the speed of '" + input.path + "':\n" +
                         compile.diagnostics);
      for (KernelCost &kernel : readKernelCosts(compile.output))
        reporter.add(std::move(kernel), target);
    }
  }
  return reporter.findings();
}

} // namespace cu2hip
