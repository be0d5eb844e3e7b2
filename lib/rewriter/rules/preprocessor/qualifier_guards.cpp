// Makes a qualifier that `#ifdef __CUDA_ARCH__` picks the same on both sides. nvcc does not mind a
// function that is a device function only in its device pass. Clang checks calls in both passes.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

bool isQualifier(llvm::StringRef text) {
  return llvm::is_contained(
      {"__host__", "__device__", "__forceinline__", "__inline__", "inline", "static", "constexpr"},
      text);
}

/// The tokens of the arms of one #if ... #endif, without its own directives.
class Chain {
public:
  Chain(const LexedFile &source, unsigned chain) : source(source) {
    TokenSpan opening = source.directives()[source.arms()[chain].directive].tokens;
    for (TokenId id = opening.last + 1; id < source.size(); ++id) {
      const Directive *directive = source.directiveOf(id);
      bool isOwnLine = source[id].arm == source.arms()[chain].parent;
      if (isOwnLine && (!directive || directive->name == "endif"))
        break;
      if (!isOwnLine)
        tokens.push_back(id);
    }
  }

  /// Whether it holds nothing but `__host__ __device__` and the like, or macros for them.
  bool onlyPicksQualifiers() const {
    auto has = [&](llvm::StringRef text) {
      return llvm::any_of(tokens, [&](TokenId id) { return source.is(id, text); });
    };
    return has("__host__") && has("__device__") && llvm::all_of(tokens, [&](TokenId id) {
             const Directive *directive = source.directiveOf(id);
             return isQualifier(source[id].text) ||
                    (directive && directive->name == "define" && id <= directive->operand());
           });
  }

  /// The definitions of macros that are only qualifiers, or empty, by name.
  std::map<llvm::StringRef, std::vector<const Directive *>> qualifierMacros() const {
    std::map<llvm::StringRef, std::vector<const Directive *>> macros;
    for (TokenId id : tokens) {
      const Directive *directive = source.directiveOf(id);
      if (directive && directive->name == "define" && id == directive->operand() &&
          llvm::all_of(llvm::seq(id + 1, directive->tokens.last + 1),
                       [&](TokenId body) { return isQualifier(source[body].text); }))
        macros[source[id].text].push_back(directive);
    }
    return macros;
  }

private:
  const LexedFile &source;
  std::vector<TokenId> tokens;
};

bool mentions(const LexedFile &source, const Directive &directive, llvm::StringRef text) {
  return llvm::any_of(llvm::seq(directive.tokens.first, directive.tokens.last + 1),
                      [&](TokenId id) { return source.is(id, text); });
}

void putOnBothSides(FileRewrite &file, llvm::ArrayRef<const Directive *> definitions) {
  const LexedFile &source = file.source;
  auto isDevice = [&](const Directive *each) { return mentions(source, *each, "__device__"); };
  if (llvm::none_of(definitions, isDevice) || llvm::all_of(definitions, isDevice))
    return;
  for (const Directive *definition : definitions) {
    Range line = source.range(definition->tokens);
    Range name = source[definition->operand()].range;
    if (!isDevice(definition))
      file.edit(line, {"#ifdef __HIPCC__\n", Range{line.begin, name.end}, " __host__ __device__",
                       Range{name.end, line.end}, "\n#else\n", line, "\n#endif"});
    else if (!mentions(source, *definition, "__host__"))
      file.wrap(name, "", " __host__");
  }
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id : file.usesOf("__CUDA_ARCH__")) {
    const auto *arm = llvm::find_if(source.arms().drop_front(), [&](const Arm &each) {
      return each.directive == source[id].directive;
    });
    if (arm == source.arms().end() || !isTestedForDefinition(source, id) ||
        file.policy(arm->chain).knowsHip)
      continue;
    Chain chain(source, arm->chain);
    const Directive &condition = *source.directiveOf(id);
    bool testsOnlyThis =
        llvm::none_of(llvm::seq(condition.operand(), condition.tokens.last + 1),
                      [&](TokenId other) { return other != id && file.cudaName(other); });
    if (testsOnlyThis && chain.onlyPicksQualifiers()) {
      file.countMapped(*file.cudaName(id));
      file.rename(id, "__HIPCC__");
    } else {
      for (const auto &[name, definitions] : chain.qualifierMacros())
        putOnBothSides(file, definitions);
    }
  }
}

} // namespace

constexpr Feature qualifierGuardsFeature{.onFile = apply};

} // namespace cu2hip
