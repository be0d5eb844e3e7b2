#include "simulator/runtime_library.h"

#include "support/error.h"
#include "support/files/file_lock.h"
#include "support/hash.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace cu2hip::sim {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Strings = std::vector<std::string>;

llvm::Error install(const std::string &from, const std::string &to) {
  std::string draft = to + ".part";
  std::error_code code = fs::copy_file(from, draft);
  if (!code)
    code = fs::rename(draft, to);
  return code ? makeError("cannot write '" + to + "': " + code.message()) : llvm::Error::success();
}

} // namespace

const MathLibrary *mathLibraryOf(llvm::StringRef symbol) {
  // Of two prefixes that match, the first is taken.
  static const MathLibrary libraries[] = {
      {"hipblaslt", "hipblasLt", {"-lopenblas"}, "libopenblas-dev"},
      {"hipblas", "hipblas", {"-llapacke", "-lopenblas"}, "liblapacke-dev libopenblas-dev"},
      {"hipsolver", "hipsolver", {"-llapacke", "-lopenblas"}, "liblapacke-dev libopenblas-dev"},
      {"hipfft", "hipfft", {}, "libkissfft-dev"},
      {"hiprand", "hiprand", {}, "libboost-dev"},
      {"miopen", "miopen", {}, ""},
      {"rocm_smi", "rsmi_", {}, "libdrm-dev"},
      {"hipsparse", "hipsparse", {}, "libeigen3-dev"}};
  const MathLibrary *found = llvm::find_if(
      libraries, [&](const MathLibrary &library) { return symbol.starts_with(library.prefix); });
  return found == std::end(libraries) ? nullptr : found;
}

std::string RuntimeLibrary::version(const Rocm &rocm) {
  static const std::string sources = [] {
    Strings texts;
    for (const EmbeddedFile &file : embeddedSimulatorRuntime())
      texts.push_back(file.text.str());
    return hashOf(texts);
  }();
  return hashOf(Strings{rocm.hipVersion.getAsString(), sources}).substr(0, 16);
}

llvm::Expected<RuntimeLibrary> RuntimeLibrary::obtain(const Rocm &rocm, const HipccOptions &options,
                                                      const ScratchFolder &scratch) {
  RuntimeLibrary library(rocm, options, scratch);
  std::string &folder = library.folder;
  if (options.useCache)
    folder = llvm::expectedToOptional(
                 makeCacheFolder("simulator/" + hashOf(Strings{rocm.root, version(rocm)})))
                 .value_or("");
  std::optional<FileLock> lock = FileLock::wait(folder);
  if (!lock || !fs::can_write(folder))
    folder = scratch.root();

  auto exists = [](const std::string &file) { return fs::exists(file); };
  if (exists(library.deviceHooks()) && llvm::all_of(library.objects(), exists))
    return library;
  llvm::Expected<std::string> errors =
      library.compile({{"engine", "-O2"}, {"checks", "-O2"}, {"hip", "-O0"}});
  if (!errors)
    return errors.takeError();
  if (!errors->empty())
    return library.doesNotCompile(*errors);
  if (llvm::Error error = install(scratch.path("runtime/device_hooks.h"), library.deviceHooks()))
    return error;
  return library;
}

llvm::Expected<std::string> RuntimeLibrary::objectOf(const MathLibrary &library) const {
  std::optional<FileLock> lock = FileLock::wait(folder);
  std::string object = folder + "/" + library.name.str() + ".o";
  if (fs::exists(object))
    return object;
  llvm::Expected<std::string> errors = compile({{"libraries/" + library.name.str(), "-O1"}});
  if (!errors)
    return errors.takeError();
  if (llvm::StringRef(*errors).contains("' file not found"))
    return "";
  if (!errors->empty())
    return doesNotCompile(*errors);
  return object;
}

llvm::Expected<std::string> RuntimeLibrary::sharedLibrary(const std::string &name,
                                                          Strings arguments) const {
  std::optional<FileLock> lock = FileLock::wait(folder);
  std::string file = "libcu2hip-" + name + ".so";
  if (fs::exists(folder + "/" + file))
    return folder + "/" + file;
  // Its memory and threads belong to the process, so dlclose must leave it.
  llvm::append_values(arguments, "--offload-arch=gfx90a", "-no-hip-rt", "-shared", "-pthread",
                      "-Wl,-z,nodelete", "-o", scratch->path("linked/" + file));
  if (std::error_code code = fs::create_directories(scratch->path("linked")))
    return llvm::errorCodeToError(code);
  llvm::Expected<std::string> errors = run(arguments);
  if (!errors)
    return errors.takeError();
  if (!errors->empty())
    return doesNotCompile(*errors);
  return folder + "/" + file;
}

/// Each folder is compiled as one unit, so that the headers are parsed once.
llvm::Expected<std::string> RuntimeLibrary::compile(llvm::ArrayRef<Part> parts) const {
  for (const EmbeddedFile &file : embeddedSimulatorRuntime())
    if (llvm::Error error = scratch->write("runtime/" + file.name.str(), file.text).takeError())
      return error;
  std::vector<Strings> commands;
  for (const Part &part : parts) {
    std::string unit;
    for (const EmbeddedFile &file : embeddedSimulatorRuntime())
      if (file.name.starts_with(part.folder + "/") && file.name.ends_with(".cpp"))
        unit += "#include \"" + file.name.str() + "\"\n";
    std::string stem = "runtime/" + path::filename(part.folder).str();
    llvm::Expected<std::string> source = scratch->write(stem + ".cpp", unit);
    if (!source)
      return source.takeError();
    commands.push_back({"-std=c++20", part.optimisation, "-fPIC", "-ftls-model=initial-exec",
                        "-fno-stack-protector", "-fno-semantic-interposition",
                        "-D__HIP_PLATFORM_AMD__", "-idirafter", rocm->root + "/include",
                        "--offload-arch=gfx90a", "-x", "c++", *source, "-c", "-o",
                        scratch->path(stem + ".o")});
  }
  return run(commands);
}

/// Each command ends with its output, which is moved to the folder.
llvm::Expected<std::string> RuntimeLibrary::run(llvm::ArrayRef<Strings> commands) const {
  llvm::Expected<std::vector<HipccResult>> results = runHipccCommands(*rocm, commands, options);
  if (!results)
    return results.takeError();
  for (auto [result, command] : llvm::zip(*results, commands)) {
    if (!result.succeeded)
      return result.diagnostics.empty() ? "the compiler failed" : result.diagnostics;
    if (llvm::Error error =
            install(command.back(), folder + "/" + path::filename(command.back()).str()))
      return error;
  }
  return "";
}

llvm::Error RuntimeLibrary::doesNotCompile(const std::string &errors) const {
  return makeError("the simulator's runtime does not build with the ROCm in " + rocm->root + ":\n" +
                   errors);
}

} // namespace cu2hip::sim
