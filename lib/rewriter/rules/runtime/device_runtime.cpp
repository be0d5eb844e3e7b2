// Ports the launches that device code makes, and its calls of the runtime.

#include "lex/syntax.h"
#include "rewriter/model/asm_syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule dynamicParallelism{
    "dynamic-parallelism", "Device code launches a kernel or calls the runtime",
    "AMD GPUs cannot launch kernels. So a kernel queues its launches, and the host makes them one "
    "after another when that kernel has ended. The results are CUDA's, but it is slower, and the "
    "host's launch of the parent waits for them all. A note marks each such launch. A call of the "
    "runtime that device code cannot make is an error.\n\n"
    "Where speed matters, have the kernel write the work that it finds to a list, and launch one "
    "kernel for the whole list. `docs/cuda/runtime-api.md` has the limits."};

constexpr const Rule *rules[] = {&dynamicParallelism};

constexpr llvm::StringRef launchHeader = "cu2hip/nested_launch.h";

/// Whether the token is in the body of a function or lambda that runs only on the device.
bool isInDeviceCode(const LexedFile &source, TokenId id) {
  for (TokenId brace = source[id].parent; brace != none; brace = source[brace].parent) {
    bool device = false;
    bool host = false;
    for (TokenId head = source.previous(brace);
         source.is(brace, "{") && head != none && source[head].parent == source[brace].parent &&
         !llvm::is_contained({";", "}", "]"}, source[head].text);
         head = source.previous(std::min(head, source[head].partner))) {
      device |= source.is(head, "__device__") || source.is(head, "__global__");
      host |= source.is(head, "__host__");
    }
    if (device)
      return !host;
  }
  return false;
}

/// The first token of the kernel's name, with its qualifiers, if `last` ends one.
TokenId startOfKernel(const LexedFile &source, TokenId last) {
  for (TokenId less = last;
       source[last].text.ends_with(">") && !source.is(less, ";") && less != none;
       less = source.previous(less))
    if (source.is(less, "<") && templateArgumentsEnd(source, less) == last)
      return startOfKernel(source, source.previous(less));
  if (!source.isIdentifier(last))
    return none;
  TokenId before = source.previous(last);
  if (!source.is(before, "::"))
    return last;
  TokenId qualifier = qualifierOf(source, last);
  return qualifier == none ? before : startOfKernel(source, qualifier);
}

void portLaunch(FileRewrite &file, Launch launch, bool isInKernel) {
  const LexedFile &source = file.source;
  TokenId last = source.previous(source.tokenAt(launch.open.begin));
  TokenId first = startOfKernel(source, last);
  if (first == none) {
    file.report(dynamicParallelism, Severity::Error, launch.open,
                "device code can launch a kernel only by its name",
                "Choose among named kernels with a switch.");
    return;
  }
  file.wrap(source.range({first, last}),
            isInKernel ? "CU2HIP_LAUNCH(" : "CU2HIP_LAUNCH_FROM_FUNCTION(", ")");
  file.replace(launch.open, "(");
  file.replace(launch.close, ")");
  file.claim(launch.open);
  // The arguments keep their types until the host converts them, and NULL's is an integer.
  if (std::optional<ArgumentList> call =
          argumentsAfter(source, source.tokenAt(launch.close.end - 1)))
    for (TokenSpan argument : call->arguments)
      if (argument.first == argument.last && source.is(argument.first, "NULL"))
        file.rename(argument.first, "nullptr");
  file.require(launchHeader, first);
  file.report(dynamicParallelism, Severity::Note, launch.open,
              "the host makes this launch after the kernel has ended, which is slower than on "
              "NVIDIA's GPUs");
}

void portCall(FileRewrite &file, TokenId id, const Mapping &function) {
  constexpr llvm::StringRef plain[] = {"Malloc",
                                       "Free",
                                       "StreamCreateWithFlags",
                                       "StreamDestroy",
                                       "StreamWaitEvent",
                                       "EventCreateWithFlags",
                                       "EventRecord",
                                       "EventDestroy",
                                       "GetErrorString"};
  constexpr llvm::StringRef withQueue[] = {"GetLastError", "PeekAtLastError", "MemcpyAsync",
                                           "MemsetAsync"};
  llvm::StringRef name = llvm::StringRef(function.cuda).substr(strlen("cuda"));
  bool isPlain = llvm::is_contained(plain, name);
  if (!isPlain && !llvm::is_contained(withQueue, name)) {
    file.report(dynamicParallelism, Severity::Error, file.source[id].range,
                "'" + function.cuda + "' cannot be called from device code on AMD GPUs",
                name == "DeviceSynchronize"
                    ? "CUDA 12 removed it too. Launch what follows it into cudaStreamTailLaunch."
                    : "Call it from the host.");
    return;
  }
  file.rename(id, ("cu2hip::device::" + name.take_front().lower() + name.drop_front()).str());
  file.require(isPlain ? "cu2hip/device_runtime.h" : launchHeader, id);
  file.countMapped(function);
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  auto isInKernel = [&](TokenId id) {
    return enclosingFunction(source, id, file.macros) == EnclosingFunction::Kernel;
  };
  bool hasNoHost = isForNvrtc(file.project.request);
  auto isOnDevice = [&](TokenId id) {
    return (hasNoHost && source[id].parent != none && !source.directiveOf(id)) || isInKernel(id) ||
           isInDeviceCode(source, id);
  };
  for (Launch launch : findLaunches(source))
    if (TokenId id = source.tokenAt(launch.open.begin); file.isOpen(id) && isOnDevice(id))
      portLaunch(file, launch, isInKernel(id));
  for (TokenId id : file.cudaTokens()) {
    const Mapping *mapping = file.cudaName(id);
    // Those that return nothing are made for device code.
    if (mapping && mapping->kind == NameKind::Function && mapping->library == "runtime" &&
        mapping->type != "void" && !mapping->replacement.gap && mapping->cuda.starts_with("cuda") &&
        !file.macros.contains(mapping->cuda) && isOnDevice(id))
      portCall(file, id, *mapping);
  }
}

} // namespace

constexpr Feature deviceRuntimeFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
