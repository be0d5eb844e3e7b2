#include "command.h"

#include "support/error.h"
#include "support/text_table.h"
#include "toolchain/gpu_code.h"
#include "toolchain/target_table.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip {
namespace {

std::string countOf(size_t count, const std::string &noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string formatOf(const Slice &slice) {
  if (slice.kind == Slice::Kind::CodeObject)
    return "code object v" + std::to_string(slice.codeObjectVersion);
  return slice.kind == Slice::Kind::Spirv ? "SPIR-V" : "bitcode";
}

/// One target's slices, summed over the bundles.
std::vector<std::string> rowFor(const TargetId &target, const GpuCode &code) {
  uint64_t size = 0;
  size_t bundles = 0;
  std::set<std::string> formats;
  for (const Bundle &bundle : code.bundles) {
    bundles += llvm::is_contained(bundle.targets(), target);
    for (const Slice &slice : bundle.slices) {
      if (slice.target == target) {
        size += slice.size;
        formats.insert(formatOf(slice));
      }
    }
  }
  return {"  " + target.str(), std::to_string(size), std::to_string(bundles),
          llvm::join(formats, ", "), TargetTable::builtIn().describeReach(target.processor)};
}

void printSlices(const std::string &path, const GpuCode &code) {
  llvm::outs() << path << ": " << code.fileKind << " with ";
  if (code.bundles.empty()) {
    llvm::outs() << "no AMD GPU code" << (code.hasNvidiaCode ? "; it was built for NVIDIA" : "")
                 << '\n';
    return;
  }
  std::vector<TargetId> targets = code.targets();
  llvm::outs() << countOf(targets.size(), "target") << " in "
               << countOf(code.bundles.size(), "bundle");
  if (size_t compressed = llvm::count_if(code.bundles, std::mem_fn(&Bundle::compressed)))
    llvm::outs() << " (" << compressed << " compressed)";
  llvm::outs() << '\n';
  std::vector<std::vector<std::string>> rows = {
      {"  TARGET", "BYTES", "BUNDLES", "FORMAT", "RUNS ON"}};
  for (const TargetId &target : targets)
    rows.push_back(rowFor(target, code));
  printTable(llvm::outs(), rows);
}

/// Returns whether it loads.
bool printVerdict(const std::string &path, const GpuCode &code, const std::string &name,
                  const TargetId &gpu) {
  LoadVerdict verdict = checkLoad(code, gpu);
  std::string subject = name == gpu.str() ? name : name + " (" + gpu.str() + ")";
  if (verdict.loads()) {
    llvm::outs() << "yes: " << subject << " loads " << path << ", using its "
                 << llvm::join(namesOf(verdict.loaded), " and ") << " code\n";
    return true;
  }
  llvm::outs() << "no: " << subject << " cannot load " << path << ": ";
  if (code.bundles.empty()) {
    llvm::outs() << "it has no AMD GPU code";
  } else if (verdict.loaded.empty()) {
    llvm::outs() << "it has code only for " << llvm::join(namesOf(code.targets()), " ");
  } else {
    llvm::outs() << "there is no code for it in " << verdict.lacking.size() << " of "
                 << countOf(code.bundles.size(), "bundle");
    if (const std::string &member = verdict.lacking.front()->member; !member.empty())
      llvm::outs() << ", first in " << member;
  }
  const TargetTable &table = TargetTable::builtIn();
  if (table.find(gpu.processor))
    llvm::outs() << "\nBuild it with " << gpu.str() << " in --arch.\n";
  else
    llvm::outs() << "\ncu2hip does not know " << gpu.processor << table.advise(gpu.processor)
                 << '\n';
  return false;
}

llvm::Expected<TargetId> parseGpu(const std::string &name) {
  llvm::Expected<TargetId> gpu = parseTarget(name);
  const TargetTable &table = TargetTable::builtIn();
  if (gpu && (gpu->processor == spirvTarget || !table.membersOf(gpu->processor).empty()))
    return makeError("'" + name + "' is not one GPU; name a chip or a product");
  return gpu;
}

} // namespace

int inspectCommand(Arguments arguments) {
  std::vector<std::string> paths;
  std::string gpuName;
  CommandLine commandLine(
      "cu2hip inspect BINARY... [--gpu NAME]",
      "Lists the AMD GPU code in programs, shared libraries, objects, archives, offload bundles "
      "and code objects. Needs no ROCm.",
      "cu2hip inspect app\n"
      "cu2hip inspect librocblas.so --gpu \"RX 6700 XT\"\n");
  commandLine.positionals(paths);
  commandLine.option("--gpu", "NAME",
                     "Say whether this GPU (a product or a gfx id) can load the code; status 1 if "
                     "it cannot",
                     gpuName);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  if (paths.empty())
    return fail(makeError("no file to inspect; try 'cu2hip inspect --help'"));
  std::optional<TargetId> gpu;
  if (!gpuName.empty())
    if (llvm::Error error = parseGpu(gpuName).moveInto(gpu))
      return fail(std::move(error));

  int status = Done;
  for (const std::string &path : paths) {
    llvm::Expected<GpuCode> code = readGpuCode(path);
    if (!code)
      status = fail(code.takeError());
    else if (!gpu)
      printSlices(path, *code);
    else if (!printVerdict(path, *code, gpuName, *gpu))
      status = std::max<int>(status, InputHasErrors);
  }
  return status;
}

} // namespace cu2hip
