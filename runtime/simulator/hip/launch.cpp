// Kernels: their launches, attributes and occupancy.
#include "runtime.h"

#include <algorithm>
#include <cstring>

namespace cu2hip::sim {

namespace {

struct Configuration {
  dim3 grid, block;
  size_t dynamicShared;
  hipStream_t stream;
};
/// A stack, since a launch's arguments may launch kernels themselves.
thread_local std::vector<Configuration> configurations;

/// HIP's status does not say what is wrong.
hipError_t requireSharedMemory(const abi::Kernel &kernel, uint64_t dynamicBytes) {
  uint64_t bytes = kernel.sharedBytes + dynamicBytes;
  if (bytes > target.sharedBytes)
    std::fputs(format("cu2hip: note: a call fails, as %llu bytes of shared memory are asked for "
                      "and %s has %llu; the kernel is %.200s\n",
                      static_cast<unsigned long long>(bytes), target.name,
                      static_cast<unsigned long long>(target.sharedBytes), kernel.name)
                   .c_str(),
               stderr);
  return require(bytes <= target.sharedBytes);
}

hipError_t validateLaunch(const Launch &launch) {
  for (size_t axis = 0; axis < 3; ++axis) {
    bool fits = uint64_t{launch.grid[axis]} * launch.block[axis] <= UINT32_MAX;
    if (!fits)
      std::fprintf(stderr,
                   "cu2hip: note: a launch fails, as it has 2^32 threads or more along %c. CUDA "
                   "allows that, and HIP does not; use fewer blocks, and a loop in the kernel\n",
                   "xyz"[axis]);
    CU2HIP_TRY(require(fits && (axis == 0 || target.major < 12 || launch.grid[axis] <= 65536),
                       hipErrorInvalidConfiguration));
  }
  uint64_t threads = volume(launch.block);
  CU2HIP_TRY(require(threads > 0 && threads <= maxThreadsPerBlock && volume(launch.grid) > 0,
                     isHip6 ? hipErrorInvalidValue : hipErrorInvalidConfiguration));
  CU2HIP_TRY(requireSharedMemory(*launch.kernel, launch.dynamicShared));
  CU2HIP_TRY(require(threads <= launch.kernel->maxThreads, hipErrorLaunchFailure));
  uint64_t resident =
      uint64_t{computeUnits} * blocksPerComputeUnit(*launch.kernel, threads, launch.dynamicShared);
  return require(!launch.cooperative || volume(launch.grid) <= resident,
                 hipErrorCooperativeLaunchTooLarge);
}

hipError_t copyArguments(const hipKernelNodeParams &parameters, Launch &launch) {
  launch.arguments.resize(launch.kernel->argumentBytes);
  if (void **extra = parameters.extra) {
    CU2HIP_TRY(require(!parameters.kernelParams && addressOf(extra[0]) == 1 &&
                       addressOf(extra[2]) == 2)); // HIP_LAUNCH_PARAM_BUFFER_POINTER and _SIZE
    std::memcpy(launch.arguments.data(), extra[1],
                std::min(launch.arguments.size(), *static_cast<size_t *>(extra[3])));
    return hipSuccess;
  }
  void **next = parameters.kernelParams;
  CU2HIP_TRY(require(next || launch.kernel->parameters.size == 0));
  for (const abi::Parameter &parameter : launch.kernel->parameters)
    std::memcpy(launch.arguments.data() + parameter.offset, *next++, parameter.size);
  return hipSuccess;
}

hipError_t launchKernel(const void *function, const Configuration &configuration, void **arguments,
                        bool cooperative, void **extra = nullptr, bool isCaptured = true) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.stream(configuration.stream)));
    hipKernelNodeParams parameters{};
    parameters.func = const_cast<void *>(function);
    parameters.gridDim = configuration.grid;
    parameters.blockDim = configuration.block;
    parameters.sharedMemBytes = std::min<size_t>(configuration.dynamicShared, UINT32_MAX);
    parameters.kernelParams = arguments;
    parameters.extra = extra;
    KernelCall call;
    CU2HIP_TRY(prepareCall(parameters, cooperative, call));
    return isCaptured ? submit(configuration.stream, std::move(call))
                      : runUncaptured(configuration.stream, call);
  });
}

template <typename Body> hipError_t withKernel(const void *function, Body body) {
  return api([&](Runtime &state) {
    auto found = state.functions.find(function);
    return found == state.functions.end() ? hipErrorInvalidDeviceFunction
                                          : body(*found->second.kernel);
  });
}

/// HIP's answers on occupancy do not look at them.
abi::Kernel withoutLaunchBounds(abi::Kernel kernel) {
  kernel.maxThreads = maxThreadsPerBlock;
  return kernel;
}

} // namespace

hipError_t prepareCall(const hipKernelNodeParams &parameters, bool cooperative, KernelCall &call) {
  auto found = runtime().functions.find(parameters.func);
  CU2HIP_TRY(require(found != runtime().functions.end(), hipErrorInvalidDeviceFunction));
  call = {parameters.func,
          {found->second.module,
           found->second.kernel,
           {parameters.gridDim.x, parameters.gridDim.y, parameters.gridDim.z},
           {parameters.blockDim.x, parameters.blockDim.y, parameters.blockDim.z},
           parameters.sharedMemBytes,
           cooperative,
           {}}};
  CU2HIP_TRY(validateLaunch(call.launch));
  return copyArguments(parameters, call.launch);
}

hipError_t findSymbol(const void *symbol, size_t offset, size_t size, void *&address) {
  auto found = runtime().variables.find(symbol);
  CU2HIP_TRY(require(found != runtime().variables.end(), hipErrorInvalidSymbol));
  address = pointerAt(found->second.start + offset);
  return require(found->second.holds(addressOf(address), size));
}

extern "C" {

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  configurations.push_back({grid, block, shared, stream});
  return report(hipSuccess);
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, hipStream_t *stream) {
  if (configurations.empty())
    return report(hipErrorMissingConfiguration);
  const Configuration &top = configurations.back();
  std::tie(*grid, *block, *shared, *stream) =
      std::tie(top.grid, top.block, top.dynamicShared, top.stream);
  configurations.pop_back();
  return report(hipSuccess);
}

CU2HIP_REPLACEABLE hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block,
                                              void **arguments, size_t shared, hipStream_t stream) {
  return launchKernel(function, {grid, block, shared, stream}, arguments, false);
}

hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared, hipStream_t stream) {
  return launchKernel(function, {grid, block, shared, stream}, arguments, true);
}

hipError_t hipExtLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                              size_t shared, hipStream_t stream, hipEvent_t before,
                              hipEvent_t after, int /*flags*/) {
  CU2HIP_TRY(before ? hipEventRecord(before, stream) : hipSuccess);
  CU2HIP_TRY(launchKernel(function, {grid, block, shared, stream}, arguments, false));
  return after ? hipEventRecord(after, stream) : hipSuccess;
}

const char *hipKernelNameRefByPtr(const void *function, hipStream_t) {
  const char *name = nullptr;
  (void)withKernel(function, [&](const abi::Kernel &kernel) { return put(&name, kernel.symbol); });
  return name;
}

// A hipFunction_t is the address that the host code has for the kernel.
hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *symbol) {
  return withKernel(symbol, [&](const abi::Kernel &) {
    return put(function, static_cast<hipFunction_t>(const_cast<void *>(symbol)));
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                 unsigned shared, hipStream_t stream, void **arguments,
                                 void **extra) {
  return launchKernel(function, {{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, stream},
                      arguments, false, extra);
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                            unsigned gridZ, unsigned blockX, unsigned blockY,
                                            unsigned blockZ, unsigned shared, hipStream_t stream,
                                            void **arguments) {
  return launchKernel(function, {{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, stream},
                      arguments, true, nullptr, false);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *function) {
  return withKernel(function, [&](const abi::Kernel &kernel) {
    hipFuncAttributes result{};
    result.binaryVersion = result.ptxVersion = static_cast<int>(target.major * 10 + target.minor);
    result.localSizeBytes = kernel.privateBytes;
    result.sharedSizeBytes = kernel.sharedBytes;
    result.maxDynamicSharedSizeBytes = static_cast<int>(target.sharedBytes - kernel.sharedBytes);
    result.maxThreadsPerBlock = static_cast<int>(kernel.maxThreads);
    // As many as never limit occupancy, which is what the simulator assumes.
    result.numRegs = 32;
    return put(attributes, result);
  });
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                               hipFunction_t function) {
  hipFuncAttributes all;
  CU2HIP_TRY(hipFuncGetAttributes(&all, function));
  // In the order of the enumeration.
  const size_t values[] = {size_t(all.maxThreadsPerBlock),
                           all.sharedSizeBytes,
                           all.constSizeBytes,
                           all.localSizeBytes,
                           size_t(all.numRegs),
                           size_t(all.ptxVersion),
                           size_t(all.binaryVersion),
                           size_t(all.cacheModeCA),
                           size_t(all.maxDynamicSharedSizeBytes),
                           size_t(all.preferredShmemCarveout)};
  return report(attribute < std::size(values) ? put(value, values[attribute])
                                              : hipErrorInvalidValue);
}

hipError_t hipFuncSetAttribute(const void *function, hipFuncAttribute attribute, int value) {
  return withKernel(function, [&](const abi::Kernel &kernel) {
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize)
      return value < 0 ? hipErrorInvalidValue : requireSharedMemory(kernel, value);
    return require(attribute == hipFuncAttributePreferredSharedMemoryCarveout && value >= -1 &&
                   value <= 100);
  });
}

hipError_t hipFuncSetCacheConfig(const void *function, hipFuncCache_t) {
  return withKernel(function, [](const abi::Kernel &) { return hipSuccess; });
}
hipError_t hipFuncSetSharedMemConfig(const void *function, hipSharedMemConfig) {
  return hipFuncSetCacheConfig(function, hipFuncCachePreferNone);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function,
                                                        int threads, size_t shared) {
  return withKernel(function, [&](const abi::Kernel &kernel) {
    CU2HIP_TRY(require(threads > 0));
    return put(blocks, blocksPerComputeUnit(withoutLaunchBounds(kernel), threads, shared));
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *function,
                                                                 int threads, size_t shared,
                                                                 unsigned /*flags*/) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, shared);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, const void *function,
                                             size_t shared, int limit) {
  return withKernel(function, [&](const abi::Kernel &kernel) {
    uint64_t best = limit > 0 ? std::min<uint64_t>(limit, maxThreadsPerBlock) : maxThreadsPerBlock;
    best = (best + target.waveSize - 1) / target.waveSize * target.waveSize;
    CU2HIP_TRY(put(threads, best));
    return put(blocks,
               computeUnits * blocksPerComputeUnit(withoutLaunchBounds(kernel), best, shared));
  });
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int threads, size_t shared) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, static_cast<const void *>(function),
                                                      threads, shared);
}
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks,
                                                                       hipFunction_t function,
                                                                       int threads, size_t shared,
                                                                       unsigned /*flags*/) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, shared);
}
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *blocks, int *threads,
                                                   hipFunction_t function, size_t shared,
                                                   int limit) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, static_cast<const void *>(function),
                                           shared, limit);
}

hipError_t hipGetSymbolAddress(void **address, const void *symbol) {
  return api([&](Runtime &) {
    return address ? findSymbol(symbol, 0, 0, *address) : hipErrorInvalidValue;
  });
}

hipError_t hipGetSymbolSize(size_t *size, const void *symbol) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.variables.contains(symbol), hipErrorInvalidSymbol));
    return put(size, state.variables[symbol].size);
  });
}

} // extern "C"
} // namespace cu2hip::sim
