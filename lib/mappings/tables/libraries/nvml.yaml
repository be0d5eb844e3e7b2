# NVML. cu2hip/nvml.h supplies it under its own names, over ROCm SMI.
format: 1
library: nvml
title: NVML
since: "6.0"
returns: nvmlReturn_t
prefixes: [nvml, NVML_]
otherwise:
  why: Only NVML's common queries are ported.
  instead: Call AMD SMI (amd_smi/amdsmi.h) under '#ifdef __HIP_PLATFORM_AMD__'.

headers:
  nvml.h: cu2hip/nvml.h

functions:
  nvmlDeviceClearCpuAffinity: nvmlDeviceClearCpuAffinity
  nvmlDeviceGetApplicationsClock: {hip: nvmlDeviceGetApplicationsClock, note: &lacks "It returns NVML_ERROR_NOT_SUPPORTED, as on a lesser NVIDIA card."}
  nvmlDeviceGetBoardPartNumber: {hip: nvmlDeviceGetBoardPartNumber, note: *lacks}
  nvmlDeviceGetClock: nvmlDeviceGetClock
  nvmlDeviceGetClockInfo: nvmlDeviceGetClockInfo
  nvmlDeviceGetComputeMode: nvmlDeviceGetComputeMode
  nvmlDeviceGetComputeRunningProcesses: nvmlDeviceGetComputeRunningProcesses
  nvmlDeviceGetComputeRunningProcesses_v2: nvmlDeviceGetComputeRunningProcesses
  nvmlDeviceGetComputeRunningProcesses_v3: nvmlDeviceGetComputeRunningProcesses
  nvmlDeviceGetCount: nvmlDeviceGetCount
  nvmlDeviceGetCount_v2: nvmlDeviceGetCount
  nvmlDeviceGetCpuAffinity: nvmlDeviceGetCpuAffinity
  nvmlDeviceGetCpuAffinityWithinScope: nvmlDeviceGetCpuAffinityWithinScope
  nvmlDeviceGetCudaComputeCapability: nvmlDeviceGetCudaComputeCapability
  nvmlDeviceGetCurrPcieLinkGeneration: {hip: nvmlDeviceGetCurrPcieLinkGeneration, note: *lacks}
  nvmlDeviceGetCurrPcieLinkWidth: {hip: nvmlDeviceGetCurrPcieLinkWidth, note: *lacks}
  nvmlDeviceGetCurrentClocksThrottleReasons: {hip: nvmlDeviceGetCurrentClocksThrottleReasons, note: *lacks}
  nvmlDeviceGetDecoderUtilization: {hip: nvmlDeviceGetDecoderUtilization, note: *lacks}
  nvmlDeviceGetDefaultApplicationsClock: {hip: nvmlDeviceGetDefaultApplicationsClock, note: *lacks}
  nvmlDeviceGetDisplayActive: {hip: nvmlDeviceGetDisplayActive, note: *lacks}
  nvmlDeviceGetDisplayMode: {hip: nvmlDeviceGetDisplayMode, note: *lacks}
  nvmlDeviceGetEccMode: {hip: nvmlDeviceGetEccMode, note: *lacks}
  nvmlDeviceGetEncoderUtilization: {hip: nvmlDeviceGetEncoderUtilization, note: *lacks}
  nvmlDeviceGetEnforcedPowerLimit: nvmlDeviceGetPowerManagementLimit
  nvmlDeviceGetFanSpeed: nvmlDeviceGetFanSpeed
  nvmlDeviceGetGraphicsRunningProcesses: {hip: nvmlDeviceGetGraphicsRunningProcesses, note: *lacks}
  nvmlDeviceGetHandleByIndex: nvmlDeviceGetHandleByIndex
  nvmlDeviceGetHandleByIndex_v2: nvmlDeviceGetHandleByIndex
  nvmlDeviceGetHandleByPciBusId: nvmlDeviceGetHandleByPciBusId
  nvmlDeviceGetHandleByPciBusId_v2: nvmlDeviceGetHandleByPciBusId
  nvmlDeviceGetHandleByUUID: nvmlDeviceGetHandleByUUID
  nvmlDeviceGetIndex: nvmlDeviceGetIndex
  nvmlDeviceGetMaxClockInfo: nvmlDeviceGetMaxClockInfo
  nvmlDeviceGetMaxPcieLinkGeneration: {hip: nvmlDeviceGetMaxPcieLinkGeneration, note: *lacks}
  nvmlDeviceGetMaxPcieLinkWidth: {hip: nvmlDeviceGetMaxPcieLinkWidth, note: *lacks}
  nvmlDeviceGetMemoryInfo: nvmlDeviceGetMemoryInfo
  nvmlDeviceGetMemoryInfo_v2: nvmlDeviceGetMemoryInfo_v2
  nvmlDeviceGetMigMode: {hip: nvmlDeviceGetMigMode, note: *lacks}
  nvmlDeviceGetMinorNumber: {hip: nvmlDeviceGetMinorNumber, note: *lacks}
  nvmlDeviceGetName: nvmlDeviceGetName
  nvmlDeviceGetNvLinkCapability: {hip: nvmlDeviceGetNvLinkCapability, note: *lacks}
  nvmlDeviceGetNvLinkRemotePciInfo: {hip: nvmlDeviceGetNvLinkRemotePciInfo, note: *lacks}
  nvmlDeviceGetNvLinkRemotePciInfo_v2: nvmlDeviceGetNvLinkRemotePciInfo
  nvmlDeviceGetNvLinkState: {hip: nvmlDeviceGetNvLinkState, note: *lacks}
  nvmlDeviceGetNvLinkVersion: {hip: nvmlDeviceGetNvLinkVersion, note: *lacks}
  nvmlDeviceGetPciInfo: nvmlDeviceGetPciInfo
  nvmlDeviceGetPciInfo_v2: nvmlDeviceGetPciInfo
  nvmlDeviceGetPciInfo_v3: nvmlDeviceGetPciInfo
  nvmlDeviceGetPcieThroughput: {hip: nvmlDeviceGetPcieThroughput, note: *lacks}
  nvmlDeviceGetPerformanceState: {hip: nvmlDeviceGetPerformanceState, note: *lacks}
  nvmlDeviceGetPersistenceMode: {hip: nvmlDeviceGetPersistenceMode, note: *lacks}
  nvmlDeviceGetPowerManagementLimit: nvmlDeviceGetPowerManagementLimit
  nvmlDeviceGetPowerManagementLimitConstraints: nvmlDeviceGetPowerManagementLimitConstraints
  nvmlDeviceGetPowerState: {hip: nvmlDeviceGetPowerState, note: *lacks}
  nvmlDeviceGetPowerUsage: nvmlDeviceGetPowerUsage
  nvmlDeviceGetSerial: nvmlDeviceGetSerial
  nvmlDeviceGetSupportedGraphicsClocks: {hip: nvmlDeviceGetSupportedGraphicsClocks, note: *lacks}
  nvmlDeviceGetSupportedMemoryClocks: {hip: nvmlDeviceGetSupportedMemoryClocks, note: *lacks}
  nvmlDeviceGetTemperature: nvmlDeviceGetTemperature
  nvmlDeviceGetTemperatureThreshold: nvmlDeviceGetTemperatureThreshold
  nvmlDeviceGetTopologyCommonAncestor: {hip: nvmlDeviceGetTopologyCommonAncestor, note: *lacks}
  nvmlDeviceGetTotalEccErrors: {hip: nvmlDeviceGetTotalEccErrors, note: *lacks}
  nvmlDeviceGetTotalEnergyConsumption: nvmlDeviceGetTotalEnergyConsumption
  nvmlDeviceGetUUID: nvmlDeviceGetUUID
  nvmlDeviceGetUtilizationRates: nvmlDeviceGetUtilizationRates
  nvmlDeviceGetVbiosVersion: nvmlDeviceGetVbiosVersion
  nvmlDeviceResetApplicationsClocks: {hip: nvmlDeviceResetApplicationsClocks, note: *lacks}
  nvmlDeviceResetGpuLockedClocks: {hip: nvmlDeviceResetGpuLockedClocks, note: *lacks}
  nvmlDeviceSetApplicationsClocks: {hip: nvmlDeviceSetApplicationsClocks, note: *lacks}
  nvmlDeviceSetComputeMode: {hip: nvmlDeviceSetComputeMode, note: *lacks}
  nvmlDeviceSetCpuAffinity: nvmlDeviceSetCpuAffinity
  nvmlDeviceSetGpuLockedClocks: {hip: nvmlDeviceSetGpuLockedClocks, note: *lacks}
  nvmlDeviceSetPersistenceMode: {hip: nvmlDeviceSetPersistenceMode, note: *lacks}
  nvmlDeviceSetPowerManagementLimit: {hip: nvmlDeviceSetPowerManagementLimit, note: *lacks}
  nvmlErrorString: {hip: nvmlErrorString, returns: const char *}
  nvmlInit: nvmlInit
  nvmlInitWithFlags: nvmlInitWithFlags
  nvmlInit_v2: nvmlInit
  nvmlShutdown: nvmlShutdown
  nvmlSystemGetCudaDriverVersion: nvmlSystemGetCudaDriverVersion
  nvmlSystemGetCudaDriverVersion_v2: nvmlSystemGetCudaDriverVersion
  nvmlSystemGetDriverVersion: nvmlSystemGetDriverVersion
  nvmlSystemGetNVMLVersion: nvmlSystemGetNVMLVersion
  nvmlSystemGetProcessName: nvmlSystemGetProcessName

types:
  nvmlDevice_t: {hip: nvmlDevice_t, is: struct nvmlDevice_st *}
  nvmlAffinityScope_t: {hip: nvmlAffinityScope_t, is: unsigned int}

structs:
  nvmlMemory_t:
    hip: nvmlMemory_t
    fields:
      total: unsigned long long
      free: unsigned long long
      used: unsigned long long
  nvmlMemory_v2_t:
    hip: nvmlMemory_v2_t
    fields:
      version: unsigned int
      total: unsigned long long
      reserved: unsigned long long
      free: unsigned long long
      used: unsigned long long
  nvmlUtilization_t:
    hip: nvmlUtilization_t
    fields:
      gpu: unsigned int
      memory: unsigned int
  nvmlPciInfo_t:
    hip: nvmlPciInfo_t
    fields:
      busIdLegacy: char[16]
      domain: unsigned int
      bus: unsigned int
      device: unsigned int
      pciDeviceId: unsigned int
      pciSubSystemId: unsigned int
      busId: char[32]
  nvmlProcessInfo_t:
    hip: nvmlProcessInfo_t
    fields:
      pid: unsigned int
      usedGpuMemory: unsigned long long
      gpuInstanceId: unsigned int
      computeInstanceId: unsigned int

enums:
  nvmlReturn_t:
    hip: nvmlReturn_t
    values:
      NVML_SUCCESS: NVML_SUCCESS
      NVML_ERROR_UNINITIALIZED: NVML_ERROR_UNINITIALIZED
      NVML_ERROR_INVALID_ARGUMENT: NVML_ERROR_INVALID_ARGUMENT
      NVML_ERROR_NOT_SUPPORTED: NVML_ERROR_NOT_SUPPORTED
      NVML_ERROR_NO_PERMISSION: NVML_ERROR_NO_PERMISSION
      NVML_ERROR_ALREADY_INITIALIZED: NVML_ERROR_ALREADY_INITIALIZED
      NVML_ERROR_NOT_FOUND: NVML_ERROR_NOT_FOUND
      NVML_ERROR_INSUFFICIENT_SIZE: NVML_ERROR_INSUFFICIENT_SIZE
      NVML_ERROR_INSUFFICIENT_POWER: NVML_ERROR_INSUFFICIENT_POWER
      NVML_ERROR_DRIVER_NOT_LOADED: NVML_ERROR_DRIVER_NOT_LOADED
      NVML_ERROR_TIMEOUT: NVML_ERROR_TIMEOUT
      NVML_ERROR_IRQ_ISSUE: NVML_ERROR_IRQ_ISSUE
      NVML_ERROR_LIBRARY_NOT_FOUND: NVML_ERROR_LIBRARY_NOT_FOUND
      NVML_ERROR_FUNCTION_NOT_FOUND: NVML_ERROR_FUNCTION_NOT_FOUND
      NVML_ERROR_CORRUPTED_INFOROM: NVML_ERROR_CORRUPTED_INFOROM
      NVML_ERROR_GPU_IS_LOST: NVML_ERROR_GPU_IS_LOST
      NVML_ERROR_RESET_REQUIRED: NVML_ERROR_RESET_REQUIRED
      NVML_ERROR_OPERATING_SYSTEM: NVML_ERROR_OPERATING_SYSTEM
      NVML_ERROR_LIB_RM_VERSION_MISMATCH: NVML_ERROR_LIB_RM_VERSION_MISMATCH
      NVML_ERROR_IN_USE: NVML_ERROR_IN_USE
      NVML_ERROR_MEMORY: NVML_ERROR_MEMORY
      NVML_ERROR_NO_DATA: NVML_ERROR_NO_DATA
      NVML_ERROR_UNKNOWN: NVML_ERROR_UNKNOWN
  nvmlEnableState_t:
    hip: nvmlEnableState_t
    values:
      NVML_FEATURE_DISABLED: NVML_FEATURE_DISABLED
      NVML_FEATURE_ENABLED: NVML_FEATURE_ENABLED
  nvmlClockType_t:
    hip: nvmlClockType_t
    values:
      NVML_CLOCK_GRAPHICS: NVML_CLOCK_GRAPHICS
      NVML_CLOCK_SM: NVML_CLOCK_SM
      NVML_CLOCK_MEM: NVML_CLOCK_MEM
      NVML_CLOCK_VIDEO: NVML_CLOCK_VIDEO
      NVML_CLOCK_COUNT: NVML_CLOCK_COUNT
  nvmlClockId_t:
    hip: nvmlClockId_t
    values:
      NVML_CLOCK_ID_CURRENT: NVML_CLOCK_ID_CURRENT
      NVML_CLOCK_ID_APP_CLOCK_TARGET: NVML_CLOCK_ID_APP_CLOCK_TARGET
      NVML_CLOCK_ID_APP_CLOCK_DEFAULT: NVML_CLOCK_ID_APP_CLOCK_DEFAULT
      NVML_CLOCK_ID_CUSTOMER_BOOST_MAX: NVML_CLOCK_ID_CUSTOMER_BOOST_MAX
      NVML_CLOCK_ID_COUNT: NVML_CLOCK_ID_COUNT
  nvmlTemperatureSensors_t:
    hip: nvmlTemperatureSensors_t
    values:
      NVML_TEMPERATURE_GPU: NVML_TEMPERATURE_GPU
      NVML_TEMPERATURE_COUNT: NVML_TEMPERATURE_COUNT
  nvmlTemperatureThresholds_t:
    hip: nvmlTemperatureThresholds_t
    values:
      NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: NVML_TEMPERATURE_THRESHOLD_SHUTDOWN
      NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
      NVML_TEMPERATURE_THRESHOLD_MEM_MAX: NVML_TEMPERATURE_THRESHOLD_MEM_MAX
      NVML_TEMPERATURE_THRESHOLD_GPU_MAX: NVML_TEMPERATURE_THRESHOLD_GPU_MAX
  nvmlComputeMode_t:
    hip: nvmlComputeMode_t
    values:
      NVML_COMPUTEMODE_DEFAULT: NVML_COMPUTEMODE_DEFAULT
      NVML_COMPUTEMODE_EXCLUSIVE_THREAD: NVML_COMPUTEMODE_EXCLUSIVE_THREAD
      NVML_COMPUTEMODE_PROHIBITED: NVML_COMPUTEMODE_PROHIBITED
      NVML_COMPUTEMODE_EXCLUSIVE_PROCESS: NVML_COMPUTEMODE_EXCLUSIVE_PROCESS
      NVML_COMPUTEMODE_COUNT: NVML_COMPUTEMODE_COUNT
  nvmlPstates_t:
    hip: nvmlPstates_t
    values:
      NVML_PSTATE_0: NVML_PSTATE_0
      NVML_PSTATE_1: NVML_PSTATE_1
      NVML_PSTATE_2: NVML_PSTATE_2
      NVML_PSTATE_3: NVML_PSTATE_3
      NVML_PSTATE_4: NVML_PSTATE_4
      NVML_PSTATE_5: NVML_PSTATE_5
      NVML_PSTATE_6: NVML_PSTATE_6
      NVML_PSTATE_7: NVML_PSTATE_7
      NVML_PSTATE_8: NVML_PSTATE_8
      NVML_PSTATE_9: NVML_PSTATE_9
      NVML_PSTATE_10: NVML_PSTATE_10
      NVML_PSTATE_11: NVML_PSTATE_11
      NVML_PSTATE_12: NVML_PSTATE_12
      NVML_PSTATE_13: NVML_PSTATE_13
      NVML_PSTATE_14: NVML_PSTATE_14
      NVML_PSTATE_15: NVML_PSTATE_15
      NVML_PSTATE_UNKNOWN: NVML_PSTATE_UNKNOWN
  nvmlPcieUtilCounter_t:
    hip: nvmlPcieUtilCounter_t
    values:
      NVML_PCIE_UTIL_TX_BYTES: NVML_PCIE_UTIL_TX_BYTES
      NVML_PCIE_UTIL_RX_BYTES: NVML_PCIE_UTIL_RX_BYTES
      NVML_PCIE_UTIL_COUNT: NVML_PCIE_UTIL_COUNT
  nvmlNvLinkCapability_t:
    hip: nvmlNvLinkCapability_t
    values:
      NVML_NVLINK_CAP_P2P_SUPPORTED: NVML_NVLINK_CAP_P2P_SUPPORTED
      NVML_NVLINK_CAP_SYSMEM_ACCESS: NVML_NVLINK_CAP_SYSMEM_ACCESS
      NVML_NVLINK_CAP_P2P_ATOMICS: NVML_NVLINK_CAP_P2P_ATOMICS
      NVML_NVLINK_CAP_SYSMEM_ATOMICS: NVML_NVLINK_CAP_SYSMEM_ATOMICS
      NVML_NVLINK_CAP_SLI_BRIDGE: NVML_NVLINK_CAP_SLI_BRIDGE
      NVML_NVLINK_CAP_VALID: NVML_NVLINK_CAP_VALID
      NVML_NVLINK_CAP_COUNT: NVML_NVLINK_CAP_COUNT
  nvmlMemoryErrorType_t:
    hip: nvmlMemoryErrorType_t
    values:
      NVML_MEMORY_ERROR_TYPE_CORRECTED: NVML_MEMORY_ERROR_TYPE_CORRECTED
      NVML_MEMORY_ERROR_TYPE_UNCORRECTED: NVML_MEMORY_ERROR_TYPE_UNCORRECTED
  nvmlEccCounterType_t:
    hip: nvmlEccCounterType_t
    values:
      NVML_VOLATILE_ECC: NVML_VOLATILE_ECC
      NVML_AGGREGATE_ECC: NVML_AGGREGATE_ECC
  nvmlGpuTopologyLevel_t:
    hip: nvmlGpuTopologyLevel_t
    values:
      NVML_TOPOLOGY_INTERNAL: NVML_TOPOLOGY_INTERNAL
      NVML_TOPOLOGY_SINGLE: NVML_TOPOLOGY_SINGLE
      NVML_TOPOLOGY_MULTIPLE: NVML_TOPOLOGY_MULTIPLE
      NVML_TOPOLOGY_HOSTBRIDGE: NVML_TOPOLOGY_HOSTBRIDGE
      NVML_TOPOLOGY_NODE: NVML_TOPOLOGY_NODE
      NVML_TOPOLOGY_SYSTEM: NVML_TOPOLOGY_SYSTEM

macros:
  NVML_API_VERSION: {hip: NVML_API_VERSION, value: '12'}
  NVML_VALUE_NOT_AVAILABLE: {hip: NVML_VALUE_NOT_AVAILABLE, value: '(-1)'}
  NVML_INIT_FLAG_NO_GPUS: {hip: NVML_INIT_FLAG_NO_GPUS, value: '1'}
  NVML_INIT_FLAG_NO_ATTACH: {hip: NVML_INIT_FLAG_NO_ATTACH, value: '2'}
  NVML_NVLINK_MAX_LINKS: {hip: NVML_NVLINK_MAX_LINKS, value: '18'}
  NVML_DEVICE_MIG_DISABLE: {hip: NVML_DEVICE_MIG_DISABLE, value: '0'}
  NVML_DEVICE_MIG_ENABLE: {hip: NVML_DEVICE_MIG_ENABLE, value: '1'}
  NVML_AFFINITY_SCOPE_NODE: {hip: NVML_AFFINITY_SCOPE_NODE, value: '0'}
  NVML_AFFINITY_SCOPE_SOCKET: {hip: NVML_AFFINITY_SCOPE_SOCKET, value: '1'}
  nvmlMemory_v2: {hip: nvmlMemory_v2, value: '((unsigned)sizeof(nvmlMemory_v2_t) | 2u << 24)'}
  NVML_DEVICE_PCI_BUS_ID_FMT: {hip: NVML_DEVICE_PCI_BUS_ID_FMT, value: '"%08X:%02X:%02X.0"'}
  NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT: {hip: NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT, value: '"%04X:%02X:%02X.0"'}
  NVML_DEVICE_NAME_BUFFER_SIZE: {hip: NVML_DEVICE_NAME_BUFFER_SIZE, value: '64'}
  NVML_DEVICE_NAME_V2_BUFFER_SIZE: {hip: NVML_DEVICE_NAME_V2_BUFFER_SIZE, value: '96'}
  NVML_DEVICE_UUID_BUFFER_SIZE: {hip: NVML_DEVICE_UUID_BUFFER_SIZE, value: '80'}
  NVML_DEVICE_UUID_V2_BUFFER_SIZE: {hip: NVML_DEVICE_UUID_V2_BUFFER_SIZE, value: '96'}
  NVML_DEVICE_SERIAL_BUFFER_SIZE: {hip: NVML_DEVICE_SERIAL_BUFFER_SIZE, value: '30'}
  NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: {hip: NVML_DEVICE_PART_NUMBER_BUFFER_SIZE, value: '80'}
  NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE: {hip: NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE, value: '32'}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: {hip: NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE, value: '32'}
  NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: {hip: NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE, value: '80'}
  NVML_SYSTEM_NVML_VERSION_BUFFER_SIZE: {hip: NVML_SYSTEM_NVML_VERSION_BUFFER_SIZE, value: '80'}
  NVML_CUDA_DRIVER_VERSION_MAJOR: {hip: NVML_CUDA_DRIVER_VERSION_MAJOR, declare: '#define NVML_CUDA_DRIVER_VERSION_MAJOR(version) ((version) / 1000)'}
  NVML_CUDA_DRIVER_VERSION_MINOR: {hip: NVML_CUDA_DRIVER_VERSION_MINOR, declare: '#define NVML_CUDA_DRIVER_VERSION_MINOR(version) ((version) % 1000 / 10)'}
