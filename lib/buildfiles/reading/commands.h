// Works out the compile commands of a Makefile, a CMake project or a Visual Studio project by
// reading it, with every option at its default. No program is run and the environment is not read,
// so what those would give is empty. Any text is accepted; what is not understood is passed over.
#pragma once

#include "flags/compile_database.h"

#include <map>
#include <set>

namespace cu2hip {

enum class Branches {
  /// As the conditions say.
  Taken,
  /// Each of them in turn, to reach the sources that an option leaves out.
  All,
};

struct BuildCommands {
  std::vector<CompileCommand> commands;
  /// How many of the first ones a Makefile runs with no goal named.
  size_t ofDefaultGoal = SIZE_MAX;
  /// What a pattern rule would run for a source that no target was seen to need.
  std::vector<CompileCommand> possible;
  std::set<std::string> filesRead;
};

/// Paths are absolute. `sources` are tried against the pattern rules.
BuildCommands readMakefile(const std::string &path, Branches branches,
                           llvm::ArrayRef<std::string> sources = {});
BuildCommands readCMakeProject(const std::string &path, Branches branches);
BuildCommands readVisualStudioProject(const std::string &path, Branches branches,
                                      llvm::ArrayRef<std::string> sources = {});

bool isVisualStudioProject(llvm::StringRef file);
/// The sources and headers that it lists, as far as they exist.
llvm::Expected<std::vector<std::string>> sourcesOfVisualStudioProject(const std::string &path);

namespace buildfiles {

/// Ends the reading of a file that recurses or grows without end.
class Budget {
public:
  /// Whether there is enough left for one step that makes `bytes` of text.
  bool spend(size_t bytes = 0) {
    left -= std::min(left, bytes + bytesPerStep);
    return left != 0;
  }

  static constexpr unsigned deepest = 100;

private:
  static constexpr size_t bytesPerStep = 64;
  size_t left = size_t{256} << 20;
};

/// The absolute paths that fit a shell's `pattern`, which starts from `folder`.
std::vector<std::string> findMatches(llvm::StringRef pattern, llvm::StringRef folder);

/// Empty if `path` is not a regular file of text.
std::string readBuildFile(const std::string &path);

} // namespace buildfiles
} // namespace cu2hip
