#include "driver/compilation.h"

#include "binary/gpu_code.h"
#include "binary/module_text.h"
#include "driver/compiler_caches.h"
#include "driver/faults.h"
#include "driver/progress.h"
#include "driver/speed_report.h"
#include "driver/staging.h"
#include "driver/torch/flags.h"
#include "hipcc/compiler_faults.h"
#include "hipcc/diagnostics.h"
#include "hipcc/fat_binary.h"
#include "hipcc/libraries.h"
#include "port/review.h"
#include "report/console.h"
#include "report/text.h"
#include "rewriter/model/support_headers.h"
#include "support/cache/record.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/torch.h"
#include "support/files/whole_file.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// An empty `path` is standard output.
llvm::Error writeText(const std::string &path, llvm::StringRef text) {
  return llvm::writeToOutput(path.empty() ? "-" : path, [&](llvm::raw_ostream &file) {
    file << text;
    return llvm::Error::success();
  });
}

bool holdsSomethingElse(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path))
    return false;
  auto file = llvm::expectedToOptional(mapBinary(path));
  if (!file)
    return true;
  llvm::StringRef bytes = (*file)->getBuffer();
  return !bytes.empty() && !canHoldGpuCode(bytes) &&
         llvm::identify_magic(bytes) != llvm::file_magic::bitcode;
}

/// Configure scripts try a compiler on standard input or /dev/null, which cannot be read twice.
llvm::Expected<std::string> readableTwice(const std::string &path, const ScratchFolder &scratch) {
  if (path != "-" && llvm::sys::fs::is_regular_file(path))
    return path;
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return makeError("cannot read '" + path + "': " + buffer.getError().message());
  return scratch.write("input", (*buffer)->getBuffer());
}

/// A library that has a HIP path of its own is not translated at first, but that path may not be
/// switched on. So an -isystem folder that `messages` blame becomes an ordinary one, after the
/// others.
bool adoptBlamedFolders(CompileFlags &flags, llvm::StringRef messages) {
  auto adopt = [](Strings &list, const std::string &folder) {
    const std::array<std::string, 2> pair = {"-isystem", folder};
    while (auto found = std::ranges::search(list, pair))
      list.erase(found.begin(), found.end());
    llvm::append_values(list, "-I", folder);
  };
  bool hasAdopted = false;
  Strings given = flags.compiler;
  for (auto [flag, folder] : llvm::zip(given, llvm::drop_begin(given, given.empty() ? 0 : 1)))
    if (flag == "-isystem" && !findSdk(resolvedPath(folder)) && !findTorch(resolvedPath(folder)) &&
        !holdsTorch(resolvedPath(folder)) &&
        messages.contains(llvm::StringRef(folder).rtrim('/').str() + "/")) {
      adopt(flags.compiler, folder);
      adopt(flags.parser, absolutePath(folder));
      hasAdopted = true;
    }
  return hasAdopted;
}

/// Tells a program that compiles as it runs which cu2hip built it, and for which simulator.
Strings flagsForRunTimeCompiles(const Driver &driver) {
  auto define = [](llvm::StringRef name, llvm::StringRef text) {
    std::string flag = ("-D" + name + "=\"").str();
    llvm::raw_string_ostream(flag).write_escaped(text) << '"';
    return flag;
  };
  Record fields;
  if (driver.simulates)
    fields = {"simulate",  driver.selection.targets[0].str(),
              "checks",    driver.simulator.noChecks ? "none" : driver.simulator.checks,
              "rocm-path", driver.rocm.root};
  return {
      define("CU2HIP_BUILT_BY", quoteForShell(llvm::sys::fs::getMainExecutable("cu2hip", nullptr))),
      define("CU2HIP_BUILD_FIELDS", packRecord(fields))};
}

class Compiler {
public:
  Compiler(const Invocation &call, const Driver &driver, const ScratchFolder &scratch,
           bool isSilent)
      : call(call), driver(driver), scratch(scratch), isSilent(isSilent), port(driver.port) {
    port.flags = call.flags;
    // A simulated run also shows what would go wrong on other chips.
    if (!driver.simulates)
      port.targets = driver.selection.targets;
  }

  llvm::Expected<Compiled> run() {
    BuildRequest request{.targets = driver.selection.targets,
                         .compression = driver.compression,
                         .optionalTargets = driver.selection.optional,
                         .keepGoing = driver.keepGoing};
    for (auto [index, source] : llvm::enumerate(call.sources)) {
      BuildInput &input = request.inputs.emplace_back(BuildInput{.output = source.output});
      // The linker's messages show this name.
      if (call.links() || makesText() || call.writesModuleText)
        input.output =
            scratch.path(std::to_string(index + 1) + "-" + outputNameFor(source.path, ".o"));
      if (llvm::Error error = readableTwice(source.path, scratch).moveInto(input.path))
        return error;
    }
    Compiled compiled;
    do {
      compiled = {.request = request};
      if (llvm::Error error = attempt(compiled))
        return error;
    } while (!compiled.result.succeeded &&
             adoptBlamedFolders(port.flags, compiled.result.diagnostics));
    if (isSilent)
      return compiled;
    llvm::errs() << std::exchange(compiled.result.diagnostics, "");
    if (!compiled.result.succeeded)
      llvm::for_each(describeMissingLibraries(driver.rocm, compiled.libraries, call.flags.linker),
                     printNote);
    return compiled;
  }

private:
  bool makesText() const { return call.goal < Goal::Object; }
  bool onlyListsHeaders() const {
    return call.goal == Goal::Nothing && call.sources[0].dependencies;
  }

  /// nvcc -E shows the device side. Clang writes no rule for that.
  bool isOnlyForDevice(const BuildInput &input) const {
    return hasKernels(input.language) &&
           (call.goal == Goal::Module || call.goal == Goal::Preprocessed);
  }

  llvm::Error attempt(Compiled &compiled) {
    llvm::Expected<Staging> staging = stage(compiled.request, port);
    if (!staging)
      return staging.takeError();
    if (llvm::Error error = checkOutputs(*staging))
      return error;
    compiled.files = staging->files;
    compiled.findings = staging->port->report.findings;
    compiled.callStackBytes = staging->callStackBytes;
    // What will not port is for the compile to report, and not for a preprocessor as well.
    bool showsFindings = call.goal != Goal::Preprocessed && !onlyListsHeaders();
    // An error that does not stop the build was none, if the compile succeeds.
    bool stops = showsFindings && staging->port->report.stopsBuild();
    if (showsFindings)
      show(staging->port->report, /*withErrors=*/stops);
    if (stops) {
      llvm::copy_if(staging->port->report.findings, std::back_inserter(compiled.stoppers),
                    std::mem_fn(&Finding::stopsBuild));
      return llvm::Error::success();
    }
    compiled.libraries = staging->libraries;
    if (driver.simulates) {
      // HIP sources are not translated, and so not among the staged files.
      Strings files = staging->files;
      for (const BuildInput &input : compiled.request.inputs)
        files.push_back(input.path);
      compiled.request.faultLevels = describeFaultLevels(port.configuration, files);
    }
    if (!driver.simulates)
      hideCachePaths(compiled.request, *staging);
    if (staging->port->supportHeaders.contains("cu2hip/detail/compiler.h"))
      llvm::append_range(compiled.request.sourceFlags, flagsForRunTimeCompiles(driver));
    avoidCompilerFaults(compiled.request);
    if (llvm::Error error = adaptToTorch(compiled.request.flags, driver.rocm))
      return error;
    for (BuildInput &input : compiled.request.inputs)
      if (llvm::Error error = adaptToTorch(input.flags, driver.rocm))
        return error;
    if (llvm::errs().has_colors())
      compiled.request.sourceFlags.emplace_back("-fcolor-diagnostics");
    if (llvm::Error error = compileLeniently(compiled.request, staging->needsLateTemplates)
                                .moveInto(compiled.result))
      return error;
    if (!compiled.result.succeeded && showsFindings)
      show(staging->port->report, /*withErrors=*/true);
    if (!compiled.result.succeeded)
      return llvm::Error::success();
    if (driver.reportsSpeed && !makesText())
      if (llvm::Error error = showSpeed(compiled, *staging->port))
        return error;
    return writeTexts(compiled.request, *staging);
  }

  void avoidCompilerFaults(BuildRequest &request) const {
    auto withKernels = llvm::make_filter_range(
        request.inputs, [](const BuildInput &input) { return hasKernels(input.language); });
    if (withKernels.empty())
      return;
    Strings flags = flagsAgainstFaults(driver.rocm, driver.hipcc.useCache);
    for (BuildInput &input : withKernels)
      llvm::append_range(input.flags, flags);
  }

  llvm::Error showSpeed(Compiled &compiled, Port &staged) const {
    if (llvm::Error error =
            reportSpeed(compiled.request, staged, driver).moveInto(compiled.onSpeed))
      return error;
    if (!isSilent) {
      staged.report.findings = compiled.onSpeed;
      reviewAddedFindings(staged, port);
      printFindings(llvm::errs(), staged.report, TextStyle::of(llvm::errs()));
    }
    return llvm::Error::success();
  }

  /// Debug information and __FILE__ would carry them into what is shipped.
  void hideCachePaths(BuildRequest &request, const Staging &staging) const {
    if (!staging.supportFolder.empty())
      request.flags.push_back("-ffile-prefix-map=" + staging.supportFolder + "/=");
    if (!driver.rocm.launch({}).empty())
      request.flags.push_back("-ffile-prefix-map=" + driver.rocm.root + "=/opt/rocm");
  }

  llvm::Error checkOutputs(const Staging &staging) const {
    InputFiles inputs = filesNamedBy(driver.port);
    for (const std::string &file : staging.files)
      inputs.add(file);
    Strings files = call.outputs();
    for (const InvokedSource &source : call.sources)
      if (source.dependencies)
        files.push_back(source.dependencies->file);
    for (const std::string &file : files)
      if (!file.empty() && inputs.contains(resolvedPath(file)))
        return makeError("cannot write '" + file + "': it is an input of this build");
    for (const std::string &output : call.outputs())
      if (!driver.force && !makesText() && holdsSomethingElse(output))
        return makeError("cannot write '" + output +
                         "': it exists, and is not a binary; give --force to replace it");
    return llvm::Error::success();
  }

  /// Each once, however many attempts find it.
  void show(Report report, bool withErrors) {
    if (isSilent)
      return;
    Severity least =
        llvm::is_contained(call.flags.compiler, "-w") ? Severity::Error : driver.leastSeverity;
    std::erase_if(report.findings, [&](const Finding &one) {
      return one.severity < least || (one.severity == Severity::Error && !withErrors) ||
             !shown.emplace(one.file, one.line, one.column, one.message).second;
    });
    printFindings(llvm::errs(), report, TextStyle::of(llvm::errs()));
  }

  /// nvcc checks a template only when it is used. Clang can do the same, but then looks names up in
  /// another way than the standard says, so it is asked to only where that is needed.
  llvm::Expected<BuildResult> compileLeniently(BuildRequest &request,
                                               bool needsLateTemplates) const {
    BuildRequest late = request;
    llvm::append_values(late.sourceFlags, "-fdelayed-template-parsing",
                        "-Wno-delayed-template-parsing-in-cxx20");
    if (needsLateTemplates)
      return compile(request = late);
    llvm::Expected<BuildResult> result = compile(request);
    if (!result || result->succeeded || !result->failedTargets.empty() ||
        llvm::StringRef(result->diagnostics).contains("fatal error: '"))
      return result;
    llvm::Expected<BuildResult> second = compile(late);
    if (second && !second->succeeded &&
        errorsIn(second->diagnostics).size() >= errorsIn(result->diagnostics).size())
      return result;
    request = std::move(late);
    return second;
  }

  llvm::Expected<BuildResult> compile(BuildRequest &request) const {
    if (request.inputs.empty() || onlyListsHeaders())
      return BuildResult{.succeeded = true};
    for (auto [source, input] : llvm::zip_equal(call.sources, request.inputs))
      if (source.dependencies && !isOnlyForDevice(input))
        input.ruleFlags = {source.dependencies->withSystemHeaders ? "-MD" : "-MMD", "-MT", "target",
                           "-MF", ruleFileOf(source)};
    BuildProgress progress(llvm::errs(), driver.isVerbose);
    HipccOptions options = driver.hipcc;
    if (driver.port.showsProgress)
      options.progress = [&](const CompileEvent &event) { progress.show(event); };
    if (call.goal == Goal::Module)
      return driver.backend->compileModule(request, options);
    if (!makesText())
      return driver.backend->compile(request, options);

    BuildRequest forText = request;
    forText.flags.emplace_back(call.goal == Goal::Preprocessed ? "-E" : "-S");
    if (call.goal != Goal::Assembly)
      forText.targets.resize(1);
    for (BuildInput &input : forText.inputs)
      if (isOnlyForDevice(input))
        llvm::append_values(input.flags, "--cuda-device-only", "--no-gpu-bundle-output");
      else if (call.goal == Goal::Nothing)
        input.flags.emplace_back("--cuda-host-only");
    return compileForGpus(driver.rocm, forText, options);
  }

  std::string ruleFileOf(const InvokedSource &source) const {
    return scratch.path("rule-" + std::to_string(&source - call.sources.data()));
  }

  /// Preprocesses the host side, unless the compile has written the rule.
  llvm::Expected<Strings> listHeaders(const InvokedSource &source, BuildInput input,
                                      BuildRequest request) const {
    if (input.ruleFlags.empty()) {
      input.output = ruleFileOf(source);
      input.ruleFlags = {source.dependencies->withSystemHeaders ? "-M" : "-MM", "-MT", "target",
                         "--cuda-host-only"};
      // A module's host side is never compiled, so its headers may be missing.
      if (call.goal != Goal::Nothing)
        input.ruleFlags.emplace_back("-MG");
      std::erase(request.flags, "--cuda-device-only");
      request.inputs = {input};
      request.targets.resize(1);
      llvm::Expected<BuildResult> result = compileForGpus(driver.rocm, request, driver.hipcc);
      if (!result)
        return result.takeError();
      if (!result->succeeded)
        return makeError("cannot list the headers of '" + source.path + "':\n" +
                         result->diagnostics);
    }
    return readPrerequisites(textOf(ruleFileOf(source)));
  }

  llvm::Error writeTexts(const BuildRequest &request, const Staging &staging) const {
    std::vector<std::pair<std::string, std::string>> texts;
    auto add = [&](const std::string &file, const std::string &text) {
      auto known = llvm::find_if(texts, [&](const auto &entry) { return entry.first == file; });
      (known == texts.end() ? texts.emplace_back(file, "") : *known).second += text;
    };
    for (auto [source, input] : llvm::zip_equal(call.sources, request.inputs)) {
      if (call.goal == Goal::Preprocessed || call.goal == Goal::Assembly)
        add(source.output, textOf(input.output));
      if (call.goal == Goal::Preprocessed)
        add(source.output, cacheMark(driver, call.flags, staging.files));
      if (call.writesModuleText)
        add(source.output, writeModuleText({call.goal == Goal::Module ? ModuleText::Kind::Code
                                                                      : ModuleText::Kind::Object,
                                            staging.callStackBytes, textOf(input.output)},
                                           computeCapabilityNumber(staging.port->settings)));
      if (!source.dependencies)
        continue;
      llvm::Expected<Strings> headers = listHeaders(source, input, request);
      if (!headers)
        return headers.takeError();
      add(source.dependencies->file,
          formatDependencies(*source.dependencies, completeDependencies(*headers, staging)));
    }
    for (const auto &[file, text] : texts)
      if (llvm::Error error = writeText(file, text))
        return error;
    return llvm::Error::success();
  }

  /// Adds what only device code or the translation reads. cu2hip's own headers go, as its cache may
  /// be deleted.
  static Strings completeDependencies(Strings listed, const Staging &staging) {
    llvm::append_range(listed, staging.files);
    llvm::append_range(listed, dependenciesForCaches());
    std::set<std::string> known;
    std::erase_if(listed, [&](const std::string &file) {
      return (!staging.supportFolder.empty() && isWithin(file, staging.supportFolder)) ||
             !known.insert(resolvedPath(file)).second;
    });
    return listed;
  }

  const Invocation &call;
  const Driver &driver;
  const ScratchFolder &scratch;
  bool isSilent;
  PortOptions port;
  std::set<std::tuple<std::string, unsigned, unsigned, std::string>> shown;
};

} // namespace

llvm::Expected<Compiled> compileSources(const Invocation &call, const Driver &driver,
                                        const ScratchFolder &scratch, bool isSilent) {
  return Compiler(call, driver, scratch, isSilent).run();
}

} // namespace cu2hip
