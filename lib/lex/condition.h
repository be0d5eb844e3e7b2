// Evaluates an #if line when only some macros are known.
#pragma once

#include "lex/lexed_file.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <optional>

namespace cu2hip {

/// What is known of a macro. Either part may be unknown.
struct MacroState {
  std::optional<bool> defined;
  std::optional<int64_t> value;

  static MacroState undefined() { return {false, 0}; }
  static MacroState definedAs(int64_t value) { return {true, value}; }
};

using MacroLookup = llvm::function_ref<MacroState(TokenId name)>;

/// The value of a preprocessor expression, if the known macros settle it.
std::optional<int64_t> evaluate(const LexedFile &file, TokenSpan expression, MacroLookup lookup);

/// The same for an #if, #elif or #else line.
std::optional<bool> evaluateCondition(const LexedFile &file, const Directive &directive,
                                      MacroLookup lookup);

/// Whether each of the file's arms is compiled, where the known macros settle that.
std::vector<std::optional<bool>> evaluateArms(const LexedFile &file, MacroLookup lookup);

} // namespace cu2hip
