#include "simulator/simulator.h"

#include "hipcc/fat_binary.h"
#include "simulator/program_link.h"
#include "simulator/retarget.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/process/subprocess.h"
#include "support/process/task_graph.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using sim::RuntimeLibrary;
using sim::Symbols;
using Strings = std::vector<std::string>;

bool isRelocatable(llvm::ArrayRef<std::string> flags) {
  bool relocatable = false;
  for (const std::string &flag : flags)
    relocatable = flag == "-fgpu-rdc" || (relocatable && flag != "-fno-gpu-rdc");
  return relocatable;
}

llvm::Expected<uint64_t> chooseChecks(const SimulatorOptions &options) {
  using namespace sim::abi;
  constexpr std::pair<llvm::StringRef, Check> names[] = {{"all", AllChecks},
                                                         {"bounds", Bounds},
                                                         {"alignment", Alignment},
                                                         {"races", Races},
                                                         {"uninitialised", Uninitialised},
                                                         {"host-access", HostAccess},
                                                         {"masks", Masks},
                                                         {"leaks", Leaks}};
  if (options.noChecks && !options.checks.empty())
    return makeError("--checks and --no-checks contradict each other");
  if (options.checks.empty())
    return options.noChecks ? 0 : uint64_t{AllChecks};
  uint64_t checks = options.checks.starts_with('-') ? AllChecks : Bounds;
  for (llvm::StringRef name : llvm::split(options.checks, ',')) {
    bool isLeftOut = name.consume_front("-");
    const auto *found = llvm::find_if(names, [&](const auto &one) { return one.first == name; });
    if (found == std::end(names))
      return makeError("unknown check '" + name + "'; the checks are " +
                       llvm::join(llvm::make_first_range(names), ", "));
    if (isLeftOut && (found->second & Bounds))
      return makeError("the other checks need 'bounds'; for none at all, use --no-checks");
    checks = isLeftOut ? checks & ~found->second : checks | found->second;
  }
  return checks;
}

/// A sanitizer or a fuzzer that the flags ask for keeps its own reports.
void addHostChecks(Strings &command, uint64_t checks, bool hasKernels) {
  if (checks == 0)
    return;
  // First, so that the user's own -g has the say.
  command.insert(command.begin(), {"-gline-tables-only", "-fdebug-default-version=4"});
  if (llvm::any_of(command, [](llvm::StringRef flag) { return flag.starts_with("-fsanitize"); }))
    return;
  if (hasKernels && llvm::none_of(command, [](llvm::StringRef flag) {
        return llvm::is_contained({"-fwrapv", "-fno-strict-overflow", "-ftrapv"}, flag);
      }))
    llvm::append_values(command, "-Xarch_host", "-fsanitize=signed-integer-overflow");
  if (checks & sim::abi::HostAccess)
    command.emplace_back("-fsanitize-coverage=func,trace-loads,trace-stores");
}

llvm::Error joinObjects(const std::string &first, const std::string &second,
                        const std::string &output) {
  llvm::Expected<SubprocessResult> joined =
      runSubprocess({"ld", "-r", first, second, "-o", output});
  if (!joined)
    return joined.takeError();
  return joined->status == 0 ? llvm::Error::success() : makeError("ld failed: " + joined->err);
}

llvm::Error addLevels(const BuildRequest &request, const ScratchFolder &scratch) {
  std::string levels = scratch.path("levels.o");
  if (llvm::Error error = sim::writeLevelsObject(levels, request.faultLevels))
    return error;
  for (const BuildInput &input : request.inputs) {
    llvm::Expected<std::string> plain = scratch.write("plain.o", textOf(input.output));
    if (llvm::Error error = plain ? joinObjects(*plain, levels, input.output) : plain.takeError())
      return error;
  }
  return llvm::Error::success();
}

/// A shared runtime has to stay where it is, whatever the options say of compiles.
HipccOptions withCache(HipccOptions options) {
  options.useCache = true;
  return options;
}

class SimulatorBackend : public Backend {
public:
  SimulatorBackend(Rocm rocm, const TargetId &id, uint64_t checks, bool sharesRuntime)
      : rocm(std::move(rocm)), name(id.str()), chip(*TargetTable::builtIn().find(id.processor)),
        version(RuntimeLibrary::version(this->rocm)), checks(checks), sharesRuntime(sharesRuntime) {
  }

  llvm::Expected<BuildResult> compile(BuildRequest &request,
                                      const HipccOptions &options) const override {
    // A program with no kernel has no other way to tell the shared runtime.
    if (sharesRuntime && !(checks & sim::abi::Leaks))
      request.faultLevels += "leak off 0 0 \n";
    if (sharesRuntime && !(checks & sim::abi::Races))
      request.faultLevels += "stream-race off 0 0 \n";
    return compileTo(Output::Object, request, options);
  }

  llvm::Expected<BuildResult> compileModule(BuildRequest &request,
                                            const HipccOptions &options) const override {
    return compileTo(Output::Module, request, options);
  }

  llvm::Expected<BuildResult> linkDevice(const RelocatableCode &code, BuildRequest &,
                                         const std::string &output, bool asModule,
                                         const HipccOptions &options) const override {
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    llvm::Expected<RuntimeLibrary> library = RuntimeLibrary::obtain(rocm, options, *scratch);
    if (!library)
      return library.takeError();
    Strings bitcode;
    auto extract = [&](const llvm::object::ObjectFile &object) {
      for (const llvm::object::SectionRef &section : object.sections())
        if (llvm::expectedToOptional(section.getName()) == simulatedCodeSection)
          bitcode.emplace_back(llvm::expectedToOptional(section.getContents()).value_or(""));
    };
    for (const std::string &file : code.files)
      if (llvm::Error error = forEachObject(file, extract))
        return error;
    llvm::Expected<std::string> errors =
        asModule ? writeModule(bitcode, scratch->path("module.o"), output, *library, options)
                 : retarget(bitcode, code.symbols, output, *library);
    if (!errors)
      return errors.takeError();
    return BuildResult{errors->empty(), *errors};
  }

  llvm::Expected<Strings> withLibraries(llvm::ArrayRef<std::string> arguments,
                                        const ScratchFolder &scratch,
                                        const HipccOptions &options) const override {
    bool mustShare = sharesRuntime || llvm::is_contained(arguments, "-shared");
    llvm::Expected<RuntimeLibrary> library =
        RuntimeLibrary::obtain(rocm, mustShare ? withCache(options) : options, scratch);
    if (!library)
      return library.takeError();
    return sim::withRuntime(arguments, *library, describe(), mustShare, scratch);
  }

  llvm::Expected<std::vector<Strings>> filesFor(llvm::ArrayRef<std::string> libraries,
                                                const HipccOptions &options) const override {
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    llvm::Expected<RuntimeLibrary> library =
        RuntimeLibrary::obtain(rocm, withCache(options), *scratch);
    if (!library)
      return library.takeError();
    Strings files(1);
    if (llvm::Error error = sim::sharedRuntime(*library, describe(), *scratch).moveInto(files[0]))
      return error;
    return std::vector<Strings>(libraries.size(), files);
  }

private:
  enum class Output { Object, Module };

  llvm::Expected<BuildResult> compileTo(Output kind, const BuildRequest &request,
                                        const HipccOptions &options) const {
    if (llvm::is_contained(request.flags, "-mwavefrontsize64") && chip.waveSize == 32)
      return makeError("the simulator does not model -mwavefrontsize64 on " + name);
    llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
    if (!scratch)
      return scratch.takeError();
    llvm::Expected<RuntimeLibrary> library = RuntimeLibrary::obtain(rocm, options, *scratch);
    if (!library)
      return library.takeError();

    std::vector<Strings> commands;
    std::vector<Unit> units;
    for (const BuildInput &input : request.inputs) {
      if (!hasKernels(input.language)) {
        addHostChecks(commands.emplace_back(compileCommand(rocm, request, input)), checks, false);
        continue;
      }
      Unit &unit =
          units.emplace_back(Unit{scratch->path(std::to_string(units.size())), input.output});
      unit.kind = kind;
      BuildInput side = input;
      if (kind == Output::Object) {
        side.output = unit.stem + ".host.o";
        Strings &host = commands.emplace_back(compileCommand(rocm, request, side));
        unit.isRelocatable = isRelocatable(host);
        addHostChecks(host, checks, true);
        host.emplace_back("--offload-host-only");
        side.ruleFlags.clear();
      }
      side.output = unit.stem + ".bc";
      llvm::append_values(commands.emplace_back(compileCommand(rocm, request, side)),
                          "--offload-device-only", "--no-gpu-bundle-output", "-emit-llvm",
                          "-gline-tables-only", "-include", library->deviceHooks());
      // It keeps the optimiser from loading what the source does not, which could seem to race.
      if (checks & sim::abi::AccessChecks)
        llvm::append_values(commands.back(), "-mllvm", "-force-attribute=sanitize_thread");
    }
    llvm::Expected<BuildResult> result = runAll(commands, options);
    if (result && result->succeeded)
      if (llvm::Error error = finish(units, *library, options, *result))
        return error;
    if (result && result->succeeded && kind == Output::Object && !request.faultLevels.empty())
      if (llvm::Error error = addLevels(request, *scratch))
        return error;
    return result;
  }

  /// A source with kernels. Its two sides are compiled apart, to files that begin with `stem`.
  struct Unit {
    std::string stem, output;
    Output kind = Output::Object;
    bool isRelocatable = false;
  };

  sim::abi::Target describe() const {
    // An id is "gfx", the major version, and one digit each of minor version and stepping.
    llvm::StringRef digits = llvm::StringRef(chip.id).drop_front(3).drop_back();
    sim::abi::Target target{.name = name.c_str(),
                            .version = version.c_str(),
                            .waveSize = chip.waveSize,
                            .sharedBytes = chip.sharedKib << 10,
                            .minor = llvm::hexDigitValue(digits.back()),
                            .hasImages = chip.hasTextures,
                            .keepsMatrixSubnormals = chip.keepsMatrixSubnormals,
                            .checks = checks};
    llvm::to_integer(digits.drop_back(), target.major);
    return target;
  }

  /// Host and device passes give the same warnings, so the device's show only with an error.
  llvm::Expected<BuildResult> runAll(llvm::ArrayRef<Strings> commands,
                                     const HipccOptions &options) const {
    std::vector<HipccResult> steps;
    if (llvm::Error error = runHipccCommands(rocm, commands, options).moveInto(steps))
      return error;
    BuildResult result{.succeeded = true};
    bool previousFailed = false;
    for (auto [step, command] : llvm::zip(steps, commands)) {
      bool isDevicePass = llvm::is_contained(command, "--offload-device-only");
      if (!isDevicePass || (!step.succeeded && !previousFailed))
        result.diagnostics += step.diagnostics;
      previousFailed = !step.succeeded;
      result.succeeded &= step.succeeded;
    }
    return result;
  }

  /// The machine code is not used. It proves that what the simulator runs would also build.
  llvm::Expected<BuildResult> generateGpuCode(llvm::ArrayRef<Unit> units,
                                              HipccOptions options) const {
    std::vector<Strings> commands;
    for (const Unit &unit : units)
      commands.push_back({"--offload-arch=" + name, "--target=amdgcn-amd-amdhsa", "-mcpu=" + name,
                          "-nogpulib", "-w", "-O1", "-Xclang", "-disable-llvm-passes", "-x", "ir",
                          unit.stem + ".bc", "-c", "-o", unit.stem + ".gpu"});
    options.progress = nullptr;
    return runAll(commands, options);
  }

  /// Returns the errors in the code.
  llvm::Expected<std::string> retarget(llvm::ArrayRef<std::string> bitcode,
                                       const std::set<std::string> &wanted,
                                       const std::string &output,
                                       const RuntimeLibrary &library) const {
    llvm::Expected<Symbols> runtime = Symbols::read(library.objects());
    if (!runtime)
      return runtime.takeError();
    sim::RetargetJob job{.bitcode = bitcode,
                         .output = output,
                         .target = describe(),
                         .runtimeSymbols = &runtime->defined,
                         .rocmRoot = resolvedPath(rocm.root)};
    for (const std::string &symbol : wanted)
      if (symbol.starts_with(deviceCodePrefix) || symbol == sim::abi::moduleSymbol)
        job.fatBinarySymbols.push_back(symbol);
      else if (symbol.starts_with(deviceHandlePrefix))
        job.handleSymbols.push_back(symbol);
    return sim::retarget(job);
  }

  /// A module is a shared library that finds the runtime in the process. Returns the errors in its
  /// code.
  llvm::Expected<std::string> writeModule(llvm::ArrayRef<std::string> bitcode,
                                          const std::string &object, const std::string &output,
                                          const RuntimeLibrary &library,
                                          HipccOptions options) const {
    llvm::Expected<std::string> errors =
        retarget(bitcode, {sim::abi::moduleSymbol}, object, library);
    if (!errors || !errors->empty())
      return errors;
    options.progress = nullptr;
    llvm::Expected<HipccResult> linked = runHipcc(
        rocm, {"--offload-arch=" + name, "-no-hip-rt", "-shared", object, "-o", output}, options);
    if (!linked)
      return linked.takeError();
    return linked->succeeded ? "" : "error: ld failed: " + linked->diagnostics;
  }

  /// Writes the unit's output, and returns the errors in its code.
  llvm::Expected<std::string> joinSides(const Unit &unit, const RuntimeLibrary &library,
                                        const HipccOptions &options) const {
    std::string host = unit.stem + ".host.o";
    std::string device = unit.stem + ".device.o";
    std::string bitcode = textOf(unit.stem + ".bc");
    if (unit.kind == Output::Module)
      return writeModule(bitcode, device, unit.output, library, options);
    llvm::Expected<Symbols> symbols = Symbols::read(host);
    if (!symbols)
      return symbols.takeError();
    if (unit.isRelocatable) {
      if (llvm::Error error = sim::writeSectionObject(device, simulatedCodeSection, bitcode))
        return error;
    } else if (auto errors = retarget(bitcode, symbols->undefined, device, library);
               !errors || !errors->empty()) {
      return errors;
    }
    if (llvm::Error error = joinObjects(host, device, unit.output))
      return error;
    return "";
  }

  llvm::Error finish(llvm::ArrayRef<Unit> units, const RuntimeLibrary &library,
                     const HipccOptions &options, BuildResult &result) const {
    std::optional<llvm::Expected<BuildResult>> onGpu;
    Strings errors(units.size());
    Strings failures(units.size());
    std::vector<Task> tasks = {
        {[&] { return static_cast<bool>(onGpu.emplace(generateGpuCode(units, options))); }}};
    for (size_t i = 0; i < units.size(); ++i)
      tasks.push_back({[&, i] {
        failures[i] = llvm::toString(joinSides(units[i], library, options).moveInto(errors[i]));
        return true;
      }});
    runTasks(tasks, options.jobs);
    if (!*onGpu)
      return onGpu->takeError();
    // What the GPU's own compiler refuses may also be more than the simulator can take.
    std::string failure = (*onGpu)->succeeded ? llvm::join(failures, "") : "";
    std::string text = (*onGpu)->succeeded ? llvm::join(errors, "") : (*onGpu)->diagnostics;
    result.diagnostics += text;
    result.succeeded = (*onGpu)->succeeded && text.empty();
    if (!result.succeeded || !failure.empty())
      for (const Unit &unit : units)
        if (llvm::sys::fs::is_regular_file(unit.output))
          std::ignore = llvm::sys::fs::remove(unit.output);
    return failure.empty() ? llvm::Error::success() : makeError(failure);
  }

  Rocm rocm;
  std::string name;
  const Processor &chip;
  std::string version;
  /// Of abi::Check.
  uint64_t checks;
  bool sharesRuntime;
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

void addCheckOptions(CommandLine &commandLine, SimulatorOptions &options) {
  commandLine.option("--checks", "LIST",
                     "The simulator's checks, such as 'races,leaks' or '-leaks' (default: all)",
                     options.checks);
  commandLine.flag("--no-checks", "Simulate with no check for faults", options.noChecks);
}

llvm::Expected<std::unique_ptr<Backend>>
makeSimulatorBackend(const Rocm &rocm, const TargetId &target, const SimulatorOptions &options) {
  llvm::Expected<uint64_t> checks = chooseChecks(options);
  if (!checks)
    return checks.takeError();
  return std::make_unique<SimulatorBackend>(rocm, target, *checks, options.sharesRuntime);
}

} // namespace cu2hip
