// The toolkit's small programs that builds run on what nvcc has made: bin2c and fatbinary.
#pragma once

#include "report/console.h"

namespace cu2hip {

constexpr llvm::StringRef toolkitTools[] = {"bin2c", "fatbinary"};

/// `name` is one of those.
CommandResult runToolkitTool(llvm::StringRef name, llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
