#include "inspect/commands.h"

#include "inspect/output.h"
#include "report/display.h"
#include "sources/discovery.h"
#include "support/error.h"
#include "targets/target_table.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VersionTuple.h>

#include <set>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

class Inspection {
public:
  Inspection(InspectionOutput &output, const std::optional<Gpu> &gpu, bool listsKernels)
      : output(output), gpu(gpu), listsKernels(listsKernels) {}

  InspectionSummary run(llvm::ArrayRef<std::string> paths) {
    for (const std::string &path : paths) {
      if (fs::is_directory(path))
        inspectFolder(path);
      else
        note(inspectFile(path, /*isNamed=*/true));
    }
    for (const ModuleSet &set : llvm::make_second_range(summary.moduleSets))
      summary.refusals += set.loaded == 0;
    output.finish(summary);
    return summary;
  }

private:
  void note(llvm::Error error) {
    if (!error)
      return;
    summary.errors.push_back(llvm::toString(std::move(error)));
    printError(printable(summary.errors.back()));
  }

  /// A library is read once, under its own name, however many links lead to it.
  void inspectFolder(const std::string &folder) {
    summary.hasFolder = true;
    std::vector<TreeEntry> entries = listTree(folder);
    std::ranges::sort(entries, {}, [](const TreeEntry &entry) {
      return std::pair(entry.type == TreeEntry::Type::Link, llvm::StringRef(entry.path));
    });
    for (const TreeEntry &entry : entries) {
      fs::file_status status;
      if (fs::status(entry.path, status))
        continue;
      if (entry.type == TreeEntry::Type::Unusable && !fs::is_other(status))
        note(makeError("cannot read '" + entry.path + "': " + entry.detail));
      else if (fs::is_regular_file(status) && seen.insert(status.getUniqueID()).second)
        note(inspectFile(entry.path, /*isNamed=*/false));
    }
  }

  llvm::Error inspectFile(const std::string &path, bool isNamed) {
    llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> bytes = mapBinary(path);
    if (!bytes || (!isNamed && !canHoldGpuCode((*bytes)->getBuffer())))
      return bytes.takeError();
    InspectedFile file{path};
    if (llvm::Error error = readGpuCode(**bytes).moveInto(file.code))
      return error;
    if (!isNamed && file.code.bundles.empty())
      return llvm::Error::success();
    ++summary.files;
    file.isOneOfSet = !isNamed && file.code.isModule;
    if (gpu)
      judge(file);
    if (listsKernels)
      file.forEachKernel = [&](KernelVisitor visit) { visitKernels(**bytes, file, visit); };
    output.show(file);
    return llvm::Error::success();
  }

  void judge(InspectedFile &file) {
    for (Loader loader : allLoaders)
      file.verdicts[loader] = checkLoad(file.code, gpu->target, loader);
    file.loader = gpu->loader.value_or(file.code.loader.value_or(Loader::Rocm7));
    file.verdict = file.verdicts[file.loader];
    summary.needsRocm7 |=
        !file.verdict->loads() &&
        (file.verdicts[Loader::Rocm7].loads() || !knowsChip(file.loader, gpu->target.processor));
    if (!file.isOneOfSet) {
      summary.refusals += !file.verdict->loads();
      return;
    }
    ModuleSet &set = summary.moduleSets[llvm::sys::path::parent_path(file.path).str()];
    ++set.files;
    set.loaded += file.verdict->loads();
  }

  /// Reads the file a second time, which is what lets the kernels follow the slices unkept.
  void visitKernels(const llvm::MemoryBuffer &bytes, const InspectedFile &file,
                    KernelVisitor visit) {
    auto isWanted = [&](size_t bundle, const Slice &slice) {
      if (!file.verdict)
        return true;
      llvm::ArrayRef<const Slice *> chosen = file.verdict->chosen;
      return bundle < chosen.size() && chosen[bundle] && chosen[bundle]->target == slice.target;
    };
    note(readGpuCode(bytes, [&](size_t bundle, const Slice &slice, const Kernel &kernel) {
           if (isWanted(bundle, slice))
             visit(bundle, slice, kernel);
         }).takeError());
  }

  InspectionOutput &output;
  const std::optional<Gpu> &gpu;
  bool listsKernels;
  InspectionSummary summary;
  std::set<fs::UniqueID> seen;
};

llvm::Expected<Gpu> parseGpu(const std::string &name) {
  llvm::Expected<TargetId> target = parseTarget(name);
  if (!target)
    return target.takeError();
  if (target->processor == spirvTarget ||
      !TargetTable::builtIn().membersOf(target->processor).empty())
    return makeError("'" + name + "' is not one GPU; name a chip or a product");
  return Gpu{name, *target};
}

llvm::Expected<Loader> parseLoader(llvm::StringRef text) {
  llvm::VersionTuple version;
  if (version.tryParse(text) || (version < llvm::VersionTuple(6, 4) && text != "6"))
    return makeError("option '--rocm-version': '" + text + "' is not a ROCm version from 6.4 on");
  return version.getMajor() == 6 ? Loader::Rocm6 : Loader::Rocm7;
}

} // namespace

CommandResult inspect(const InspectOptions &given) {
  if (given.format != "text" && given.format != "json")
    return makeError("option '--format': '" + given.format + "' is neither 'text' nor 'json'");
  if (given.paths.empty())
    return makeError("no file to inspect; try 'cu2hip inspect --help'");
  std::optional<Gpu> gpu;
  if (!given.gpu.empty())
    if (llvm::Error error = parseGpu(given.gpu).moveInto(gpu))
      return error;
  if (!given.rocmVersion.empty()) {
    if (!gpu)
      return makeError("--rocm-version goes with --gpu");
    if (llvm::Error error = parseLoader(given.rocmVersion).moveInto(gpu->loader))
      return error;
  }

  auto output = given.format == "json" ? InspectionOutput::json(llvm::outs(), gpu)
                                       : InspectionOutput::text(llvm::outs(), gpu);
  InspectionSummary summary = Inspection(*output, gpu, given.listsKernels).run(given.paths);
  if (!summary.errors.empty())
    return WrongUsageOrEnvironment;
  return gpu && !summary.loads() ? InputHasErrors : Done;
}

} // namespace cu2hip
