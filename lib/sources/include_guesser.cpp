#include "sources/include_guesser.h"

#include "lex/standard_headers.h"
#include "sources/discovery.h"
#include "support/files/paths.h"
#include "support/language.h"

#include <llvm/Support/Path.h>

namespace cu2hip {

const std::vector<IncludeDirective> &IncludeGuesser::includesOf(const std::string &path) {
  auto [entry, isNew] = includes.try_emplace(path);
  if (isNew)
    if (auto source = files.read(path); source && (*source)->isSource())
      entry->second = scanIncludes((*source)->text);
  return entry->second;
}

const std::string &IncludeGuesser::findFile(const std::string &path) {
  auto [entry, isNew] = foundFiles.try_emplace(path);
  if (isNew && llvm::sys::fs::is_regular_file(path))
    entry->second = resolvedPath(path);
  return entry->second;
}

std::string IncludeGuesser::locate(const IncludeDirective &include, llvm::StringRef includer,
                                   const SearchPath &searchPath) {
  std::vector<llvm::StringRef> folders;
  if (!include.isAngled) {
    folders.push_back(llvm::sys::path::parent_path(includer));
    llvm::append_range(folders, searchPath.quoted);
  }
  llvm::append_range(folders, searchPath.general);
  for (llvm::StringRef folder : folders) {
    std::string path =
        include.name.starts_with('/') ? include.name : joinPath(folder, include.name);
    if (searchPath.isOfWindows)
      path = windowsPaths.spelledOnDisk(path);
    if (!findFile(path).empty())
      return path;
  }
  return "";
}

std::string IncludeGuesser::nearestFolderWith(llvm::StringRef name, llvm::StringRef includer,
                                              llvm::StringRef unit) {
  if (!candidatesByFileName) {
    candidatesByFileName.emplace();
    for (const std::string &path : listCandidates())
      (*candidatesByFileName)[llvm::sys::path::filename(path)].push_back(path);
  }
  std::string suffix = "/" + llvm::sys::path::remove_leading_dotslash(name).str();
  auto rank = [&](llvm::StringRef folder) {
    return std::tuple(commonPath(folder, includer).size(), commonPath(folder, unit).size(),
                      -static_cast<ptrdiff_t>(folder.count('/')));
  };
  llvm::StringRef best;
  for (llvm::StringRef path : (*candidatesByFileName)[llvm::sys::path::filename(name)])
    if (path != includer && path.consume_back(suffix) &&
        (best.empty() || rank(path) > rank(best)) && !findSdk(path))
      best = path;
  return best.str();
}

bool IncludeGuesser::wouldHideAHeader(const std::string &folder) {
  auto [entry, isNew] = hidingFolders.try_emplace(folder, false);
  if (!isNew)
    return entry->second;
  std::error_code code;
  for (llvm::sys::fs::directory_iterator it(folder, code), end; !code && it != end;
       it.increment(code)) {
    std::string name = llvm::sys::path::filename(it->path()).str();
    if (llvm::sys::fs::is_directory(it->path()))
      name += "/any.h";
    entry->second |= isStandardHeader(name) || isVendorHeader(name);
  }
  return entry->second;
}

IncludeGuesser::SearchPath IncludeGuesser::SearchPath::of(llvm::ArrayRef<std::string> flags) {
  SearchPath searchPath{.isOfWindows = isForMsvc(flags)};
  for (llvm::StringRef kind : {"-iquote", "-I", "-isystem", "-idirafter"})
    for (size_t i = 0; i + 1 < flags.size(); ++i)
      if (flags[i] == kind)
        (kind == "-iquote" ? searchPath.quoted : searchPath.general).push_back(flags[i + 1]);
  return searchPath;
}

std::map<std::string, std::string> IncludeGuesser::follow(const std::string &path,
                                                          llvm::ArrayRef<std::string> flags) {
  SearchPath searchPath = SearchPath::of(flags);
  std::map<std::string, std::string> included;
  std::vector<std::string> pending = {path};
  auto add = [&](const IncludeDirective &include, llvm::StringRef includer) {
    std::string name = locate(include, includer, searchPath);
    if (!name.empty() && !included.contains(findFile(name)) && !isVendorHeader(include.name)) {
      included[findFile(name)] = absolutePath(name);
      pending.push_back(name);
    }
  };
  for (size_t i = 0; i + 1 < flags.size(); ++i)
    if (flags[i] == "-include")
      add({flags[i + 1]}, path);
  while (!pending.empty()) {
    std::string includer = std::move(pending.back());
    pending.pop_back();
    for (const IncludeDirective &include : includesOf(includer))
      add(include, includer);
  }
  return included;
}

IncludeGuesser::Guess IncludeGuesser::guess(const std::string &path,
                                            llvm::ArrayRef<std::string> knownFlags) {
  SearchPath searchPath = SearchPath::of(knownFlags);
  Guess result;
  auto addFolderFor = [&](const IncludeDirective &include, llvm::StringRef includer) {
    if (isVendorHeader(include.name) || (include.isAngled && isStandardHeader(include.name)))
      return;
    std::string folder = nearestFolderWith(include.name, includer, path);
    if (folder.empty())
      return;
    (include.isAngled ? searchPath.general : searchPath.quoted).push_back(folder);
    if (include.isAngled)
      result.flags.emplace_back(wouldHideAHeader(folder) ? "-idirafter" : "-I");
    else
      result.flags.emplace_back("-iquote");
    result.flags.push_back(folder);
  };

  std::vector<std::string> reached = {path};
  for (size_t next = 0; next < reached.size(); ++next) {
    std::string includer = reached[next];
    for (const IncludeDirective &include : includesOf(includer)) {
      std::string found = findFile(locate(include, includer, searchPath));
      if (found.empty()) {
        addFolderFor(include, includer);
        found = findFile(locate(include, includer, searchPath));
      }
      if (!found.empty() && found != path && result.included.insert(found).second)
        reached.push_back(found);
    }
  }
  for (size_t i = 0; i < result.flags.size(); i += 2)
    if (result.flags[i] == "-idirafter")
      llvm::copy_if(result.included, std::inserter(result.demoted, result.demoted.end()),
                    [&](llvm::StringRef file) { return isWithin(file, result.flags[i + 1]); });
  return result;
}

} // namespace cu2hip
