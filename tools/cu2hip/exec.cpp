// `exec`, and the two commands that a build calls under it: `nvcc` and `cc`.
#include "command.h"
#include "port_options.h"

#include "exec/hip_compiler.h"
#include "exec/host_compiler.h"
#include "exec/nvcc.h"
#include "exec/toolkit.h"
#include "hipcc/target_selection.h"
#include "support/error.h"
#include "support/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/WithColor.h>

#include <unistd.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

Strings wordsOfVariable(llvm::StringRef name) {
  return splitCommand(llvm::sys::Process::GetEnv(name).value_or(""));
}

void setVariables(const Environment &environment) {
  for (const auto &[name, value] : environment)
    setenv(name.c_str(), value.c_str(), /*replace=*/1);
}

/// What `exec` hands to the compilers through the environment.
struct Settings {
  Strings options = wordsOfVariable("CU2HIP_OPTIONS");
  Strings targetLists;
  std::string rocmPath;
  PortOptions port;
  bool noCache = false;
};

llvm::Error readOptions(Settings &settings) {
  CommandLine commandLine("cu2hip exec", "", "");
  commandLine.flag("--no-cache", "", settings.noCache);
  addPortOptions(commandLine, settings.port);
  if (llvm::Error error = commandLine.parse(settings.options).takeError())
    return makeError("in CU2HIP_OPTIONS: " + llvm::toString(std::move(error)));
  std::string database = settings.port.database;
  if (llvm::Error error = configure(settings.port, {}))
    return error;
  // The build gives each file its flags.
  settings.port.database = database;
  settings.port.readsBuildFiles = false;
  return llvm::Error::success();
}

llvm::Expected<Toolkit> toolkitFor(const Settings &settings, const Rocm &rocm,
                                   const TargetSelection &selection) {
  llvm::Expected<Catalog> catalog = Catalog::load(settings.port.ruleFiles);
  if (!catalog)
    return catalog.takeError();
  // With none named, the toolkit that configured a build folder keeps the say.
  std::string targets = selection.source.empty() ? "" : llvm::join(namesOf(selection.targets), ",");
  // A preset stays one, so that a file may still do without a target that it cannot have.
  if (!selection.optional.empty())
    targets = settings.targetLists.empty()
                  ? llvm::sys::Process::GetEnv(selection.source).value_or("")
                  : llvm::join(settings.targetLists, ",");
  return makeToolkit({llvm::sys::fs::getMainExecutable("cu2hip", nullptr), rocm, targets,
                      settings.options, settings.port.settings.cudaVersion},
                     *catalog);
}

llvm::Expected<TargetSelection> buildableTargets(const Settings &settings, const Rocm &rocm) {
  llvm::Expected<TargetSelection> selection =
      selectTargets(settings.targetLists, settings.port.configuration);
  if (!selection)
    return selection;
  llvm::Expected<Strings> warnings = fitTargets(rocm, *selection, !settings.noCache);
  if (!warnings)
    return warnings.takeError();
  // Under `exec`, they have been said once already.
  if (!llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT"))
    for (const std::string &warning : *warnings)
      llvm::WithColor::warning(llvm::errs(), "cu2hip") << warning << '\n';
  return selection;
}

/// `nvcc` is null for the host's compiler, whose every plain compile a check of the targets would
/// slow.
llvm::Expected<BuildContext> contextFor(const Settings &settings, const NvccCommand *nvcc) {
  setVariables(includePathsWithoutCuda());
  llvm::Expected<Rocm> rocm = findRocm();
  if (!rocm)
    return rocm.takeError();
  llvm::Expected<TargetSelection> selection =
      nvcc ? buildableTargets(settings, *rocm) : selectTargets({}, settings.port.configuration);
  if (!selection)
    return selection.takeError();
  std::string home = llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT").value_or("");
  if (home.empty() && (!nvcc || nvcc->isVerbose || nvcc->isDryRun)) {
    llvm::Expected<Toolkit> toolkit = toolkitFor(settings, *rocm, *selection);
    if (!toolkit)
      return toolkit.takeError();
    home = toolkit->home;
  }
  HipccOptions hipcc{.jobs = settings.port.threads, .useCache = !settings.noCache};
  BuildContext context{*rocm, selection->targets, settings.port, hipcc,
                       home,  llvm::outs(),       llvm::errs(),  selection->optional};
  assumeRocm(context.port, *rocm);
  return context;
}

int statusOf(llvm::Expected<int> status) { return status ? *status : fail(status.takeError()); }

/// Becomes `command`, so that signals, the terminal and the exit status are its own.
int become(Strings command, const Toolkit &toolkit) {
  setVariables(toolkit.environment);
  std::vector<char *> words;
  for (std::string &word : command)
    words.push_back(word.data());
  words.push_back(nullptr);
  execvp(words[0], words.data());
  return fail(makeError("cannot run '" + command[0] + "': " + llvm::errnoAsErrorCode().message()));
}

} // namespace

int execCommand(Arguments arguments) {
  Settings settings;
  Strings command;
  bool printsHome = false;
  bool noCache = false;
  CommandLine commandLine(
      "cu2hip exec [--arch LIST] -- COMMAND...",
      "Runs make, cmake or a script on an unchanged CUDA project, so that it builds for AMD GPUs. "
      "The command finds a toolkit whose nvcc is cu2hip-nvcc. No source file is written.",
      "cu2hip exec --arch gfx942,gfx1100 -- make -j8\n"
      "cu2hip exec --arch gfx942 -- cmake -B build-amd && cmake --build build-amd\n"
      "cu2hip exec -- make CUDA=\"$(cu2hip exec --print-home)\"\n");
  commandLine.option("--arch", "LIST", "As for 'cu2hip build'", settings.targetLists);
  commandLine.flag("--print-home", "Print the toolkit's folder, for a Makefile that fixes CUDA's",
                   printsHome);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     settings.rocmPath);
  commandLine.flag("--no-cache", "Neither use nor fill the compiler's caches", noCache);
  auto handOn = [&](llvm::StringRef name, llvm::StringRef value, llvm::StringRef help) {
    commandLine.option(name, value, help, [&settings, name, value](llvm::StringRef given) {
      llvm::append_values(settings.options, name.str(),
                          value == "FILE" ? absolutePath(given) : given.str());
      return llvm::Error::success();
    });
  };
  handOn("--jobs", "N", "How many compilers each call of nvcc runs at once");
  handOn("--cuda-version", "X.Y", "The version that the toolkit and its macros claim");
  handOn("--compute-capability", "X.Y", "As for 'cu2hip translate'");
  handOn("--rocm-version", "X.Y", "As for 'cu2hip translate'");
  handOn("--config", "FILE", "As for 'cu2hip translate'");
  commandLine.flag("--no-config", "As for 'cu2hip translate'", settings.port.ignoresConfiguration);
  handOn("--rules", "FILE", "As for 'cu2hip translate'");
  handOn("--warp", "cuda|native", "As for 'cu2hip translate'");
  commandLine.rest("--", "COMMAND...", "The build, with its arguments", command, /*final=*/true);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  if (command.empty() != printsHome)
    return fail(makeError(printsHome ? "--print-home runs no command"
                                     : "no command; try 'cu2hip exec -- make'"));
  if (noCache)
    settings.options.emplace_back("--no-cache");

  if (llvm::Error error = readOptions(settings))
    return fail(std::move(error));
  // The compilers may run in other folders.
  if (settings.port.ignoresConfiguration)
    settings.options.emplace_back("--no-config");
  else if (const std::string &file = settings.port.configuration.file; !file.empty())
    llvm::append_values(settings.options, "--config", file);
  llvm::Expected<Rocm> rocm = findRocm(settings.rocmPath);
  if (!rocm)
    return fail(rocm.takeError());
  llvm::Expected<TargetSelection> selection = buildableTargets(settings, *rocm);
  if (!selection)
    return fail(selection.takeError());
  llvm::Expected<Toolkit> toolkit = toolkitFor(settings, *rocm, *selection);
  if (!toolkit)
    return fail(toolkit.takeError());
  if (!printsHome)
    return become(command, *toolkit);
  llvm::outs() << toolkit->home << '\n';
  return Done;
}

int nvccCommand(Arguments arguments) {
  Strings words = wordsOfVariable("NVCC_PREPEND_FLAGS");
  std::erase(words, nvidiaGuardFlag);
  llvm::append_range(words, arguments);
  llvm::append_range(words, wordsOfVariable("NVCC_APPEND_FLAGS"));
  llvm::Expected<NvccCommand> command = parseNvccCommand(words);
  if (!command)
    return fail(command.takeError());
  Settings settings{.targetLists = command->targets};
  if (llvm::Error error = readOptions(settings))
    return fail(std::move(error));
  if (command->goal < NvccGoal::Compile) {
    llvm::outs() << describeNvcc(command->goal, settings.port.settings);
    return Done;
  }
  llvm::Expected<BuildContext> context = contextFor(settings, &*command);
  return context ? statusOf(runNvcc(std::move(*command), *context)) : fail(context.takeError());
}

int ccCommand(Arguments arguments) {
  if (arguments.empty() || arguments[0].starts_with('-')) {
    CommandLine commandLine(
        "cu2hip cc COMPILER ARGUMENT...",
        "Runs a C or C++ compiler as 'cu2hip exec' does: a source that includes "
        "a CUDA header is translated, and a link gets ROCm's libraries.",
        "cu2hip cc g++ -c main.cpp\n");
    if (std::optional<int> status = parseArguments(commandLine, arguments))
      return *status;
    return fail(makeError("no compiler; try 'cu2hip cc g++ -c main.cpp'"));
  }
  Settings settings;
  if (llvm::Error error = readOptions(settings))
    return fail(std::move(error));
  llvm::Expected<BuildContext> context = contextFor(settings, nullptr);
  if (context && compilesAsHip(arguments))
    return statusOf(runHipCompiler(arguments.drop_front(), *context));
  return context ? statusOf(runHostCompiler(arguments[0], arguments.drop_front(), *context))
                 : fail(context.takeError());
}

} // namespace cu2hip
