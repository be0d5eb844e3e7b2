// Error codes: their names, and what hipGetLastError remembers.
#include "runtime.h"

#include <cstdlib>
#include <utility>

namespace cu2hip::sim {
namespace {

struct ErrorText {
  hipError_t code;
  /// The rarer errors have no message but their name.
  const char *name, *message;
};

#define CU2HIP_ERROR(CODE, MESSAGE) {CODE, #CODE, MESSAGE}
constexpr ErrorText errorTexts[] = {
    CU2HIP_ERROR(hipSuccess, "no error"),
    CU2HIP_ERROR(hipErrorInvalidValue, "invalid argument"),
    CU2HIP_ERROR(hipErrorOutOfMemory, "out of memory"),
    CU2HIP_ERROR(hipErrorNotInitialized, "initialization error"),
    CU2HIP_ERROR(hipErrorDeinitialized, "driver shutting down"),
    CU2HIP_ERROR(hipErrorProfilerDisabled, nullptr),
    CU2HIP_ERROR(hipErrorProfilerNotInitialized, nullptr),
    CU2HIP_ERROR(hipErrorProfilerAlreadyStarted, nullptr),
    CU2HIP_ERROR(hipErrorProfilerAlreadyStopped, nullptr),
    CU2HIP_ERROR(hipErrorInvalidConfiguration, "invalid configuration argument"),
    CU2HIP_ERROR(hipErrorInvalidPitchValue, "invalid pitch argument"),
    CU2HIP_ERROR(hipErrorInvalidSymbol, "invalid device symbol"),
    CU2HIP_ERROR(hipErrorInvalidDevicePointer, "invalid device pointer"),
    CU2HIP_ERROR(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    CU2HIP_ERROR(hipErrorInsufficientDriver, nullptr),
    CU2HIP_ERROR(hipErrorMissingConfiguration, nullptr),
    CU2HIP_ERROR(hipErrorPriorLaunchFailure, nullptr),
    CU2HIP_ERROR(hipErrorInvalidDeviceFunction, "invalid device function"),
    CU2HIP_ERROR(hipErrorNoDevice, "no ROCm-capable device is detected"),
    CU2HIP_ERROR(hipErrorInvalidDevice, "invalid device ordinal"),
    CU2HIP_ERROR(hipErrorInvalidImage, nullptr),
    CU2HIP_ERROR(hipErrorInvalidContext, "invalid device context"),
    CU2HIP_ERROR(hipErrorContextAlreadyCurrent, nullptr),
    CU2HIP_ERROR(hipErrorMapFailed, nullptr),
    CU2HIP_ERROR(hipErrorUnmapFailed, nullptr),
    CU2HIP_ERROR(hipErrorArrayIsMapped, nullptr),
    CU2HIP_ERROR(hipErrorAlreadyMapped, nullptr),
    CU2HIP_ERROR(hipErrorNoBinaryForGpu, nullptr),
    CU2HIP_ERROR(hipErrorAlreadyAcquired, nullptr),
    CU2HIP_ERROR(hipErrorNotMapped, nullptr),
    CU2HIP_ERROR(hipErrorNotMappedAsArray, nullptr),
    CU2HIP_ERROR(hipErrorNotMappedAsPointer, nullptr),
    CU2HIP_ERROR(hipErrorECCNotCorrectable, nullptr),
    CU2HIP_ERROR(hipErrorUnsupportedLimit, "limit is not supported on this architecture"),
    CU2HIP_ERROR(hipErrorContextAlreadyInUse, nullptr),
    CU2HIP_ERROR(hipErrorPeerAccessUnsupported, nullptr),
    CU2HIP_ERROR(hipErrorInvalidKernelFile, nullptr),
    CU2HIP_ERROR(hipErrorInvalidGraphicsContext, nullptr),
    CU2HIP_ERROR(hipErrorInvalidSource, nullptr),
    CU2HIP_ERROR(hipErrorFileNotFound, "file not found"),
    CU2HIP_ERROR(hipErrorSharedObjectSymbolNotFound, nullptr),
    CU2HIP_ERROR(hipErrorSharedObjectInitFailed, nullptr),
    CU2HIP_ERROR(hipErrorOperatingSystem, nullptr),
    CU2HIP_ERROR(hipErrorInvalidHandle, "invalid resource handle"),
    CU2HIP_ERROR(hipErrorIllegalState, nullptr),
    CU2HIP_ERROR(hipErrorNotFound, "named symbol not found"),
    CU2HIP_ERROR(hipErrorNotReady, "device not ready"),
    CU2HIP_ERROR(hipErrorIllegalAddress, "an illegal memory access was encountered"),
    CU2HIP_ERROR(hipErrorLaunchOutOfResources, "too many resources requested for launch"),
    CU2HIP_ERROR(hipErrorLaunchTimeOut, nullptr),
    CU2HIP_ERROR(hipErrorPeerAccessAlreadyEnabled, nullptr),
    CU2HIP_ERROR(hipErrorPeerAccessNotEnabled, nullptr),
    CU2HIP_ERROR(hipErrorSetOnActiveProcess, nullptr),
    CU2HIP_ERROR(hipErrorContextIsDestroyed, "context is destroyed"),
    CU2HIP_ERROR(hipErrorAssert, "device-side assert triggered"),
    CU2HIP_ERROR(hipErrorHostMemoryAlreadyRegistered, nullptr),
    CU2HIP_ERROR(hipErrorHostMemoryNotRegistered, nullptr),
    CU2HIP_ERROR(hipErrorLaunchFailure, "unspecified launch failure"),
    CU2HIP_ERROR(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    CU2HIP_ERROR(hipErrorNotSupported, "operation not supported"),
    CU2HIP_ERROR(hipErrorStreamCaptureUnsupported, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureInvalidated, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureMerge, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureUnmatched, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureUnjoined, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureIsolation, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureImplicit, nullptr),
    CU2HIP_ERROR(hipErrorCapturedEvent, nullptr),
    CU2HIP_ERROR(hipErrorStreamCaptureWrongThread, nullptr),
    CU2HIP_ERROR(hipErrorGraphExecUpdateFailure, nullptr),
    CU2HIP_ERROR(hipErrorInvalidChannelDescriptor, nullptr),
    CU2HIP_ERROR(hipErrorInvalidTexture, nullptr),
    CU2HIP_ERROR(hipErrorUnknown, "unknown error"),
    CU2HIP_ERROR(hipErrorRuntimeMemory, nullptr),
    CU2HIP_ERROR(hipErrorRuntimeOther, nullptr),
};

const ErrorText *textOf(hipError_t code) {
  for (const ErrorText &text : errorTexts)
    if (text.code == code)
      return &text;
  return nullptr;
}

thread_local hipError_t lastError = hipSuccess;
thread_local hipError_t lastResult = hipSuccess;

} // namespace

hipError_t report(hipError_t result) {
  // Before HIP 7, a call that succeeds hides the error before it, unless the environment says
  // otherwise at the first call.
  static const bool keepsErrors = [] {
    const char *preview = std::getenv("DEBUG_HIP_7_PREVIEW");
    return !isHip6 || (preview && std::strtol(preview, nullptr, 10) % 2 == 1);
  }();
  if (!keepsErrors || (result != hipSuccess && result != hipErrorNotReady))
    lastError = result;
  return lastResult = result;
}

extern "C" {

hipError_t hipGetLastError() { return std::exchange(lastError, hipSuccess); }
hipError_t hipExtGetLastError() { return std::exchange(lastResult, hipSuccess); }
hipError_t hipPeekAtLastError() { return lastError; }

const char *hipGetErrorName(hipError_t code) {
  return textOf(code) ? textOf(code)->name : "hipErrorUnknown";
}

const char *hipGetErrorString(hipError_t code) {
  const ErrorText *text = textOf(textOf(code) ? code : hipErrorUnknown);
  return text->message ? text->message : text->name;
}

hipError_t hipDrvGetErrorName(hipError_t code, const char **name) {
  CU2HIP_TRY(put(name, hipGetErrorName(code)));
  return require(textOf(code));
}

hipError_t hipDrvGetErrorString(hipError_t code, const char **message) {
  CU2HIP_TRY(put(message, hipGetErrorString(code)));
  return require(textOf(code));
}

} // extern "C"
} // namespace cu2hip::sim
