// Ports the setup.py of a PyTorch extension. Its flags are often computed, so they are ported when
// it runs, by a module that it is made to import.
#pragma once

#include "buildfiles/document.h"

namespace cu2hip::buildfiles {

/// False if it imports nothing of PyTorch's that builds extensions.
bool portTorchSetup(Document &file, const BuildFileContext &context);

/// For that module: a line for each flag that only nvcc takes, with what it becomes. A name that
/// ends in "=" takes a value, for which "%" stands.
std::string nvccFlagsAsText();

} // namespace cu2hip::buildfiles
