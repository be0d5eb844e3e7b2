#include "simulator/simulator.h"

#include "simulator/retarget.h"
#include "simulator/runtime_library.h"
#include "support/error.h"
#include "support/paths.h"
#include "support/process/task_graph.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <mutex>
#include <set>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// The functions of HIP and of ROCm's libraries, and those libraries as -l flags.
constexpr llvm::StringLiteral rocmFunctions =
    "^(_Z[0-9]+|__)?((hip|nccl|miopen)[A-Z]|(hip|roc)(blas|fft|rand|sparse|solver|rtc|tx))";
constexpr llvm::StringLiteral rocmLibraries =
    "^-l(amdhip64|rccl|MIOpen|(hip|roc)(blas|blaslt|fft|rand|sparse|solver|rtc|tx64))$";

struct Symbols {
  llvm::StringSet<> defined;
  /// Not the weak ones, which may stay null: the program tests them before it calls.
  std::set<std::string> undefined;

  llvm::Error read(const std::string &path) {
    auto file = llvm::object::ObjectFile::createObjectFile(path);
    if (!file)
      return llvm::createFileError(path, file.takeError());
    for (const llvm::object::SymbolRef &symbol : file->getBinary()->symbols()) {
      uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
      llvm::StringRef name = llvm::expectedToOptional(symbol.getName()).value_or("");
      bool isUndefined = flags & llvm::object::SymbolRef::SF_Undefined;
      if (isUndefined && !(flags & llvm::object::SymbolRef::SF_Weak))
        undefined.insert(name.str());
      else if (!isUndefined && (flags & llvm::object::SymbolRef::SF_Global))
        defined.insert(name);
    }
    return llvm::Error::success();
  }

  Strings undefinedWithPrefix(llvm::StringRef prefix) const {
    Strings names;
    llvm::copy_if(undefined, std::back_inserter(names),
                  [&](llvm::StringRef name) { return name.starts_with(prefix); });
    return names;
  }
};

/// `name` must outlive the result.
sim::abi::Target describe(const TargetId &id, const std::string &name) {
  // An id is "gfx", the major version, and one digit each of minor version and stepping.
  llvm::StringRef digits = llvm::StringRef(id.processor).drop_front(3).drop_back();
  sim::abi::Target target{.name = name.c_str(),
                          .waveSize = TargetTable::builtIn().find(id.processor)->waveSize,
                          .minor = llvm::hexDigitValue(digits.back())};
  llvm::to_integer(digits.drop_back(), target.major);
  bool isCdna3OrLater = target.major == 9 && target.minor >= 4;
  target.hasImages = !isCdna3OrLater;
  target.sharedBytes = isCdna3OrLater && target.minor >= 5 ? 160 << 10 : 64 << 10;
  return target;
}

bool isRelocatable(llvm::ArrayRef<std::string> flags) {
  bool relocatable = false;
  for (const std::string &flag : flags)
    relocatable = flag == "-fgpu-rdc" || (relocatable && flag != "-fno-gpu-rdc");
  return relocatable;
}

/// Unless the flags define it, or ask for a sanitizer, whose reports must not be taken over.
bool shouldCheckHostOverflow(llvm::ArrayRef<std::string> command) {
  return llvm::none_of(command, [](llvm::StringRef flag) {
    return llvm::is_contained({"-fwrapv", "-fno-strict-overflow", "-ftrapv"}, flag) ||
           flag.starts_with("-fsanitize=");
  });
}

class SimulationBuild {
public:
  SimulationBuild(const Rocm &rocm, const BuildRequest &request, const SimulatorOptions &simulator,
                  HipccOptions options, const ScratchFolder &scratch)
      : rocm(rocm), request(request), simulator(simulator), options(std::move(options)),
        scratch(scratch), targetName(request.targets[0].str()),
        target(describe(request.targets[0], targetName)) {}

  llvm::Expected<BuildResult> run() {
    if (llvm::Error error = sim::obtainRuntimeLibrary(rocm, options, scratch).moveInto(library))
      return error;
    for (auto step : {&SimulationBuild::compile, &SimulationBuild::readSymbols,
                      &SimulationBuild::retarget, &SimulationBuild::link}) {
      if (llvm::Error error = (this->*step)())
        return error;
      if (!result.succeeded)
        break;
      options.progress = nullptr;
    }
    return result;
  }

private:
  struct Unit {
    std::string hostObject;
    /// Empty for a file that is compiled for the host alone.
    std::string bitcode;
  };

  /// Host and device passes give the same warnings, so the device's show only with an error.
  llvm::Error runAll(llvm::ArrayRef<Strings> commands) {
    std::vector<HipccResult> steps;
    llvm::Error error = runHipccCommands(rocm, commands, options).moveInto(steps);
    bool previousFailed = false;
    for (auto [step, command] : llvm::zip(steps, commands)) {
      bool isDevicePass = llvm::is_contained(command, "--offload-device-only");
      if (!isDevicePass || (!step.succeeded && !previousFailed))
        result.diagnostics += step.diagnostics;
      previousFailed = !step.succeeded;
      result.succeeded &= step.succeeded;
    }
    return error;
  }

  llvm::Error compile() {
    std::vector<Strings> commands;
    for (auto [index, input] : llvm::enumerate(request.inputs)) {
      if (input.kind == InputKind::Linked)
        continue;
      std::string stem =
          scratch.path(std::to_string(index + 1) + "-" + llvm::sys::path::stem(input.path).str());
      Unit &unit = units.emplace_back(Unit{stem + ".o"});
      commands.push_back(compileCommand(rocm, request, input, unit.hostObject));
      if (input.kind != InputKind::Hip)
        continue;
      if (simulator.checks && shouldCheckHostOverflow(commands.back()))
        llvm::append_values(commands.back(), "-Xarch_host", "-fsanitize=signed-integer-overflow");
      commands.back().emplace_back("--offload-host-only");
      unit.bitcode = stem + ".bc";
      commands.push_back(compileCommand(rocm, request, input, unit.bitcode));
      llvm::append_values(commands.back(), "--offload-device-only", "--no-gpu-bundle-output",
                          "-emit-llvm", "-gline-tables-only", "-include", library.deviceHooks);
    }
    return runAll(commands);
  }

  llvm::Error readSymbols() {
    for (const std::string &object : library.objects)
      if (llvm::Error error = runtimeSymbols.read(object))
        return error;
    bool relocatable = isRelocatable(request.flags) || isRelocatable(request.linkFlags);
    for (const Unit &unit : units) {
      Symbols own;
      if (llvm::Error error = own.read(unit.hostObject))
        return error;
      programSymbols.undefined.insert(own.undefined.begin(), own.undefined.end());
      if (unit.bitcode.empty())
        continue;
      if (!relocatable || jobs.empty())
        jobs.push_back({.output = unit.bitcode + ".o",
                        .target = target,
                        .checks = simulator.checks,
                        .runtimeSymbols = &runtimeSymbols.defined,
                        .rocmRoot = resolvedPath(rocm.root)});
      jobs.back().bitcodeFiles.push_back(unit.bitcode);
      llvm::append_range(jobs.back().fatBinarySymbols, own.undefinedWithPrefix("__hip_fatbin"));
    }
    return llvm::Error::success();
  }

  /// The machine code is not used. It proves that what the simulator runs would also build.
  llvm::Error generateGpuCode() {
    std::vector<Strings> commands;
    for (const Unit &unit : units)
      if (!unit.bitcode.empty())
        commands.push_back({"--offload-arch=" + targetName, "--target=amdgcn-amd-amdhsa",
                            "-mcpu=" + targetName, "-nogpulib", "-w", "-O1", "-Xclang",
                            "-disable-llvm-passes", "-x", "ir", unit.bitcode, "-c", "-o",
                            unit.bitcode + ".gpu"});
    return runAll(commands);
  }

  llvm::Error retarget() {
    std::mutex mutex;
    llvm::Error failures = llvm::Error::success();
    std::ignore = static_cast<bool>(failures);
    auto note = [&](llvm::Error error) {
      std::scoped_lock lock(mutex);
      failures = llvm::joinErrors(std::move(failures), std::move(error));
      return true;
    };
    Strings errors(jobs.size());
    std::vector<Task> tasks = {{[&] { return note(generateGpuCode()); }}};
    for (size_t i = 0; i < jobs.size(); ++i)
      tasks.push_back({[&, i] { return note(sim::retarget(jobs[i]).moveInto(errors[i])); }});
    runTasks(tasks, options.jobs);
    if (!result.succeeded) {
      llvm::consumeError(std::move(failures));
      return llvm::Error::success();
    }
    std::string text = llvm::join(errors, "");
    result.diagnostics += text;
    result.succeeded = text.empty();
    return failures;
  }

  llvm::Error link() {
    Strings command = {scratch.path("program.o")};
    Strings notModelled;
    llvm::Regex isRocmFunction(rocmFunctions);
    for (llvm::StringRef name : programSymbols.undefined)
      if (isRocmFunction.match(name) && !runtimeSymbols.defined.contains(name))
        notModelled.push_back(name.str());
    if (llvm::Error error =
            sim::writeProgramObject(command[0], target, notModelled,
                                    programSymbols.undefinedWithPrefix("__hip_gpubin_handle")))
      return error;

    for (const Unit &unit : units)
      command.push_back(unit.hostObject);
    for (const sim::RetargetJob &job : jobs)
      command.push_back(job.output);
    llvm::append_range(command, library.objects);
    for (const BuildInput &input : request.inputs)
      if (input.kind == InputKind::Linked)
        command.push_back(input.path);
    llvm::Regex isRocmLibrary(rocmLibraries);
    for (const std::string &flag :
         llvm::concat<const std::string>(request.flags, request.linkFlags))
      if (!isRocmLibrary.match(flag) && flag != "-fgpu-rdc")
        command.push_back(flag);
    result.outputs = {request.output.empty() ? "a.out" : request.output};
    llvm::append_values(command, "--offload-arch=" + targetName, "-no-hip-rt", "-pthread",
                        "-Qunused-arguments", "-o", result.outputs[0]);
    return runAll(command);
  }

  const Rocm &rocm;
  const BuildRequest &request;
  const SimulatorOptions &simulator;
  HipccOptions options;
  const ScratchFolder &scratch;
  std::string targetName;
  sim::abi::Target target;

  sim::RuntimeLibrary library;
  std::vector<Unit> units;
  Symbols runtimeSymbols, programSymbols;
  std::vector<sim::RetargetJob> jobs;
  BuildResult result{.succeeded = true};
};

} // namespace

llvm::Expected<TargetId> chooseSimulatedTarget(llvm::StringRef arch, llvm::StringRef wave) {
  if (!llvm::is_contained({"", "32", "64"}, wave))
    return makeError("the wave size can be 32 or 64, not '" + wave + "'");
  if (arch.empty())
    arch = wave == "32" ? "gfx1100" : "gfx90a";
  llvm::Expected<std::vector<TargetId>> targets = parseTargetList(arch);
  if (!targets)
    return targets.takeError();
  const TargetTable &table = TargetTable::builtIn();
  const std::string &id = targets->front().processor;
  const Processor *processor = table.find(id);
  if (targets->size() > 1 || id == spirvTarget || !table.membersOf(id).empty())
    return makeError("the simulator needs one chip, such as gfx90a, not '" + arch + "'");
  if (!processor)
    return makeError("unknown target '" + id + "'" + table.advise(id));
  if (!wave.empty() && wave != std::to_string(processor->waveSize))
    return makeError(id + " has waves of " + llvm::Twine(processor->waveSize) + " lanes, not " +
                     wave);
  return targets->front();
}

llvm::Expected<BuildResult> buildSimulation(const Rocm &rocm, const BuildRequest &request,
                                            const SimulatorOptions &simulator,
                                            const HipccOptions &options) {
  if (request.compileOnly)
    return makeError("a simulated program is built in one step, from all its sources; drop -c");
  if (llvm::is_contained(request.flags, "-mwavefrontsize64") &&
      describe(request.targets[0], "").waveSize == 32)
    return makeError("the simulator does not model -mwavefrontsize64 on " +
                     request.targets[0].str());
  if (llvm::Error error = checkBuildRequest(request))
    return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  return SimulationBuild(rocm, request, simulator, options, *scratch).run();
}

} // namespace cu2hip
