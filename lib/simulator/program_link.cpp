#include "simulator/program_link.h"

#include "binary/linker_inputs.h"
#include "hipcc/libraries.h"
#include "simulator/retarget.h"
#include "support/error.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::sim {
namespace {

using Strings = std::vector<std::string>;

bool isRocmFunction(llvm::StringRef symbol) {
  static const llvm::Regex pattern("^(_Z[0-9]+|__)?((hip|nccl|miopen)[A-Z]|rsmi_|(hip|roc)(blas|"
                                   "fft|rand|sparse|solver|rtc|tx))");
  return (symbol.contains("hip") || symbol.contains("roc") || symbol.contains("nccl") ||
          symbol.contains("miopen") || symbol.starts_with("rsmi_")) &&
         pattern.match(symbol);
}

class ProgramLink {
public:
  ProgramLink(const RuntimeLibrary &runtime, const abi::Target &target,
              const ScratchFolder &scratch)
      : runtime(runtime), target(target), scratch(scratch) {}

  llvm::Expected<Strings> complete(Strings command, bool mustShare) {
    if (llvm::Error error = symbols.add(linkedFiles(command)))
      return error;
    if (mustShare || symbols.hasSharedUser)
      if (llvm::Error error = sharedRuntime(runtime, target, scratch).moveInto(shared))
        return error;
    if (llvm::Error error = addRuntime())
      return error;
    if (llvm::Error error = addMathLibraries())
      return error;
    // Before the runtime, since a library that is linked as needed serves only what came earlier.
    llvm::append_values(command, "-Xlinker", scratch.path("program.o"));
    if (llvm::Error error =
            writeProgramObject(command.back(), shared.empty() ? &target : nullptr, stops()))
      return error;
    command.emplace_back("-Wl,--push-state,--as-needed,-Bdynamic");
    for (const std::string &input : inputs)
      llvm::append_values(command, "-Xlinker", input);
    llvm::append_values(command, "-Wl,--pop-state", "-pthread");
    return command;
  }

private:
  llvm::Error addRuntime() {
    inputs = shared.empty() ? runtime.objects() : Strings{shared};
    // The modules that a program loads call these.
    if (shared.empty())
      inputs.emplace_back("--export-dynamic-symbol=cu2hip.*");
    return symbols.add(runtime.objects());
  }

  llvm::Error addMathLibraries() {
    llvm::SetVector<const MathLibrary *> wanted;
    for (const std::string &symbol : symbols.undefined)
      if (const MathLibrary *library = mathLibraryOf(symbol);
          library && !symbols.defined.contains(symbol))
        wanted.insert(library);
    for (const MathLibrary *library : wanted) {
      llvm::Expected<std::string> object = runtime.objectOf(*library);
      if (!object)
        return object.takeError();
      if (object->empty()) {
        unavailable.insert(library);
        continue;
      }
      if (llvm::Error error = symbols.add(*object))
        return error;
      Strings parts = {*object};
      llvm::append_range(parts, library->linkFlags);
      if (shared.empty()) {
        llvm::append_range(inputs, parts);
        continue;
      }
      parts.push_back(shared);
      if (llvm::Error error = runtime.sharedLibrary(library->name.str() + "-" + target.name, parts)
                                  .moveInto(inputs.emplace_back()))
        return error;
    }
    return llvm::Error::success();
  }

  std::map<std::string, std::string> stops() const {
    std::map<std::string, std::string> reasons;
    for (const std::string &symbol : symbols.undefined) {
      if (symbols.defined.contains(symbol) || !isRocmFunction(symbol))
        continue;
      std::string &what = reasons[symbol] = "the call " + llvm::demangle(symbol);
      if (const MathLibrary *library = mathLibraryOf(symbol); unavailable.contains(library))
        what += " without ROCm's " + library->name.str() + " headers and Debian's " +
                library->packages.str() + "; install them, and link again";
    }
    return reasons;
  }

  const RuntimeLibrary &runtime;
  const abi::Target &target;
  const ScratchFolder &scratch;
  Symbols symbols;
  /// Empty if the program has a runtime of its own.
  std::string shared;
  Strings inputs;
  std::set<const MathLibrary *> unavailable;
};

} // namespace

llvm::Expected<Symbols> Symbols::read(llvm::ArrayRef<std::string> files) {
  Symbols all;
  if (llvm::Error error = all.add(files))
    return error;
  return all;
}

llvm::Error Symbols::add(llvm::ArrayRef<std::string> files) {
  auto addObject = [&](const llvm::object::ObjectFile &object) {
    forEachGlobalSymbol(object, [&](llvm::StringRef name, bool isDefined) {
      if (isDefined)
        defined.insert(name);
      else if (object.isRelocatableObject())
        undefined.insert(name.str());
      else
        hasSharedUser |= isRocmFunction(name);
    });
  };
  for (const std::string &file : files)
    if (llvm::Error error = forEachObject(file, addObject))
      return error;
  return llvm::Error::success();
}

llvm::Expected<std::string> sharedRuntime(const RuntimeLibrary &runtime, const abi::Target &target,
                                          const ScratchFolder &scratch) {
  if (!runtime.isKept())
    return makeError("the simulator keeps its shared runtime in the cache, which cannot be "
                     "written; set XDG_CACHE_HOME");
  Strings objects = runtime.objects();
  objects.push_back(scratch.path("target.o"));
  // Each module that it is given takes away the checks that it lacks.
  abi::Target forAll = target;
  forAll.checks = abi::AllChecks;
  if (llvm::Error error = writeProgramObject(objects.back(), &forAll, {}))
    return error;
  return runtime.sharedLibrary(std::string("simulator-") + target.name, objects);
}

llvm::Expected<Strings> withRuntime(llvm::ArrayRef<std::string> arguments,
                                    const RuntimeLibrary &runtime, const abi::Target &target,
                                    bool mustShare, const ScratchFolder &scratch) {
  Strings dropped;
  Strings command = withoutGpuLibraries(arguments, dropped);
  if (llvm::is_contained(command, "-r"))
    return command;
  return ProgramLink(runtime, target, scratch).complete(std::move(command), mustShare);
}

} // namespace cu2hip::sim
