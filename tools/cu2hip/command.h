// The commands of the cu2hip program. Each declares its options, and makes one call of a library.
#pragma once

#include "port/options.h"
#include "report/console.h"

namespace cu2hip {

using Arguments = llvm::ArrayRef<std::string>;

CommandResult buildCommand(Arguments arguments);
CommandResult cacheCommand(Arguments arguments);
CommandResult ccCommand(Arguments arguments);
CommandResult doctorCommand(Arguments arguments);
CommandResult execCommand(Arguments arguments);
CommandResult nvccCommand(Arguments arguments);
CommandResult jitCommand(Arguments arguments);
CommandResult lintCommand(Arguments arguments);
CommandResult translateCommand(Arguments arguments);
CommandResult explainCommand(Arguments arguments);
CommandResult hipifyClangCommand(Arguments arguments);
CommandResult hipifyPerlCommand(Arguments arguments);
CommandResult inspectCommand(Arguments arguments);
CommandResult runCommand(Arguments arguments);
CommandResult selfTestCommand(Arguments arguments);
CommandResult slimCommand(Arguments arguments);
CommandResult targetsCommand(Arguments arguments);

} // namespace cu2hip
