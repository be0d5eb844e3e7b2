// The flags that a project's own build files give its sources.
#pragma once

#include "buildfiles/reading/commands.h"
#include "flags/compile_database.h"
#include "port/inputs.h"

#include <deque>
#include <map>

namespace cu2hip {

class ProjectFlags {
public:
  ProjectFlags() = default;
  /// Reads the build files among `inputs` and in the folders above them, up to the repository's
  /// top.
  explicit ProjectFlags(const Inputs &inputs);

  /// Those of the first command that compiles `path`. For a header, or a source that none compiles,
  /// those of the nearest source. Null if no build is near.
  const CompileFlags *find(const std::string &path) const;
  /// Whether the build, with its options at their defaults, compiles other sources of its kind but
  /// not this one.
  bool leavesOut(const std::string &path) const;
  /// Whether the build was seen to compile CUDA, and not to know of this source.
  bool listsOnlyOtherCuda(const std::string &path) const {
    return compilesCudaByDefault && !bySource.contains(path);
  }
  /// What each command names, of the builds that compile an input or one of its neighbours.
  std::vector<Architectures> architectures() const;

private:
  struct Command {
    CompileFlags flags;
    /// For the files that borrow them, and keep their own language.
    CompileFlags borrowed;
    /// The build file that it comes from.
    std::string build;
    bool isForCuda = false;
    /// Whether only another value of an option, another goal or another Makefile leads to it.
    bool isOptional = false;
    /// Whether it is a pattern rule's, for a source that the build's own list lacks.
    bool isUnneeded = false;
  };

  void add(llvm::ArrayRef<CompileCommand> found, const std::string &build, bool isOptional);
  const Command *commandFor(const std::string &file) const;

  /// The inputs that are source code.
  std::vector<std::string> sources;
  std::deque<Command> commands;
  bool compilesCudaByDefault = false;
  std::map<std::string, size_t> bySource;
  /// For each folder of a build, a command for a source within it; one for CUDA if there is any.
  std::map<std::string, size_t> byFolder;
};

} // namespace cu2hip
