// The project's operators on vector types that HIP's own would tie with or beat.
#pragma once

#include "report/finding.h"
#include "rewriter/model/sites.h"

namespace cu2hip {

/// The `operator` of an inline overload that HIP has too.
struct RivalOperator {
  Range range;
};

/// A use of an overload that HIP has too, where it must be called by its name.
struct RivalOperatorCall {
  Range range;
  /// Empty, as is `name`, where the use cannot be rewritten.
  Range op;
  std::string name;
};

/// The end of the declaration of an operator that loses to HIP's for some operands, with the
/// overload that takes just those.
struct OutrankedOperator {
  static constexpr Validity validity = Validity::AllConfigurations;
  Range range;
  std::string specifiers;
  std::string signature;
  std::string value;
};

/// An operand that the project's operator converts to `type`.
struct ConvertedScalar {
  Range range;
  std::string type;
};

/// An operator for which HIP's own would be called, where nothing else helps.
struct OperatorOutOfReach {
  Range range;
};

extern const Rule vectorOperator;

Collect collectVectorOperators;

} // namespace cu2hip
