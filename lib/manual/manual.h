// The program's own help, as values, and the files that are made from it.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <string>
#include <vector>

namespace cu2hip::manual {

struct Option {
  /// "-o" and "--output".
  std::vector<std::string> names;
  /// "OUT"; empty for a flag.
  std::string value;
  std::string help;
};

/// What one --help prints. The program's own lists its commands as options.
struct Help {
  std::string name, summary;
  std::vector<std::string> usage;
  std::vector<std::string> paragraphs;
  std::vector<Option> options;
  std::vector<std::string> examples;
};

Help parseHelp(llvm::StringRef text);

struct Manual {
  std::string version;
  Help program;
  std::vector<Help> commands;
  /// The gfx ids and presets.
  std::vector<std::string> targets;
};

std::string manPage(const Manual &manual);
std::string bashCompletion(const Manual &manual);
std::string zshCompletion(const Manual &manual);

/// Writes all three from what `program` itself prints, so a new command or option needs no edit.
llvm::Error writeManual(const std::string &program, const std::string &folder);

} // namespace cu2hip::manual
