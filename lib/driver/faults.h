// The simulator's faults as findings: what a program is told of the project's levels and ignore
// comments, and the report of a run.
#pragma once

#include "port/configuration.h"
#include "report/console.h"

namespace cu2hip {

/// As sim::abi::levelsSymbol takes it. `files` are those that a compile reads.
std::string describeFaultLevels(const Configuration &configuration,
                                llvm::ArrayRef<std::string> files);

/// Calls `run`, and writes the faults of the programs that it starts to `report`, unless that is
/// empty. Its name ends in .json or .sarif.
CommandResult withFaultReport(const std::string &report, llvm::function_ref<CommandResult()> run);

} // namespace cu2hip
