#include "port/inputs.h"

#include "buildfiles/reading/commands.h"
#include "rewriter/model/support_headers.h"
#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <unistd.h>

namespace cu2hip {
namespace {

llvm::Expected<InputPath> resolve(const std::string &argument) {
  namespace fs = llvm::sys::fs;
  fs::file_status status;
  std::error_code code = fs::status(argument, status);
  if (!code && access(argument.c_str(), R_OK) != 0)
    code = llvm::errnoAsErrorCode();
  if (code)
    return makeError("cannot read '" + argument + "': " + code.message());
  if (!fs::is_directory(status) && !fs::is_regular_file(status))
    return makeError("cannot read '" + argument + "': it is neither a regular file nor a folder");
  return InputPath{argument, resolvedPath(argument), fs::is_directory(status)};
}

} // namespace

llvm::StringRef InputPath::folder() const {
  return isFolder ? llvm::StringRef(path) : llvm::sys::path::parent_path(path);
}

bool Inputs::contains(llvm::StringRef path) const {
  return llvm::any_of(paths, [&](const InputPath &input) { return isWithin(path, input.path); });
}

bool Inputs::excludes(llvm::StringRef path) const {
  return excluded.matches(path) && llvm::none_of(paths, [&](const InputPath &input) {
           return isWithin(path, input.path) && !excluded.matches(path, input.path);
         });
}

bool Inputs::isInstalledElsewhere(llvm::StringRef path) const {
  return llvm::any_of(std::array{"/usr", "/opt"}, [&](llvm::StringRef prefix) {
    return isWithin(path, prefix) && !isWithin(base, prefix);
  });
}

bool Inputs::hasTemplateFor(llvm::StringRef header) const {
  namespace path = llvm::sys::path;
  std::string name = path::filename(header).str();
  const std::string templates[] = {name + ".in",
                                   name + ".cmake",
                                   name + ".cmake.in",
                                   name + ".meson",
                                   name + ".template",
                                   (path::stem(name) + ".in" + path::extension(name)).str(),
                                   (path::stem(name) + ".cmake.in").str()};
  return llvm::any_of(entries, [&](const TreeEntry &entry) {
    return llvm::is_contained(templates, path::filename(entry.path));
  });
}

const InputPath *Inputs::findFile(llvm::StringRef path) const {
  auto found = llvm::find_if(paths, [&](const InputPath &input) { return input.path == path; });
  return found == paths.end() || found->isFolder ? nullptr : &*found;
}

llvm::Expected<Inputs> findInputs(llvm::ArrayRef<std::string> arguments) {
  if (arguments.empty())
    return makeError("no input: name a file or a folder");
  Inputs inputs;
  for (const std::string &argument : arguments) {
    llvm::Expected<InputPath> input = resolve(argument);
    if (!input)
      return input.takeError();
    if (input->isFolder)
      llvm::append_range(inputs.entries, listTree(input->path));
    else
      inputs.entries.push_back({TreeEntry::Type::File, input->path});
    inputs.base =
        inputs.base.empty() ? input->folder().str() : commonPath(inputs.base, input->folder());
    inputs.paths.push_back(std::move(*input));
  }
  std::ranges::sort(inputs.entries, {}, &TreeEntry::path);
  inputs.entries.erase(std::ranges::unique(inputs.entries, {}, &TreeEntry::path).begin(),
                       inputs.entries.end());
  return inputs;
}

llvm::Expected<Inputs> findInputs(llvm::ArrayRef<std::string> arguments,
                                  const Configuration &configuration) {
  std::vector<std::string> paths = arguments.empty() ? configuration.paths : arguments.vec();
  if (paths.empty() && !configuration.file.empty())
    paths.push_back(llvm::sys::path::parent_path(configuration.file).str());
  for (const std::string &project : std::vector(paths)) {
    if (!isVisualStudioProject(project) || !llvm::sys::fs::is_regular_file(project))
      continue;
    llvm::Expected<std::vector<std::string>> sources =
        sourcesOfVisualStudioProject(resolvedPath(project));
    if (!sources)
      return sources.takeError();
    if (sources->empty())
      return makeError("'" + project + "' lists no source file that exists");
    llvm::append_range(paths, *sources);
  }
  llvm::Expected<Inputs> inputs = findInputs(paths);
  if (inputs)
    inputs->excluded = configuration.excluded;
  return inputs;
}

bool isSupportHeaderCopy(llvm::StringRef path) {
  size_t folder = path.rfind("/cu2hip/");
  if (folder == llvm::StringRef::npos)
    return false;
  // What is under detail/ is not promised to stay where it is.
  std::string name = path.substr(folder + llvm::StringRef("/cu2hip/").size()).str();
  return !supportFiles({"cu2hip/" + name, "cu2hip/detail/" + name}, {}).empty();
}

} // namespace cu2hip
