// The mixes of host and device code that nvcc lets through and Clang does not.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A declaration that lacks `qualifiers`, which another of the same function has.
struct MissingQualifiers {
  Range range;
  std::string qualifiers;
};

/// A host function that device code uses, and that is fit to run there.
struct WantedOnDevice {
  Range range;
  std::string function;
};

/// A call of a host function, in code that hipcc builds for the device.
struct HostCall {
  Range range;
  std::string function;
  bool isReachedByKernel = false;
  bool canBeWrapped = false;
};

/// An intrinsic that a host function calls, but only when `__CUDA_ARCH__` is defined.
struct IntrinsicInHostCode {
  Range range;
  std::string resultType;
};

/// The braces of device code that does not compile in the host pass, where an #if gives it the
/// host's variants of classes or functions.
struct DeviceOnlyBody {
  Range range;
  bool returnsValue = false;
};

/// A call of the global min or max on the host, with arguments that an int cannot hold.
struct HostMinMax {
  Range range;
};

Collect collectExecutionSpaces;

} // namespace cu2hip
