#include "driver/invocation.h"

#include "support/error.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// A flag that says where a compiler stops.
struct Phase {
  const char *flag;
  Goal goal;
  /// The default output: an extension, or where it links, a name.
  llvm::StringRef output;
};

/// Of those that are given, the first here is taken.
constexpr Phase phases[] = {{"-M", Goal::Nothing},
                            {"-MM", Goal::Nothing},
                            {"-fsyntax-only", Goal::Nothing},
                            {"-E", Goal::Preprocessed},
                            {"-S", Goal::Assembly, ".s"},
                            {"-ptx", Goal::Module, ".ptx"},
                            {"-cubin", Goal::Module, ".cubin"},
                            {"-fatbin", Goal::Module, ".fatbin"},
                            {"-dlink", Goal::DeviceObject, "a_dlink.o"},
                            {"-c", Goal::Object, ".o"},
                            {"-dc", Goal::Object, ".o"},
                            {"-lib", Goal::Archive, "a.a"}};

Phase choosePhase(const CompileFlags &flags) {
  const Phase *found =
      llvm::find_if(phases, [&](const Phase &one) { return flags.actions.contains(one.flag); });
  if (found == std::end(phases))
    return {"-link", Goal::Program, "a.out"};
  if (found->goal == Goal::Module && flags.actions.contains("-dlink"))
    return {"-dlink", Goal::DeviceModule,
            found->output == ".cubin" ? "a_dlink.cubin" : "a_dlink.fatbin"};
  return *found;
}

/// -odir goes before an output that -o does not name, and before a rule's target.
std::string placed(const std::string &name, const CompileFlags &flags) {
  std::string folder = flags.valueOf("-odir");
  return folder.empty() || name.starts_with('/') ? name : folder + "/" + name;
}

std::optional<DependencyRequest> dependenciesOf(const InvokedSource &source,
                                                const Invocation &call) {
  auto actions = call.flags.actions;
  bool isAlone = actions.contains("-M") || actions.contains("-MM");
  if (!isAlone && !actions.contains("-MD") && !actions.contains("-MMD"))
    return std::nullopt;
  std::string output = call.links() ? call.output : source.output;
  std::string target = output.empty() || call.goal == Goal::Preprocessed
                           ? placed(outputNameFor(source.path, ".o"), call.flags)
                           : output;
  DependencyRequest request{.file = call.flags.valueOf("-MF"),
                            .withSystemHeaders = actions.contains("-M") || actions.contains("-MD"),
                            .withEmptyRules = actions.contains("-MP")};
  if (request.file.empty())
    request.file =
        isAlone ? call.flags.valueOf("-o") : dependencyFileFor(output.empty() ? target : output);
  for (const std::string &name : actions["-MT"])
    request.targets.push_back(placed(name, call.flags));
  llvm::transform(actions["-MQ"], std::back_inserter(request.targets), quoteForMake);
  if (request.targets.empty())
    request.targets = {quoteForMake(target)};
  return request;
}

llvm::Error checkInput(const std::string &path, const Invocation &call) {
  if (std::error_code code =
          path == "-" ? std::error_code() : fs::access(path, fs::AccessMode::Exist))
    return makeError("cannot read '" + path + "': " + code.message());
  if (fs::is_directory(path))
    return makeError("'" + path + "' is a folder; name the files in it");
  if (!isLinkerInput(path) && !isCompiled(call.flags.language.value_or(languageOf(path))))
    return makeError("cannot tell what '" + path +
                     "' is; the inputs are .cu, .hip, .ptx, .c, .cpp, .o, "
                     ".a and .so files, or any source file with '-x cu'");
  return llvm::Error::success();
}

llvm::Error checkOutput(const std::string &output, const Invocation &call) {
  auto refuse = [&](const llvm::Twine &why) {
    return makeError("cannot write '" + output + "': " + why);
  };
  for (const std::string &input : call.flags.inputs)
    if (fs::is_regular_file(input) && fs::equivalent(input, output))
      return refuse("it is the input '" + input + "'");
  if (fs::is_directory(output))
    return refuse("it is a folder");
  if (!llvm::is_contained({Language::Other, Language::Ptx}, languageOf(output)) &&
      fs::exists(output))
    return refuse("it is a source file");
  llvm::StringRef folder = llvm::sys::path::parent_path(output);
  if (folder.empty())
    folder = ".";
  if (!fs::is_directory(folder))
    return refuse("there is no folder '" + folder + "'");
  if (!fs::can_write(folder) && !fs::can_write(output))
    return refuse("permission denied");
  return llvm::Error::success();
}

} // namespace

std::vector<std::string> Invocation::outputs() const {
  std::vector<std::string> files = {output};
  for (const InvokedSource &source : sources)
    files.push_back(source.output);
  std::erase(files, "");
  return files;
}

std::string outputNameFor(llvm::StringRef path, llvm::StringRef extension) {
  return (llvm::sys::path::stem(path) + extension).str();
}

Invocation invocationFor(CompileFlags flags) {
  Phase phase = choosePhase(flags);
  Invocation call{phase.goal, std::move(flags)};
  call.writesModuleText = llvm::StringRef(phase.flag) == "-ptx";
  if (call.writesModuleText && llvm::is_contained(call.flags.parser, "-D__CUDACC_RDC__"))
    call.goal = Goal::Object;
  auto outputOr = [&](const std::string &name) {
    return call.flags.actions.contains("-o") || name.empty() ? call.flags.valueOf("-o")
                                                             : placed(name, call.flags);
  };
  if (call.links())
    call.output = outputOr(phase.output.str());
  for (const std::string &file : call.flags.inputs) {
    Language language = call.flags.language.value_or(languageOf(file));
    // nvcc passes over a host file when only device code is wanted.
    if (isLinkerInput(file) || !isCompiled(language) ||
        (phase.goal == Goal::Module && !hasKernels(language)))
      continue;
    InvokedSource &source = call.sources.emplace_back(InvokedSource{file});
    if (!call.links() && call.goal != Goal::Nothing)
      source.output = outputOr(phase.output.empty() ? "" : outputNameFor(file, phase.output));
    source.dependencies = dependenciesOf(source, call);
  }
  return call;
}

llvm::Error checkInvocation(const Invocation &call) {
  if (call.sources.size() > 1 && !call.links() && call.flags.actions.contains("-o"))
    return makeError("each source gives a file of its own, so -o can go with only one");
  for (const std::string &input : call.flags.inputs)
    if (llvm::Error error = checkInput(input, call))
      return error;
  if (call.links() ? call.flags.inputs.empty() : call.sources.empty())
    return makeError(call.flags.inputs.empty() ? "no input files; try --help"
                                               : "no source file to compile");
  llvm::StringSet<> seen;
  for (const std::string &output : call.outputs()) {
    if (!seen.insert(output).second)
      return makeError("two inputs would both be compiled to '" + output + "'");
    if (llvm::Error error = checkOutput(output, call))
      return error;
  }
  return llvm::Error::success();
}

} // namespace cu2hip
