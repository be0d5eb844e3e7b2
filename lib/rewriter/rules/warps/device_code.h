// A unit's device functions as small trees, with only what matters to how lanes depend on each
// other. References are pointers here, `*p` is `p[0]`, and casts are gone.
#pragma once

#include <clang/Basic/SourceLocation.h>

#include <deque>
#include <string>
#include <vector>

namespace cu2hip::lanes {

enum class Space { Unknown, Local, Shared, Global };

struct Variable {
  std::string name;
  Space space = Space::Local;
  bool isPointer = true;
};

struct Function;

struct Node {
  /// Each with its children.
  enum class Kind {
    /// Anything else: its parts.
    Other,
    Constant,
    Variable,
    /// The object.
    Member,
    /// The pointer and the index.
    Element,
    /// The object.
    Address,
    /// One or two operands.
    Operator,
    /// The target and the value. `name` is the operator of a compound assignment.
    Assign,
    /// The arguments; for a method, the object's address comes first.
    Call,
    /// The addresses of the outputs, then the inputs. `name` is the text.
    Assembly,
    /// The statements.
    Block,
    /// The initial value.
    Declare,
    /// The condition and the two arms.
    If,
    /// The condition and the body.
    Switch,
    /// The statement after the label.
    Case,
    /// The condition, the body and the step.
    Loop,
    Break,
    Continue,
    /// The value.
    Return,
  };

  Kind kind = Kind::Other;
  /// An operator, member or function.
  std::string name;
  /// For a call, the class of its object or of its first argument.
  std::string className;
  std::vector<Node> children;
  int64_t constant = 0;
  const Variable *variable = nullptr;
  /// Null if the project has no body for it.
  const Function *callee = nullptr;
  bool isVolatile = false;
  bool isArray = false;
  bool isPointer = false;
  bool isMethodCall = false;
  /// Whether a block is written with braces.
  bool hasBraces = false;
  clang::SourceRange range;
};

struct Function {
  std::string name;
  /// For a method, `this` comes first.
  std::vector<const Variable *> parameters;
  Node body;
  bool isKernel = false;
  /// Whether device code of the unit calls it, or an instantiation stands for it.
  bool isCovered = false;
  unsigned launches = 0;
  unsigned launchesWithOneThread = 0;
};

struct DeviceCode {
  std::deque<Variable> variables;
  std::deque<Function> functions;
};

} // namespace cu2hip::lanes
