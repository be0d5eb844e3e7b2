// Device code enters the runtime: registered by the host code that Clang generates, or loaded as a
// module, which here is a shared library with an abi::Module in it.
#include "runtime.h"

#include <cerrno>
#include <cstring>
#include <dlfcn.h>
#include <elf.h>
#include <fstream>
#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip::sim {

struct FatBinaryWrapper {
  uint32_t magic, version;
  const abi::Module *module;
};

namespace {

template <typename T> const T *findNamed(abi::Span<T> entries, const char *symbol) {
  for (const T &entry : entries)
    if (std::strcmp(entry.symbol, symbol) == 0)
      return &entry;
  return nullptr;
}

bool beginsWith(const void *image, const char *magic) {
  return std::strncmp(static_cast<const char *>(image), magic, std::strlen(magic)) == 0;
}

bool isGpuCode(const void *image) {
  return beginsWith(image, "__CLANG_") || beginsWith(image, "CCOB") ||
         (beginsWith(image, ELFMAG) &&
          static_cast<const Elf64_Ehdr *>(image)->e_machine == EM_AMDGPU);
}

void rememberInitialValue(const abi::Variable &variable) {
  if (runtime().machine.deviceCount > 1 && variable.size > 0)
    runtime().initialValues[variable.address].assign(pointerAt(variable.address), variable.size);
}

void addModule(const abi::Module &module) {
  if (std::strcmp(module.version, target.version) != 0)
    stop(Stop::CannotSimulate, "cu2hip: error: part of this program was compiled with another "
                               "version of cu2hip or ROCm; clean the build\n");
  if (std::strcmp(module.target, target.name) != 0)
    stop(Stop::CannotSimulate, format("cu2hip: error: this program simulates %s, and part of it "
                                      "was compiled for %s; clean the build\n",
                                      target.name, module.target));
  AddressSpace &memory = runtime().machine.memory;
  checks::keepOnly(module.checks);
  for (const abi::Variable &variable : module.variables) {
    memory.add({variable.address, variable.size, MemoryKind::Variable, variable.name});
    rememberInitialValue(variable);
  }
}

void removeModule(const abi::Module &module) {
  Runtime &state = runtime();
  awaitEverything();
  std::erase_if(state.functions, [&](const auto &entry) { return entry.second.module == &module; });
  for (const abi::Variable &variable : module.variables) {
    state.machine.memory.release(variable.address);
    state.initialValues.erase(variable.address);
    for (Device &device : state.devices)
      device.variables.erase(variable.address);
  }
  std::erase_if(state.variables,
                [&](const auto &entry) { return !state.machine.memory.find(entry.second.start); });
}

/// The section headers are the last thing in a linked file.
size_t sizeOfLibrary(const void *image) {
  Elf64_Ehdr header;
  std::memcpy(&header, image, sizeof header);
  return header.e_shoff + size_t{header.e_shnum} * header.e_shentsize;
}

/// A module looks for the runtime among the process's global symbols, which a runtime that came
/// with a plug-in is not among.
void publishRuntime() {
  if (Dl_info self; dladdr(&target, &self))
    dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL);
}

/// Each load is a copy with variables of its own, so the loader must get a file that is new to it.
void *openCopy(const void *image, size_t size, int &descriptor) {
  descriptor = memfd_create("module", MFD_CLOEXEC);
  if (descriptor < 0 || write(descriptor, image, size) != static_cast<ssize_t>(size))
    stop(Stop::CannotSimulate,
         format("cu2hip: error: the simulator cannot copy a module (%s)\n", std::strerror(errno)));
  publishRuntime();
  return dlopen(format("/proc/self/fd/%d", descriptor).c_str(), RTLD_LAZY | RTLD_LOCAL);
}

/// Device code reaches the managed variable NAME through a pointer. NAME.managed is its value.
void allocateManaged(ihipModule_t &loaded) {
  for (const abi::Variable &pointer : loaded.table->variables) {
    Region region{pointer.address, pointer.size};
    if (const abi::Variable *initial =
            findNamed(loaded.table->variables, format("%s.managed", pointer.symbol).c_str())) {
      void *value =
          runtime().machine.memory.allocate(0, initial->size, MemoryKind::Managed, "__managed__");
      std::memcpy(value, pointerAt(initial->address), initial->size);
      *pointerAt<void *>(pointer.address) = value;
      rememberInitialValue(pointer);
      region = {addressOf(value), initial->size, MemoryKind::Managed};
    }
    loaded.variables[pointer.symbol] = region;
  }
}

hipError_t load(hipModule_t *out, const void *image, size_t size) {
  if (isGpuCode(image))
    notModelled("a module of GPU machine code; build it under 'cu2hip exec --simulate'");
  CU2HIP_TRY(require(beginsWith(image, ELFMAG) && (!size || size >= sizeOfLibrary(image)),
                     hipErrorInvalidImage));
  ihipModule_t loaded;
  loaded.library = openCopy(image, size ? size : sizeOfLibrary(image), loaded.descriptor);
  if (loaded.library)
    loaded.table = static_cast<const abi::Module *>(dlsym(loaded.library, abi::moduleSymbol));
  if (!loaded.table) {
    if (loaded.library)
      dlclose(loaded.library);
    close(loaded.descriptor);
    return hipErrorInvalidImage;
  }
  addModule(*loaded.table);
  allocateManaged(loaded);
  for (const abi::Kernel &kernel : loaded.table->kernels)
    runtime().functions.emplace(&kernel, Function{loaded.table, &kernel});
  return put(out, runtime().modules.create(loaded));
}

template <typename Body> hipError_t withModule(hipModule_t module, Body body) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(module, hipErrorInvalidResourceHandle));
    return state.modules.has(module) ? body(state) : hipErrorNotFound;
  });
}

} // namespace

void giveTurnTo(int device) {
  Runtime &state = runtime();
  Machine &machine = state.machine;
  machine.reach = 1U << device | state.devices[device].peers;
  if (device == machine.device)
    return;
  for (const auto &[address, initial] : state.initialValues) {
    state.devices[machine.device].variables[address].assign(pointerAt(address), initial.size());
    const std::string &value =
        state.devices[device].variables.try_emplace(address, initial).first->second;
    value.copy(pointerAt(address), value.size());
    // To the checkers too, it is now other memory.
    Region region = *machine.memory.find(address);
    machine.memory.release(address);
    machine.memory.add(region);
  }
  machine.device = device;
}

const abi::Module *
registerModule(const FatBinaryWrapper *wrapper) __asm__("__hipRegisterFatBinary");
const abi::Module *registerModule(const FatBinaryWrapper *wrapper) {
  if (isGpuCode(wrapper->module))
    notModelled("the GPU machine code in an object or library; build it from its sources for the "
                "simulator");
  std::scoped_lock lock(runtime().mutex);
  addModule(*wrapper->module);
  return wrapper->module;
}

void unregisterModule(const abi::Module *module) __asm__("__hipUnregisterFatBinary");
void unregisterModule(const abi::Module *module) {
  std::scoped_lock lock(runtime().mutex);
  removeModule(*module);
}

void registerFunction(const abi::Module *module, const void *handle,
                      const char *symbol) __asm__("__hipRegisterFunction");
void registerFunction(const abi::Module *module, const void *handle, const char *symbol) {
  std::scoped_lock lock(runtime().mutex);
  if (const abi::Kernel *kernel = findNamed(module->kernels, symbol))
    runtime().functions.emplace(handle, Function{module, kernel});
}

void registerVariable(const abi::Module *module, const void *handle,
                      const char *symbol) __asm__("__hipRegisterVar");
void registerVariable(const abi::Module *module, const void *handle, const char *symbol) {
  std::scoped_lock lock(runtime().mutex);
  if (const abi::Variable *variable = findNamed(module->variables, symbol))
    runtime().variables.emplace(handle, Region{variable->address, variable->size});
}

/// Host and device code each reach a managed variable through a pointer of their own.
void registerManaged(const abi::Module *module, void **hostPointer, const void *initial,
                     const char *symbol, size_t size) __asm__("__hipRegisterManagedVar");
void registerManaged(const abi::Module *module, void **hostPointer, const void *initial,
                     const char *symbol, size_t size) {
  std::scoped_lock lock(runtime().mutex);
  if (!*hostPointer) {
    *hostPointer = runtime().machine.memory.allocate(0, size, MemoryKind::Managed, "__managed__");
    std::memcpy(*hostPointer, initial, size);
    runtime().variables[*hostPointer] = {addressOf(*hostPointer), size};
  }
  if (const abi::Variable *variable = findNamed(module->variables, symbol)) {
    *pointerAt<void *>(variable->address) = *hostPointer;
    rememberInitialValue(*variable);
  }
}

void registerTexture(const abi::Module *module, const void *handle,
                     const char *symbol) __asm__("__hipRegisterTexture");
void registerTexture(const abi::Module *module, const void *handle, const char *symbol) {
  registerVariable(module, handle, symbol);
}

extern "C" {

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(module && path));
    std::ifstream file(path, std::ios::binary);
    CU2HIP_TRY(require(file.is_open(), hipErrorFileNotFound));
    std::string image(std::istreambuf_iterator<char>(file), {});
    CU2HIP_TRY(require(image.size() >= sizeof(Elf64_Ehdr), hipErrorInvalidImage));
    return load(module, image.c_str(), image.size());
  });
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(module && image));
    return load(module, image, 0);
  });
}

hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned /*count*/,
                               hipJitOption * /*options*/, void ** /*values*/) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleUnload(hipModule_t module) {
  return withModule(module, [&](Runtime &state) {
    for (const auto &[name, region] : module->variables)
      state.machine.memory.release(region.start);
    removeModule(*module->table);
    dlclose(module->library);
    close(module->descriptor);
    return require(state.modules.destroy(module));
  });
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  CU2HIP_TRY(report(require(function && name && *name)));
  return withModule(module, [&](Runtime &) {
    const abi::Kernel *kernel = findNamed(module->table->kernels, name);
    CU2HIP_TRY(require(kernel, hipErrorNotFound));
    return put(function, pointerAt<ihipModuleSymbol_t>(addressOf(kernel)));
  });
}

hipError_t hipModuleGetFunctionCount(unsigned *count, hipModule_t module) {
  return withModule(module, [&](Runtime &) { return put(count, module->table->kernels.size); });
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *size, hipModule_t module,
                              const char *name) {
  CU2HIP_TRY(report(require((address || size) && name && *name)));
  return withModule(module, [&](Runtime &) {
    auto found = module->variables.find(name);
    CU2HIP_TRY(require(found != module->variables.end(), hipErrorNotFound));
    std::ignore = put(address, pointerAt(found->second.start));
    std::ignore = put(size, found->second.size);
    return hipSuccess;
  });
}

} // extern "C"
} // namespace cu2hip::sim
