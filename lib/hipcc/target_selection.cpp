#include "hipcc/target_selection.h"

#include "hipcc/fat_binary.h"
#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/hash.h"
#include "support/process/subprocess.h"
#include "targets/target_table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

/// The driver's first complaint about compiling for `targets`, or "".
llvm::Expected<std::string> complaintAbout(const Rocm &rocm, llvm::ArrayRef<TargetId> targets) {
  std::vector<std::string> command = rocm.command({"-###", "-c", "-x", "hip", "/dev/null"});
  llvm::append_range(command, targetFlags(targets));
  llvm::Expected<SubprocessResult> run =
      runSubprocess(command, {.environment = rocm.environment()});
  if (!run)
    return run.takeError();
  llvm::StringRef complaint = llvm::StringRef(run->err).split(" error: ").second;
  if (complaint.starts_with("invalid target ID") ||
      complaint.starts_with("unsupported HIP gpu architecture"))
    return "its compiler does not know that target";
  if (!complaint.empty())
    return complaint.substr(0, complaint.find_first_of(";\n")).str();
  return run->status == 0 ? "" : "hipcc failed: " + run->err;
}

/// Halves the list, so that the usual case, in which all is well, costs one question.
llvm::Error collectUnbuildable(const Rocm &rocm, llvm::ArrayRef<TargetId> targets,
                               std::vector<UnbuildableTarget> &found) {
  llvm::Expected<std::string> complaint = complaintAbout(rocm, targets);
  if (!complaint || complaint->empty())
    return complaint.takeError();
  if (targets.size() == 1) {
    found.push_back({targets[0], *complaint});
    return llvm::Error::success();
  }
  if (llvm::Error error = collectUnbuildable(rocm, targets.take_front(targets.size() / 2), found))
    return error;
  return collectUnbuildable(rocm, targets.drop_front(targets.size() / 2), found);
}

/// For a message about a list that the command line does not show.
std::string originOf(const TargetSelection &selection) {
  return selection.source.empty() || selection.source == "--arch" ? ""
                                                                  : "in " + selection.source + ": ";
}

} // namespace

llvm::Expected<TargetSelection> selectTargets(llvm::ArrayRef<std::string> archLists) {
  TargetSelection selection;
  std::string list = "default";
  if (!archLists.empty()) {
    list = llvm::join(archLists, ",");
    selection.source = "--arch";
  }
  for (const char *variable : {"CU2HIP_ARCH", "GPU_TARGETS", "PYTORCH_ROCM_ARCH"}) {
    std::string value = llvm::sys::Process::GetEnv(variable).value_or("");
    if (selection.source.empty() && !llvm::StringRef(value).trim().empty()) {
      list = value;
      selection.source = variable;
    }
  }
  if (llvm::Error error = parseTargetList(list, &selection.optional).moveInto(selection.targets))
    return makeError(originOf(selection) + llvm::toString(std::move(error)));
  return selection;
}

llvm::Expected<std::vector<UnbuildableTarget>> findUnbuildable(const Rocm &rocm,
                                                               llvm::ArrayRef<TargetId> targets) {
  std::vector<UnbuildableTarget> found;
  if (llvm::Error error = collectUnbuildable(rocm, targets, found))
    return error;
  if (found.size() == targets.size())
    if (llvm::Error error = queryCompiler(rocm).takeError())
      return error;
  return found;
}

llvm::Expected<std::vector<std::string>> fitTargets(const Rocm &rocm, TargetSelection &selection,
                                                    bool useCache) {
  // Only a yes is kept. One that has gone stale does no harm: the compile asks the driver again.
  std::optional<ResultStore> store = useCache ? ResultStore::open() : std::nullopt;
  std::string key = hashOf({"buildable", rocm.root, FileStamps::read(rocm.compiler),
                            hashOf(namesOf(selection.targets))});
  if (store && store->get(key))
    return std::vector<std::string>();
  llvm::Expected<std::vector<UnbuildableTarget>> unbuildable =
      findUnbuildable(rocm, selection.targets);
  if (!unbuildable)
    return unbuildable.takeError();
  if (store && unbuildable->empty())
    store->put(key, {});
  bool someRemain = unbuildable->size() < selection.targets.size();
  std::vector<std::string> warnings;
  for (const auto &[target, why] : *unbuildable) {
    std::string problem = "the ROCm in " + rocm.root + " cannot build " + target.str() + ": " + why;
    const TargetTable &table = TargetTable::builtIn();
    if (!table.find(target.processor) && llvm::StringRef(why).contains("does not know"))
      problem = "unknown target '" + target.str() + "'" + table.advise(target.processor);
    if (!someRemain || !llvm::is_contained(selection.optional, target))
      return makeError(originOf(selection) + problem);
    warnings.push_back(problem + "; leaving it out");
    llvm::erase(selection.targets, target);
    llvm::erase(selection.optional, target);
  }
  return warnings;
}

} // namespace cu2hip
