// Mends the definitions that nvcc takes though they do not agree with their declarations.

#include "rewriter/rules/dialect/loose_declarations.h"
#include "lex/syntax.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// The '}' that ends the function whose name is `name`, or `none`.
TokenId endOfDefinition(const LexedFile &source, TokenId name) {
  TokenId id = name;
  while (id < source.size() && !source.is(id, "{") && !source.is(id, ";"))
    id = source.next(source.is(id, "(") ? source[id].partner : id);
  return source.is(id, "{") ? source[id].partner : none;
}

/// `void a::f(int) {}` becomes `namespace a { void f(int) {} }`.
void defineInNamespace(FileRewrite &file, const UndeclaredInNamespace &site) {
  const LexedFile &source = file.source;
  TokenId name = source.tokenAt(site.range.begin);
  TokenId scope = source[name].parent;
  TokenId qualifier = name;
  std::string opening;
  std::string closing;
  for (bool isOpen = false; source.is(qualifier - 1, "::") && source.isIdentifier(qualifier - 2);) {
    qualifier -= 2;
    isOpen |= source.is(source.previous(scope), source[qualifier].text);
    if (!isOpen) {
      opening.insert(0, ("namespace " + source[qualifier].text + " { ").str());
      closing += " }";
    }
  }
  TokenId first = qualifier;
  while (first > 0 && first - 1 != scope && !source.directiveOf(first - 1) &&
         !llvm::is_contained({";", "}"}, source[first - 1].text))
    --first;
  TokenId last = endOfDefinition(source, name);
  if (last == none || source.directiveOf(name) || source[first].arm != source[last].arm) {
    file.forecast(nvccDialect, site.range, "hipcc refuses this: " + site.message,
                  "Give the declaration the same parameters.");
    return;
  }
  file.edit({source[qualifier].range.begin, source[name].range.begin}, {});
  file.wrap(source.range({first, last}), opening, closing);
}

void apply(FileRewrite &file) {
  for (const UndeclaredInNamespace &site : file.sites<UndeclaredInNamespace>())
    defineInNamespace(file, site);
  for (const LateDefaultArgument &site : file.sites<LateDefaultArgument>()) {
    file.claim(site.range);
    file.edit(site.range, {});
  }
  for (const ParameterWithoutDefault &site : file.sites<ParameterWithoutDefault>())
    file.wrap(site.range, "", " = " + site.argument);
}

} // namespace

constexpr Feature looseDeclarationsFeature{.collection = {collectLateDefaults}, .onFile = apply};

} // namespace cu2hip
