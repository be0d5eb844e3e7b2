// Writes the bodies of a module's entries and functions.
#pragma once

#include "ptx/module/context.h"

namespace cu2hip::ptx {

/// Adds the definition of a function that has a body, and whose parameters have been checked.
void defineFunction(const Symbol &symbol, ModuleContext &context);

} // namespace cu2hip::ptx
