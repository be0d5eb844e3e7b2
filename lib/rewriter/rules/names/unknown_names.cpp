// Reports names that look like CUDA's, but that no table and no part of the project declares.

#include "lex/syntax.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule unknownName{
    "unknown-name", "A name looks like CUDA's, but nothing declares it",
    "The name has the prefix of a CUDA library, and neither cu2hip's tables nor the project "
    "declare it. It may be from a newer CUDA, or from a header that was not found. It is left as "
    "it is. The finding is an error where the parser saw the use and lacked no header.\n\n"
    "If the name is the project's, pass the `-I` or `-D` flag that declares it. If it is CUDA's, "
    "map it with `--rules`."};

constexpr const Rule *rules[] = {&unknownName};

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  const ProjectRewrite &project = file.project;
  std::set<Range> undeclared;
  for (const UndeclaredName &site : file.sites<UndeclaredName>())
    undeclared.insert(site.range);

  llvm::StringSet<> checked;
  for (TokenId id = 0; id < source.size(); ++id) {
    const Token &token = source[id];
    const Table *table =
        source.isIdentifier(id) ? project.catalog.findByPrefix(token.text) : nullptr;
    const Directive *directive = source.directiveOf(id);
    // Build systems define the macros that conditions test.
    if (!table || checked.contains(token.text) || !file.isOpen(id) ||
        (directive && directive->name != "define"))
      continue;
    if (project.catalog.find(token.text) || project.index.declared.find(token.text, file.file)) {
      checked.insert(token.text);
      continue;
    }
    if (!isNameInCode(source, id) || isMemberAccess(source, id) ||
        qualifierOf(source, id) != none || file.facts.names.contains(token.range.begin) ||
        file.policy(token.arm).fate != ArmFate::Live)
      continue;
    checked.insert(token.text);
    std::string message =
        ("'" + token.text + "' looks like a CUDA name, but is not a known one").str();
    std::string advice = table->otherwise ? table->otherwise->why + " " + table->otherwise->instead
                                          : "If it is CUDA's, map it with --rules.";
    if (undeclared.contains(token.range))
      file.forecast(unknownName, token.range, message, advice);
    else
      file.report(unknownName, Severity::Warning, token.range, message, advice);
  }
}

} // namespace

constexpr Feature unknownNamesFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
