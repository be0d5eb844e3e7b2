#include "port/shard.h"

#include "support/error.h"
#include "support/files/paths.h"
#include "support/hash.h"

namespace cu2hip {
namespace {

/// Those that are parsed by themselves: the units, and the headers that nothing else brings.
std::vector<std::string> listRoots(const RewriteRequest &request, const IncludeClosures &closures) {
  std::vector<std::string> roots;
  std::set<std::string> reached;
  auto add = [&](const CompileUnit &unit) {
    roots.push_back(unit.path);
    if (auto closure = closures.find(unit.path); closure != closures.end())
      reached.insert(closure->second.begin(), closure->second.end());
  };
  llvm::for_each(request.units, add);
  std::set<std::string> included;
  for (const std::set<std::string> &closure : llvm::make_second_range(closures))
    included.insert(closure.begin(), closure.end());
  // The second round takes headers that only include each other.
  for (bool isIncluded : {false, true})
    for (const CompileUnit &header : request.headers)
      if (!reached.contains(header.path) && included.contains(header.path) == isIncluded)
        add(header);
  llvm::sort(roots);
  return roots;
}

} // namespace

llvm::Expected<Shard> parseShard(llvm::StringRef text) {
  Shard shard;
  auto [index, count] = text.split('/');
  if (index.getAsInteger(10, shard.index) || count.getAsInteger(10, shard.count) ||
      shard.index == 0 || shard.index > shard.count)
    return makeError("'" + text + "' is not a part such as 2/8; the first is 1/8");
  return shard;
}

void keepShard(RewriteRequest &request, Shard &shard, const IncludeClosures &closures,
               llvm::StringRef base) {
  std::vector<std::string> roots = listRoots(request, closures);
  std::vector<std::string> names;
  std::set<std::string> mine;
  std::set<std::string> headers;
  for (auto [position, root] : llvm::enumerate(roots)) {
    names.push_back(relativePath(root, base));
    // Neighbours stay together, since they share their headers.
    if (position * shard.count / roots.size() + 1 != shard.index)
      continue;
    mine.insert(root);
    if (auto closure = closures.find(root); closure != closures.end())
      headers.insert(closure->second.begin(), closure->second.end());
  }
  shard.run = hashOf(names);
  std::erase_if(request.units, [&](const CompileUnit &unit) { return !mine.contains(unit.path); });
  std::erase_if(request.headers, [&](const CompileUnit &header) {
    return !mine.contains(header.path) && !headers.contains(header.path);
  });
}

bool isAboutUnseenCode(const Finding &finding) {
  return finding.rule == "ptx-from-macro" ||
         (finding.severity != Severity::Error &&
          llvm::is_contained({"token-paste", "unknown-name", "ambiguous-name", "unported-library"},
                             finding.rule));
}

} // namespace cu2hip
