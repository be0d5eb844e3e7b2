// CMake's variables: their scopes, the commands that compute them, and the conditions on them.
#pragma once

#include "buildfiles/cmake_syntax.h"
#include "buildfiles/reading/commands.h"

namespace cu2hip::buildfiles {

using Strings = std::vector<std::string>;
using Values = llvm::ArrayRef<std::string>;

/// The items of a list, but for the empty ones.
Strings itemsOf(llvm::StringRef list);
bool isTrueConstant(llvm::StringRef value);
bool isFalseConstant(llvm::StringRef value);
/// For EQUAL, STRLESS, VERSION_GREATER and their kin. Nothing for any other word.
std::optional<bool> compare(llvm::StringRef left, llvm::StringRef operation, llvm::StringRef right);

/// A command's arguments, with their variables replaced and their lists split.
struct CMakeValues {
  Strings texts;
  std::vector<bool> isQuoted;
};

class CMakeVariables {
public:
  explicit CMakeVariables(Budget &budget) : budget(budget) {}

  /// Null if it is not defined.
  const std::string *find(llvm::StringRef name) const;
  std::string get(llvm::StringRef name) const;
  void set(llvm::StringRef name, std::optional<std::string> value);
  void enterScope() { scopes.emplace_back(); }
  void leaveScope() { scopes.pop_back(); }

  CMakeValues expand(const CMakeCommand &command) const;
  /// Runs `set`, `list`, `string` and the like. False for any other command.
  bool run(llvm::StringRef command, Values values);
  /// The condition of an `if`. `exists` says whether there is such a target or command.
  bool holds(const CMakeValues &condition, llvm::function_ref<bool(llvm::StringRef)> exists);
  /// Whether `pattern` is found in `text`. It sets CMAKE_MATCH_0 and the others.
  bool matches(llvm::StringRef text, llvm::StringRef pattern);

private:
  std::string expand(llvm::StringRef &text, unsigned depth) const;
  void runSet(Values values);
  void runList(Values values);
  void runString(Values values);
  void runGlob(Values values);
  void runPathComponent(Values values);
  void parseArguments(Values values);

  Budget &budget;
  /// The innermost is last. An entry with no value hides those of the outer ones.
  std::vector<llvm::StringMap<std::optional<std::string>>> scopes{1};
  llvm::StringMap<std::string> cache;
};

} // namespace cu2hip::buildfiles
