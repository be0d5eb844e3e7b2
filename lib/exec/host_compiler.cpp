#include "exec/host_compiler.h"

#include "exec/compiler_caches.h"
#include "exec/host_command.h"
#include "exec/linking.h"
#include "exec/toolkit.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/paths.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

namespace cu2hip {
namespace {

using Role = HostArgument::Role;
using Strings = std::vector<std::string>;

llvm::Expected<Strings> readResponseFiles(llvm::ArrayRef<std::string> arguments) {
  llvm::SmallVector<const char *> words;
  for (const std::string &argument : arguments)
    words.push_back(argument.c_str());
  llvm::BumpPtrAllocator allocator;
  if (llvm::Error error = llvm::cl::ExpansionContext(allocator, llvm::cl::TokenizeGNUCommandLine)
                              .expandResponseFiles(words))
    return error;
  return Strings(words.begin(), words.end());
}

bool isOpenMpLibrary(llvm::StringRef word) {
  return word == "-fopenmp" || word == "-lgomp" ||
         llvm::sys::path::filename(word).starts_with("libgomp.");
}

class HostCompiler {
public:
  HostCompiler(std::string program, const BuildContext &context)
      : program(std::move(program)), context(context) {}

  /// The real compiler has the first try, so a file with no CUDA costs and changes nothing. The
  /// toolkit's headers stop it at the first CUDA include.
  llvm::Expected<int> run(const HostCommand &command) {
    bool readsInput = llvm::any_of(command.arguments, [](const HostArgument &argument) {
      return argument.flag.empty() && llvm::is_contained({"-", "/dev/stdin"}, *argument.value);
    });
    llvm::Expected<SubprocessResult> tried =
        start(wordsFor(command), /*capture=*/command.has("") && !readsInput);
    if (!tried)
      return tried.takeError();
    if (tried->status != 0 && command.has(Role::Source) && metCuda(tried->err))
      return runEachSource(command);
    Strings words = command.words();
    bool linksCuda = command.links() && llvm::any_of(words, linksCudaLibrary);
    // NVTX 3 is all headers, so a program that uses nothing else of CUDA names no library.
    if (tried->status != 0 && command.links() && !linksCuda &&
        llvm::StringRef(tried->err).contains("roctx"))
      return linkWithRuntime(command);
    context.out << tried->out;
    context.err << tried->err;
    if (tried->status == 0)
      if (llvm::Error error = mentionConfiguration(command))
        return error;
    if (linksCuda)
      reviewLink(tried->status == 0, words, command.has("-o") ? command.valueOf("-o") : "a.out",
                 context);
    return tried->status;
  }

  llvm::Expected<SubprocessResult> start(Strings words, bool capture) const {
    // With the toolkit on its PATH, a ccache that poses as the compiler would call us back.
    SubprocessOptions options{.environment = {"PATH=" + llvm::join(pathWithoutToolkits(), ":")},
                              .capture = capture};
    if (capture && context.err.has_colors())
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
  /// The macros and include folders, so that all of a program's files see the same declarations.
  Strings configuredFlags() const {
    Strings flags = context.port.configuration.flags.parser;
    std::erase_if(flags, [](llvm::StringRef flag) {
      return flag.starts_with("-std=") || flag.starts_with("-D__CUDACC_");
    });
    return flags;
  }

  /// Tells Make and compiler caches that what the real compiler made depends on the configuration.
  llvm::Error mentionConfiguration(const HostCommand &command) const {
    if (configuredFlags().empty() || !command.has(Role::Source) || command.links())
      return llvm::Error::success();
    const std::string &file = context.port.configuration.file;
    Compilation compilation = command.compilation();
    if (compilation.product == Product::Preprocessed)
      if (llvm::Error error =
              append(compilation.output, cacheMark(context, compilation.flags, file)))
        return error;
    if (!compilation.dependencies)
      return llvm::Error::success();
    DependencyRequest rule = *compilation.dependencies;
    rule.isInNvccLayout = false;
    return append(rule.file, formatDependencies(rule, file));
  }

  /// An empty `path` is standard output.
  llvm::Error append(const std::string &path, llvm::StringRef text) const {
    if (path.empty() || path == "-") {
      context.out << text;
      return llvm::Error::success();
    }
    std::error_code code;
    llvm::raw_fd_ostream file(path, code, llvm::sys::fs::OF_Append);
    if (code)
      return llvm::createFileError(path, code);
    file << text;
    return llvm::Error::success();
  }

  Strings wordsFor(HostCommand command) const {
    if (!command.has(""))
      return command.words();
    // NVIDIA's folder stays for what else it holds, such as OpenCL's headers.
    for (HostArgument &argument : command.arguments)
      if (llvm::is_contained({"-I", "-isystem", "-iquote"}, argument.flag) && argument.value &&
          isCudaIncludeFolder(*argument.value) && !isWithin(*argument.value, context.toolkit))
        argument.flag = "-idirafter";
    Strings words = command.words();
    if (command.has(Role::Source)) {
      Strings configured = configuredFlags();
      dropRedefinitions(configured, words);
      words.insert(words.begin(), configured.begin(), configured.end());
      llvm::append_values(words, "-isystem", context.toolkit + "/include");
    }
    if (!command.links() || command.has("-r"))
      return words;
    if (llvm::any_of(words, linksCudaLibrary)) {
      if (llvm::any_of(words, isOpenMpLibrary))
        putOpenMpFirst(words);
      words = withRocmLibraries(words, context.rocm);
    }
    // A ROCm that brings its own C library has symbols that the system's lacks.
    if (!context.rocm.launch({}).empty())
      words.emplace_back("-Wl,--allow-shlib-undefined");
    return words;
  }

  /// Clang's code needs LLVM's OpenMP runtime. That serves GCC's code too, and it must: two
  /// runtimes in one program would disagree about the threads.
  void putOpenMpFirst(Strings &words) const {
    std::optional<RocmCompiler> clang = llvm::expectedToOptional(queryCompiler(context.rocm));
    if (!clang)
      return;
    std::string library = absolutePath("../lib/libomp.so", clang->toolFolder);
    if (llvm::sys::fs::exists(library))
      words.insert(words.begin(),
                   {"-Wl,--push-state,--no-as-needed", "-Xlinker", library, "-Wl,--pop-state",
                    "-Wl,-rpath," + llvm::sys::path::parent_path(library).str()});
  }

  /// Whether the compiler stopped at one of the toolkit's headers, or missed one of CUDA's, such as
  /// Thrust's, that the tables know only by a pattern.
  bool metCuda(llvm::StringRef messages) const {
    if (messages.contains(untranslatedMarker))
      return true;
    std::optional<Catalog> catalog =
        llvm::expectedToOptional(Catalog::load(context.port.ruleFiles));
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(messages, words, " \n:'\"<>\033");
    return catalog && llvm::any_of(words, [&](llvm::StringRef word) {
             return word.contains('/') && catalog->findHeader(word) && !llvm::sys::fs::exists(word);
           });
  }

  llvm::Expected<int> runEachSource(HostCommand command) {
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    // g++ takes a .c file for C++.
    bool allAreCxx = llvm::sys::path::filename(program).contains("++") && !command.has("-x");
    bool isOnlySource = llvm::count_if(command.arguments, [](const HostArgument &argument) {
                          return argument.role == Role::Source;
                        }) == 1;
    HostCommand link;
    for (HostArgument argument : command.arguments) {
      if (argument.role == Role::Source) {
        argument.kind = allAreCxx ? InputKind::Cxx : argument.kind;
        std::string object = scratch->path(std::to_string(link.arguments.size()) + "-" +
                                           outputNameFor(*argument.value, ".o"));
        HostCommand single = command.only(argument, object);
        llvm::Expected<int> status = isOnlySource ? translate(single) : run(single);
        if (!status || *status != 0)
          return status;
        argument = {Role::Linked, "", object};
      }
      if (argument.role != Role::Language && argument.role != Role::Dependency)
        link.arguments.push_back(argument);
    }
    return command.links() ? linkWithRuntime(link) : 0;
  }

  llvm::Expected<int> linkWithRuntime(HostCommand link) {
    link.arguments.push_back({Role::Linked, "-l", "cudart"});
    return run(link);
  }

  llvm::Expected<int> translate(const HostCommand &command) const {
    llvm::Expected<bool> compiled = compile(command.compilation(), context);
    if (!compiled)
      return compiled.takeError();
    return *compiled ? 0 : 1;
  }

  std::string program;
  const BuildContext &context;
};

} // namespace

llvm::Expected<int> runHostCompiler(llvm::StringRef compiler, llvm::ArrayRef<std::string> arguments,
                                    const BuildContext &context) {
  Strings folders = pathWithoutToolkits();
  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(
      compiler, std::vector<llvm::StringRef>(folders.begin(), folders.end()));
  if (!program)
    return makeError("cannot find the compiler '" + compiler + "' on PATH");
  HostCompiler host(*program, context);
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
  return host.run(parseHostCommand(*words));
}

} // namespace cu2hip
