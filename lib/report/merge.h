// Joins the reports of a run's shards.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip {

/// `reports` must be all the shards of one run, once each. Findings that a baseline or a diff had
/// accepted are open again, since only the whole run can be held against either.
///
/// Several shards may have read a header. Its findings are those of any of them, except that one
/// which `isAboutUnseenCode` stands only if no shard saw more.
llvm::Expected<Report> mergeReports(llvm::ArrayRef<Report> reports,
                                    llvm::function_ref<bool(const Finding &)> isAboutUnseenCode);

} // namespace cu2hip
