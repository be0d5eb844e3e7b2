#include "simulator/runtime_library.h"

#include "support/error.h"
#include "support/files/file_lock.h"
#include "support/hash.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip::sim {
namespace {

namespace fs = llvm::sys::fs;

/// Each is a folder of sources, compiled as one unit so that the headers are parsed once.
struct Part {
  const char *name, *optimisation;
};
constexpr Part parts[] = {{"engine", "-O2"}, {"hip", "-O0"}};
constexpr llvm::StringLiteral hooksName = "device_hooks.h";

std::string cacheKey(const Rocm &rocm) {
  std::vector<std::string> key = {rocm.root, rocm.hipVersion.getAsString()};
  for (const EmbeddedFile &file : embeddedSimulatorRuntime())
    key.push_back(file.text.str());
  return hashOf(key);
}

llvm::Error install(const std::string &from, const std::string &to) {
  std::string draft = to + ".part";
  std::error_code code = fs::copy_file(from, draft);
  if (!code)
    code = fs::rename(draft, to);
  return code ? makeError("cannot write '" + to + "': " + code.message()) : llvm::Error::success();
}

llvm::Error build(const Rocm &rocm, HipccOptions options, const ScratchFolder &scratch,
                  const RuntimeLibrary &library) {
  for (const EmbeddedFile &file : embeddedSimulatorRuntime())
    if (llvm::Error error = scratch.write("runtime/" + file.name.str(), file.text).takeError())
      return error;
  std::vector<std::vector<std::string>> commands;
  for (const Part &part : parts) {
    std::string unit;
    for (const EmbeddedFile &file : embeddedSimulatorRuntime())
      if (file.name.starts_with(part.name) && file.name.ends_with(".cpp"))
        unit += "#include \"" + file.name.str() + "\"\n";
    llvm::Expected<std::string> source =
        scratch.write(std::string("runtime/") + part.name + ".cpp", unit);
    if (!source)
      return source.takeError();
    commands.push_back({"-std=c++20", part.optimisation, "-w", "-fPIC", "-ftls-model=initial-exec",
                        "-fno-stack-protector", "-fno-semantic-interposition",
                        "-D__HIP_PLATFORM_AMD__", "-idirafter", rocm.root + "/include",
                        "--offload-arch=gfx90a", "-x", "c++", *source, "-c", "-o", *source + ".o"});
  }
  options.progress = nullptr;
  llvm::Expected<std::vector<HipccResult>> results = runHipccCommands(rocm, commands, options);
  if (!results)
    return results.takeError();
  for (auto [result, command, object] : llvm::zip(*results, commands, library.objects)) {
    if (!result.succeeded)
      return makeError("the simulator's runtime does not compile with the ROCm in " + rocm.root +
                       ":\n" + result.diagnostics);
    if (llvm::Error error = install(command.back(), object))
      return error;
  }
  return install(scratch.path("runtime/" + hooksName.str()), library.deviceHooks);
}

} // namespace

llvm::Expected<RuntimeLibrary> obtainRuntimeLibrary(const Rocm &rocm, const HipccOptions &options,
                                                    const ScratchFolder &scratch) {
  std::string folder;
  if (options.useCache)
    folder = llvm::expectedToOptional(makeCacheFolder("simulator/" + cacheKey(rocm))).value_or("");
  std::optional<FileLock> lock = FileLock::wait(folder);
  if (!lock || !fs::can_write(folder))
    folder = scratch.root();

  RuntimeLibrary library{.deviceHooks = folder + "/" + hooksName.str()};
  for (const Part &part : parts)
    library.objects.push_back(folder + "/" + part.name + ".o");
  auto exists = [](const std::string &path) { return fs::exists(path); };
  if (!exists(library.deviceHooks) || !llvm::all_of(library.objects, exists))
    if (llvm::Error error = build(rocm, options, scratch, library))
      return error;
  return library;
}

} // namespace cu2hip::sim
