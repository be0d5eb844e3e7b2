// GNU Make's variables, and the expansion of text that refers to them or calls its functions.
#pragma once

#include "buildfiles/reading/commands.h"

#include <functional>

namespace cu2hip::buildfiles {

using Strings = std::vector<std::string>;

/// Splits at blanks, but for those after a backslash.
Strings makeWordsOf(llvm::StringRef text);
/// What the `%` of `pattern` stands for in `word`, if that fits it.
std::optional<llvm::StringRef> stemOf(llvm::StringRef word, llvm::StringRef pattern);
std::string withStem(llvm::StringRef pattern, llvm::StringRef stem);

struct MakeVariable {
  std::string value;
  /// Whether the value is expanded at each use.
  bool isDeferred = false;
  bool isFromCommandLine = false;
};

class MakeExpander {
public:
  MakeExpander(std::string folder, Budget &budget, std::function<void(llvm::StringRef)> eval)
      : folder(std::move(folder)), budget(budget), eval(std::move(eval)) {}

  std::string expand(llvm::StringRef text);
  std::string valueOf(llvm::StringRef name);
  /// `operation` is what stands before the `=`.
  void assign(const std::string &name, llvm::StringRef operation, llvm::StringRef value,
              bool overrides);

  /// Gives the variables that it was told of their values back when it ends.
  class Scope {
  public:
    explicit Scope(MakeExpander &expander) : expander(expander) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();
    void save(const std::string &name);
    void set(const std::string &name, std::string value);

  private:
    MakeExpander &expander;
    std::map<std::string, std::optional<MakeVariable>> saved;
  };

  const std::string folder;
  llvm::StringMap<MakeVariable> variables;

private:
  using Arguments = llvm::ArrayRef<llvm::StringRef>;

  std::string expandReference(llvm::StringRef whole);
  /// The functions that expand their own arguments. Nothing for any other.
  std::optional<std::string> callControl(llvm::StringRef name, Arguments arguments);
  std::string call(llvm::StringRef name, const Strings &arguments);
  std::string callOnText(llvm::StringRef name, const Strings &arguments);
  std::string callOnPath(llvm::StringRef name, llvm::StringRef word) const;
  std::string askShell(llvm::StringRef command);
  std::string answerOfShell(llvm::StringRef command) const;

  Budget &budget;
  std::function<void(llvm::StringRef)> eval;
  unsigned depth = 0;
  bool hasUnansweredCommand = false;
};

} // namespace cu2hip::buildfiles
