#include "port/translation_cache.h"

#include "support/cache/file_observer.h"
#include "support/cache/file_stamps.h"
#include "support/cache/value_codec.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/hash.h"

#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

std::string keyOf(const RewriteRequest &request) {
  // If this does not compile, the request has gained a member: see whether it bears on the result.
  const auto &[files, units, headers, ownsHeader, renames, settings, parsesOtherArms, threads,
               parseSeconds, cache, cacheVersion, progress] = request;
  return hashOf({"translation", cacheVersion, resolvedPath("."), encodeValue(units),
                 encodeValue(headers), encodeValue(renames), encodeValue(settings)});
}

/// Another try, with more time or memory, may do better.
bool hasFailedParse(const RewrittenFile &file) {
  return llvm::any_of(file.findings,
                      [](const Finding &finding) { return finding.rule == "parser-failed"; });
}

} // namespace

std::optional<std::string> cacheVersionFor(llvm::ArrayRef<std::string> ruleFiles) {
  Record parts = {FileStamps::ofThisProgram()};
  for (const std::string &file : ruleFiles) {
    // Rules that come through a pipe cannot be read a second time.
    if (!llvm::sys::fs::is_regular_file(file))
      return std::nullopt;
    parts.push_back(textOf(file));
  }
  // Clang's driver adds these to the include folders.
  for (const char *variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    parts.push_back(llvm::sys::Process::GetEnv(variable).value_or(""));
  return hashOf(parts);
}

RewrittenFiles
rewriteOrRecall(RewriteRequest request,
                llvm::function_ref<RewrittenFiles(const RewriteRequest &)> rewriteAnew) {
  if (!request.cache)
    return rewriteAnew(request);
  std::string key = keyOf(request);
  FileObserver observer(request.files);
  if (std::optional<Record> entry = request.cache->get(key);
      entry && observer.confirms(entry->front()))
    return decodeValue<std::vector<RewrittenFile>>(entry->back());

  Observations seen(observer);
  request.files = observeFiles(request.files, seen);
  RewrittenFiles files = rewriteAnew(request);
  if (files && llvm::none_of(*files, hasFailedParse))
    request.cache->put(key, {seen.pack(), encodeValue(*files)});
  return files;
}

} // namespace cu2hip
