// The syntax of a CMake file, as cmake-language(7) gives it. Every string is a view into the text.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip::buildfiles {

struct CMakeArgument {
  enum class Kind { Unquoted, Quoted, Bracket, Parenthesis };
  Kind kind = Kind::Unquoted;
  /// With its quotes or brackets, and without.
  llvm::StringRef whole, text;
};

struct CMakeCommand {
  /// From the name to the closing parenthesis.
  llvm::StringRef whole;
  llvm::StringRef spelling;
  /// In lower case.
  std::string name;
  /// Between the parentheses.
  llvm::StringRef inside;
  std::vector<CMakeArgument> arguments;
  /// The index of the command that ends its block, such as an `else`, or the number of commands.
  /// What a command defines is sure to be there up to that point.
  size_t blockEnd = 0;

  /// Empty if there is no such argument.
  llvm::StringRef operator[](size_t index) const {
    return index < arguments.size() ? arguments[index].text : llvm::StringRef();
  }
  /// The index of the first argument with this text, or the number of arguments.
  size_t find(llvm::StringRef text) const;
  bool has(llvm::StringRef text) const { return find(text) < arguments.size(); }
};

struct CMakeSyntax {
  std::vector<CMakeCommand> commands;
  /// Empty, or why parsing stopped at `errorAt`. Then there are no commands.
  llvm::StringRef error, errorAt;
};

CMakeSyntax parseCMake(llvm::StringRef text);

} // namespace cu2hip::buildfiles
