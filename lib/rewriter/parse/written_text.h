// Where to wrap an expression whose meaning depends on the code around it.
#pragma once

#include "rewriter/parse/collector.h"

namespace cu2hip {

/// The text that stands for the tokens in the code that uses them: a macro's name where they are
/// its whole expansion, and the parameter where they are a whole argument. A change there leaves
/// the other uses of that macro or argument alone. Nothing if they are not written in one piece.
std::optional<Spot> writtenText(Collector &collector, clang::SourceRange tokens,
                                const clang::LangOptions &language);

} // namespace cu2hip
