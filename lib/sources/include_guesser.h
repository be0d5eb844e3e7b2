// Guesses include folders from the tree, for files that no compile database describes.
#pragma once

#include "lex/scan.h"
#include "sources/source_files.h"
#include "support/files/windows_paths.h"

#include <llvm/ADT/StringMap.h>

#include <functional>

namespace cu2hip {

class IncludeGuesser {
public:
  /// `listCandidates` gives the files that an include may mean; it is called once, and only if an
  /// include is not found. `isVendorHeader` knows the include names of CUDA's headers.
  IncludeGuesser(SourceFiles &files, std::function<std::vector<std::string>()> listCandidates,
                 std::function<bool(llvm::StringRef name)> isVendorHeader)
      : files(files), listCandidates(std::move(listCandidates)),
        isVendorHeader(std::move(isVendorHeader)) {}

  struct Guess {
    /// To follow the known flags.
    std::vector<std::string> flags;
    /// The files that it includes, directly or not, with no links in their paths.
    std::set<std::string> included;
    /// Those of them that `flags` make system headers, by putting their folder last.
    std::set<std::string> demoted;
  };

  /// Follows the includes of `path`, with Clang's `knownFlags`. For each that is not found, adds
  /// the folder of the nearest candidate, in such a way that it hides no standard or CUDA header.
  Guess guess(const std::string &path, llvm::ArrayRef<std::string> knownFlags);

  /// The files that `path` includes in any arm, directly or not, and that Clang's `flags` lead to.
  /// Nothing is guessed. Each has the name by which it was found, which may hold links.
  std::map<std::string, std::string> follow(const std::string &path,
                                            llvm::ArrayRef<std::string> flags);

private:
  struct SearchPath {
    /// Searched only for an include in quotes.
    std::vector<std::string> quoted;
    std::vector<std::string> general;
    bool isOfWindows = false;

    static SearchPath of(llvm::ArrayRef<std::string> flags);
  };

  const std::vector<IncludeDirective> &includesOf(const std::string &path);
  /// Empty if there is no such file.
  const std::string &findFile(const std::string &path);
  /// Where it is found, before links are followed. Empty if nowhere.
  std::string locate(const IncludeDirective &include, llvm::StringRef includer,
                     const SearchPath &searchPath);
  /// Empty if there is none.
  std::string nearestFolderWith(llvm::StringRef name, llvm::StringRef includer,
                                llvm::StringRef unit);
  bool wouldHideAHeader(const std::string &folder);

  SourceFiles &files;
  std::function<std::vector<std::string>()> listCandidates;
  std::function<bool(llvm::StringRef)> isVendorHeader;

  llvm::StringMap<std::vector<IncludeDirective>> includes;
  llvm::StringMap<std::string> foundFiles;
  WindowsPaths windowsPaths;
  llvm::StringMap<bool> hidingFolders;
  std::optional<llvm::StringMap<std::vector<std::string>>> candidatesByFileName;
};

} // namespace cu2hip
