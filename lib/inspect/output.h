// How `inspect` shows what it finds: as text, or as JSON.
#pragma once

#include "binary/gpu_code.h"

namespace cu2hip {

struct Gpu {
  /// As the user wrote it.
  std::string name;
  TargetId target;
  /// From --rocm-version.
  std::optional<Loader> loader;
};

struct InspectedFile {
  std::string path;
  GpuCode code;
  /// With --gpu.
  std::optional<LoadVerdict> verdict;
  /// Whose verdict that is: the ROCm that the user names, or that the file needs, or the newest.
  Loader loader = Loader::Rocm7;
  /// With --gpu, what each ROCm would do.
  std::map<Loader, LoadVerdict> verdicts;
  /// Empty without --kernels. With --gpu, it visits only the kernels that the GPU loads.
  std::function<void(KernelVisitor)> forEachKernel;
  /// A code object or a bundle in a folder. Libraries keep a set of those, each for another chip,
  /// so the GPU need only load one.
  bool isOneOfSet = false;
};

/// The modules in one folder.
struct ModuleSet {
  size_t files = 0;
  size_t loaded = 0;
};

struct InspectionSummary {
  /// Those with AMD GPU code, and any that were named.
  size_t files = 0;
  /// The files and sets that the GPU cannot load.
  size_t refusals = 0;
  /// Whether ROCm 7 would load something that the ROCm in question does not.
  bool needsRocm7 = false;
  bool hasFolder = false;
  std::map<std::string, ModuleSet> moduleSets;
  std::vector<std::string> errors;

  bool loads() const { return files != 0 && refusals == 0 && errors.empty(); }
};

/// Files are shown as they are read, and not kept.
class InspectionOutput {
public:
  static std::unique_ptr<InspectionOutput> text(llvm::raw_ostream &out, std::optional<Gpu> gpu);
  static std::unique_ptr<InspectionOutput> json(llvm::raw_ostream &out, std::optional<Gpu> gpu);
  virtual ~InspectionOutput() = default;

  virtual void show(const InspectedFile &file) = 0;
  virtual void finish(const InspectionSummary &summary) = 0;
};

/// "code object", "bitcode" or "SPIR-V".
llvm::StringRef nameOf(Slice::Kind kind);
/// What a yes depends on that the file does not show, in sentences.
std::vector<std::string> caveatsOf(const InspectedFile &file);
/// The way forward after a no, in a sentence.
std::string adviceFor(const TargetId &gpu, const InspectionSummary &summary);

} // namespace cu2hip
