/* cuBLASLt's layouts and product. Each function takes the arguments of the cuBLASLt function that
 * it is named after.
 *
 * hipBLASLt's product takes every matrix for column-major, and its scalars from the host. It does
 * not tell a layout's shape either, so that is noted here. */
#pragma once

#include <hipblaslt/hipblaslt.h>
#include <map>
#include <mutex>
#include <string.h>
#include <utility>

namespace cu2hip {
namespace detail {

struct LtShape {
  int32_t type, order;
  uint64_t rows, columns;
  int64_t leading;

  /* Null for the attributes that hipBLASLt does tell. */
  void *field(hipblasLtMatrixLayoutAttribute_t attribute, size_t &size) {
    size = attribute == HIPBLASLT_MATRIX_LAYOUT_TYPE || attribute == HIPBLASLT_MATRIX_LAYOUT_ORDER
               ? sizeof type
               : sizeof rows;
    switch (attribute) {
    case HIPBLASLT_MATRIX_LAYOUT_TYPE:
      return &type;
    case HIPBLASLT_MATRIX_LAYOUT_ORDER:
      return &order;
    case HIPBLASLT_MATRIX_LAYOUT_ROWS:
      return &rows;
    case HIPBLASLT_MATRIX_LAYOUT_COLS:
      return &columns;
    case HIPBLASLT_MATRIX_LAYOUT_LD:
      return &leading;
    default:
      return nullptr;
    }
  }
};

struct LtShapes {
  std::mutex mutex;
  std::map<hipblasLtMatrixLayout_t, LtShape> of;
};

/* One for the whole program, which static destructors may still use. */
__attribute__((visibility("default"))) inline LtShapes &ltShapes() {
  static LtShapes &all = *new LtShapes;
  return all;
}

/* While it lives, the caller's descriptors say the same product in terms that hipBLASLt heeds. */
class LtRestated {
public:
  LtRestated(hipblasLtMatmulDesc_t product, hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b,
             hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d)
      : a(a), b(b), lock(ltShapes().mutex), product(product),
        opA(get(HIPBLASLT_MATMUL_DESC_TRANSA)), opB(get(HIPBLASLT_MATMUL_DESC_TRANSB)),
        mode(get(HIPBLASLT_MATMUL_DESC_POINTER_MODE)) {
    for (hipblasLtMatrixLayout_t layout : {a, b, c, d})
      if (ltShapes().of.count(layout) && ltShapes().of[layout].order == HIPBLASLT_ORDER_ROW)
        byRows[layout] = ltShapes().of[layout];
    if (!product || (byRows.empty() && !hasDeviceScalars())) {
      lock.unlock();
      return;
    }
    scalarBytes = ltShapes().of.count(d) && ltShapes().of[d].type == HIP_R_64F ? 8 : 4;
    /* A row-major D is the column-major D' = B' A'. */
    isSwapped = byRows.count(d) != 0;
    const int32_t epilogue = get(HIPBLASLT_MATMUL_DESC_EPILOGUE);
    isPossible =
        isSwapped == (byRows.count(c) != 0) &&
        (!isSwapped ||
         (mode != HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST && !hasScaleVectors() &&
          (epilogue == HIPBLASLT_EPILOGUE_DEFAULT || epilogue == HIPBLASLT_EPILOGUE_RELU ||
           epilogue == HIPBLASLT_EPILOGUE_GELU)));
    for (const auto &entry : byRows)
      setShape(entry.first, HIPBLASLT_ORDER_COL, entry.second.columns, entry.second.rows);
    int32_t first = restate(opA, a), second = restate(opB, b);
    if (isSwapped) {
      std::swap(first, second);
      std::swap(this->a, this->b);
    }
    setProduct(first, second, hasDeviceScalars() ? int32_t(HIPBLASLT_POINTER_MODE_HOST) : mode);
  }
  LtRestated(const LtRestated &) = delete;
  LtRestated &operator=(const LtRestated &) = delete;
  ~LtRestated() {
    if (!lock.owns_lock())
      return;
    for (const auto &entry : byRows)
      setShape(entry.first, HIPBLASLT_ORDER_ROW, entry.second.rows, entry.second.columns);
    setProduct(opA, opB, mode);
  }

  bool hasDeviceScalars() const { return mode == HIPBLASLT_POINTER_MODE_DEVICE; }

  hipblasLtMatrixLayout_t a, b;
  bool isPossible = true, isSwapped = false;
  size_t scalarBytes = 0;

private:
  int32_t get(hipblasLtMatmulDescAttributes_t attribute) const {
    int32_t value = 0;
    size_t written;
    if (product)
      (void)hipblasLtMatmulDescGetAttribute(product, attribute, (void *)&value, sizeof value,
                                            &written);
    return value;
  }

  /* Scales that are single numbers serve either matrix. */
  bool hasScaleVectors() const {
#if HIPBLASLT_VERSION_MAJOR >= 1
    return get(HIPBLASLT_MATMUL_DESC_A_SCALE_MODE) != HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F ||
           get(HIPBLASLT_MATMUL_DESC_B_SCALE_MODE) != HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
#else
    return false;
#endif
  }

  /* hipBLASLt has no complex types, so a conjugate transpose is a transpose. */
  int32_t restate(int32_t operation, hipblasLtMatrixLayout_t layout) const {
    const bool flips = isSwapped != (byRows.count(layout) != 0);
    return (operation == HIPBLAS_OP_N) != flips ? HIPBLAS_OP_N : HIPBLAS_OP_T;
  }

  void setProduct(int32_t first, int32_t second, int32_t pointerMode) const {
    for (const auto &setting : {std::make_pair(HIPBLASLT_MATMUL_DESC_TRANSA, first),
                                std::make_pair(HIPBLASLT_MATMUL_DESC_TRANSB, second),
                                std::make_pair(HIPBLASLT_MATMUL_DESC_POINTER_MODE, pointerMode)})
      (void)hipblasLtMatmulDescSetAttribute(product, setting.first, (const void *)&setting.second,
                                            sizeof setting.second);
  }

  static void setShape(hipblasLtMatrixLayout_t layout, int32_t order, uint64_t rows,
                       uint64_t columns) {
    (void)hipblasLtMatrixLayoutSetAttribute(layout, HIPBLASLT_MATRIX_LAYOUT_ORDER, &order, 4);
    (void)hipblasLtMatrixLayoutSetAttribute(layout, HIPBLASLT_MATRIX_LAYOUT_ROWS, &rows, 8);
    (void)hipblasLtMatrixLayoutSetAttribute(layout, HIPBLASLT_MATRIX_LAYOUT_COLS, &columns, 8);
  }

  std::unique_lock<std::mutex> lock;
  hipblasLtMatmulDesc_t product;
  int32_t opA, opB, mode;
  std::map<hipblasLtMatrixLayout_t, LtShape> byRows;
};

} // namespace detail
} // namespace cu2hip

static inline hipblasStatus_t cu2hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *layout,
                                                             hipDataType type, uint64_t rows,
                                                             uint64_t columns, int64_t leading) {
  const hipblasStatus_t status = hipblasLtMatrixLayoutCreate(layout, type, rows, columns, leading);
  std::lock_guard<std::mutex> lock(cu2hip::detail::ltShapes().mutex);
  if (status == HIPBLAS_STATUS_SUCCESS)
    cu2hip::detail::ltShapes().of[*layout] = {type, HIPBLASLT_ORDER_COL, rows, columns, leading};
  return status;
}

static inline hipblasStatus_t cu2hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t layout) {
  std::lock_guard<std::mutex> lock(cu2hip::detail::ltShapes().mutex);
  cu2hip::detail::ltShapes().of.erase(layout);
  return hipblasLtMatrixLayoutDestroy(layout);
}

static inline hipblasStatus_t
cu2hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t layout,
                                     hipblasLtMatrixLayoutAttribute_t attribute, const void *value,
                                     size_t size) {
  std::lock_guard<std::mutex> lock(cu2hip::detail::ltShapes().mutex);
  const hipblasStatus_t status = hipblasLtMatrixLayoutSetAttribute(layout, attribute, value, size);
  const auto shape = cu2hip::detail::ltShapes().of.find(layout);
  if (status == HIPBLAS_STATUS_SUCCESS && shape != cu2hip::detail::ltShapes().of.end())
    if (void *field = shape->second.field(attribute, size))
      memcpy(field, value, size);
  return status;
}

static inline hipblasStatus_t
cu2hipblasLtMatrixLayoutGetAttribute(hipblasLtMatrixLayout_t layout,
                                     hipblasLtMatrixLayoutAttribute_t attribute, void *value,
                                     size_t size, size_t *written) {
  std::lock_guard<std::mutex> lock(cu2hip::detail::ltShapes().mutex);
  const auto shape = cu2hip::detail::ltShapes().of.find(layout);
  size_t own = 0;
  const void *field =
      shape == cu2hip::detail::ltShapes().of.end() ? nullptr : shape->second.field(attribute, own);
  if (!field)
    return hipblasLtMatrixLayoutGetAttribute(layout, attribute, value, size, written);
  if (size == 0 ? !written : !value || size != own)
    return HIPBLAS_STATUS_INVALID_VALUE;
  if (written)
    *written = own;
  if (size != 0)
    memcpy(value, field, own);
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t
cu2hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product,
                                   hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b,
                                   hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d,
                                   hipblasLtMatmulPreference_t preference, int wanted,
                                   hipblasLtMatmulHeuristicResult_t results[], int *found) {
  const cu2hip::detail::LtRestated call(product, a, b, c, d);
  return call.isPossible ? hipblasLtMatmulAlgoGetHeuristic(handle, product, call.a, call.b, c, d,
                                                           preference, wanted, results, found)
                         : HIPBLAS_STATUS_NOT_SUPPORTED;
}

static inline hipblasStatus_t
cu2hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product, const void *alpha,
                   const void *a, hipblasLtMatrixLayout_t layoutA, const void *b,
                   hipblasLtMatrixLayout_t layoutB, const void *beta, const void *c,
                   hipblasLtMatrixLayout_t layoutC, void *d, hipblasLtMatrixLayout_t layoutD,
                   const hipblasLtMatmulAlgo_t *algorithm, void *workspace, size_t workspaceBytes,
                   hipStream_t stream) {
  const cu2hip::detail::LtRestated call(product, layoutA, layoutB, layoutC, layoutD);
  if (!call.isPossible)
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  uint64_t scalars[2] = {};
  if (call.hasDeviceScalars()) {
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (hipStreamIsCapturing(stream, &capture) != hipSuccess ||
        capture != hipStreamCaptureStatusNone)
      return HIPBLAS_STATUS_NOT_SUPPORTED;
    for (int i = 0; i < 2; ++i)
      if (hipMemcpyWithStream(scalars + i, i ? beta : alpha, call.scalarBytes, hipMemcpyDefault,
                              stream) != hipSuccess)
        return HIPBLAS_STATUS_INVALID_VALUE;
    alpha = scalars;
    beta = scalars + 1;
  }
  if (call.isSwapped)
    std::swap(a, b);
  return hipblasLtMatmul(handle, product, alpha, a, call.a, b, call.b, beta, c, layoutC, d, layoutD,
                         algorithm, workspace, workspaceBytes, stream);
}
