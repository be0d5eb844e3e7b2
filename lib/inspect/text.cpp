#include "inspect/output.h"

#include "binary/code_object.h"
#include "report/display.h"
#include "support/text_table.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

namespace cu2hip {
namespace {

/// One target's slices, summed over the bundles.
std::vector<std::string> rowFor(const TargetId &target, const GpuCode &code) {
  uint64_t size = 0;
  size_t bundles = 0;
  std::optional<size_t> kernels;
  std::set<std::string> formats;
  std::set<std::string> waves;
  for (const Bundle &bundle : code.bundles) {
    bundles += std::ranges::count(bundle.slices, target, &Slice::target) != 0;
    for (const Slice &slice : bundle.slices) {
      if (slice.target != target)
        continue;
      size += slice.size;
      std::string format = nameOf(slice.kind).str();
      if (slice.kind == Slice::Kind::CodeObject) {
        format += " v" + std::to_string(slice.codeObjectVersion);
        kernels = kernels.value_or(0) + slice.kernels;
      }
      formats.insert(format);
      if (slice.hasWave32)
        waves.insert("32");
      if (slice.hasWave64)
        waves.insert("64");
    }
  }
  return {"  " + target.str(),
          std::to_string(size),
          std::to_string(bundles),
          llvm::join(formats, ", "),
          waves.empty() ? "-" : llvm::join(waves, ", "),
          kernels ? std::to_string(*kernels) : "-",
          TargetTable::builtIn().describeReach(target.processor)};
}

class TextOutput : public InspectionOutput {
public:
  TextOutput(llvm::raw_ostream &out, std::optional<Gpu> gpu) : out(out), gpu(std::move(gpu)) {}

  void show(const InspectedFile &file) override {
    if (!gpu)
      printSlices(file);
    else if (!file.isOneOfSet)
      printVerdict(file);
    if (file.forEachKernel)
      printKernels(file);
  }

  void finish(const InspectionSummary &summary) override {
    if (summary.hasFolder && summary.files == 0)
      out << (gpu ? "no: there is no" : "No") << " AMD GPU code in the folder\n";
    if (!gpu)
      return;
    for (const auto &[folder, set] : summary.moduleSets)
      out << (set.loaded ? "yes: " : "no: ") << subject() << " loads " << set.loaded << " of the "
          << counted(set.files, "file") << " of bare GPU code in " << printable(folder) << '\n';
    if (summary.refusals != 0)
      out << adviceFor(gpu->target, summary) << '\n';
  }

private:
  std::string subject() const {
    std::string id = gpu->target.str();
    return gpu->name == id ? id : gpu->name + " (" + id + ")";
  }

  void printSlices(const InspectedFile &file) {
    const GpuCode &code = file.code;
    out << printable(file.path) << ": " << code.fileKind << " with ";
    if (code.bundles.empty()) {
      out << "no AMD GPU code" << (code.hasNvidiaCode ? "; it was built for NVIDIA" : "") << '\n';
      return;
    }
    std::vector<TargetId> targets = code.targets();
    out << counted(targets.size(), "target") << " in " << counted(code.bundles.size(), "bundle");
    if (size_t compressed = llvm::count_if(code.bundles, std::mem_fn(&Bundle::compressed)))
      out << " (" << compressed << " compressed)";
    out << '\n';
    std::vector<std::vector<std::string>> rows = {
        {"  TARGET", "BYTES", "BUNDLES", "FORMAT", "WAVE", "KERNELS", "RUNS ON"}};
    for (const TargetId &target : targets)
      rows.push_back(rowFor(target, code));
    printTable(out, rows);
  }

  void printVerdict(const InspectedFile &file) {
    printAnswer(file);
    for (const auto &[loader, verdict] : file.verdicts) {
      if (verdict.loads() == file.verdict->loads() &&
          (!verdict.loads() || verdict.loaded == file.verdict->loaded))
        continue;
      out << "That is with ROCm " << versionOf(file.loader) << ". ROCm " << versionOf(loader);
      if (verdict.loads())
        out << " loads its " << llvm::join(namesOf(verdict.loaded), " and ") << " code.\n";
      else
        out << " cannot load it: " << obstacleInRocm6(file) << ".\n";
    }
  }

  /// For a file that ROCm 7 loads.
  std::string obstacleInRocm6(const InspectedFile &file) const {
    const std::string &chip = gpu->target.processor;
    if (!knowsChip(Loader::Rocm6, chip))
      return "6.4's runtime does not know " + chip;
    for (const TargetId &target : file.verdicts.at(Loader::Rocm7).loaded)
      if (target.isGeneric() && !chooseSlice({chip}, target, Loader::Rocm6))
        return "6.4's runtime does not take " + target.processor + " for " + chip;
    return "6.4's runtime finds SPIR-V only in a bundle that is not compressed and has no generic "
           "slice";
  }

  void printAnswer(const InspectedFile &file) {
    const GpuCode &code = file.code;
    const LoadVerdict &verdict = *file.verdict;
    if (verdict.loads()) {
      out << "yes: " << subject() << " loads " << printable(file.path) << ", using its "
          << llvm::join(namesOf(verdict.loaded), " and ") << " code\n";
      for (const std::string &caveat : caveatsOf(file))
        out << caveat << '\n';
      return;
    }
    out << "no: " << subject() << " cannot load " << printable(file.path) << ": ";
    if (code.bundles.empty()) {
      out << "it has no AMD GPU code";
    } else if (file.verdicts.at(Loader::Rocm7).loads()) {
      out << obstacleInRocm6(file);
    } else if (verdict.loaded.empty()) {
      out << "it has code only for " << llvm::join(namesOf(code.targets()), " ");
    } else {
      out << "there is no code for it in " << verdict.lacking.size() << " of "
          << counted(code.bundles.size(), "bundle");
      if (const std::string &member = verdict.lacking.front()->member; !member.empty())
        out << ", first in " << printable(member);
    }
    out << '\n';
  }

  /// The columns have fixed widths, so that no row waits for the others.
  void printKernels(const InspectedFile &file) {
    size_t width = llvm::StringRef("TARGET").size();
    for (const TargetId &target : file.code.targets())
      width = std::max(width, target.str().size());
    auto printRow = [&](llvm::StringRef target, auto... cells) {
      out << "  " << llvm::left_justify(target, width)
          << llvm::formatv("  {0,5}  {1,5}  {2,5}  {3,6}  {4,7}  {5,8}  {6,8}  {7}\n", cells...);
    };
    bool isFirst = true;
    file.forEachKernel([&](size_t, const Slice &slice, const Kernel &kernel) {
      if (std::exchange(isFirst, false)) {
        out << "Kernels of " << printable(file.path) << ":\n";
        printRow("TARGET", "VGPRS", "AGPRS", "SGPRS", "SHARED", "SCRATCH", "V-SPILLS", "S-SPILLS",
                 "KERNEL");
      }
      printRow(slice.target.str(), kernel.vectorRegisters, kernel.accumulationRegisters,
               kernel.scalarRegisters, kernel.sharedBytes, kernel.scratchBytes, kernel.vectorSpills,
               kernel.scalarSpills, printable(llvm::demangle(kernel.name)));
    });
  }

  llvm::raw_ostream &out;
  std::optional<Gpu> gpu;
};

} // namespace

std::unique_ptr<InspectionOutput> InspectionOutput::text(llvm::raw_ostream &out,
                                                         std::optional<Gpu> gpu) {
  return std::make_unique<TextOutput>(out, std::move(gpu));
}

llvm::StringRef nameOf(Slice::Kind kind) {
  if (kind == Slice::Kind::CodeObject)
    return "code object";
  return kind == Slice::Kind::Spirv ? "SPIR-V" : "bitcode";
}

std::vector<std::string> caveatsOf(const InspectedFile &file) {
  std::set<std::string> caveats;
  for (auto [bundle, slice] : llvm::zip(file.code.bundles, file.verdict->chosen)) {
    if (slice && slice->kind == Slice::Kind::Spirv)
      caveats.insert("SPIR-V needs a HIP runtime that was built to compile it.");
    else if (slice && bundle.compressed && slice->target.isGeneric())
      caveats.insert("ROCm 6.4.0 cannot load a generic slice from a compressed bundle; 7.0 can.");
  }
  return {caveats.begin(), caveats.end()};
}

std::string adviceFor(const TargetId &gpu, const InspectionSummary &summary) {
  const TargetTable &table = TargetTable::builtIn();
  const Processor *chip = table.find(gpu.processor);
  if (!chip)
    return "cu2hip does not know " + gpu.processor + table.advise(gpu.processor);
  if (summary.needsRocm7)
    return chip->needsRocm7 ? "Build it for " + gpu.str() + " with ROCm 7."
                            : "Build it with " + gpu.str() + " in --arch, or with ROCm 7.";
  std::string family = chip->generic.empty() ? "" : ", or " + chip->generic + " for its family";
  return "Build it with " + gpu.str() + " in --arch" + family + ".";
}

} // namespace cu2hip
