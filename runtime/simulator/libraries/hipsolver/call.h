// What all of hipSOLVER's routines share: the handle, the checks, the workspace and `info`.
#pragma once

#include "matrix.h"

#include <hip/hip_version.h>
#include <hipsolver/hipsolver.h>

#include <string_view>

/// ENTRIES(letter, element, its real part, the prefix for a self-adjoint matrix).
#define FOR_EACH_PRECISION(ENTRIES)                                                                \
  extern "C" {                                                                                     \
  ENTRIES(S, float, float, sy)                                                                     \
  ENTRIES(D, double, double, sy)                                                                   \
  ENTRIES(C, hipFloatComplex, float, he)                                                           \
  ENTRIES(Z, hipDoubleComplex, double, he)                                                         \
  }

namespace cu2hip::sim::solver {

using Status = hipsolverStatus_t;

struct Handle {
  hipStream_t stream = nullptr;
  /// This is rocBLAS's mode for atomics, whose default changed in ROCm 7.
  hipsolverDeterministicMode_t mode = HIP_VERSION_MAJOR >= 7
                                          ? HIPSOLVER_DETERMINISTIC_RESULTS
                                          : HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
};

/// LAPACK's letter for a value of an enum, or 0 for one that hipSOLVER refuses.
template <class Enum> char letterAt(Enum value, Enum first, std::string_view letters) {
  const size_t index = static_cast<size_t>(value) - first;
  return index < letters.size() ? letters[index] : '\0';
}
inline char letter(hipblasFillMode_t fill) { return letterAt(fill, HIPBLAS_FILL_MODE_UPPER, "UL"); }
inline char letter(hipblasSideMode_t side) { return letterAt(side, HIPBLAS_SIDE_LEFT, "LR"); }
inline char letter(hipblasOperation_t op) { return letterAt(op, HIPBLAS_OP_N, "NTC"); }
inline char letter(hipsolverEigMode_t job) {
  return letterAt(job, HIPSOLVER_EIG_MODE_NOVECTOR, "NV");
}
inline char letter(hipsolverEigRange_t range) {
  return letterAt(range, HIPSOLVER_EIG_RANGE_ALL, "AVI");
}

/// Which of a call's arguments are valid, in the order in which the library looks.
struct Checks {
  bool enums = true, values = true, pointers = true;
};

/// The answer to every query for a workspace. rocSOLVER's sizes follow its kernels, which are not
/// modelled. hipSOLVER counts in bytes, even where cuSOLVER counts in elements.
constexpr int workspaceBytes = 256;

/// One call of a routine, or of its `_bufferSize` function, which makes the same checks.
struct Call {
  const char *name;
  hipsolverHandle_t handle;
  int *info = nullptr;
  void *work = nullptr;
  int64_t workBytes = 0;
  bool isQuery = false;
  /// Whether the arguments that only some forms of a routine have are valid.
  bool isWellFormed = true;

  template <class Size> static Call query(hipsolverHandle_t handle, Size *size) {
    if (handle && size)
      *size = workspaceBytes;
    return {.name = "", .handle = handle, .isQuery = true, .isWellFormed = size != nullptr};
  }

  Call requiring(bool isValid) const {
    Call call = *this;
    call.isWellFormed &= isValid;
    return call;
  }

  /// If the checks pass, submits `solve` for each matrix of the batch. It returns that one's info.
  Status run(Checks checks, std::function<int(int)> solve, int count = 1) const;
  /// Waits for a call that went as `status` says, so that the host can have its result.
  Status wait(Status status) const;
};

} // namespace cu2hip::sim::solver
