// The faults that the simulator finds. Its runtime prints these ids.
#pragma once

#include "report/finding.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

llvm::ArrayRef<Rule> faultRules();

} // namespace cu2hip
