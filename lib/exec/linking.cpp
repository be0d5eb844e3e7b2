#include "exec/linking.h"

#include "binary/gpu_code.h"
#include "flags/nvcc_options.h"
#include "hipcc/libraries.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/WithColor.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// Each also comes as NAME_static.
constexpr llvm::StringRef sharedLibraries =
    "cublas cublasLt cuda cudart cudnn cufft cufftw cufile cupti curand cusolver cusolverMg "
    "cusparse nccl nppc nppial nppicc nppidei nppif nppig nppim nppist nppisu nppitc npps nvfatbin "
    "nvidia-ml nvJitLink nvjpeg nvptxcompiler nvrtc nvrtc-builtins nvToolsExt nvtx3interop nvvm";
constexpr llvm::StringRef otherStaticLibraries = "cudadevrt culibos cufft_static_nocallback";

/// NAME for -lNAME, -l:libNAME.so, or a path that ends in libNAME.so.12 or libNAME.a; else "".
llvm::StringRef libraryNamedBy(llvm::StringRef argument) {
  if (!argument.consume_front("-l:") && argument.starts_with("-"))
    return argument.consume_front("-l") ? argument : "";
  auto [name, extension] = llvm::sys::path::filename(argument).split('.');
  bool isLibrary = extension == "a" || extension.split('.').first == "so";
  return isLibrary && name.consume_front("lib") ? name : "";
}

llvm::StringRef hipNameOf(llvm::StringRef name) {
  name.consume_back("_nocallback");
  return hipLibrary(name);
}

/// Empty if `rocm` lacks it.
std::string findLibrary(llvm::StringRef name, const Rocm &rocm) {
  for (const char *folder : {"/lib", "/lib64", "/lib/x86_64-linux-gnu", "/lib/aarch64-linux-gnu"})
    if (std::string path = (rocm.root + folder + "/lib" + name + ".so").str();
        llvm::sys::fs::exists(path))
      return path;
  return "";
}

bool isRocmLibrary(llvm::StringRef name) {
  return !name.empty() && llvm::is_contained(llvm::map_range(rocmLibraries(),
                                                             [](const RocmLibrary &library) {
                                                               return library.linkName;
                                                             }),
                                             name);
}

} // namespace

Strings cudaLibraryNames() {
  Strings names;
  for (llvm::StringRef name : llvm::split(sharedLibraries, ' '))
    llvm::append_values(names, name.str(), name.str() + "_static");
  for (llvm::StringRef name : llvm::split(otherStaticLibraries, ' '))
    names.push_back(name.str());
  return names;
}

Strings rocmFilesFor(llvm::StringRef name, const Rocm &rocm) {
  llvm::StringRef hip = hipNameOf(name);
  Strings files;
  // NVTX 3 is all headers, so no project links it, and rocTX has to come with the runtime.
  if (hip.empty())
    files = {findLibrary("amdhip64", rocm), findLibrary("roctx64", rocm)};
  else if (isRocmLibrary(hip))
    files = {findLibrary(hip, rocm), findLibrary("amdhip64", rocm)};
  std::erase(files, "");
  return files;
}

bool linksCudaLibrary(llvm::StringRef argument) {
  static const Strings names = cudaLibraryNames();
  return llvm::is_contained(names, libraryNamedBy(argument));
}

Strings withRocmLibraries(llvm::ArrayRef<std::string> arguments, const Rocm &rocm) {
  Strings result;
  Strings files;
  for (llvm::StringRef argument : arguments) {
    llvm::StringRef name = libraryNamedBy(argument);
    bool isRenamed = argument.starts_with("-l") && isRocmLibrary(name);
    if (!linksCudaLibrary(argument) && !isRenamed) {
      result.push_back(argument.str());
      continue;
    }
    if (!result.empty() && result.back() == "-Xlinker")
      result.pop_back();
    for (const std::string &file : rocmFilesFor(name, rocm))
      if (!llvm::is_contained(files, file))
        files.push_back(file);
  }
  if (files.empty())
    return result;
  // Last, since a library that is linked as needed serves only what came before it.
  result.emplace_back("-Wl,--push-state,--as-needed,-Bdynamic");
  for (const std::string &file : files)
    llvm::append_values(result, "-Xlinker", file);
  result.emplace_back("-Wl,--pop-state");
  if (rocm.root != "/usr")
    result.push_back("-Wl,-rpath," + llvm::sys::path::parent_path(files[0]).str());
  return result;
}

void reviewLink(bool succeeded, llvm::ArrayRef<std::string> arguments, const std::string &output,
                const BuildContext &context) {
  if (!succeeded) {
    Strings flags;
    for (const std::string &argument : arguments)
      flags.push_back("-l" + hipNameOf(libraryNamedBy(argument)).str());
    for (const std::string &sentence : describeMissingLibraries(context.rocm, {}, flags))
      llvm::WithColor::note(context.err, "cu2hip") << sentence << '\n';
    return;
  }
  std::optional<GpuCode> code = llvm::expectedToOptional(readGpuCode(output));
  if (!code)
    return;
  std::vector<TargetId> lacking = context.targets;
  std::erase_if(lacking, [&](const TargetId &id) { return checkLoad(*code, id).lacking.empty(); });
  if (!lacking.empty())
    llvm::WithColor::warning(context.err, "cu2hip")
        << "some of '" << output << "' has no code for " << llvm::join(namesOf(lacking), " ")
        << "; if the targets have changed, clean the build\n";
  if (code->hasNvidiaCode)
    llvm::WithColor::warning(context.err, "cu2hip")
        << "some of '" << output << "' was compiled by NVIDIA's nvcc; clean the build\n";
}

llvm::Expected<bool> runHipccStep(Strings arguments, const BuildContext &context) {
  for (const TargetId &target : context.targets)
    arguments.push_back("--offload-arch=" + target.str());
  arguments.emplace_back("-Qunused-arguments");
  llvm::Expected<HipccResult> result = runHipcc(context.rocm, arguments, context.hipcc);
  if (!result)
    return result.takeError();
  context.out << result->output;
  context.err << result->diagnostics;
  return result->succeeded;
}

} // namespace cu2hip
