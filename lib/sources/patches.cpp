#include "sources/patches.h"

#include "sources/source_files.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/language.h"
#include "support/process/git.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

class Patcher {
public:
  Patcher(const ScratchFolder &scratch, const std::string &folder, PatchedFiles &files)
      : scratch(scratch), folder(folder), files(files) {}

  llvm::Error apply(const std::string &patch) {
    llvm::Expected<std::string> text = readTextFile(patch);
    if (!text)
      return text.takeError();
    // An editor may have dropped the last line end, without which Git calls the patch corrupt.
    if (llvm::Error error =
            scratch.write("patch", *text + (text->ends_with('\n') ? "" : "\n")).takeError())
      return error;
    // `git diff` puts a/ and b/ before the names, and `diff -u` may not.
    std::string strip = "-p1";
    llvm::Expected<Strings> names = namesIn(strip);
    if (!names) {
      llvm::Expected<Strings> whole = namesIn(strip = "-p0");
      if (llvm::errorToBool(whole.takeError()))
        return names.takeError();
      llvm::consumeError(names.takeError());
      names = std::move(whole);
    }
    for (const std::string &name : *names) {
      auto [file, isNew] = files.try_emplace(sourceOf(name));
      if (isNew)
        file->second = textOf(file->first);
      if (llvm::Error error = scratch.write(name, file->second).takeError())
        return error;
    }
    if (llvm::Error error = git({strip, "--ignore-whitespace", "--whitespace=nowarn"}).takeError())
      return error;
    for (const std::string &name : *names) {
      if (!llvm::sys::fs::is_regular_file(scratch.path(name)))
        return makeError("it deletes '" + name + "', and a patch can only change a source");
      files[sourceOf(name)] = textOf(scratch.path(name));
    }
    return llvm::Error::success();
  }

private:
  std::string sourceOf(const std::string &name) const {
    return resolvedPath(absolutePath(name, folder));
  }

  /// As outside any repository, whichever surrounds the scratch folder or started this program.
  llvm::Expected<std::string> git(Strings options) const {
    options.insert(options.begin(), "apply");
    options.emplace_back("patch");
    return runGit(scratch.root(), std::move(options), {"GIT_DIR=/dev/null"});
  }

  llvm::Expected<Strings> namesIn(const std::string &strip) const {
    llvm::Expected<std::string> counts = git({strip, "--numstat", "-z"});
    if (!counts)
      return counts.takeError();
    Strings names;
    for (llvm::StringRef line : llvm::split(llvm::StringRef(*counts).rtrim('\0'), '\0')) {
      const std::string &name = names.emplace_back(line.split('\t').second.split('\t').second);
      if (name.starts_with('/') || !isWithin(absolutePath(name, folder), folder) ||
          !llvm::sys::fs::is_regular_file(sourceOf(name)))
        return makeError("there is no '" + name + "' in '" + folder + "'");
      if (languageOf(name) == Language::Other)
        return makeError("'" + name + "' is not a source or a header, which a compiler reads");
    }
    return names;
  }

  const ScratchFolder &scratch;
  const std::string &folder;
  PatchedFiles &files;
};

} // namespace

llvm::Expected<PatchedFiles> applyPatches(llvm::ArrayRef<std::string> patches,
                                          const std::string &folder) {
  PatchedFiles files;
  for (const std::string &patch : patches) {
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    if (llvm::Error error = Patcher(*scratch, folder, files).apply(patch))
      return makeError("the patch '" + patch +
                       "' does not apply; update it, or take it out of the "
                       "configuration: " +
                       llvm::toString(std::move(error)));
  }
  return files;
}

} // namespace cu2hip
