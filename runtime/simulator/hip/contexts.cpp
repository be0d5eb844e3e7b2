// As in HIP, every context stands for its device, and a thread has a stack of them.
#include "runtime.h"

namespace cu2hip::sim {
namespace {

thread_local std::vector<int> contextStack;

hipCtx_t contextOf(int device) { return reinterpret_cast<hipCtx_t>(&runtime().devices[device]); }

/// -1 if it is no context.
int deviceOf(hipCtx_t context) {
  for (int device = 0; runtime().isDevice(device); ++device)
    if (context == contextOf(device))
      return device;
  return -1;
}

} // namespace

extern "C" {

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return report(runtime().isDevice(device) ? put(context, contextOf(device))
                                           : hipErrorInvalidDevice);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return report(require(runtime().isDevice(device), hipErrorInvalidDevice));
}

hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t device) {
  CU2HIP_TRY(hipDevicePrimaryCtxRetain(context, device));
  contextStack.push_back(device);
  return hipSuccess;
}
hipError_t hipCtxDestroy(hipCtx_t context) {
  if (!contextStack.empty() && contextStack.back() == deviceOf(context))
    contextStack.pop_back();
  return report(require(deviceOf(context) >= 0));
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) {
  return report(put(context, contextOf(currentDevice)));
}
hipError_t hipCtxPushCurrent(hipCtx_t context) {
  CU2HIP_TRY(report(require(deviceOf(context) >= 0, hipErrorInvalidContext)));
  contextStack.push_back(currentDevice = deviceOf(context));
  return hipSuccess;
}
hipError_t hipCtxSetCurrent(hipCtx_t context) {
  CU2HIP_TRY(report(require(!context || deviceOf(context) >= 0, hipErrorInvalidContext)));
  if (!contextStack.empty())
    contextStack.pop_back();
  return context ? hipCtxPushCurrent(context) : hipSuccess;
}
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  CU2HIP_TRY(report(require(!contextStack.empty(), hipErrorInvalidContext)));
  std::ignore = put(context, contextOf(contextStack.back()));
  contextStack.pop_back();
  return hipSuccess;
}

hipError_t hipCtxGetDevice(hipDevice_t *device) { return report(put(device, currentDevice)); }
hipError_t hipCtxSynchronize() { return report(hipErrorNotSupported); }

} // extern "C"
} // namespace cu2hip::sim
