#include "exec/toolkit.h"

#include "exec/toolkit_tools.h"
#include "flags/compile_flags.h"
#include "output/file_changes.h"
#include "rewriter/model/support_headers.h"
#include "support/cache/file_stamps.h"
#include "support/embedded_file.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/hash.h"
#include "targets/libraries.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedPythonPackage();

namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Strings = std::vector<std::string>;

/// Runs the compiler that its first argument names. It also marks a folder as a toolkit's.
constexpr llvm::StringRef launcherName = "cu2hip-cc";

std::string variable(llvm::StringRef name) { return llvm::sys::Process::GetEnv(name).value_or(""); }

Strings foldersOf(llvm::StringRef name) {
  Strings folders;
  if (std::string list = variable(name); !list.empty())
    for (llvm::StringRef folder : llvm::split(list, ':'))
      folders.push_back(folder.empty() ? "." : folder.str());
  return folders;
}

/// The real compiler for each script, by the script's path within the toolkit.
std::map<std::string, std::string> findHostCompilers() {
  // Fortran's are here because CMake looks for a project's later compilers beside its first.
  llvm::Regex isCompiler(
      R"(^(.*-linux-gnu-)?(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|gfortran|f95)(-[0-9.]+)?$)");
  std::map<std::string, std::string> compilers;
  for (const std::string &folder : pathWithoutToolkits()) {
    std::error_code code;
    for (fs::directory_iterator entry(folder, code), end; !code && entry != end;
         entry.increment(code))
      if (llvm::StringRef name = path::filename(entry->path());
          isCompiler.match(name) && fs::can_execute(entry->path()))
        compilers.try_emplace("bin/" + name.str(), absolutePath(entry->path()));
  }
  for (std::string name : {"CC", "CXX"})
    if (Strings words = splitCommand(variable(name));
        !words.empty() && words[0].starts_with('/') && !isToolkitProgram(words[0]))
      compilers[name + "/" + path::filename(words[0]).str()] = words[0];
  return compilers;
}

/// The lines from which find modules read a library's version. No compiler gets as far as them.
std::string versionsOf(const Table &table, const PortSettings &settings) {
  if (table.library == "runtime" || table.library == "driver")
    return llvm::formatv("#define {0}_VERSION {1}\n", table.library == "driver" ? "CUDA" : "CUDART",
                         cudaVersionNumber(settings));
  static const llvm::Regex isVersion("_(VERSION|VERSION_CODE|MAJOR|MINOR|PATCH|PATCHLEVEL)$");
  std::string lines;
  for (const Mapping &macro : table.mappings)
    if (macro.kind == NameKind::Macro && !macro.declare &&
        llvm::all_of(macro.type, llvm::isDigit) && isVersion.match(macro.cuda))
      lines += "#define " + macro.cuda + " " + macro.type + "\n";
  return lines;
}

class ToolkitWriter {
public:
  ToolkitWriter(const ToolkitSettings &settings, std::string home)
      : settings(settings), home(std::move(home)) {}

  void addScript(const std::string &name, const std::string &arguments, const Environment &defaults,
                 const std::string &program) {
    // A compiler cache takes the script for the compiler, so it must change when that does.
    std::string text = "#!/bin/sh\n# " + hashOf(FileStamps::read(program)) +
                       "\nexport CU2HIP_TOOLKIT=" + quoteForShell(home) + "\n";
    for (const auto &[key, value] : defaults)
      text += llvm::formatv("[ -n \"${0}\" ] || export {0}={1}\n", key, quoteForShell(value)).str();
    text += "exec " + quoteForShell(settings.program) + " " + arguments + " \"$@\"\n";
    changes.push_back({FileChange::Type::Write, joinPath(home, name), text, settings.program});
  }

  void addHeaders(const Catalog &catalog, const PortSettings &port) {
    // An #error alone would let the compiler go on, and -MM passes over a missing header.
    std::string text =
        llvm::formatv("#error \"{0}: this compiler was not started through cu2hip; name it without "
                      "a path, or put 'cu2hip cc' before it\"\n#include <{0}>\n",
                      untranslatedMarker);
    for (const Table &table : catalog.tables()) {
      std::string versions = versionsOf(table, port);
      for (const Mapping &mapping : table.mappings)
        if (mapping.kind == NameKind::Header && !mapping.cuda.ends_with('*'))
          // A project may copy the header for NVRTC to find.
          add("include/" + mapping.cuda,
              llvm::formatv("#ifdef __CUDACC_RTC__\n#include_next <{0}>\n#else\n{1}{2}#endif\n",
                            mapping.cuda, text, versions));
    }
    // Where CUDA 13 has libcu++, Thrust and CUB.
    changes.push_back({FileChange::Type::Link, home + "/include/cccl", "."});
    add("nvvm/include/nvvm.h", text);
  }

  llvm::Error addLibraries(const Driver &driver) {
    Strings names = {"cufft_static_nocallback"};
    for (const std::string &name : LibraryTable::builtIn().toolkitNames())
      llvm::append_values(names, name, name + "_static");
    llvm::Expected<std::vector<Strings>> standIns = driver.backend->filesFor(names, driver.hipcc);
    if (!standIns)
      return standIns.takeError();
    for (auto [library, files] : llvm::zip_equal(names, *standIns)) {
      llvm::StringRef name = library;
      std::string text = "/* A linker script that stands in for CUDA's library. */\n";
      for (const std::string &file : files)
        text += "INPUT(AS_NEEDED(\"" + file + "\"))\n";
      bool isStatic = name.contains("_static") || name == "cudadevrt" || name == "culibos";
      add(((name == "nvvm" ? "nvvm/lib64/lib" : "lib64/lib") + name + (isStatic ? ".a" : ".so"))
              .str(),
          text);
    }
    changes.push_back({FileChange::Type::Link, home + "/lib", "lib64"});
    changes.push_back({FileChange::Type::Link, home + "/lib64/stubs", "."});
    changes.push_back({FileChange::Type::Folder, home + "/nvvm/libdevice"});
    // Where NVIDIA's installer keeps the two, and where Meson looks.
    llvm::Triple host(llvm::sys::getProcessTriple());
    std::string target = home + "/targets/" + (host.isAArch64() ? "sbsa" : "x86_64") + "-linux";
    changes.push_back({FileChange::Type::Link, target + "/lib", "../../lib64"});
    changes.push_back({FileChange::Type::Link, target + "/include", "../../include"});
    return llvm::Error::success();
  }

  /// The Python package that leads PyTorch to the toolkit, and PyTorch's own GPU libraries under
  /// CUDA's names. In the simulator, the package supplies their functions as PyTorch starts.
  void addTorchSupport(bool simulates) {
    for (const EmbeddedFile &file : embeddedPythonPackage())
      add("python/" + file.name.str(), file.text.str());
    const std::string comment = "/* A linker script that stands in for PyTorch's library. */\n";
    for (std::string name : {"c10", "torch"}) {
      std::string input = simulates ? "" : "INPUT(-l" + name + "_hip)\n";
      add("lib64/lib" + name + "_cuda.so", comment + input);
      if (simulates)
        add("lib64/lib" + name + "_hip.so", comment);
    }
  }

  void add(const std::string &name, const std::string &text) {
    changes.push_back({FileChange::Type::Write, joinPath(home, name), text});
  }

  llvm::Error write() {
    std::optional<FileLock> lock = FileLock::wait(home);
    std::erase_if(changes, isUpToDate);
    return applyChanges(changes);
  }

private:
  const ToolkitSettings &settings;
  std::string home;
  std::vector<FileChange> changes;
};

void leadToToolkit(Toolkit &toolkit) {
  const std::string &home = toolkit.home;
  Environment &environment = toolkit.environment;
  for (const char *name : {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR", "CUDADIR", "CUDAPATH",
                           "CUDA_INSTALL_PATH", "CUDA_TOOLKIT_ROOT", "CUDA_BIN_PATH"})
    environment[name] = home;
  // CMake warns of this one in an old project, and finds nvcc on PATH without it.
  if (!variable("CUDAToolkit_ROOT").empty())
    environment["CUDAToolkit_ROOT"] = home;
  for (const char *name : {"NVCC", "CUDACXX", "CUDA_NVCC_EXECUTABLE"})
    environment[name] = home + "/bin/nvcc";
  environment["NVCC_PREPEND_FLAGS"] = nvidiaGuardFlag.str() + " " + variable("NVCC_PREPEND_FLAGS");

  auto prepend = [&](const char *name, const std::string &folder, Strings others) {
    others.insert(others.begin(), folder);
    environment[name] = llvm::join(others, ":");
  };
  prepend("PATH", home + "/bin", pathWithoutToolkits());
  prepend("LIBRARY_PATH", home + "/lib64", foldersOf("LIBRARY_PATH"));
  prepend("CMAKE_PREFIX_PATH", home, foldersOf("CMAKE_PREFIX_PATH"));
  // Python runs the first `sitecustomize` that it finds. Ours runs the next.
  Strings pythonPath = foldersOf("PYTHONPATH");
  std::erase_if(pythonPath, [](const std::string &one) { return isToolkitProgram(one + "/nvcc"); });
  prepend("PYTHONPATH", home + "/python", pythonPath);
  // These reach the compilers that a CMake project names by their paths.
  for (const char *name : {"CMAKE_C_COMPILER_LAUNCHER", "CMAKE_CXX_COMPILER_LAUNCHER",
                           "CMAKE_C_LINKER_LAUNCHER", "CMAKE_CXX_LINKER_LAUNCHER"})
    if (variable(name).empty() || isToolkitProgram(variable(name)))
      environment[name] = home + "/bin/" + launcherName.str();
}

} // namespace

llvm::Expected<Toolkit> makeToolkit(const ToolkitSettings &settings, const Driver &driver,
                                    const Catalog &catalog) {
  Toolkit toolkit;
  Environment defaults = {
      {"ROCM_PATH", driver.rocm.root},
      {"CU2HIP_ARCH", settings.targets},
      {simulateVariable, settings.simulatedTarget},
      {"CU2HIP_OPTIONS", llvm::join(llvm::map_range(settings.options, quoteForShell), " ")}};
  std::erase_if(defaults, [](const auto &entry) { return entry.second.empty(); });
  std::map<std::string, std::string> compilers = findHostCompilers();
  Strings key = {settings.program};
  for (const auto &[name, value] :
       llvm::concat<const std::pair<const std::string, std::string>>(defaults, compilers))
    llvm::append_values(key, name, value);
  if (llvm::Error error =
          makeCacheFolder("toolkits/" + hashOf(key).substr(0, 16)).moveInto(toolkit.home))
    return error;

  ToolkitWriter writer(settings, toolkit.home);
  writer.addScript("bin/nvcc", "nvcc", defaults, settings.program);
  writer.addScript("bin/" + launcherName.str(), "cc", defaults, settings.program);
  for (llvm::StringRef tool : toolkitTools)
    writer.addScript("bin/" + tool.str(), tool.str(), {}, settings.program);
  for (const auto &[script, compiler] : compilers) {
    writer.addScript(script, "cc " + quoteForShell(compiler), defaults, compiler);
    if (std::string folder = path::parent_path(script).str(); folder != "bin")
      toolkit.environment[folder] =
          joinPath(toolkit.home, script) +
          llvm::StringRef(variable(folder)).split(compiler).second.ltrim("'\"").str();
  }
  writer.addHeaders(catalog, driver.port.settings);
  if (llvm::Error error = writer.addLibraries(driver))
    return error;
  writer.addTorchSupport(driver.simulates);
  writer.add("version.txt",
             "CUDA Version " + driver.port.settings.cudaVersion.getAsString() + ".0\n");
  if (llvm::Error error = writer.write())
    return error;

  toolkit.environment.merge(defaults);
  leadToToolkit(toolkit);
  return toolkit;
}

Environment includePathsWithoutCuda() {
  Environment environment;
  for (const char *name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    if (Strings folders = foldersOf(name); std::erase_if(folders, isCudaIncludeFolder) != 0)
      environment[name] = llvm::join(folders, ":");
  return environment;
}

bool isToolkitProgram(llvm::StringRef program) {
  llvm::StringRef home = path::parent_path(path::parent_path(program));
  return !home.empty() && fs::exists(home + "/bin/" + launcherName) &&
         fs::exists(home + "/version.txt");
}

Strings pathWithoutToolkits() {
  Strings folders = foldersOf("PATH");
  std::erase_if(folders, [](const std::string &one) { return isToolkitProgram(one + "/nvcc"); });
  return folders;
}

bool isCudaIncludeFolder(llvm::StringRef folder) {
  std::string real = resolvedPath(folder);
  return real != "/usr/include" && findSdk(real) == Sdk::Cuda;
}

} // namespace cu2hip
