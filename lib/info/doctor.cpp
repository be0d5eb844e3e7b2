#include "info/commands.h"

#include "hipcc/fat_binary.h"
#include "hipcc/libraries.h"
#include "hipcc/rocm/search.h"
#include "hipcc/target_selection.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "targets/local_gpus.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Format.h>

namespace cu2hip {
namespace {

void print(llvm::StringRef label, const llvm::Twine &text) {
  llvm::outs() << llvm::left_justify(label, 12) << text << '\n';
  llvm::outs().flush();
}

std::string describeHip(const llvm::VersionTuple &version) {
  if (version.empty())
    return "no headers found: include/hip/hip_version.h is missing";
  if (version < llvm::VersionTuple(6, 4))
    return version.getAsString() + ", older than the 6.4 that translated code is written for";
  return version.getAsString();
}

void printLibraries(const Rocm &rocm) {
  std::vector<llvm::StringRef> present;
  std::vector<llvm::StringRef> missing;
  for (const RocmLibrary &library : llvm::drop_begin(LibraryTable::builtIn().libraries))
    (hasHeaders(rocm, library) ? present : missing).emplace_back(library.name);
  if (!present.empty())
    print("Libraries", "headers of " + llvm::join(present, " "));
  if (!missing.empty())
    print("Missing", llvm::join(missing, " ") + " (needed only by code that uses them)");
}

/// Returns those that it can build.
llvm::Expected<std::vector<TargetId>> printTargets(const Rocm &rocm) {
  std::vector<TargetId> targets;
  for (const Processor &processor : TargetTable::builtIn().processors)
    targets.push_back({processor.id});
  llvm::Expected<std::vector<UnbuildableTarget>> unbuildable = findUnbuildable(rocm, targets);
  if (!unbuildable)
    return unbuildable.takeError();
  if (unbuildable->size() == targets.size())
    return makeError("this ROCm can build no target: " + unbuildable->front().why);
  for (const UnbuildableTarget &entry : *unbuildable)
    llvm::erase(targets, entry.target);
  print("Builds", llvm::join(namesOf(targets), " "));
  for (const auto &[target, why] : *unbuildable)
    print("Not", target.str() + ": " + why);
  return targets;
}

llvm::Error tryBuild(const Rocm &rocm, const TargetId &target) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  llvm::Expected<std::string> source = scratch->write("trial.hip", R"(#include <hip/hip_runtime.h>
__global__ void kernel(float *x) { *x = sinf(*x); }
int main() { kernel<<<1, 1>>>(nullptr); }
)");
  if (!source)
    return source.takeError();
  llvm::Expected<BuildResult> result =
      runHipccFor(rocm, target, {*source, "-o", scratch->path("trial")}, {});
  if (!result)
    return result.takeError();
  if (!result->succeeded)
    return makeError("this ROCm cannot build a three-line program:\n" +
                     llvm::StringRef(result->diagnostics).rtrim());
  print("Trial", "compiled and linked a kernel for " + target.str());
  return llvm::Error::success();
}

llvm::Error examine(llvm::StringRef rocmPath) {
  llvm::Expected<Rocm> rocm = findRocm(rocmPath);
  if (!rocm) {
    print("ROCm", "none; translate, lint, explain, targets and inspect work without it");
    return rocm.takeError();
  }
  print("ROCm", rocm->root + " (from " + rocm->foundBy + ")");
  for (const Rocm &other : systemRocms())
    if (resolvedPath(other.compiler) != resolvedPath(rocm->compiler))
      print("Also here",
            other.root + " (HIP " + other.hipVersion.getAsString() + "); choose it with ROCM_PATH");
  print("HIP", describeHip(rocm->hipVersion));
  llvm::Expected<RocmCompiler> compiler = queryCompiler(*rocm);
  if (!compiler)
    return compiler.takeError();
  print("Compiler", compiler->description);
  printLibraries(*rocm);
  llvm::Expected<std::vector<TargetId>> targets = printTargets(*rocm);
  if (!targets)
    return targets.takeError();
  TargetId usual = defaultTargets().front();
  return tryBuild(*rocm, llvm::is_contained(*targets, usual) ? usual : targets->front());
}

} // namespace

CommandResult printRocmRoot(llvm::StringRef rocmPath) {
  llvm::Expected<Rocm> rocm = findRocm(rocmPath);
  if (!rocm)
    return rocm.takeError();
  llvm::outs() << rocm->root << '\n';
  return Done;
}

CommandResult doctor(llvm::StringRef rocmPath) {
  std::vector<std::string> gpus = localGpus();
  print("AMD GPUs", gpus.empty() ? "none; building needs none" : llvm::join(gpus, " "));
  print("Cache", llvm::expectedToOptional(cachePath("")).value_or("none; set XDG_CACHE_HOME"));
  llvm::Expected<TargetSelection> selection = selectTargets();
  if (!selection)
    return selection.takeError();
  print("Targets", llvm::join(namesOf(selection->targets), " ") + " (" +
                       (selection->source.empty() ? "the default" : "from " + selection->source) +
                       ")");
  if (llvm::Error error = examine(rocmPath))
    return error;
  return Done;
}

} // namespace cu2hip
