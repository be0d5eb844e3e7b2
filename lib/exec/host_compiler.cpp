#include "exec/host_compiler.h"

#include "driver/compiler_caches.h"
#include "driver/linking.h"
#include "exec/exec.h"
#include "exec/link_probes.h"
#include "exec/renamed_symbols.h"
#include "exec/toolkit.h"
#include "flags/host_command.h"
#include "flags/host_flags.h"
#include "hipcc/libraries.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/torch.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

using Role = HostArgument::Role;
using Strings = std::vector<std::string>;

bool isOpenMpLibrary(llvm::StringRef word) {
  return word == "-fopenmp" || word == "-lgomp" ||
         llvm::sys::path::filename(word).starts_with("libgomp.");
}

bool isSource(const HostArgument &argument) { return argument.role == Role::Source; }

bool isCxxSource(const HostArgument &argument) {
  return isSource(argument) && argument.language == Language::Cxx;
}

bool namesIncludeFolder(const HostArgument &argument) {
  return llvm::is_contained({"-I", "-isystem", "-iquote"}, argument.flag) && argument.value;
}

std::optional<std::string> torchOf(const HostCommand &command) {
  for (const HostArgument &argument :
       llvm::make_filter_range(command.arguments, namesIncludeFolder))
    if (std::optional<std::string> torch = findTorch(resolvedPath(*argument.value)))
      return torch;
  return std::nullopt;
}

class HostCompiler {
public:
  HostCompiler(std::string program, const Driver &driver, std::string toolkit)
      : program(std::move(program)), driver(driver), toolkit(std::move(toolkit)) {}

  /// The real compiler has the first try, so a file with no CUDA costs and changes nothing. The
  /// toolkit's headers stop it at the first CUDA include.
  CommandResult run(const HostCommand &command) {
    bool readsInput = llvm::any_of(command.arguments, [](const HostArgument &argument) {
      return argument.flag.empty() && llvm::is_contained({"-", "/dev/stdin"}, *argument.value);
    });
    llvm::Expected<bool> isOurs = readsInput ? false : mustBeTranslated(command);
    if (!isOurs)
      return isOurs.takeError();
    if (*isOurs)
      return runEachSource(command);
    std::optional<ScratchFolder> scratch;
    llvm::Expected<Strings> real = wordsFor(command, scratch);
    if (!real)
      return real.takeError();
    llvm::Expected<SubprocessResult> tried =
        start(*real, /*capture=*/command.has("") && !readsInput);
    if (!tried)
      return tried.takeError();
    Strings outputs = outputsOf(command);
    auto isRenamed = [&](const std::string &file) {
      return hasRenamedSymbol(file, driver.port.ruleFiles);
    };
    if (command.has(Role::Source) &&
        (tried->status == 0 ? llvm::any_of(outputs, isRenamed) : metCuda(tried->err)))
      return runEachSource(command);
    Strings words = command.words();
    bool linksCuda = command.links() && llvm::any_of(words, linksCudaLibrary);
    // NVTX 3 is all headers, so a program that uses nothing else of CUDA names no library. Nor
    // does one that uses only its types, whose accesses the simulator checks.
    if (tried->status != 0 && command.links() && !linksCuda &&
        (llvm::StringRef(tried->err).contains("roctx") ||
         (driver.simulates &&
          llvm::Regex("__sanitizer_cov_|cu2hip\\.set_levels").match(tried->err))))
      return linkWithRuntime(command);
    if (tried->status != 0 && linksCuda)
      if (Strings answers = answersToProbe(words, sourcesOf(command), driver.port.ruleFiles);
          !answers.empty()) {
        llvm::append_range(*real, answers);
        if (llvm::Error error = start(*real, /*capture=*/true).moveInto(*tried))
          return error;
      }
    llvm::outs() << tried->out;
    llvm::errs() << tried->err;
    if (tried->status == 0)
      if (llvm::Error error = mentionConfiguration(command))
        return error;
    if (linksCuda && !driver.simulates)
      reviewLink(tried->status == 0, words, outputs[0], driver.rocm, driver.selection.targets);
    return tried->status;
  }

  llvm::Expected<SubprocessResult> start(Strings words, bool capture) const {
    // With the toolkit on its PATH, a ccache that poses as the compiler would call us back.
    SubprocessOptions options{.environment = {"PATH=" + llvm::join(pathWithoutToolkits(), ":")},
                              .capture = capture};
    if (capture && llvm::errs().has_colors())
      words.insert(words.begin(), "-fdiagnostics-color");
    std::optional<ScratchFolder> scratch;
    if (!llvm::sys::commandLineFitsWithinSystemLimits(
            program, std::vector<llvm::StringRef>(words.begin(), words.end()))) {
      if (llvm::Error error = ScratchFolder::create().moveInto(scratch))
        return error;
      std::string text;
      llvm::raw_string_ostream out(text);
      for (const std::string &word : words)
        llvm::sys::printArg(out << '\n', word, /*Quote=*/true);
      llvm::Expected<std::string> file = scratch->write("arguments", text);
      if (!file)
        return file.takeError();
      words = {"@" + *file};
    }
    words.insert(words.begin(), program);
    return runSubprocess(words, options);
  }

private:
  static Strings sourcesOf(const HostCommand &command) {
    Strings sources;
    for (const HostArgument &argument : llvm::make_filter_range(command.arguments, isSource))
      sources.push_back(*argument.value);
    return sources;
  }

  /// The binaries that it may write.
  static Strings outputsOf(const HostCommand &command) {
    if (command.has("-o") || command.links())
      return {command.has("-o") ? command.valueOf("-o") : "a.out"};
    Strings objects;
    for (const HostArgument &argument : command.arguments)
      if (argument.role == Role::Source && command.has("-c"))
        objects.push_back(outputNameFor(*argument.value, ".o"));
    return objects;
  }

  static llvm::Expected<Invocation> invocationOf(const HostCommand &command) {
    llvm::Expected<CompileFlags> flags =
        readCompileFlags(command.withoutLinking().words(), FlagDialect::Clang, "");
    if (!flags)
      return flags.takeError();
    return foreignInvocation(std::move(*flags));
  }

  /// Asks the preprocessor first, in two cases. The real compiler cannot be shown a patched file.
  /// And it would parse PyTorch's headers for many seconds before it met one of CUDA's.
  llvm::Expected<bool> mustBeTranslated(HostCommand command) const {
    bool hasPatches = !driver.port.configuration.patches.empty();
    if (!command.has(Role::Source) || !(hasPatches || torchOf(command)))
      return false;
    llvm::Expected<PatchedFiles> patched = driver.port.configuration.applyPatches();
    if (!patched)
      return patched.takeError();
    std::erase_if(command.arguments, [](const HostArgument &argument) {
      return llvm::is_contained({Role::Linked, Role::Output, Role::Phase, Role::Dependency},
                                argument.role);
    });
    llvm::append_values(command.arguments, HostArgument{Role::Phase, "-M"},
                        HostArgument{Role::Dependency, "-MG"});
    std::optional<ScratchFolder> scratch;
    llvm::Expected<Strings> words = wordsFor(command, scratch);
    if (!words)
      return words.takeError();
    llvm::Expected<SubprocessResult> listed = start(*words, /*capture=*/true);
    if (!listed)
      return listed.takeError();
    if (!hasPatches)
      return metCuda(listed->err);
    // Several sources give several rules. A failure may be what the patch mends.
    return listed->status != 0 || sourcesOf(command).size() > 1 ||
           llvm::any_of(readPrerequisites(listed->out), [&](const std::string &file) {
             return patched->contains(resolvedPath(file));
           });
  }

  /// The macros and include folders, so that all of a program's files see the same declarations.
  Strings configuredFlags() const {
    Strings flags = driver.port.configuration.flags.parser;
    std::erase_if(flags, [](llvm::StringRef flag) {
      return flag.starts_with("-std=") || flag.starts_with("-D__CUDACC_");
    });
    return flags;
  }

  /// Tells Make and compiler caches that what the real compiler made depends on the configuration.
  llvm::Error mentionConfiguration(const HostCommand &command) const {
    Strings files = driver.port.configuration.patches;
    if ((configuredFlags().empty() && files.empty()) || !command.has(Role::Source) ||
        command.links())
      return llvm::Error::success();
    files.push_back(driver.port.configuration.file);
    llvm::Expected<Invocation> call = invocationOf(command);
    if (!call)
      return call.takeError();
    for (InvokedSource &source : call->sources) {
      if (call->goal == Goal::Preprocessed)
        if (llvm::Error error = append(source.output, cacheMark(driver, call->flags, files)))
          return error;
      if (!source.dependencies)
        continue;
      source.dependencies->isInNvccLayout = false;
      if (llvm::Error error =
              append(source.dependencies->file, formatDependencies(*source.dependencies, files)))
        return error;
    }
    return llvm::Error::success();
  }

  /// An empty `path` is standard output.
  static llvm::Error append(const std::string &path, llvm::StringRef text) {
    if (path.empty() || path == "-") {
      llvm::outs() << text;
      return llvm::Error::success();
    }
    std::error_code code;
    llvm::raw_fd_ostream file(path, code, llvm::sys::fs::OF_Append);
    if (code)
      return llvm::createFileError(path, code);
    file << text;
    return llvm::Error::success();
  }

  /// They may name files in `scratch`, which is made if so.
  llvm::Expected<Strings> wordsFor(HostCommand command,
                                   std::optional<ScratchFolder> &scratch) const {
    if (!command.has(""))
      return command.words();
    // NVIDIA's folder stays for what else it holds, such as OpenCL's headers.
    for (HostArgument &argument : command.arguments)
      if (namesIncludeFolder(argument) && isCudaIncludeFolder(*argument.value) &&
          !isWithin(*argument.value, toolkit))
        argument.flag = "-idirafter";
    Strings words = command.words();
    if (command.has(Role::Source)) {
      Strings configured = configuredFlags();
      dropRedefinitions(configured, words);
      words.insert(words.begin(), configured.begin(), configured.end());
      llvm::append_values(words, "-isystem", toolkit + "/include");
      if (std::optional<std::string> torch = torchOf(command)) {
        if (llvm::any_of(command.arguments, isCxxSource))
          requireStandard(words, standardOfTorch(*torch));
        llvm::append_values(words, torchDefinition.str(), "-D__HIP_PLATFORM_AMD__=1", "-idirafter",
                            driver.rocm.includeFolder());
      }
    }
    if (!command.links() || command.has("-r"))
      return words;
    if (llvm::any_of(words, linksCudaLibrary)) {
      if (llvm::any_of(words, isOpenMpLibrary))
        putOpenMpFirst(words);
      if (llvm::Error error = ScratchFolder::create().moveInto(scratch))
        return error;
      if (llvm::Error error =
              driver.backend->withLibraries(Strings(words), *scratch, driver.hipcc).moveInto(words))
        return error;
    }
    // A ROCm that brings its own C library has symbols that the system's lacks.
    if (!driver.simulates && !driver.rocm.launch({}).empty())
      words.emplace_back("-Wl,--allow-shlib-undefined");
    return words;
  }

  /// Clang's code needs LLVM's OpenMP runtime. That serves GCC's code too, and it must: two
  /// runtimes in one program would disagree about the threads.
  void putOpenMpFirst(Strings &words) const {
    std::optional<RocmCompiler> clang = llvm::expectedToOptional(queryCompiler(driver.rocm));
    if (!clang)
      return;
    std::string library = absolutePath("../lib/libomp.so", clang->toolFolder);
    if (!llvm::sys::fs::exists(library))
      return;
    // An unpacked ROCm's libomp needs its C library too, and is for its runner to find.
    bool isLoadable = driver.rocm.launch({}).empty();
    words.insert(words.begin(),
                 {"-Wl,--push-state,--no-as-needed", "-Xlinker", library, "-Wl,--pop-state",
                  isLoadable ? "-Wl,-rpath," + llvm::sys::path::parent_path(library).str()
                             : "-Wl,--allow-shlib-undefined"});
  }

  /// Whether the compiler stopped at one of the toolkit's headers, or missed one of CUDA's, such as
  /// Thrust's, that the tables know only by a pattern; or the linker missed what a port renames.
  bool metCuda(llvm::StringRef messages) const {
    if (messages.contains(untranslatedMarker) ||
        (messages.contains("undefined") && mentionsRenamedName(messages, driver.port.ruleFiles)))
      return true;
    std::optional<Catalog> catalog = llvm::expectedToOptional(Catalog::load(driver.port.ruleFiles));
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(messages, words, " \n:'\"<>\033");
    return catalog && llvm::any_of(words, [&](llvm::StringRef word) {
             return word.contains('/') && catalog->findHeader(word) && !llvm::sys::fs::exists(word);
           });
  }

  CommandResult runEachSource(const HostCommand &command) {
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    // g++ takes a .c file for C++.
    bool allAreCxx = llvm::sys::path::filename(program).contains("++") && !command.has("-x");
    bool isOnlySource = sourcesOf(command).size() == 1;
    HostCommand link;
    for (HostArgument argument : command.arguments) {
      if (argument.role == Role::Source) {
        argument.language = allAreCxx ? Language::Cxx : argument.language;
        std::string object = scratch->path(std::to_string(link.arguments.size()) + "-" +
                                           outputNameFor(*argument.value, ".o"));
        HostCommand single = command.only(argument, object);
        CommandResult status = isOnlySource ? translate(single) : run(single);
        if (!status || *status != 0)
          return status;
        argument = {Role::Linked, "", object};
      }
      if (argument.role != Role::LanguageName && argument.role != Role::Dependency)
        link.arguments.push_back(argument);
    }
    return command.links() ? linkWithRuntime(link) : 0;
  }

  CommandResult linkWithRuntime(HostCommand link) {
    link.arguments.push_back({Role::Linked, "-l", "cudart"});
    return run(link);
  }

  CommandResult translate(const HostCommand &command) const {
    llvm::Expected<Invocation> call = invocationOf(command);
    if (!call)
      return call.takeError();
    return invokeForeign(*call, driver);
  }

  std::string program;
  const Driver &driver;
  std::string toolkit;
};

/// Whether `arguments` end as CMake's rule does: `-x hip -c SOURCE`.
bool compilesAsHip(llvm::ArrayRef<std::string> arguments) {
  return arguments.size() >= 4 &&
         llvm::equal(arguments.take_back(4).drop_back(), std::array{"-x", "hip", "-c"});
}

/// nvcc's flags may be among Clang's.
CommandResult compileAsCuda(Strings arguments, Driver &driver) {
  // CMake adds this to HIP's debug builds, and not to CUDA's.
  std::erase(arguments, "-O");
  llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Clang, "");
  if (!flags)
    return flags.takeError();
  flags->language = Language::Cuda;
  flags->inputs = {arguments.back()};
  Strings targets;
  for (const auto &[name, value] : flags->leftOut)
    if (name == "--offload-arch")
      targets.push_back(value);
  if (!targets.empty() && !driver.simulates)
    if (llvm::Error error =
            parseTargetList(llvm::join(targets, ",")).moveInto(driver.selection.targets))
      return error;
  return invokeForeign(foreignInvocation(std::move(*flags)), driver);
}

/// CMake links HIP with Clang's own device link and with ROCm's runtime, which simulated code has
/// no use for. The folder of that runtime may hold another C library.
CommandResult linkSimulatedHip(Strings arguments, const Driver &driver) {
  for (std::string &word : arguments)
    if (llvm::StringRef list = word;
        list.consume_front("-Wl,-rpath,") && driver.rocm.root != "/usr") {
      llvm::SmallVector<llvm::StringRef> folders;
      list.split(folders, ':');
      llvm::erase_if(folders, [&](llvm::StringRef folder) {
        return isWithin(resolvedPath(folder), resolvedPath(driver.rocm.root));
      });
      word = "-Wl,-rpath," + llvm::join(folders, ":");
    }
  std::erase_if(arguments, [](llvm::StringRef word) {
    return word == "--hip-link" || word == "-Wl,-rpath," || word.starts_with("--offload-arch") ||
           word.contains("amdhip64");
  });
  llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Clang, "");
  if (!flags)
    return flags.takeError();
  return invokeForeign(foreignInvocation(std::move(*flags)), driver);
}

} // namespace

CommandResult runHostCompiler(llvm::StringRef compiler, llvm::ArrayRef<std::string> arguments) {
  llvm::Expected<DriverOptions> options = foreignOptions();
  if (!options)
    return options.takeError();
  // A check of the targets would slow every plain compile.
  llvm::Expected<Driver> driver = makeForeignDriver(std::move(*options));
  if (!driver)
    return driver.takeError();
  if (compilesAsHip(arguments))
    return compileAsCuda(arguments, *driver);
  if (driver->simulates && llvm::is_contained(arguments, "--hip-link"))
    return linkSimulatedHip(arguments, *driver);
  llvm::Expected<std::string> toolkit = toolkitHome(*driver);
  if (!toolkit)
    return toolkit.takeError();
  Strings folders = pathWithoutToolkits();
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(
      compiler, std::vector<llvm::StringRef>(folders.begin(), folders.end()));
  if (!program)
    return makeError("cannot find the compiler '" + compiler + "' on PATH");
  HostCompiler host(*program, *driver, *toolkit);
  // CMake puts its launcher before a compiler that is already the toolkit's.
  if (isToolkitProgram(*program)) {
    llvm::Expected<SubprocessResult> ran = host.start(arguments.vec(), /*capture=*/false);
    if (!ran)
      return ran.takeError();
    return ran->status;
  }
  llvm::Expected<Strings> words = readResponseFiles(arguments);
  if (!words)
    return words.takeError();
  CommandResult result = host.run(parseHostCommand(*words));
  if (result && *result == Done)
    if (llvm::Error error = unlistScratchFiles(*words))
      return error;
  return result;
}

} // namespace cu2hip
