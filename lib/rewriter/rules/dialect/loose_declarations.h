// Declarations that nvcc takes as they are, and that Clang wants in a stricter form.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A parameter that gets its default argument outside its class template.
struct LateDefaultArgument {
  Range range;
};

/// The same parameter in the class.
struct ParameterWithoutDefault {
  Range range;
  std::string argument;
};

Collect collectLateDefaults;

} // namespace cu2hip
