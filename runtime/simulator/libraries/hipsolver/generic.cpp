// The routines that take their precision as an argument, and sizes of 64 bits.
#include "factors.h"

namespace cu2hip::sim::solver {
namespace {

/// hipSOLVER has no options for it to hold.
struct Params {};

int narrowed(int64_t size) {
  if (size > INT_MAX)
    library::notModelled("a hipSOLVER matrix with a dimension of 2^31 or more");
  return static_cast<int>(std::max<int64_t>(size, -1));
}

Matrix matrixOf(hipDataType type, const void *data, int64_t rows, int64_t columns, int64_t ld) {
  return {type, data, narrowed(rows), narrowed(columns), narrowed(ld)};
}

Matrix vectorOf(hipDataType type, const void *data, int64_t length) {
  return matrixOf(type, data, length, 1, length);
}

bool isOnePrecision(hipDataType type, hipDataType other) {
  return type == other && (type == HIP_R_32F || type == HIP_R_64F || isComplex(type));
}

Status refuseTypes(const Call &call) { return call.run({.enums = false}, {}); }

Call genericQuery(void *handle, void *params, size_t *deviceBytes, size_t *hostBytes) {
  if (hostBytes)
    *hostBytes = 0;
  return Call::query(handle, deviceBytes).requiring(params && hostBytes);
}

Call genericCall(const char *name, void *handle, void *params, int *info, void *work = nullptr,
                 size_t bytes = 0) {
  return Call{name, handle, info, work, static_cast<int64_t>(bytes)}.requiring(params);
}

} // namespace

extern "C" {

Status hipsolverDnCreateParams(void **params) {
  if (!params)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *params = new Params;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status hipsolverDnDestroyParams(void *params) {
  if (!params)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  delete static_cast<Params *>(params);
  return HIPSOLVER_STATUS_SUCCESS;
}

Status hipsolverDnXgetrf_bufferSize(void *handle, void *params, int64_t m, int64_t n,
                                    hipDataType type, const void *a, int64_t lda,
                                    hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  const Call call = genericQuery(handle, params, deviceBytes, hostBytes);
  if (!isOnePrecision(type, compute))
    return refuseTypes(call);
  return getrf(call, matrixOf(type, a, m, n, lda), vectorOf(HIP_R_64I, nullptr, 0));
}

Status hipsolverDnXgetrf(void *handle, void *params, int64_t m, int64_t n, hipDataType type,
                         void *a, int64_t lda, int64_t *pivots, hipDataType compute, void *work,
                         size_t bytes, void *, size_t, int *info) {
  const Call call = genericCall(__func__, handle, params, info, work, bytes);
  if (!isOnePrecision(type, compute))
    return refuseTypes(call);
  return getrf(call, matrixOf(type, a, m, n, lda), vectorOf(HIP_R_64I, pivots, std::min(m, n)));
}

Status hipsolverDnXgetrs(void *handle, void *params, hipblasOperation_t op, int64_t n,
                         int64_t sides, hipDataType type, const void *a, int64_t lda,
                         const int64_t *pivots, hipDataType typeB, void *b, int64_t ldb,
                         int *info) {
  const Call call = genericCall(__func__, handle, params, info);
  if (!isOnePrecision(type, typeB))
    return refuseTypes(call);
  return getrs(call, letter(op), matrixOf(type, a, n, n, lda), vectorOf(HIP_R_64I, pivots, n),
               matrixOf(type, b, n, sides, ldb));
}

Status hipsolverDnXpotrf_bufferSize(void *handle, void *params, hipblasFillMode_t fill, int64_t n,
                                    hipDataType type, const void *a, int64_t lda,
                                    hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  const Call call = genericQuery(handle, params, deviceBytes, hostBytes);
  if (!isOnePrecision(type, compute))
    return refuseTypes(call);
  return potrf(call, letter(fill), matrixOf(type, a, n, n, lda));
}

Status hipsolverDnXpotrf(void *handle, void *params, hipblasFillMode_t fill, int64_t n,
                         hipDataType type, void *a, int64_t lda, hipDataType compute, void *work,
                         size_t bytes, void *, size_t, int *info) {
  const Call call = genericCall(__func__, handle, params, info, work, bytes);
  if (!isOnePrecision(type, compute))
    return refuseTypes(call);
  return potrf(call, letter(fill), matrixOf(type, a, n, n, lda));
}

Status hipsolverDnXpotrs(void *handle, void *params, hipblasFillMode_t fill, int64_t n,
                         int64_t sides, hipDataType type, const void *a, int64_t lda,
                         hipDataType typeB, void *b, int64_t ldb, int *info) {
  const Call call = genericCall(__func__, handle, params, info);
  if (!isOnePrecision(type, typeB))
    return refuseTypes(call);
  return potrs(call, letter(fill), matrixOf(type, a, n, n, lda), matrixOf(type, b, n, sides, ldb));
}

Status hipsolverDnXgeqrf_bufferSize(void *handle, void *params, int64_t m, int64_t n,
                                    hipDataType type, const void *a, int64_t lda,
                                    hipDataType typeTau, const void *tau, hipDataType compute,
                                    size_t *deviceBytes, size_t *hostBytes) {
  const Call call = genericQuery(handle, params, deviceBytes, hostBytes);
  if (!isOnePrecision(type, compute) || typeTau != type)
    return refuseTypes(call);
  return geqrf(call, matrixOf(type, a, m, n, lda), vectorOf(type, tau, std::min(m, n)));
}

Status hipsolverDnXgeqrf(void *handle, void *params, int64_t m, int64_t n, hipDataType type,
                         void *a, int64_t lda, hipDataType typeTau, void *tau, hipDataType compute,
                         void *work, size_t bytes, void *, size_t, int *info) {
  const Call call = genericCall(__func__, handle, params, info, work, bytes);
  if (!isOnePrecision(type, compute) || typeTau != type)
    return refuseTypes(call);
  return geqrf(call, matrixOf(type, a, m, n, lda), vectorOf(type, tau, std::min(m, n)));
}

} // extern "C"
} // namespace cu2hip::sim::solver
