// The code that relies on CUDA's vector types being plain structs.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A short, designated or unbraced initialiser.
struct VectorInitializer {
  Range range;
  std::string type;
  /// Whether other types may share its text.
  bool isShared = false;
};

/// `v.x` of a constant vector, where a constant may be needed.
struct ConstantVectorElement {
  Range range;
};

/// The values of a struct or array that starts with a vector, with its braces left out.
struct UnbracedAggregate {
  Range range;
  /// Tells apart the braces that go around the same values.
  unsigned depth = 0;
};

/// A structured binding of a vector.
struct VectorBinding {
  Range range;
};

/// A value that CUDA converts to `dim3` or `uint3`, and HIP does not.
struct ConvertedCoordinates {
  Range range;
  std::string converter;
  bool isInOnePiece = false;
};

Collect collectVectors;

} // namespace cu2hip
