// Ports tests of CUDA's macros, where a test for presence differs from a use of the value.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// An arm with NVPTX's builtins is for Clang's own CUDA mode, which neither nvcc nor hipcc is.
void keepOutOfClangsArms(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id = 0; id < source.size(); ++id) {
    if (!source[id].text.starts_with("__nvvm_"))
      continue;
    for (unsigned arm = source[id].arm; arm != 0; arm = source.arms()[arm].parent) {
      TokenSpan line = source.directives()[source.arms()[arm].directive].tokens;
      for (TokenId test = line.first; test <= line.last; ++test)
        if (source.is(test, "__clang__") && file.isOpen(test))
          file.rename(test, "__NVPTX__");
    }
  }
}

/// A macro such as CUDA_NO_HALF is the project's to define, and CUDA's headers' to read.
void portSettingsOfHeaders(FileRewrite &file) {
  for (const Directive &directive : file.source.directives())
    for (TokenId id = directive.tokens.first; id <= directive.tokens.last; ++id) {
      llvm::StringRef name = file.source[id].text;
      const Mapping *setting =
          name.contains("CUDA_NO_") ? file.project.catalog.find(name) : nullptr;
      if (setting && setting->kind == NameKind::Macro && file.isOpen(id)) {
        file.rename(id, setting->replacement.hip);
        file.countMapped(*setting);
      }
    }
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  keepOutOfClangsArms(file);
  for (const Directive &directive : source.directives())
    for (TokenId id = directive.operand(); directive.isCondition() && id <= directive.tokens.last;
         ++id)
      if (isSetAside(source[id].text, file.file, file.project.index))
        file.rename(id, "CU2HIP_OWN_HIP_PORT");
  for (unsigned arm = 1; arm < source.arms().size(); ++arm)
    if (file.policy(arm).knowsHip)
      file.claim(source.directives()[source.arms()[arm].directive].tokens);

  portSettingsOfHeaders(file);
  for (TokenId id : file.cudaTokens()) {
    const Mapping *mapping = file.cudaName(id);
    if (!mapping || mapping->hipWhenTested.empty())
      continue;
    if (isTestedForDefinition(source, id)) {
      file.rename(id, mapping->hipWhenTested);
      file.countMapped(*mapping);
    } else if (isMacroBeingDefined(source, id)) {
      // Projects define these to please an editor. HIP's own must not be redefined.
      file.claim(TokenSpan{id, id});
    }
  }
}

} // namespace

constexpr Feature guardsFeature{.onFile = apply};

} // namespace cu2hip
