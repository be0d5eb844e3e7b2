// Handles and their settings.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

template <class T> Status getSetting(hipblasHandle_t handle, T Handle::*setting, T *value) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!value)
    return HIPBLAS_STATUS_INVALID_VALUE;
  *value = static_cast<Handle *>(handle)->*setting;
  return HIPBLAS_STATUS_SUCCESS;
}

template <class T> Status setSetting(hipblasHandle_t handle, T Handle::*setting, T value) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  static_cast<Handle *>(handle)->*setting = value;
  return HIPBLAS_STATUS_SUCCESS;
}

/// The argument may hold a number that its enum cannot, so it is looked at as an integer.
template <class T> Status setSwitch(hipblasHandle_t handle, T Handle::*setting, const T &value) {
  return loadAs<unsigned>(&value) > 1 ? HIPBLAS_STATUS_INVALID_ENUM
                                      : setSetting(handle, setting, value);
}

} // namespace

extern "C" {

Status hipblasCreate(hipblasHandle_t *handle) {
  if (!handle)
    return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  *handle = new Handle;
  return HIPBLAS_STATUS_SUCCESS;
}

Status hipblasDestroy(hipblasHandle_t handle) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  delete static_cast<Handle *>(handle);
  return HIPBLAS_STATUS_SUCCESS;
}

Status hipblasSetStream(hipblasHandle_t handle, hipStream_t streamId) {
  return setSetting(handle, &Handle::stream, streamId);
}

Status hipblasGetStream(hipblasHandle_t handle, hipStream_t *streamId) {
  return getSetting(handle, &Handle::stream, streamId);
}

Status hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
  return setSwitch(handle, &Handle::pointerMode, mode);
}

Status hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode) {
  return getSetting(handle, &Handle::pointerMode, mode);
}

Status hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode) {
  return setSwitch(handle, &Handle::atomicsMode, mode);
}

Status hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t *mode) {
  return getSetting(handle, &Handle::atomicsMode, mode);
}

// As on a chip without XF32, asking for it succeeds and changes nothing.
Status hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  if (mode != HIPBLAS_DEFAULT_MATH && mode != HIPBLAS_XF32_XDL_MATH)
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

Status hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!mode)
    return HIPBLAS_STATUS_INVALID_VALUE;
  *mode = HIPBLAS_DEFAULT_MATH;
  return HIPBLAS_STATUS_SUCCESS;
}

#if hipblasVersionMajor >= 3
// The CPU code needs no workspace.
Status hipblasSetWorkspace(hipblasHandle_t handle, void *, size_t) {
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}
#endif

const char *hipblasStatusToString(Status status) {
#define BLAS_STATUS(name)                                                                          \
  case HIPBLAS_STATUS_##name:                                                                      \
    return "HIPBLAS_STATUS_" #name
  switch (status) {
    BLAS_STATUS(SUCCESS);
    BLAS_STATUS(NOT_INITIALIZED);
    BLAS_STATUS(ALLOC_FAILED);
    BLAS_STATUS(INVALID_VALUE);
    BLAS_STATUS(MAPPING_ERROR);
    BLAS_STATUS(EXECUTION_FAILED);
    BLAS_STATUS(INTERNAL_ERROR);
    BLAS_STATUS(NOT_SUPPORTED);
    BLAS_STATUS(ARCH_MISMATCH);
    BLAS_STATUS(HANDLE_IS_NULLPTR);
    BLAS_STATUS(INVALID_ENUM);
    BLAS_STATUS(UNKNOWN);
  }
  return "<undefined hipblasStatus_t value>";
}
}

} // namespace cu2hip::sim::blas
