// A whole PTX module, as it is written.
#pragma once

#include "ptx/parser.h"

#include <optional>
#include <variant>

namespace cu2hip::ptx {

/// Something that cannot be read or translated.
struct Problem {
  unsigned offset = 0;
  std::string message;
  std::string advice;
};

enum class Space { Register, Parameter, Local, Shared, Global, Constant };

enum class Linkage { Private, Visible, Weak, External };

struct Variable {
  unsigned offset = 0;
  std::string name;
  Space space = Space::Register;
  Linkage linkage = Linkage::Private;
  /// Without its dot: "u32", "f16x2", "texref".
  std::string type;
  /// From `.v4`; 0 for a scalar.
  unsigned vectorLength = 0;
  /// 0 for that of its type.
  uint64_t alignment = 0;
  /// 0 stands for `[]`.
  std::vector<uint64_t> dimensions;
  /// `%r<4>` declares %r0 to %r3.
  std::optional<uint64_t> count;
  /// What follows '='.
  Expression initialiser;
  bool isManaged = false;
  bool isPointer = false;
};

/// What follows a label that only names a list: `.branchtargets`, `.calltargets`, `.callprototype`.
struct TargetList {
  unsigned offset = 0;
  std::string name;
  /// Only those of branches.
  std::vector<std::string> labels;
};

/// A Statement here is an instruction, a label or a brace.
using BodyItem = std::variant<Statement, Variable, TargetList>;

struct Function {
  unsigned offset = 0;
  /// Of its closing brace.
  unsigned endOffset = 0;
  std::string name;
  bool isEntry = false;
  Linkage linkage = Linkage::Private;
  std::vector<Variable> results, parameters;
  /// From `.maxntid` or `.reqntid`, and from `.minnctapersm`; or 0.
  uint64_t mostThreads = 0, leastBlocks = 0;
  /// Its braces balance.
  std::optional<std::vector<BodyItem>> body;
};

/// `.alias name, function;`
struct Alias {
  unsigned offset = 0;
  std::string name, function;
};

struct Module {
  std::vector<std::variant<Variable, Function, Alias>> items;
  std::vector<Comment> comments;
};

/// After so many problems, the rest of a module is not looked at.
constexpr size_t mostProblems = 100;

/// Leaves out what it cannot read, and adds that to `problems`.
Module readModule(llvm::StringRef text, std::vector<Problem> &problems);

} // namespace cu2hip::ptx
