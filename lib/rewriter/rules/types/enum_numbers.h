// Where an enum that HIP numbers differently meets a number.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

struct EnumAsNumber {
  Range range;
  std::string hipType;
};

/// The same, in a macro of C that may be given other types too.
struct SharedEnumAsNumber {
  Range range;
  std::string hipType;
};

/// The same, for an enumerator's name.
struct EnumeratorAsNumber {
  Range range;
  int64_t number = 0;
};

/// One of those three, in braces that take `type`.
struct EnumInBraces {
  Range range;
  std::string type;
};

/// A number that becomes a value of `type`, with its cast if it has one.
struct NumberAsEnum {
  Range range;
  Range number;
  std::string type;
};

/// The name or closing bracket of a value that starts as zero, which stands for `enumerator`.
struct ZeroAsEnum {
  Range range;
  std::string enumerator;
};

/// Code that relies on the enum's numbers, and that no rewrite makes right.
struct EnumOutOfReach {
  Range range;
  std::string cudaType;
};

Collect collectEnumNumbers;

} // namespace cu2hip
