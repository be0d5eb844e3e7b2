// The sites that Clang's errors show. A `message` is Clang's own.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// An identifier that nothing declares, in a unit that lacks no header.
struct UndeclaredName {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
};

/// The parse of this unit did not end.
struct ParserFailed {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
  /// Completes "the parser ...".
  std::string how;
};

struct SyntaxError {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
  std::string message;
};

/// Code that nvcc takes and Clang refuses.
struct DialectError {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
  std::string message;
};

/// A fault of the kind that nvcc does not look for in an unused template.
struct UncheckedTemplate {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
  std::string message;
};

/// A token that needs `text` before it.
struct DialectInsertion {
  Range range;
  std::string text;
};

/// A token that must go.
struct DialectRemoval {
  Range range;
};

/// A value narrowed in braces.
struct Narrowing {
  Range range;
  /// Up to its opening parenthesis.
  std::string cast;
};

/// A __shared__ variable whose constructor does something.
struct ConstructedShared {
  Range range;
};

/// The name of a variable of device code whose constructor is for the host.
struct HostConstructedVariable {
  Range range;
};

/// The size of an array that has an initialiser, where it is not a constant.
struct InitializedVariableArray {
  Range range;
};

/// A `#pragma unroll` that Clang refuses.
struct IgnoredLoopHint {
  Range range;
};

/// Code that Clang refuses only until it is told not to.
struct ToleratedCode {
  Range range;
};

/// A `void *` in arithmetic.
struct VoidArithmetic {
  Range range;
  Range op;
  std::string message;
};

/// Either side of `pointer > 0`.
struct PointerAgainstZero {
  Range range;
  Range op;
  std::string message;
};

/// A cast of a pointer to an integer that cannot hold it, or its operand.
struct PointerAsSmallInteger {
  Range range;
  Range op;
  std::string message;
};

/// The name of a variable whose initialiser a `case` or `goto` jumps past.
struct BypassedInitializer {
  Range range;
  std::string message;
};

/// `__device__` on a local variable.
struct DeviceLocal {
  Range range;
  std::string message;
};

/// The name of an `extern __shared__` variable that is not an array of unknown size.
struct SizedExternShared {
  Range range;
  std::string message;
  bool isLocal = false;
};

/// The name in `void space::f(int) {}`, where the namespace has no such declaration.
struct UndeclaredInNamespace {
  Range range;
  std::string message;
};

/// The name of a typedef that another declares differently.
struct RedefinedTypedef {
  Range range;
};

/// The `<<` of a constant whose left side is negative, which C++ allows only from C++20 on.
struct ShiftOfNegative {
  Range range;
  std::string message;
};

} // namespace cu2hip
