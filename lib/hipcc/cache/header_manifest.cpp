#include "hipcc/cache/header_manifest.h"

#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Path.h>

#include <set>

namespace cu2hip {
namespace {

/// Adds the header names in `text`'s `__has_include` tests. One that is not found leaves no other
/// trace.
void addProbedNames(llvm::StringRef text, std::set<std::string> &names) {
  while (!(text = text.split("__has_include").second).empty()) {
    text.consume_front("_next");
    text = text.ltrim(" \t(");
    if (text.consume_front("<") || text.consume_front("\""))
      names.insert(text.substr(0, text.find_first_of(">\"\n")).str());
  }
}

std::string stateOf(const HeaderManifest &manifest, FileStamps &stamps) {
  std::vector<std::string> parts;
  for (const std::string &path : llvm::concat<const std::string>(manifest.files, manifest.folders))
    parts.push_back(stamps.get(path));
  return hashOf(parts);
}

} // namespace

std::optional<HeaderManifest>
HeaderManifest::describe(std::vector<std::string> files, const FrontendJob &job,
                         std::chrono::system_clock::time_point start) {
  std::set<std::string> names;
  for (const std::string &file : files) {
    auto text = llvm::MemoryBuffer::getFile(file);
    if (!text || !llvm::sys::path::is_absolute(file))
      return std::nullopt;
    addProbedNames((*text)->getBuffer(), names);
    for (llvm::StringRef folder : job.systemFolders)
      if (llvm::StringRef name = file;
          name.consume_front(folder.rtrim('/')) && name.consume_front("/"))
        names.insert(name.str());
  }
  std::set<std::string> folders;
  for (llvm::StringRef name : names)
    for (const std::string &folder : job.systemFolders)
      folders.insert(folder + "/" + llvm::sys::path::parent_path(name).str());

  HeaderManifest manifest{
      std::move(files), {names.begin(), names.end()}, {folders.begin(), folders.end()}};
  FileStamps stamps;
  manifest.state = stateOf(manifest, stamps);
  if (llvm::any_of(llvm::concat<std::string>(manifest.files, manifest.folders),
                   [&](const std::string &path) { return changedSince(path, start); }))
    return std::nullopt;
  return manifest;
}

std::optional<HeaderManifest> HeaderManifest::fromJson(llvm::StringRef text) {
  std::optional<llvm::json::Value> value = llvm::expectedToOptional(llvm::json::parse(text));
  if (!value)
    return std::nullopt;
  HeaderManifest manifest;
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper object(*value, root);
  if (object && object.map("files", manifest.files) && object.map("names", manifest.names) &&
      object.map("folders", manifest.folders) && object.map("state", manifest.state) &&
      object.map("product", manifest.product))
    return manifest;
  return std::nullopt;
}

std::string HeaderManifest::toJson() const {
  return llvm::formatv("{0}", llvm::json::Value(llvm::json::Object{{"files", files},
                                                                   {"names", names},
                                                                   {"folders", folders},
                                                                   {"state", state},
                                                                   {"product", product}}));
}

bool HeaderManifest::isCurrent(FileStamps &stamps) const { return state == stateOf(*this, stamps); }

bool HeaderManifest::isShadowedIn(const FrontendJob &job) const {
  auto isTheSystems = [&](const llvm::vfs::Status &found, const std::string &name) {
    for (const std::string &folder : job.systemFolders)
      if (llvm::ErrorOr<llvm::vfs::Status> status = job.files->status(joinPath(folder, name)))
        return status->equivalent(found);
    return false;
  };
  for (const std::string &folder :
       llvm::concat<const std::string>(job.quoteFolders, job.userFolders)) {
    // Most names are in a few subfolders, such as bits/, that the user does not have.
    llvm::StringRef missing;
    for (const std::string &name : names) {
      llvm::StringRef top = llvm::StringRef(name).split('/').first;
      if (top == missing || !job.files->exists(joinPath(folder, top))) {
        missing = top;
        continue;
      }
      llvm::ErrorOr<llvm::vfs::Status> found = job.files->status(joinPath(folder, name));
      if (found && !found->isDirectory() && !isTheSystems(*found, name))
        return true;
    }
  }
  return false;
}

bool HeaderManifest::mentionsAny(llvm::ArrayRef<std::string> words) const {
  return !words.empty() && llvm::any_of(files, [&](const std::string &file) {
    auto text = llvm::MemoryBuffer::getFile(file);
    return !text || llvm::any_of(words, [&](const std::string &word) {
      return (*text)->getBuffer().contains(word);
    });
  });
}

} // namespace cu2hip
