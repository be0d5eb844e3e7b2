#include "info/commands.h"

#include "hipcc/cache/cache_folder.h"
#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/spelling.h"
#include "support/text_table.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

std::string inMebibytes(uint64_t bytes) {
  return llvm::formatv("{0:F1} MiB", static_cast<double>(bytes) / (1 << 20));
}

CommandResult printStatistics(llvm::ArrayRef<CachePart> parts) {
  llvm::Expected<uint64_t> limit = cacheSizeLimit();
  if (!limit)
    return limit.takeError();
  llvm::outs() << "Cache in " << llvm::cantFail(cachePath("")) << "\n\n";
  std::vector<std::vector<std::string>> rows = {{"PART", "ENTRIES", "SIZE", "LIMIT", "HOLDS"}};
  for (const CachePart &part : parts)
    rows.push_back({part.name.str(), std::to_string(part.entries), inMebibytes(part.bytes),
                    inMebibytes(part.share(*limit)), part.content.str()});
  printTable(llvm::outs(), rows);
  std::optional<ResultStore> store = ResultStore::open();
  ResultStore::Tally tally = store ? store->tally() : ResultStore::Tally();
  llvm::outs() << "\nCompiles: " << tally.hits << " from the cache, " << tally.misses << " run\n";
  return Done;
}

CommandResult clear(llvm::ArrayRef<CachePart> parts) {
  if (llvm::Error error = clearCache())
    return error;
  uint64_t bytes = 0;
  for (const CachePart &part : parts)
    bytes += part.bytes;
  llvm::outs() << "Removed " << inMebibytes(bytes) << " from " << llvm::cantFail(cachePath(""))
               << '\n';
  return Done;
}

CommandResult prune(const PruneOptions &options) {
  unsigned days = options.days.value_or(PruneOptions::usualDays);
  // Longer ago than the clock can say, nothing was in use.
  constexpr unsigned mostDays = 36500;
  llvm::Expected<std::vector<UnusedFolder>> unused = foldersUnusedSince(
      std::chrono::system_clock::now() - std::chrono::days(std::min(days, mostDays)));
  if (!unused)
    return unused.takeError();
  uint64_t bytes = 0;
  for (const UnusedFolder &folder : *unused) {
    if (!options.isDryRun)
      if (std::error_code code =
              llvm::sys::fs::remove_directories(folder.path, /*IgnoreErrors=*/false))
        return makeError("cannot remove '" + folder.path + "': " + code.message());
    llvm::outs() << folder.path << '\n';
    bytes += folder.bytes;
  }
  llvm::outs() << (options.isDryRun ? "Would remove " : "Removed ") << inMebibytes(bytes)
               << " that nothing has used for " << days << (days == 1 ? " day\n" : " days\n");
  return Done;
}

} // namespace

CommandResult manageCache(llvm::ArrayRef<std::string> words, const PruneOptions &options) {
  if (words.size() != 1)
    return makeError("say 'cu2hip cache stats', 'cu2hip cache prune' or 'cu2hip cache clear'");
  if (words[0] == "prune")
    return prune(options);
  if (words[0] != "stats" && words[0] != "clear")
    return makeError("expected stats, prune or clear, not '" + words[0] + "'" +
                     didYouMean(words[0], {"stats", "prune", "clear"}));
  if (options.days || options.isDryRun)
    return makeError("--days and --dry-run are for 'cu2hip cache prune'");
  llvm::Expected<std::vector<CachePart>> parts = measureCache();
  if (!parts)
    return parts.takeError();
  return words[0] == "stats" ? printStatistics(*parts) : clear(*parts);
}

} // namespace cu2hip
