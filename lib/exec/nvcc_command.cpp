#include "exec/nvcc_command.h"

#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// A flag that says where nvcc stops.
struct Phase {
  llvm::StringRef flag;
  NvccGoal goal;
  Product product = Product::Object;
  /// The default output: for the goal Compile an extension, and otherwise a name.
  llvm::StringRef output;
};

/// Of those that are given, the first here is taken.
constexpr Phase phases[] = {
    {"--help", NvccGoal::Help},
    {"--version", NvccGoal::Version},
    {"-arch-ls", NvccGoal::ListArchitectures},
    {"-code-ls", NvccGoal::ListCodes},
    {"-M", NvccGoal::Compile, Product::Nothing},
    {"-MM", NvccGoal::Compile, Product::Nothing},
    {"-E", NvccGoal::Compile, Product::Preprocessed},
    {"-ptx", NvccGoal::Compile, Product::Module, ".ptx"},
    {"-cubin", NvccGoal::Compile, Product::Module, ".cubin"},
    {"-fatbin", NvccGoal::Compile, Product::Module, ".fatbin"},
    {"-dlink", NvccGoal::DeviceObject, Product::Object, "a_dlink.o"},
    {"-c", NvccGoal::Compile, Product::Object, ".o"},
    {"-dc", NvccGoal::Compile, Product::Object, ".o"},
    {"-lib", NvccGoal::Archive, Product::Object, "a.a"},
    {"-run", NvccGoal::Run, Product::Object, "a.out"},
};
constexpr Phase linkPhase = {"-link", NvccGoal::Link, Product::Object, "a.out"};

constexpr std::pair<llvm::StringRef, llvm::StringRef> refusals[] = {
    {"-cuda", "HIP has no host source that holds its device code; use -c"},
    {"-optix-ir", "OptiX has no equal in ROCm"},
    {"-ltoir", "HIP cannot link device code at run time; use -dc, or -fatbin"},
    {"-clean", "delete the outputs by name"},
    {"-Xarchive", "run ar on the objects"},
};

/// `CompileFlags::actions`, with each flag's values.
class Actions {
public:
  explicit Actions(llvm::ArrayRef<std::string> words) {
    while (!words.empty()) {
      const std::string &flag = words.consume_front();
      Strings &list = values[flag];
      if (llvm::is_contained({"-MF", "-MT", "-MQ", "-o", "-odir", "-run-args", "-Xarchive"}, flag))
        list.push_back(words.consume_front());
    }
  }

  bool has(llvm::StringRef flag) const { return values.contains(flag); }
  Strings all(llvm::StringRef flag) const { return values.lookup(flag); }
  std::string last(llvm::StringRef flag) const { return has(flag) ? all(flag).back() : ""; }

  /// -odir goes before an output that -o does not name, and before a rule's target.
  std::string placed(const std::string &name) const {
    return has("-odir") && !name.starts_with('/') ? last("-odir") + "/" + name : name;
  }
  std::string outputOr(const std::string &name) const {
    return has("-o") ? last("-o") : placed(name);
  }

private:
  llvm::StringMap<Strings> values;
};

Phase choosePhase(const Actions &actions) {
  const Phase *found = llvm::find_if(phases, [&](const Phase &p) { return actions.has(p.flag); });
  Phase phase = found == std::end(phases) ? linkPhase : *found;
  if (phase.product == Product::Module && actions.has("-dlink"))
    return {"-dlink", NvccGoal::DeviceModule, Product::Object,
            phase.flag == "-cubin" ? "a_dlink.cubin" : "a_dlink.fatbin"};
  return phase;
}

std::optional<InputKind> kindOf(llvm::StringRef file, std::optional<FileKind> language) {
  std::optional<InputKind> kind = inputKindOf(file);
  if (kind == InputKind::Linked || file.ends_with(".obj") || file.ends_with(".lib"))
    return InputKind::Linked;
  if (!language)
    return kind;
  if (language == FileKind::C)
    return InputKind::C;
  return language == FileKind::Cxx ? InputKind::Cxx : InputKind::Hip;
}

std::optional<DependencyRequest>
dependenciesOf(const Compilation &compilation, const Actions &actions, const NvccCommand &command) {
  bool isAlone = compilation.product == Product::Nothing;
  if (!isAlone && !actions.has("-MD") && !actions.has("-MMD"))
    return std::nullopt;
  std::string target = command.output.empty() ? compilation.output : command.output;
  if (target.empty())
    target = actions.placed(outputNameFor(compilation.source, ".o"));
  DependencyRequest request{.file = actions.last("-MF"),
                            .withSystemHeaders = !actions.has("-MM") && !actions.has("-MMD"),
                            .withEmptyRules = actions.has("-MP")};
  if (request.file.empty())
    request.file = isAlone ? actions.last("-o") : dependencyFileFor(target);
  for (const std::string &name : actions.all("-MT"))
    request.targets.push_back(actions.placed(name));
  for (const std::string &name : actions.all("-MQ"))
    request.targets.push_back(quoteForMake(name));
  if (request.targets.empty())
    request.targets = {quoteForMake(target)};
  return request;
}

void addInputs(const CompileFlags &flags, const Actions &actions, const Phase &phase,
               NvccCommand &command) {
  for (const std::string &file : flags.inputs) {
    std::optional<InputKind> kind = kindOf(file, flags.language);
    if (!kind || kind == InputKind::Linked) {
      (kind ? command.linkedFiles : command.unknownFiles).push_back(file);
      continue;
    }
    // nvcc passes over a host file when only device code is wanted.
    if (phase.product == Product::Module && kind != InputKind::Hip)
      continue;
    Compilation compilation{file, *kind, command.compilerFlags, phase.product};
    bool namesItself = !phase.output.empty();
    if (phase.goal == NvccGoal::Compile && phase.product != Product::Nothing &&
        (namesItself || actions.has("-o")))
      compilation.output = actions.outputOr(outputNameFor(file, phase.output));
    compilation.dependencies = dependenciesOf(compilation, actions, command);
    for (unsigned architecture : flags.architectures)
      compilation.flags.push_back("-arch=sm_" + std::to_string(architecture / 10));
    command.compilations.push_back(std::move(compilation));
  }
}

/// As nvcc orders them: the files, then the flags, then each -l.
Strings linkArgumentsOf(const CompileFlags &flags) {
  Strings arguments = flags.inputs;
  Strings libraries;
  llvm::StringRef previous;
  for (const std::string &flag : flags.linker) {
    (flag.starts_with("-l") && previous != "-Xlinker" ? libraries : arguments).push_back(flag);
    previous = flag;
  }
  llvm::append_range(arguments, libraries);
  return arguments;
}

/// The options that mean nothing to hipcc, but something to a program that stands in for nvcc.
void readOwnOptions(const CompileFlags &flags, NvccCommand &command) {
  for (const auto &[name, value] : flags.leftOut) {
    if (name == "--compiler-bindir" || name == "-ccbin")
      command.hostCompiler = value;
    else if (name == "--verbose" || name == "-v")
      command.isVerbose = true;
    else if (name == "--no-device-link" || name == "-nodlink")
      command.linksDeviceCode = false;
    else if (name == "--offload-arch" ||
             ((name == "-arch" || name == "--gpu-architecture") && value.starts_with("gfx")))
      command.targets.push_back(value);
  }
}

llvm::Error checkInputs(const NvccCommand &command, const Actions &actions) {
  if (command.goal < NvccGoal::Compile || !command.unknownFiles.empty())
    return llvm::Error::success();
  bool isCompile = command.goal == NvccGoal::Compile;
  if (command.compilations.empty() && (isCompile || command.linkedFiles.empty()))
    return makeError(isCompile ? "no source file to compile" : "no input files; try --help");
  if (command.compilations.size() > 1 && ((isCompile && actions.has("-o")) || actions.has("-MF")))
    return makeError("each source gives a file of its own, so -o and -MF can go with only one");
  return llvm::Error::success();
}

} // namespace

llvm::Expected<NvccCommand> parseNvccCommand(llvm::ArrayRef<std::string> arguments) {
  llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Nvcc, "");
  if (!flags)
    return flags.takeError();
  Actions actions(flags->actions);
  for (const auto &[flag, advice] : refusals)
    if (actions.has(flag))
      return makeError("nvcc's '" + flag + "' is not supported: " + advice);

  Phase phase = choosePhase(actions);
  NvccCommand command{.goal = phase.goal,
                      .compilerFlags = flags->compiler,
                      .linkArguments = linkArgumentsOf(*flags),
                      .isDryRun = actions.has("-dryrun"),
                      .remarks = flags->remarks};
  // FindCUDA defines it for -M. It would send ROCm's headers down NVIDIA's path.
  std::erase(command.compilerFlags, "-D__CUDACC__");
  if (phase.goal > NvccGoal::Compile)
    command.output = actions.outputOr(phase.output.str());
  for (const std::string &words : actions.all("-run-args"))
    llvm::append_range(command.runArguments, splitCommand(words));
  if (phase.flag == "-ptx")
    command.remarks.push_back(
        {Severity::Note, "-ptx gives an AMD code object, which is not text",
         "load it with cuModuleLoad, or give cuModuleLoadData all its bytes"});
  readOwnOptions(*flags, command);
  addInputs(*flags, actions, phase, command);
  if (llvm::Error error = checkInputs(command, actions))
    return error;
  return command;
}

} // namespace cu2hip
