// SDDMM. As in rocSPARSE, only the first member of a batch is computed.
#include "matrices.h"

namespace cu2hip::sim::sparse {
namespace {

Status checkSampled(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                    const void *alpha, const void *a, const void *b, const void *beta,
                    const void *c, hipDataType type) {
  if (!handle || !alpha || !a || !b || !beta || !c)
    return invalid;
  const hipDataType in = denseOf(a).values.type;
  const hipDataType out = sparseOf(c).values.type;
  const bool hasTypes = (in == type && out == type && (isStandard(type) || type == HIP_R_16F)) ||
                        (isHalf(in) && type == HIP_R_32F && (out == in || out == type));
  if (!hasTypes || denseOf(b).values.type != in ||
      sparseOf(c).format == HIPSPARSE_FORMAT_BLOCKED_ELL ||
      opA == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE ||
      opB == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
    return unsupported;
  return success;
}

template <class T>
void sample(T alpha, const Dense &a, const Dense &b, T beta, const SparseMatrix &c) {
  const Pattern pattern = loadPattern(c);
  const int64_t depth = a.columns;
  const Matrix<T> left = loadRows<T>(a.resized(c.rows, depth), marked(pattern.rows, c.rows));
  const Matrix<T> right =
      loadRows<T>(b.transposed().resized(c.columns, depth), marked(pattern.columns, c.columns));
  std::vector<Complex> values =
      beta == T() ? std::vector<Complex>(pattern.size()) : c.values.load(pattern.size());
  for (int64_t i = 0; i < pattern.size(); ++i)
    values[i] =
        alpha * left.row(pattern.rows[i]).cwiseProduct(right.row(pattern.columns[i])).sum() +
        beta * narrow<T>(values[i]);
  c.values.store(values);
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_SDDMM                                                                               \
  hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha, \
      hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b, const void *beta,                \
      hipsparseSpMatDescr_t c, hipDataType type, hipsparseSDDMMAlg_t

extern "C" {

Status hipsparseSDDMM_bufferSize(SPARSE_SDDMM, size_t *size) {
  return giveScratchSize(checkSampled(handle, opA, opB, alpha, a, b, beta, c, type), size);
}

Status hipsparseSDDMM_preprocess(SPARSE_SDDMM, void *) {
  return checkSampled(handle, opA, opB, alpha, a, b, beta, c, type);
}

Status hipsparseSDDMM(SPARSE_SDDMM, void *) {
  if (const Status status = checkSampled(handle, opA, opB, alpha, a, b, beta, c, type))
    return status;
  return submit(handle, __func__,
                [type, alpha = Scalar(handle, alpha, type), a = denseOf(a, opA),
                 b = denseOf(b, opB), beta = Scalar(handle, beta, type), c = sparseOf(c)] {
                  inPrecisionOf(type, [&]<class T>(T) {
                    sample(narrow<T>(alpha.get()), a, b, narrow<T>(beta.get()), c);
                  });
                });
}

} // extern "C"
