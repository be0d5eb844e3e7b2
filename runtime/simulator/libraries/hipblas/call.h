// What the functions of hipBLAS share: the handle, the order of rocBLAS's argument checks, pointer
// modes and batches.
#pragma once

// Before ROCm 7, this selects the functions that take HIP's own types, as ports do.
#define HIPBLAS_V2
#include <hipblas/hipblas.h>

#include "matrix.h"

#include <optional>

/// Each expands DEFINE(function, type of sizes, element, its real part) for a family of functions.
#define BLAS_SIZES(DEFINE, name, T, Real)                                                          \
  DEFINE(hipblas##name, int, T, Real) DEFINE(hipblas##name##_64, int64_t, T, Real)
#define BLAS_REAL(DEFINE, name)                                                                    \
  BLAS_SIZES(DEFINE, S##name, float, float) BLAS_SIZES(DEFINE, D##name, double, double)
#define BLAS_COMPLEX(DEFINE, name)                                                                 \
  BLAS_SIZES(DEFINE, C##name, hipComplex, float)                                                   \
  BLAS_SIZES(DEFINE, Z##name, hipDoubleComplex, double)
#define BLAS_ALL(DEFINE, name) BLAS_REAL(DEFINE, name) BLAS_COMPLEX(DEFINE, name)
#define BLAS_ALL_32(DEFINE, name)                                                                  \
  DEFINE(hipblasS##name, int, float, float)                                                        \
  DEFINE(hipblasD##name, int, double, double)                                                      \
  DEFINE(hipblasC##name, int, hipComplex, float)                                                   \
  DEFINE(hipblasZ##name, int, hipDoubleComplex, double)

namespace cu2hip::sim::blas {

using Fill = hipblasFillMode_t;
using Diagonal = hipblasDiagType_t;
using Side = hipblasSideMode_t;

inline CBLAS_UPLO toCblas(Fill fill) { return static_cast<CBLAS_UPLO>(fill); }
inline CBLAS_DIAG toCblas(Diagonal diagonal) { return static_cast<CBLAS_DIAG>(diagonal); }
inline CBLAS_SIDE toCblas(Side side) { return static_cast<CBLAS_SIDE>(side); }

struct Handle {
  hipStream_t stream = nullptr;
  hipblasPointerMode_t pointerMode = HIPBLAS_POINTER_MODE_HOST;
  hipblasAtomicsMode_t atomicsMode =
      hipblasVersionMajor < 3 ? HIPBLAS_ATOMICS_ALLOWED : HIPBLAS_ATOMICS_NOT_ALLOWED;
};

constexpr hipDataType typeOf(const hipblasHalf *) { return HIP_R_16F; }
constexpr hipDataType typeOf(const hipblasBfloat16 *) { return HIP_R_16BF; }
constexpr hipDataType typeOf(const float *) { return HIP_R_32F; }
constexpr hipDataType typeOf(const double *) { return HIP_R_64F; }
constexpr hipDataType typeOf(const hipComplex *) { return HIP_C_32F; }
constexpr hipDataType typeOf(const hipDoubleComplex *) { return HIP_C_64F; }
constexpr hipDataType typeOf(const int *) { return HIP_R_32I; }
constexpr hipDataType typeOf(const int64_t *) { return HIP_R_64I; }

/// A pointer among a function's arguments, with its type and its way to each member of a batch.
struct Data {
  const void *pointer = nullptr;
  hipDataType type = HIP_R_32F;
  int64_t stride = 0;
  bool isArrayOfPointers = false;

  Data() = default;
  Data(const void *first, hipDataType elementType, int64_t step = 0)
      : pointer(first), type(elementType), stride(step) {}
  Data(const void *const *array, hipDataType elementType)
      : pointer(static_cast<const void *>(array)), type(elementType), isArrayOfPointers(true) {}
  template <class T>
    requires(!std::is_pointer_v<T>)
  Data(const T *first, int64_t step = 0) : Data(first, typeOf(first), step) {}
  template <class T>
  Data(T *const *array)
      : Data(reinterpret_cast<const void *const *>(array), typeOf(static_cast<T *>(nullptr))) {}
};

/// A matrix for each member of a batch.
struct Operand {
  Data data;
  Matrix shape;

  Operand() = default;
  Operand(const Data &from, int rows, int columns, int ld)
      : data(from), shape{{}, from.type, rows, columns, ld} {}

  Operand triangle(Fill fill, Diagonal diagonal = HIPBLAS_DIAG_NON_UNIT) const;
  /// In band storage. It may then be cut to a triangle.
  Operand band(int below, int above) const;
  Operand packed() const;
  Operand hermitian(bool isHermitian) const;

  /// Only within a stream's work, since it may read a pointer from the device.
  Matrix member(int index) const;
  Matrix read(int index = 0) const;
  Matrix written(int index = 0) const;
  Matrix updated(int index = 0) const;
};

inline Operand vector(const Data &data, int n, int increment) { return {data, 1, n, increment}; }

/// The matrix that has these rows and columns after `operation`.
inline Operand operand(Operation operation, const Data &data, int rows, int columns, int ld) {
  const bool isPlain = operation == HIPBLAS_OP_N;
  return {data, isPlain ? rows : columns, isPlain ? columns : rows, ld};
}

/// A number that is either known at the call, or read from the device by the work.
struct Scalar {
  Data onDevice;
  Number known;

  Scalar(Number value = 0) : known(value) {}
  bool is(double value) const { return !onDevice.pointer && known == value; }
  Number get() const;
};

/// One member of a batch of c = alpha f(a, b) + beta c.
struct Terms {
  Factor alpha;
  Matrix a, b;
  Factor beta;
  Matrix c;
};

/// One call. The first check that ends it gives its status, and what follows does nothing.
class Call {
public:
  Call(hipblasHandle_t opaque, const char *function, Size batchCount = 1);

  template <class... Enums> Call &takes(Enums... values) {
    (check(values), ...);
    return *this;
  }
  Call &require(bool holds, Status otherwise = HIPBLAS_STATUS_INVALID_VALUE);
  /// Ends the call with success. It follows the checks of sizes, and precedes those of pointers.
  Call &skipIf(bool hasNoWork);

  bool hasEnded() const { return verdict.has_value(); }
  bool takesHostScalars() const;

  /// Requires the pointer, and reads it as the pointer mode says.
  Scalar scalar(const Data &data);

  /// Submits `work` for each member of the batch.
  Status run(std::function<void(int member)> work);

  /// For c = alpha f(a, b) + beta c. Where alpha is 0 or `a` is empty, only `c` is touched and
  /// `compute` is not called. Where beta is 0, `c` is not read. `b` may be left out.
  Status accumulate(const Scalar &alpha, const Operand &a, const Operand &b, const Scalar &beta,
                    const Operand &c, std::function<void(const Terms &)> compute);

  /// Puts one number where the pointer mode says, and waits for it if that is the host.
  Status reduce(const Data &result, std::function<Number()> compute);

  /// For a function of scalars alone: the host computes those that it holds.
  Status runOnScalars(const std::function<void(bool isOnDevice)> &work);

private:
  void check(Operation operation);
  void check(Fill fill);
  void check(Diagonal diagonal);
  void check(Side side);
  void checkEnum(bool isMember, bool isAllowed);

  const Handle *handle;
  const char *name;
  int count;
  std::optional<Status> verdict;
};

} // namespace cu2hip::sim::blas
