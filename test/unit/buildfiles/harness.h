// Ports one build file of a project in /p, whose a.cu and b.cu have become .hip files.
#pragma once

#include "buildfiles/build_files.h"

#include <gmock/gmock.h>

namespace cu2hip::test {

BuildFileContext usualContext();

/// The ported text, and then a line "! LINE:COLUMN RULE" for each finding. The test fails if
/// porting the result changes it.
std::string ported(const std::string &name, const std::string &text,
                   const BuildFileContext &context = usualContext());

} // namespace cu2hip::test
