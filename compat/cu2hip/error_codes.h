/* The error codes of CUDA that HIP never returns, so that code which names them still
 * compiles. Each has CUDA's number, plus 1000 where HIP uses that number for something else. */
#pragma once

#include <hip/hip_runtime_api.h>

#define cu2hipErrorAddressOfConstant ((hipError_t)22)
#define cu2hipErrorCallRequiresNewerDriver ((hipError_t)36)
#define cu2hipErrorCdpNotSupported ((hipError_t)811)
#define cu2hipErrorCdpVersionMismatch ((hipError_t)812)
#define cu2hipErrorCompatNotSupportedOnDevice ((hipError_t)804)
#define cu2hipErrorContained ((hipError_t)226)
#define cu2hipErrorDeviceNotLicensed ((hipError_t)102)
#define cu2hipErrorDevicesUnavailable ((hipError_t)46)
#define cu2hipErrorDuplicateSurfaceName ((hipError_t)45)
#define cu2hipErrorDuplicateTextureName ((hipError_t)44)
#define cu2hipErrorDuplicateVariableName ((hipError_t)43)
#define cu2hipErrorExternalDevice ((hipError_t)1911)
#define cu2hipErrorFunctionNotLoaded ((hipError_t)913)
#define cu2hipErrorHardwareStackError ((hipError_t)714)
#define cu2hipErrorIllegalInstruction ((hipError_t)715)
#define cu2hipErrorIncompatibleDriverContext ((hipError_t)49)
#define cu2hipErrorInvalidAddressSpace ((hipError_t)717)
#define cu2hipErrorInvalidClusterSize ((hipError_t)1912)
#define cu2hipErrorInvalidFilterSetting ((hipError_t)26)
#define cu2hipErrorInvalidHostPointer ((hipError_t)16)
#define cu2hipErrorInvalidNormSetting ((hipError_t)27)
#define cu2hipErrorInvalidPc ((hipError_t)718)
#define cu2hipErrorInvalidResourceConfiguration ((hipError_t)915)
#define cu2hipErrorInvalidResourceType ((hipError_t)914)
#define cu2hipErrorInvalidSurface ((hipError_t)37)
#define cu2hipErrorInvalidTextureBinding ((hipError_t)19)
#define cu2hipErrorJitCompilationDisabled ((hipError_t)223)
#define cu2hipErrorJitCompilerNotFound ((hipError_t)221)
#define cu2hipErrorKeyRotation ((hipError_t)916)
#define cu2hipErrorLaunchFileScopedSurf ((hipError_t)67)
#define cu2hipErrorLaunchFileScopedTex ((hipError_t)66)
#define cu2hipErrorLaunchIncompatibleTexturing ((hipError_t)703)
#define cu2hipErrorLaunchMaxDepthExceeded ((hipError_t)65)
#define cu2hipErrorLaunchPendingCountExceeded ((hipError_t)69)
#define cu2hipErrorLossyQuery ((hipError_t)402)
#define cu2hipErrorMemoryValueTooLarge ((hipError_t)32)
#define cu2hipErrorMisalignedAddress ((hipError_t)716)
#define cu2hipErrorMixedDeviceExecution ((hipError_t)28)
#define cu2hipErrorMpsClientTerminated ((hipError_t)810)
#define cu2hipErrorMpsConnectionFailed ((hipError_t)805)
#define cu2hipErrorMpsMaxClientsReached ((hipError_t)808)
#define cu2hipErrorMpsMaxConnectionsReached ((hipError_t)809)
#define cu2hipErrorMpsRpcFailure ((hipError_t)806)
#define cu2hipErrorMpsServerNotReady ((hipError_t)807)
#define cu2hipErrorNotPermitted ((hipError_t)800)
#define cu2hipErrorNotYetImplemented ((hipError_t)31)
#define cu2hipErrorNvlinkUncorrectable ((hipError_t)220)
#define cu2hipErrorSoftwareValidityNotEstablished ((hipError_t)103)
#define cu2hipErrorStartupFailure ((hipError_t)127)
#define cu2hipErrorStreamDetached ((hipError_t)917)
#define cu2hipErrorStubLibrary ((hipError_t)34)
#define cu2hipErrorSyncDepthExceeded ((hipError_t)68)
#define cu2hipErrorSynchronizationError ((hipError_t)25)
#define cu2hipErrorSystemDriverMismatch ((hipError_t)803)
#define cu2hipErrorSystemNotReady ((hipError_t)802)
#define cu2hipErrorTensorMemoryLeak ((hipError_t)721)
#define cu2hipErrorTextureFetchFailed ((hipError_t)23)
#define cu2hipErrorTextureNotBound ((hipError_t)24)
#define cu2hipErrorTimeout ((hipError_t)909)
#define cu2hipErrorTooManyPeers ((hipError_t)711)
#define cu2hipErrorUnsupportedDevSideSync ((hipError_t)225)
#define cu2hipErrorUnsupportedExecAffinity ((hipError_t)224)
#define cu2hipErrorUnsupportedPtxVersion ((hipError_t)222)
#define cu2hipErrorVersionTranslation ((hipError_t)10)

/* cu2hip/modules.h returns one of these codes, which HIP cannot name. */
static inline hipError_t cu2hipDrvGetErrorName(hipError_t error, const char **name) {
  if (error != cu2hipErrorJitCompilerNotFound || !name)
    return hipDrvGetErrorName(error, name);
  *name = "CUDA_ERROR_JIT_COMPILER_NOT_FOUND";
  return hipSuccess;
}

static inline hipError_t cu2hipDrvGetErrorString(hipError_t error, const char **text) {
  if (error != cu2hipErrorJitCompilerNotFound || !text)
    return hipDrvGetErrorString(error, text);
  *text = "cu2hip, or ROCm's compiler, was not found";
  return hipSuccess;
}
