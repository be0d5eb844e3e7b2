// The headers that many units start with, which are parsed once and then loaded. Most of a unit's
// time would go into them.
#pragma once

#include "rewriter/model/sources.h"

namespace cu2hip {

/// Each is a header in the stubs' folder, with the language and flags that it is parsed with.
struct Preludes {
  /// What nvcc includes unasked. Only CUDA has it.
  std::optional<CompileUnit> implicit;
  /// That, and the common part of the C++ library, if the unit may include some of it. As it may
  /// declare more than the unit asks for, a unit that clashes with it falls back on `implicit`.
  std::optional<CompileUnit> library;
};

/// Depends on nothing but the unit and its headers, and so neither do the unit's facts.
Preludes preludesOf(const CompileUnit &unit, Sources &sources);

/// The text of the prelude at `path`, if there is one.
std::optional<std::string> preludeText(llvm::StringRef path);

} // namespace cu2hip
