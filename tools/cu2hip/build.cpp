#include "build_inputs.h"
#include "build_progress.h"
#include "command.h"
#include "port_options.h"

#include "binary/gpu_code.h"
#include "hipcc/fat_binary.h"
#include "hipcc/libraries.h"
#include "hipcc/target_selection.h"
#include "port/build_outputs.h"
#include "port/dependencies.h"
#include "simulator/simulator.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/WithColor.h>

namespace cu2hip {
namespace {

struct BuildArguments {
  std::vector<std::string> files;
  std::vector<std::string> targetLists;
  std::string rocmPath;
  /// Whether C and C++ files hold kernels too.
  bool allAreHip = false;
  bool noCache = false;
  bool force = false;
  bool verbose = false;
  bool simulate = false;
  bool noChecks = false;
  std::string wave;
  PortOptions port;
  BuildRequest request;
  HipccOptions options;
};

llvm::Error takeLanguage(llvm::StringRef language, BuildArguments &arguments) {
  if (!llvm::is_contained({"cu", "cuda", "hip"}, language))
    return makeError("the language can be cu or hip, not '" + language + "'");
  arguments.allAreHip = true;
  return llvm::Error::success();
}

llvm::Expected<TargetSelection> chooseTargets(const BuildArguments &arguments) {
  if (arguments.simulate) {
    llvm::Expected<TargetId> target =
        chooseSimulatedTarget(llvm::join(arguments.targetLists, ","), arguments.wave);
    if (!target)
      return target.takeError();
    return TargetSelection{{*target}};
  }
  if (!arguments.wave.empty() || arguments.noChecks)
    return makeError("--wave and --no-checks go with --simulate");
  return selectTargets(arguments.targetLists, arguments.port.configuration);
}

/// Everything that can be refused before any work is done.
llvm::Expected<Rocm> prepare(BuildArguments &arguments) {
  BuildRequest &request = arguments.request;
  if (llvm::Error error = checkFlags(arguments.port.flags))
    return error;
  if (llvm::Error error = configure(arguments.port, arguments.files))
    return error;
  if (llvm::Error error = addInputs(request, arguments.files, arguments.allAreHip, "build"))
    return error;
  if (llvm::Error error = checkBuildRequest(request))
    return error;
  llvm::Expected<TargetSelection> selection = chooseTargets(arguments);
  if (!selection)
    return selection.takeError();
  llvm::Expected<Rocm> rocm = findRocm(arguments.rocmPath);
  if (!rocm)
    return rocm;
  assumeRocm(arguments.port, *rocm);
  llvm::Expected<std::vector<std::string>> warnings =
      fitTargets(*rocm, *selection, !arguments.noCache);
  if (!warnings)
    return warnings.takeError();
  for (const std::string &warning : *warnings)
    llvm::WithColor::warning(llvm::errs(), "cu2hip") << warning << '\n';
  request.optionalTargets = selection->optional;
  request.targets = selection->targets;
  if (!arguments.simulate)
    arguments.port.targets = selection->targets;
  return rocm;
}

/// What will not port must not become a program, but hipcc may have more to say about it.
llvm::Expected<BuildResult> onlyDiagnose(const Rocm &rocm, BuildRequest request,
                                         const HipccOptions &options,
                                         const ScratchFolder &scratch) {
  request.targets.resize(1);
  request.compileOnly = true;
  request.output = scratch.path("discarded.o");
  BuildResult all;
  for (const BuildInput &input : std::exchange(request.inputs, {})) {
    if (input.kind == InputKind::Linked)
      continue;
    request.inputs = {input};
    llvm::Expected<BuildResult> result = buildFatBinary(rocm, request, options);
    if (!result)
      return result;
    all.diagnostics += result->diagnostics;
  }
  return all;
}

/// Reads the targets back from the file, so that this is what was built and not what was asked.
void reportBuilt(const std::string &output) {
  llvm::outs() << "Built " << output;
  // Flags such as -S make files of other kinds.
  if (std::optional<GpuCode> code = llvm::expectedToOptional(readGpuCode(output))) {
    std::vector<TargetId> all = code->targets();
    std::vector<TargetId> loadable;
    llvm::copy_if(all, std::back_inserter(loadable),
                  [&](const TargetId &target) { return checkLoad(*code, target).loads(); });
    if (all.empty())
      llvm::outs() << ", which has no GPU code";
    else
      llvm::outs() << " for " << loadable.size()
                   << (loadable.size() == 1 ? " target: " : " targets: ")
                   << llvm::join(namesOf(loadable), " ");
    llvm::erase_if(all, [&](const TargetId &id) { return llvm::is_contained(loadable, id); });
    if (!all.empty())
      llvm::outs() << "\nOnly some of its inputs have code for: " << llvm::join(namesOf(all), " ");
  }
  llvm::outs() << '\n';
}

llvm::Expected<BuildResult> compile(const Rocm &rocm, const BuildArguments &arguments) {
  if (arguments.simulate)
    return buildSimulation(rocm, arguments.request, {.checks = !arguments.noChecks},
                           arguments.options);
  return buildFatBinary(rocm, arguments.request, arguments.options);
}

int build(BuildArguments &arguments) {
  llvm::Expected<Rocm> rocm = prepare(arguments);
  if (!rocm)
    return fail(rocm.takeError());
  BuildRequest &request = arguments.request;

  if (arguments.allAreHip)
    arguments.port.flags.insert(arguments.port.flags.begin(), {"-x", "cu"});
  llvm::Expected<Staging> staging = stageAndReport(request, arguments.port, !arguments.noCache);
  if (!staging)
    return fail(staging.takeError());
  if (llvm::Error error = checkBuildOutputs(request, *staging, arguments.port, arguments.force))
    return fail(std::move(error));
  llvm::append_range(request.linkFlags, libraryLinkFlags(*rocm, staging->libraries));

  arguments.options.jobs = arguments.port.threads;
  arguments.options.useCache = !arguments.noCache;
  if (llvm::errs().has_colors())
    request.sourceFlags.emplace_back("-fcolor-diagnostics");
  std::optional<BuildProgress> progress(std::in_place, llvm::errs(), arguments.verbose);
  arguments.options.progress = [&](const CompileEvent &event) { progress->show(event); };
  llvm::Expected<BuildResult> result =
      staging->report.stopsBuild()
          ? onlyDiagnose(*rocm, request, arguments.options, staging->scratch)
          : compile(*rocm, arguments);
  progress.reset();
  if (!result)
    return fail(result.takeError());
  llvm::errs() << result->diagnostics;
  if (!result->succeeded) {
    noteMissingLibraries(*rocm, staging->libraries, request);
    if (!result->failedTargets.empty() && !request.keepGoing)
      llvm::WithColor::note(llvm::errs(), "cu2hip")
          << "--keep-going builds for the other targets\n";
    return InputHasErrors;
  }
  arguments.options.progress = nullptr;
  if (llvm::Error error =
          writeDependencies(*rocm, request, *staging, result->outputs, arguments.options))
    return fail(std::move(error));
  if (arguments.simulate)
    llvm::outs() << "Built " << result->outputs[0] << ", which simulates "
                 << request.targets[0].str() << '\n';
  else
    llvm::for_each(result->outputs, reportBuilt);
  if (result->failedTargets.empty())
    return Done;
  llvm::outs() << "Missing, as the code does not compile for "
               << (result->failedTargets.size() == 1 ? "it: " : "them: ")
               << llvm::join(namesOf(result->failedTargets), " ") << '\n';
  return InputHasErrors;
}

} // namespace

int buildCommand(Arguments arguments) {
  BuildArguments given;
  BuildRequest &request = given.request;
  // They are read with the other flags, where CUDA's libraries get their HIP names.
  auto passToLinker = [&](const char *flag) {
    return [&given, flag](llvm::StringRef value) {
      given.port.flags.push_back(flag + value.str());
      return llvm::Error::success();
    };
  };
  CommandLine commandLine(
      "cu2hip build FILE... [--arch LIST] [-c] [-o OUT] [-lNAME...] [-- FLAGS...]",
      "Translates CUDA, compiles it for many AMD GPUs at once, and links it with any objects and "
      "libraries into one fat binary. .c and .cpp files are compiled for the host alone.",
      "cu2hip build saxpy.cu -o saxpy\n"
      "cu2hip build main.cpp kernels.cu --arch gfx942,gfx1100 -o app -- -Iinclude -O2\n"
      "cu2hip build -c kernels.cu --arch \"RX 7900 XTX,gfx90a:xnack-\"\n");
  commandLine.positionals(given.files);
  commandLine.option("-o, --output", "OUT", "The file to write (default: a.out, or x.o with -c)",
                     request.output);
  commandLine.option("--arch", "LIST",
                     "gfx ids, products or presets; see 'cu2hip targets' (default: $CU2HIP_ARCH, "
                     "$GPU_TARGETS, $PYTORCH_ROCM_ARCH, or the preset 'default')",
                     given.targetLists);
  commandLine.flag("--force", "Replace an OUT that is not a binary", given.force);
  commandLine.flag("-c", "Compile each file to an object, and do not link", request.compileOnly);
  commandLine.option("-l", "NAME", "Link a library", passToLinker("-l"));
  commandLine.option("-L", "FOLDER", "Look there for libraries", passToLinker("-L"));
  commandLine.option("-x", "cu|hip", "Compile every source file for the GPUs too, .cpp included",
                     [&](llvm::StringRef language) { return takeLanguage(language, given); });
  commandLine.flag("--simulate", "Write the program that 'cu2hip run' would run on the CPU",
                   given.simulate);
  commandLine.option("--wave", "32|64", "With --simulate: gfx1100 or gfx90a (default)", given.wave);
  commandLine.flag("--no-checks", "With --simulate: skip the memory and overflow checks",
                   given.noChecks);
  commandLine.flag("-k, --keep-going",
                   "If the code does not compile for some targets, build for the rest (status 1)",
                   request.keepGoing);
  commandLine.flag("-v, --verbose", "Name each target as its compile ends", given.verbose);
  commandLine.option("--launcher", "COMMAND",
                     "Start each compiler through COMMAND, such as 'srun --quiet' (default: "
                     "$CU2HIP_LAUNCHER)",
                     given.options.launcher);
  commandLine.flag("--no-cache", "Neither use nor fill the cache", given.noCache);
  commandLine.option(
      "--compress", "auto|always|never",
      "Compress the GPU code (default: where the runtime can load it)",
      [&](llvm::StringRef word) { return parseCompression(word).moveInto(request.compression); });
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  addPortOptions(commandLine, given.port);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  return build(given);
}

} // namespace cu2hip
