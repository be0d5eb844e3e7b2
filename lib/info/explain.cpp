#include "info/commands.h"

#include "mappings/explanation.h"
#include "port/rules.h"
#include "support/error.h"
#include "support/spelling.h"

#include <llvm/Support/Format.h>

namespace cu2hip {
namespace {

void listRules(llvm::raw_ostream &out) {
  size_t width = 0;
  for (const Rule *rule : allRules())
    width = std::max(width, rule->id.size());
  for (const Rule *rule : allRules())
    out << llvm::left_justify(rule->id, width + 2) << rule->summary << '\n';
}

/// Empty if there is no such rule. The id may be in brackets, as a finding shows it.
std::string explainRule(llvm::StringRef id) {
  for (const Rule *rule : allRules())
    if (rule->id == id.trim("[]"))
      return (rule->id + ": " + rule->summary + "\n\n" + rule->explanation.rtrim() + "\n").str();
  for (const Rule &rule : retiredRules())
    if (rule.id == id.trim("[]"))
      return (rule.id + ": No longer reported. " + rule.summary + ".\n").str();
  return "";
}

llvm::Error unknownName(const Catalog &catalog, llvm::StringRef query) {
  std::vector<std::string> names = explainableNames(catalog);
  std::vector<llvm::StringRef> candidates(names.begin(), names.end());
  for (const Rule *rule : allRules())
    candidates.push_back(rule->id);
  std::string hint = didYouMean(query, candidates);
  const Table *table = catalog.findByPrefix(query);
  if (hint.empty() && table && table->otherwise)
    hint = "\n  " + table->otherwise->why + "\n  " + table->otherwise->instead;
  return makeError("no table or rule has the name '" + query + "'" + hint);
}

} // namespace

CommandResult explain(llvm::ArrayRef<std::string> queries, bool wantsList, PortOptions options) {
  if (queries.empty() && !wantsList)
    return makeError("name what to explain, as in 'cu2hip explain cudaMalloc'");
  if (llvm::Error error = configure(options, {}))
    return error;
  llvm::Expected<Catalog> catalog = Catalog::load(options.ruleFiles);
  if (!catalog)
    return catalog.takeError();

  int status = Done;
  llvm::StringRef separator = wantsList ? "\n" : "";
  if (wantsList)
    listRules(llvm::outs());
  for (const std::string &query : queries) {
    std::string text = explainRule(query);
    if (text.empty())
      text = explainName(*catalog, query);
    if (text.empty()) {
      printError(llvm::toString(unknownName(*catalog, query)));
      status = WrongUsageOrEnvironment;
      continue;
    }
    llvm::outs() << separator << text;
    separator = "\n";
  }
  return status;
}

} // namespace cu2hip
