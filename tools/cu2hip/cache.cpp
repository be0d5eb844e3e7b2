#include "command.h"

#include "hipcc/cache/cache_folder.h"
#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/spelling.h"
#include "support/text_table.h"

#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

std::string inMebibytes(uint64_t bytes) {
  return llvm::formatv("{0:F1} MiB", static_cast<double>(bytes) / (1 << 20));
}

int printStatistics(llvm::ArrayRef<CachePart> parts) {
  llvm::Expected<uint64_t> limit = cacheSizeLimit();
  if (!limit)
    return fail(limit.takeError());
  llvm::outs() << "Cache in " << llvm::cantFail(cachePath("")) << "\n\n";
  std::vector<std::vector<std::string>> rows = {{"PART", "ENTRIES", "SIZE", "LIMIT", "HOLDS"}};
  for (const CachePart &part : parts)
    rows.push_back({part.name.str(), std::to_string(part.entries), inMebibytes(part.bytes),
                    inMebibytes(*limit / parts.size()), part.content.str()});
  printTable(llvm::outs(), rows);
  std::optional<ResultStore> store = ResultStore::open();
  ResultStore::Tally tally = store ? store->tally() : ResultStore::Tally();
  llvm::outs() << "\nCompiles: " << tally.hits << " from the cache, " << tally.misses << " run\n";
  return Done;
}

int clear(llvm::ArrayRef<CachePart> parts) {
  if (llvm::Error error = clearCache())
    return fail(std::move(error));
  uint64_t bytes = 0;
  for (const CachePart &part : parts)
    bytes += part.bytes;
  llvm::outs() << "Removed " << inMebibytes(bytes) << " from " << llvm::cantFail(cachePath(""))
               << '\n';
  return Done;
}

} // namespace

int cacheCommand(Arguments arguments) {
  std::vector<std::string> words;
  CommandLine commandLine("cu2hip cache stats|clear",
                          "Shows or empties the cache of precompiled headers and compiled code, in "
                          "$XDG_CACHE_HOME/cu2hip. CU2HIP_CACHE_SIZE limits it (default: 8G).",
                          "cu2hip cache stats\n"
                          "cu2hip cache clear\n");
  commandLine.positionals(words);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  if (words.size() != 1)
    return fail(makeError("say either 'cu2hip cache stats' or 'cu2hip cache clear'"));
  if (words[0] != "stats" && words[0] != "clear")
    return fail(makeError("expected stats or clear, not '" + words[0] + "'" +
                          didYouMean(words[0], {"stats", "clear"})));
  llvm::Expected<std::vector<CachePart>> parts = measureCache();
  if (!parts)
    return fail(parts.takeError());
  return words[0] == "stats" ? printStatistics(*parts) : clear(*parts);
}

} // namespace cu2hip
