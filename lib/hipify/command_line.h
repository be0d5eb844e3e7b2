// Reads options as HIPIFY's two tools do.
#pragma once

#include "report/console.h"
#include "support/command_line.h"
#include <deque>
#include <map>

namespace cu2hip {

/// A CommandLine that takes long options with one dash too.
class HipifyCommandLine : public CommandLine {
public:
  enum class Dialect {
    /// Getopt::Long: any letter case, any unique beginning of a name, and files after `--`.
    Perl,
    /// llvm::cl: `-flag=true`, `-Ifolder`, and compiler flags after `--`.
    Clang,
  };

  HipifyCommandLine(Dialect dialect, llvm::StringRef usage, llvm::StringRef description,
                    llvm::StringRef examples)
      : CommandLine(usage, description, examples), dialect(dialect) {}

  void addFlag(llvm::StringRef name, llvm::StringRef help, bool &isSet) {
    takesValue[name.ltrim('-')] = false;
    flag(name, help, isSet);
  }

  template <class Value>
  void addOption(llvm::StringRef name, llvm::StringRef value, llvm::StringRef help, Value &&out) {
    takesValue[name.ltrim('-')] = true;
    option(name, value, help, std::forward<Value>(out));
  }

  /// For what cu2hip does anyway.
  void accept(llvm::StringRef name, llvm::StringRef help) { addFlag(name, help, ignored); }
  void accept(llvm::StringRef name, llvm::StringRef value, llvm::StringRef help) {
    addOption(name, value, help, ignoredValues);
  }

  /// For what cu2hip does not do. If it `isVital`, the output would not serve the caller.
  void lack(llvm::StringRef name, llvm::StringRef why, bool isVital) {
    Lack &entry = lacks.emplace_back(Lack{name, ("Not implemented: " + why).str(), why, isVital});
    addFlag(name, entry.help, entry.isGiven);
  }

  /// As `CommandLine::run`.
  CommandResult runInDialect(llvm::ArrayRef<std::string> arguments,
                             llvm::function_ref<CommandResult()> command) const;

private:
  using Strings = std::vector<std::string>;
  using Arguments = llvm::ArrayRef<std::string>;

  /// The option that `typed` stands for, or `typed`.
  std::string resolve(llvm::StringRef typed) const;
  Strings respell(Arguments arguments) const;
  void respellOption(llvm::StringRef argument, Arguments &following, Strings &result) const;

  struct Lack {
    llvm::StringRef name;
    std::string help;
    llvm::StringRef why;
    bool isVital = false;
    bool isGiven = false;
  };

  Dialect dialect;
  std::map<llvm::StringRef, bool> takesValue = {{"help", false}};
  std::deque<Lack> lacks;
  bool ignored = false;
  Strings ignoredValues;
};

} // namespace cu2hip
