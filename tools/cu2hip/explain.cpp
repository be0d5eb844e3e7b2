#include "command.h"

#include "mappings/explanation.h"
#include "support/error.h"
#include "support/spelling.h"

namespace cu2hip {
namespace {

llvm::Error unknownName(const Catalog &catalog, llvm::StringRef query) {
  std::vector<std::string> names = explainableNames(catalog);
  std::vector<llvm::StringRef> candidates(names.begin(), names.end());
  std::string hint = didYouMean(query, candidates);
  const Table *table = catalog.findByPrefix(query);
  if (hint.empty() && table && table->otherwise)
    hint = "\n  " + table->otherwise->why + "\n  " + table->otherwise->instead;
  return makeError("no table or rule has the name '" + query + "'" + hint);
}

} // namespace

int explainCommand(Arguments arguments) {
  std::vector<std::string> queries;
  std::vector<std::string> ruleFiles;
  CommandLine commandLine("cu2hip explain [OPTIONS] NAME|RULE...",
                          "Says what a CUDA name, field or header becomes, which CUDA names become "
                          "a HIP name, or what\n"
                          "a finding's rule means and how to fix it.",
                          "cu2hip explain cudaMallocHost\n"
                          "cu2hip explain cudaDeviceProp.major");
  commandLine.option("--rules", "FILE", "Add a mapping table of your own", ruleFiles);
  commandLine.positionals(queries);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  if (queries.empty())
    return fail(makeError("name what to explain, as in 'cu2hip explain cudaMalloc'"));
  llvm::Expected<Catalog> catalog = Catalog::load(ruleFiles);
  if (!catalog)
    return fail(catalog.takeError());

  int status = Done;
  llvm::StringRef separator;
  for (const std::string &query : queries) {
    std::string text = explainName(*catalog, query);
    if (text.empty()) {
      status = fail(unknownName(*catalog, query));
      continue;
    }
    llvm::outs() << separator << text;
    separator = "\n";
  }
  return status;
}

} // namespace cu2hip
