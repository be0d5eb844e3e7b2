// Turns all that the rules found into what this project wants to be told.
#pragma once

#include "port/port.h"
#include "report/assessment.h"

namespace cu2hip {

/// Completes the port's report, and applies the ignore comments, the levels and the targets.
/// Without a `catalog`, the report says nothing by library.
void review(Port &port, const PortOptions &options, const std::optional<Catalog> &catalog);

/// The same, once findings have been added to a report that was reviewed.
void reviewAddedFindings(Port &port, const PortOptions &options);

/// Gives the findings their configured levels, and drops those that hold on none of the targets.
void applyLevelsAndTargets(Report &report, const PortOptions &options);

std::vector<ReportTarget> describeTargets(llvm::ArrayRef<std::string> ids);

/// That of a run which has nothing to read.
Report emptyReport(const PortOptions &options);

} // namespace cu2hip
