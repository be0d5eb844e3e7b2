#include "hipcc/failed_targets.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip {

std::optional<FailedTargets> findFailedTargets(const Rocm &rocm, const BuildRequest &request,
                                               llvm::ArrayRef<HipccResult> compiles) {
  FailedTargets failed;
  std::vector<std::string> names = namesOf(request.targets);
  std::vector<std::string> optional = namesOf(request.optionalTargets);
  std::map<std::string, std::string> refusals;
  std::set<std::string> broken;
  for (const HipccResult &compile : compiles) {
    failed.errors.emplace_back();
    for (const JobMessages &job : compile.messages) {
      if (!job.failed)
        continue;
      if (!llvm::is_contained(names, job.target))
        return std::nullopt;
      std::optional<std::string> refusal = refusalIn(job.text, rocm.includeFolder());
      if (refusal && llvm::is_contained(optional, job.target)) {
        refusals.try_emplace(job.target, *refusal);
      } else {
        broken.insert(job.target);
        failed.errors.back().push_back(job);
      }
    }
  }

  std::map<std::string, std::vector<std::string>> byReason;
  for (auto [target, name] : llvm::zip_equal(request.targets, names)) {
    if (broken.contains(name)) {
      failed.broken.push_back(target);
    } else if (auto refusal = refusals.find(name); refusal != refusals.end()) {
      failed.refused.push_back(target);
      byReason[refusal->second].push_back(name);
    }
  }
  size_t count = failed.broken.size() + failed.refused.size();
  if (count == 0 || count == names.size())
    return std::nullopt;
  for (const auto &[reason, targets] : byReason)
    failed.warnings += "warning: leaving out " + llvm::join(targets, ", ") +
                       ", which this ROCm's headers refuse: " + reason + "\n";
  return failed;
}

} // namespace cu2hip
