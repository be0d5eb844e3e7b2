// Recognises, among Clang's errors, the code that nvcc lets pass.
#pragma once

#include "rewriter/parse/collector.h"

#include <clang/Basic/Diagnostic.h>

namespace cu2hip {

/// Takes only errors that our loose declarations cannot have caused.
class LeniencyWatcher {
public:
  explicit LeniencyWatcher(Collector &collector) : collector(collector) {}

  /// Whether the diagnostic is now dealt with. `isFirst` holds until another error was left over.
  bool take(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic,
            bool isFirst);

private:
  bool takeError(const clang::Diagnostic &diagnostic, bool isFirst);
  void takeNote(const clang::Diagnostic &diagnostic);
  bool takeLoopHint(const clang::Diagnostic &diagnostic);
  bool takeMissingTemplate(const clang::Diagnostic &diagnostic);
  template <class Site> void addOperands(const clang::Diagnostic &diagnostic);
  void refuse(const clang::Diagnostic &diagnostic);

  Collector &collector;
  /// The error that the notes which follow are about.
  unsigned errorId = 0;
  clang::SourceLocation errorLocation;
  std::string errorText;
  bool isAboutSides = false;
};

std::string textOf(const clang::Diagnostic &diagnostic);

} // namespace cu2hip
