// The syntax of a GNU Makefile. Any text is one. Every string is a view into the text.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <vector>

namespace cu2hip::buildfiles {

/// A line with its continuations. Blank lines and comments are not statements.
struct MakeStatement {
  enum class Kind {
    /// Also one for a target alone, and the line that opens a `define`.
    Assignment,
    Rule,
    /// A line for the shell: of a recipe, or within a `define`.
    Recipe,
    Include,
    /// A conditional, another directive, or a call of a function.
    Other,
  };
  Kind kind = Kind::Other;
  /// Without its comment.
  llvm::StringRef whole;
  /// The variable that is assigned.
  llvm::StringRef name;
  /// Its value, the shell's line, the included files, or a rule's prerequisites.
  llvm::StringRef value;
};

std::vector<MakeStatement> parseMakefile(llvm::StringRef text);

/// The first line of `rest`, with its continuations.
llvm::StringRef takeLogicalLine(llvm::StringRef &rest);
bool startsReference(llvm::StringRef text);
/// The length of the `$(...)` that `text` starts with. Like make, it counts one kind of bracket.
size_t referenceLength(llvm::StringRef text);
/// The first of `characters` that is neither escaped nor within a reference.
size_t findOutside(llvm::StringRef text, llvm::StringRef characters);

/// Splits at blanks and continuations, but not within references or quotes. For the shell, each of
/// `;`, `&&`, `||` and `|` is a word too.
std::vector<llvm::StringRef> splitMakeWords(llvm::StringRef text, bool isForShell = false);

/// `$(name first,second)`.
struct MakeCall {
  llvm::StringRef whole, name;
  std::vector<llvm::StringRef> arguments;
};

/// The outermost calls of functions in `text`.
std::vector<MakeCall> findCalls(llvm::StringRef text);

/// The variables that `text` refers to, at any depth.
std::vector<llvm::StringRef> findReferences(llvm::StringRef text);

} // namespace cu2hip::buildfiles
