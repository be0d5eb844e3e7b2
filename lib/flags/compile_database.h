// compile_commands.json, as CMake, Bear and others write it.
#pragma once

#include "flags/compile_flags.h"

#include <llvm/ADT/StringMap.h>

namespace cu2hip {

struct CompileCommand {
  /// Where it ran.
  std::string folder;
  FlagDialect dialect = FlagDialect::Clang;
  /// Without the compiler's name, or any launcher before it.
  std::vector<std::string> arguments;
};

/// `words` begin with the compiler, whose name gives the dialect, and the language of a .c file.
CompileCommand commandOf(const std::string &folder, llvm::ArrayRef<std::string> words);

class CompileDatabase {
public:
  /// `path` is the file, or the folder that holds compile_commands.json.
  static llvm::Expected<CompileDatabase> load(llvm::StringRef path);
  /// The file that `load` reads.
  static std::string fileAt(llvm::StringRef path);

  const std::string &path() const { return file; }
  /// The first command for the file at `path`, which has no links in it; null if there is none.
  const CompileCommand *find(llvm::StringRef path) const;
  /// The files that it has commands for, sorted.
  std::vector<std::string> sources() const;

private:
  std::string file;
  llvm::StringMap<CompileCommand> commands;
};

} // namespace cu2hip
