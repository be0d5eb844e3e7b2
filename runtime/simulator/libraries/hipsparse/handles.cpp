// The library's handle, its statuses, and the descriptor of the typed functions.
#include "handles.h"

#include <memory>

namespace cu2hip::sim::sparse {

Status await(hipsparseHandle_t handle, const char *call, std::function<int64_t()> work,
             int64_t &result) {
  // If the stream captures, the wait fails and the work outlives this call.
  const auto shared = std::make_shared<int64_t>();
  Status status = submit(handle, call, [shared, work = std::move(work)] { *shared = work(); });
  if (status == success)
    status = statusOf(hipStreamSynchronize(handleOf(handle).stream));
  if (status == success)
    result = *shared;
  return status;
}

} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

extern "C" {

Status hipsparseCreate(hipsparseHandle_t *handle) { return create<Handle>(handle); }

Status hipsparseDestroy(hipsparseHandle_t handle) {
  delete static_cast<Handle *>(handle);
  return handle ? success : invalid;
}

Status hipsparseGetVersion(hipsparseHandle_t handle, int *version) {
  if (!handle)
    return HIPSPARSE_STATUS_NOT_INITIALIZED;
  return give(std::tuple(version),
              hipsparseVersionMajor * 100000 + hipsparseVersionMinor * 100 + hipsparseVersionPatch);
}

Status hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream) {
  return handle ? give(std::tuple(&handleOf(handle).stream), stream) : invalid;
}

Status hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *stream) {
  return handle ? give(std::tuple(stream), handleOf(handle).stream) : invalid;
}

Status hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
  return handle ? give(std::tuple(&handleOf(handle).pointerMode), mode) : invalid;
}

Status hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode) {
  return handle ? give(std::tuple(mode), handleOf(handle).pointerMode) : invalid;
}

const char *hipsparseGetErrorName(Status status) {
#define SPARSE_STATUS(name)                                                                        \
  case HIPSPARSE_STATUS_##name:                                                                    \
    return "HIPSPARSE_STATUS_" #name
  switch (status) {
    SPARSE_STATUS(SUCCESS);
    SPARSE_STATUS(NOT_INITIALIZED);
    SPARSE_STATUS(ALLOC_FAILED);
    SPARSE_STATUS(INVALID_VALUE);
    SPARSE_STATUS(ARCH_MISMATCH);
    SPARSE_STATUS(MAPPING_ERROR);
    SPARSE_STATUS(EXECUTION_FAILED);
    SPARSE_STATUS(INTERNAL_ERROR);
    SPARSE_STATUS(MATRIX_TYPE_NOT_SUPPORTED);
    SPARSE_STATUS(ZERO_PIVOT);
    SPARSE_STATUS(NOT_SUPPORTED);
    SPARSE_STATUS(INSUFFICIENT_RESOURCES);
  }
  return "an unknown status";
}

const char *hipsparseGetErrorString(Status status) { return hipsparseGetErrorName(status); }

Status hipsparseCreateMatDescr(hipsparseMatDescr_t *descriptor) {
  return create<Properties>(descriptor);
}

Status hipsparseDestroyMatDescr(hipsparseMatDescr_t descriptor) {
  delete static_cast<Properties *>(descriptor);
  return descriptor ? success : invalid;
}

Status hipsparseCopyMatDescr(hipsparseMatDescr_t to, hipsparseMatDescr_t from) {
  return from && from != to ? give(std::tuple(static_cast<Properties *>(to)), propertiesOf(from))
                            : invalid;
}

#define SPARSE_PROPERTY(name, Type, member)                                                        \
  Status hipsparseSetMat##name(hipsparseMatDescr_t descriptor, Type value) {                       \
    return descriptor ? give(std::tuple(&propertiesOf(descriptor).member), value) : invalid;       \
  }                                                                                                \
  Type hipsparseGetMat##name(hipsparseMatDescr_t descriptor) {                                     \
    return (descriptor ? propertiesOf(descriptor) : Properties()).member;                          \
  }
SPARSE_PROPERTY(Type, hipsparseMatrixType_t, type)
SPARSE_PROPERTY(FillMode, hipsparseFillMode_t, fillMode)
SPARSE_PROPERTY(DiagType, hipsparseDiagType_t, diagonal)
SPARSE_PROPERTY(IndexBase, hipsparseIndexBase_t, base)

} // extern "C"
