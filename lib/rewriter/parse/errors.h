// Turns Clang's errors into facts.
#pragma once

#include "rewriter/parse/leniencies.h"

#include <clang/Basic/Diagnostic.h>

namespace cu2hip {

/// Keeps the errors that are the source's own, or that hipcc would give too. Most others come from
/// our loose declarations.
class ErrorWatcher : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic &diagnostic) override;

  /// Null until the parse starts.
  Collector *collector = nullptr;
  std::string firstError;
  /// Whether an error may come from a name or macro that the unit did not ask for.
  bool sawClash = false;
  bool preludeIsUnreadable = false;

private:
  void suspectPrelude(unsigned error);
  void addFixes(const clang::Diagnostic &diagnostic) const;

  /// Where the last diagnostic was, if it was about an incomplete type.
  clang::SourceLocation incompleteUse;
  std::optional<LeniencyWatcher> leniencies;
};

/// Flags that bring back the errors that `-Wno-everything` hides and that ErrorWatcher mends.
llvm::ArrayRef<llvm::StringRef> dialectErrorFlags();

} // namespace cu2hip
