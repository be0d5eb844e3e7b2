// The commands that answer a question about cu2hip or this machine, on standard output.
#pragma once

#include "port/port.h"
#include "report/console.h"

namespace cu2hip {

/// `words` are "stats" or "clear".
CommandResult manageCache(llvm::ArrayRef<std::string> words);

CommandResult doctor(llvm::StringRef rocmPath);

/// Each query is a name or a rule. With `wantsList`, the rules are listed first.
CommandResult explain(llvm::ArrayRef<std::string> queries, bool wantsList, PortOptions options);

/// `words` make one query. If it `resolves`, that is a value of --arch.
CommandResult listTargets(llvm::ArrayRef<std::string> words, bool resolves);

/// The program's, LLVM's and the tables'.
CommandResult printVersion();

} // namespace cu2hip
