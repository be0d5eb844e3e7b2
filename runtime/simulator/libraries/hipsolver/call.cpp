// Handles, and the way from a call to the work in its stream.
#include "call.h"

namespace cu2hip::sim::solver {

Status Call::run(Checks checks, std::function<int(int)> solve, int count) const {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (!isWellFormed)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!checks.enums)
    return HIPSOLVER_STATUS_INVALID_ENUM;
  if (!checks.values || count < 0)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (isQuery)
    return HIPSOLVER_STATUS_SUCCESS;
  if (!checks.pointers || (count && !info))
    return HIPSOLVER_STATUS_INVALID_VALUE;
  const auto solveAll = [call = *this, solve = std::move(solve), count] {
    // Without a workspace, hipSOLVER allocates its own.
    if (call.work && call.workBytes > 0)
      library::writes(call.work, call.workBytes);
    Matrix(call.info, count).write();
    for (int index = 0; index < count; ++index)
      call.info[index] = solve(index);
  };
  return library::submit(static_cast<Handle *>(handle)->stream, name, solveAll) == hipSuccess
             ? HIPSOLVER_STATUS_SUCCESS
             : HIPSOLVER_STATUS_INTERNAL_ERROR;
}

Status Call::wait(Status status) const {
  if (status != HIPSOLVER_STATUS_SUCCESS || isQuery)
    return status;
  return hipStreamSynchronize(static_cast<Handle *>(handle)->stream) == hipSuccess
             ? HIPSOLVER_STATUS_SUCCESS
             : HIPSOLVER_STATUS_INTERNAL_ERROR;
}

namespace {

template <class Value> Status getSetting(void *handle, Value Handle::*setting, Value *value) {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (!value)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *value = static_cast<Handle *>(handle)->*setting;
  return HIPSOLVER_STATUS_SUCCESS;
}

} // namespace

extern "C" {

Status hipsolverCreate(hipsolverHandle_t *handle) {
  if (!handle)
    return HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;
  *handle = new Handle;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status hipsolverDestroy(hipsolverHandle_t handle) {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  delete static_cast<Handle *>(handle);
  // rocBLAS frees the handle's device memory, which waits.
  return hipDeviceSynchronize() == hipSuccess ? HIPSOLVER_STATUS_SUCCESS
                                              : HIPSOLVER_STATUS_INTERNAL_ERROR;
}

Status hipsolverSetStream(hipsolverHandle_t handle, hipStream_t stream) {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  static_cast<Handle *>(handle)->stream = stream;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status hipsolverGetStream(hipsolverHandle_t handle, hipStream_t *stream) {
  return getSetting(handle, &Handle::stream, stream);
}

Status hipsolverDnCreate(hipsolverHandle_t *handle) { return hipsolverCreate(handle); }
Status hipsolverDnDestroy(hipsolverHandle_t handle) { return hipsolverDestroy(handle); }

Status hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t stream) {
  return hipsolverSetStream(handle, stream);
}

Status hipsolverDnGetStream(hipsolverHandle_t handle, hipStream_t *stream) {
  return hipsolverGetStream(handle, stream);
}

Status hipsolverDnSetDeterministicMode(hipsolverHandle_t handle,
                                       hipsolverDeterministicMode_t mode) {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (mode != HIPSOLVER_DETERMINISTIC_RESULTS && mode != HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS)
    return HIPSOLVER_STATUS_INVALID_ENUM;
  static_cast<Handle *>(handle)->mode = mode;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status hipsolverDnGetDeterministicMode(hipsolverHandle_t handle,
                                       hipsolverDeterministicMode_t *mode) {
  return getSetting(handle, &Handle::mode, mode);
}

} // extern "C"
} // namespace cu2hip::sim::solver
