// Keeps an error until it is asked for. Before ROCm 7, any later call that succeeds clears it.

#include "rewriter/rules/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule lastError{
    "last-error", "A call may clear an error before the code asks for it",
    "In CUDA an error stays until `cudaGetLastError` reads it. Before ROCm 7, the next call that "
    "succeeds clears it, so a failed launch goes unseen. Where a function makes such a call "
    "between a launch and the query, cu2hip wraps it in `CU2HIP_KEEP_ERROR`, and the queries then "
    "use `cu2hip/last_error.h`. This call is split across macros, and could not be wrapped.\n\n"
    "Ask for the error straight after the launch, or pass `--rocm-version 7.0`."};

constexpr const Rule *rules[] = {&lastError};

constexpr llvm::StringRef header = "cu2hip/last_error.h";

void apply(const ProjectRewrite &project) {
  if (project.request.settings.rocmVersion.getMajor() >= 7)
    return;
  bool keepsAny = false;
  for (FileRewrite &file : llvm::make_second_range(project.files))
    for (const Site *site : file.sites(SiteKind::ClearsLastError)) {
      if (site->inner.size() == 0) {
        file.report(lastError, Severity::Warning, site->range,
                    "before ROCm 7, this call clears an earlier error that is asked for later",
                    "Ask for the error before this call.");
        continue;
      }
      TokenId first = file.source.tokenAt(site->range.begin);
      keepsAny = true;
      if (!file.source.is(file.source.previous(file.source[first].parent), "CU2HIP_KEEP_ERROR"))
        file.wrap(site->range, "CU2HIP_KEEP_ERROR(", ")");
      file.require(header, first);
    }
  if (!keepsAny)
    return;

  // Every query, since one that missed a kept error would leave it for the next.
  for (FileRewrite &file : llvm::make_second_range(project.files))
    for (llvm::StringRef query : {"GetLastError", "PeekAtLastError"})
      for (TokenId id : file.usesOf("cuda" + query.str())) {
        file.countMapped(*file.cudaName(id));
        file.rename(id, "cu2hip" + query.str());
        file.require(header, id);
      }
}

} // namespace

constexpr Pass lastErrorPass{.onProject = apply, .rules = rules};

} // namespace cu2hip
