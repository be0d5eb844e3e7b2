// What the parts of one module's translation share. In their lines, '@' is the support namespace.
#pragma once

#include "ptx/module/calls.h"
#include "ptx/module/translation.h"
#include "ptx/refusals.h"

namespace cu2hip::ptx {

struct ModuleContext {
  const Surroundings &surroundings;
  Symbols &symbols;
  const CallGraph &calls;
  TranslatedModule &result;
  /// Of the `.local` and `.param` variables of all functions so far.
  uint64_t localBytes = 0;
  /// Whether a function takes more of the stack as it runs.
  bool allocates = false;

  /// `error` is a Refusal, or success. Returns whether it is one.
  bool report(unsigned offset, llvm::Error error) const {
    bool isRefusal = static_cast<bool>(error);
    llvm::handleAllErrors(std::move(error), [&](const Refusal &refusal) {
      // The advice for any PTX is about asm statements.
      result.problems.push_back(
          {offset, refusal.text, refusal.hasOwnAdvice() ? refusal.advice : ""});
    });
    return isRefusal;
  }
  void addLine(unsigned offset, std::string text) const {
    result.lines.push_back({std::move(text), offset});
  }
};

} // namespace cu2hip::ptx
