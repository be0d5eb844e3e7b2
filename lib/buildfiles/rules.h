// The findings about build files.
#pragma once

#include "report/finding.h"

namespace cu2hip::buildfiles {

extern const Rule buildFlagRule;
extern const Rule buildLibraryRule;
extern const Rule buildLogicRule;
extern const Rule buildSourceRule;
extern const Rule buildSyntaxRule;
extern const Rule buildSystemRule;

} // namespace cu2hip::buildfiles
