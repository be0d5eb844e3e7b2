// hipcc links relocatable device code only as part of a whole link, but CUDA projects leave that
// to the host's compiler. So it is a step of its own here, as `nvcc -dlink` is.

#include "binary/gpu_code.h"
#include "flags/host_flags.h"
#include "hipcc/fat_binary.h"
#include "hipcc/libraries.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// The linker would take a missing target for an empty one. So each that `file` lacks is an error,
/// or if it is optional, as when a header of ROCm's refused it, is removed.
llvm::Error fitTargetsTo(const std::string &file, BuildRequest &request, std::string &warnings) {
  llvm::Expected<GpuCode> code = readGpuCode(file);
  if (!code)
    return code.takeError();
  for (const Bundle &bundle : code->bundles) {
    std::vector<TargetId> held = bundle.targets();
    auto isLacking = [&](const TargetId &target) { return !llvm::is_contained(held, target); };
    std::vector<TargetId> lacking;
    llvm::copy_if(request.targets, std::back_inserter(lacking), isLacking);
    if (lacking.empty())
      continue;
    std::string problem = "'" + file + "' has no code for " + llvm::join(namesOf(lacking), " ");
    std::erase_if(request.targets, isLacking);
    if (request.targets.empty() || !llvm::all_of(lacking, [&](const TargetId &target) {
          return llvm::is_contained(request.optionalTargets, target);
        }))
      return makeError(problem + "; after a change of targets, clean the build");
    warnings += "cu2hip: warning: " + problem + "; linking for the others\n";
  }
  return llvm::Error::success();
}

/// All the units share one fat binary and one handle, each under names of its own.
std::string assemblyFor(const std::set<std::string> &symbols, llvm::StringRef module) {
  std::string text = ".section .note.GNU-stack,\"\",@progbits\n";
  if (symbols.empty())
    return text;
  auto labels = [&](llvm::StringRef prefix) {
    for (const std::string &symbol : symbols)
      if (llvm::StringRef(symbol).starts_with(prefix))
        text += llvm::formatv(".globl {0}\n.hidden {0}\n{0}:\n", symbol).str();
  };
  text += ".bss\n.p2align 3\n";
  labels(deviceHandlePrefix);
  text += ".zero 8\n.section .hip_fatbin,\"a\",@progbits\n.p2align 12\n";
  labels(deviceCodePrefix);
  llvm::raw_string_ostream out(text);
  out << ".incbin \"";
  out.write_escaped(module) << "\"\n";
  return text;
}

class GpuBackend : public Backend {
public:
  explicit GpuBackend(Rocm rocm) : rocm(std::move(rocm)) {}

  llvm::Expected<BuildResult> compile(BuildRequest &request,
                                      const HipccOptions &options) const override {
    return compileForGpus(rocm, request, options);
  }

  /// A module stays uncompressed, which every runtime loads, from a file and from memory.
  llvm::Expected<BuildResult> compileModule(BuildRequest &request,
                                            const HipccOptions &options) const override {
    request.compression = Compression::Never;
    llvm::append_values(request.flags, "--cuda-device-only", "-fno-gpu-rdc");
    return compileForGpus(rocm, request, options);
  }

  llvm::Expected<BuildResult> linkDevice(const RelocatableCode &code, BuildRequest &request,
                                         const std::string &output, bool asModule,
                                         const HipccOptions &options) const override {
    if (asModule)
      return linkModule(code, request, output, options);
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    std::string module = scratch->path("device.hipfb");
    llvm::Expected<BuildResult> linked =
        code.files.empty() ? BuildResult{true} : linkModule(code, request, module, options);
    if (!linked || !linked->succeeded)
      return linked;
    llvm::Expected<std::string> source =
        scratch->write("device.s", assemblyFor(code.symbols, module));
    if (!source)
      return source.takeError();
    llvm::Expected<BuildResult> result = runHipccFor(
        rocm, request.targets, {"-c", "-x", "assembler", *source, "-o", output}, options);
    if (result)
      result->diagnostics.insert(0, linked->diagnostics);
    return result;
  }

  llvm::Expected<Strings> withLibraries(llvm::ArrayRef<std::string> arguments,
                                        const ScratchFolder &,
                                        const HipccOptions &) const override {
    return withRocmLibraries(arguments, rocm);
  }

  llvm::Expected<std::vector<Strings>> filesFor(llvm::ArrayRef<std::string> libraries,
                                                const HipccOptions &) const override {
    std::vector<Strings> files;
    files.reserve(libraries.size());
    for (const std::string &library : libraries)
      files.push_back(rocmFilesFor(library, rocm));
    return files;
  }

private:
  llvm::Expected<BuildResult> linkModule(const RelocatableCode &code, BuildRequest &request,
                                         const std::string &output,
                                         const HipccOptions &options) const {
    std::string warnings;
    for (const std::string &file : code.files)
      if (llvm::Error error = fitTargetsTo(file, request, warnings))
        return error;
    Strings command =
        planCompression(request.compression, rocm.hipVersion, request.targets, request.flags).flags;
    llvm::append_range(command, deviceOptimisation);
    llvm::append_range(command, request.flags);
    // Clang links no device code unless an object is among the inputs, and all may be archives.
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    llvm::Expected<std::string> emptyObject = scratch->write("empty.o", "");
    if (!emptyObject)
      return emptyObject.takeError();
    llvm::append_values(command, "-fgpu-rdc", "--hip-link", "--cuda-device-only", "-o", output,
                        *emptyObject);
    llvm::append_range(command, code.files);
    llvm::Expected<BuildResult> result = runHipccFor(rocm, request.targets, command, options);
    if (result)
      result->diagnostics.insert(0, warnings);
    return result;
  }

  Rocm rocm;
};

} // namespace

std::unique_ptr<Backend> makeGpuBackend(const Rocm &rocm) {
  return std::make_unique<GpuBackend>(rocm);
}

} // namespace cu2hip
