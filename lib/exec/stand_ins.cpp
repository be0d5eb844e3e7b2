#include "exec/stand_ins.h"

#include "driver/compilation.h"
#include "driver/linking.h"
#include "output/file_changes.h"
#include "rewriter/rules/feature.h"
#include "support/cache/file_stamps.h"
#include "support/cache/value_codec.h"
#include "support/embedded_file.h"
#include "support/error.h"
#include "support/files/whole_file.h"
#include "support/hash.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedStandInSources();

namespace {

using llvm::StringRef;
using Strings = std::vector<std::string>;

StringRef embedded(StringRef name) {
  return llvm::find_if(embeddedStandInSources(),
                       [&](const EmbeddedFile &file) { return file.name == name; })
      ->text;
}

struct Prototype {
  StringRef since;
  std::vector<StringRef> parameters;
};

llvm::StringMap<Prototype> readPrototypes() {
  llvm::StringMap<Prototype> prototypes;
  for (StringRef line : llvm::split(embedded("functions.txt"), '\n')) {
    if (line.empty() || line.starts_with('#'))
      continue;
    auto [names, list] = line.split(':');
    for (StringRef entry : llvm::split(names, ' ')) {
      Prototype &prototype = prototypes[entry.split('@').first] = {entry.split('@').second};
      for (StringRef parameter : llvm::split(list, ','))
        if (!parameter.empty())
          prototype.parameters.push_back(parameter.trim());
    }
  }
  return prototypes;
}

/// Writes CUDA source. Each function has its CUDA name only as a symbol, which is not translated.
class SourceWriter {
public:
  std::string run(const Catalog &catalog, const PortSettings &settings) {
    llvm::StringMap<Prototype> prototypes = readPrototypes();
    for (StringRef library : {"driver", "nvrtc"})
      for (const Mapping &function : catalog.findTable(library)->mappings) {
        if (function.kind != NameKind::Function)
          continue;
        auto prototype = prototypes.find(function.cuda);
        const Replacement &ported = function.replacement;
        if (prototype != prototypes.end() &&
            (isAdapted(function.cuda) || (!ported.gap && isAvailable(ported, settings))))
          addFunction(function.cuda, prototype->second);
        else
          addFailure(function.cuda, prototype == prototypes.end() ? "" : prototype->second.since);
      }
    text += "namespace {\nconst EntryPoint entryPoints[] = {\n" + entryPoints +
            "{}};\nconst StatusName statusNames[] = {\n";
    for (const Mapping &status : catalog.find("cudaError_enum")->children)
      if (!status.replacement.gap && isAvailable(status.replacement, settings))
        text += llvm::formatv("{{static_cast<int>({0}), \"{0}\"},\n", status.cuda);
    return text + "{}};\n}\n";
  }

private:
  bool isAdapted(const std::string &name) const {
    return adapters.contains("adapted_" + name + "(");
  }

  void define(StringRef result, const std::string &symbol, const Strings &parameters,
              const llvm::Twine &body) {
    text += llvm::formatv(
        "__attribute__((visibility(\"default\"))) {0} standIn_{1}({2}) __asm__(\"{1}\");\n"
        "{0} standIn_{1}({2}) {{ {3} }\n",
        result, symbol, llvm::join(parameters, ", "), body);
  }

  void addEntryPoint(StringRef name, StringRef since, const std::string &perThread) {
    if (name.starts_with("cu") && (!since.empty() || !name.contains("_v")))
      entryPoints +=
          llvm::formatv("{{\"{0}\", {1}, (void *)standIn_{2}, (void *)standIn_{3}},\n",
                        name.split("_v").first, since.empty() ? "0" : since, name, perThread);
  }

  void addFunction(const std::string &name, const Prototype &prototype) {
    Strings parameters;
    Strings arguments;
    Strings onThreadsStream;
    for (auto [index, declared] : llvm::enumerate(prototype.parameters)) {
      StringRef type = declared;
      std::string own = "a" + std::to_string(index);
      bool isEnum = type.consume_front("enum ");
      parameters.push_back((isEnum ? "int" : type.str()) + " " + own);
      arguments.push_back(isEnum ? "static_cast<" + type.str() + ">(" + own + ")" : own);
      onThreadsStream.push_back(type == "CUstream" ? "perThread(" + own + ")" : own);
    }
    std::string call =
        (isAdapted(name) ? "adapted_" : "") + name + "(" + llvm::join(arguments, ", ") + ")";
    if (name == "nvrtcGetErrorString")
      define("const char *", name, parameters, "return " + call + ";");
    else
      define("int", name, parameters, "return static_cast<int>(" + call + ");");
    // A call that waits may use the legacy stream, which waits for the thread's own.
    bool takesStream = llvm::is_contained(prototype.parameters, "CUstream");
    bool waits = !takesStream && (name.starts_with("cuMemcpy") || name.starts_with("cuMemset"));
    std::string perThread = name;
    if (takesStream || waits)
      perThread += takesStream ? "_ptsz" : "_ptds";
    if (perThread != name)
      define("int", perThread, parameters,
             "return standIn_" + name + "(" + llvm::join(onThreadsStream, ", ") + ");");
    addEntryPoint(name, prototype.since, perThread);
  }

  void addFailure(const std::string &name, StringRef since) {
    define(
        "int", name, {},
        "static std::atomic<bool> isNamed; nameOnce(isNamed, \"" + name +
            "\"); return static_cast<int>(" +
            (name.starts_with("cu") ? "CUDA_ERROR_NOT_SUPPORTED" : "NVRTC_ERROR_INTERNAL_ERROR") +
            ");");
    addEntryPoint(name, since, name);
  }

  StringRef adapters = embedded("adapters.cu");
  std::string text = adapters.str();
  std::string entryPoints;
};

llvm::Expected<std::string> buildLibrary(Driver driver) {
  // The project's flags, patches and levels are for its own sources.
  driver.port.configuration = {};
  driver.port.ruleFiles.clear();
  driver.reportsSpeed = false;
  driver.selection.targets.resize(1);
  driver.simulator.sharesRuntime = true;
  llvm::Expected<Catalog> catalog = Catalog::load();
  if (!catalog)
    return catalog.takeError();
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  llvm::Expected<std::string> source =
      scratch->write("libcuda.cpp", SourceWriter().run(*catalog, driver.port.settings));
  if (!source)
    return source.takeError();
  CompileFlags flags{.compiler = {"-fPIC", "-O0", "-w", "-fvisibility=hidden"},
                     .linker = {"-shared", "-Wl,-Bsymbolic-functions"},
                     .actions = {{"-o", {scratch->path("libcuda.so")}}},
                     .inputs = {*source}};
  Invocation call = invocationFor(flags);
  llvm::Expected<Compiled> compiled = compileSources(call, driver, *scratch, /*isSilent=*/true);
  if (!compiled)
    return compiled.takeError();
  if (!compiled->result.succeeded)
    return makeError(compiled->stoppers.empty() ? compiled->result.diagnostics
                                                : compiled->stoppers[0].message);
  llvm::Expected<bool> linked = linkObjects(call, *compiled, driver, *scratch);
  if (!linked)
    return linked.takeError();
  if (!*linked)
    return makeError("the link failed");
  return textOf(call.output);
}

} // namespace

llvm::Expected<std::string> makeStandIns(const Driver &driver) {
  std::string key = hashOf({FileStamps::ofThisProgram(), driver.rocm.root,
                            driver.rocm.hipVersion.getAsString(), encodeValue(driver.port.settings),
                            driver.simulator.noChecks ? "none" : driver.simulator.checks,
                            driver.simulates ? driver.selection.targets[0].str() : ""});
  llvm::Expected<std::string> folder = makeCacheFolder("toolkits/drivers-" + key.substr(0, 16));
  if (!folder)
    return folder;
  std::optional<FileLock> lock = FileLock::wait(*folder);
  std::string library = *folder + "/libcuda.so.1";
  if (llvm::sys::fs::exists(library))
    return folder;
  llvm::Expected<std::string> bytes = buildLibrary(driver);
  if (!bytes)
    return bytes;
  std::vector<FileChange> changes;
  for (const char *name :
       {"libcuda.so", "libnvrtc.so", "libnvrtc.so.11.2", "libnvrtc.so.12", "libnvrtc.so.13"})
    changes.push_back({FileChange::Type::Link, *folder + "/" + name, "libcuda.so.1"});
  changes.push_back({FileChange::Type::Write, library, *bytes});
  if (llvm::Error error = applyChanges(changes))
    return error;
  return folder;
}

} // namespace cu2hip
