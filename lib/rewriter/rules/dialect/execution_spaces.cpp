// Makes host and device qualifiers agree, and reports the calls that cross between the two sides.

#include "rewriter/rules/dialect/execution_spaces.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule hostCallOnDevice{
    "host-call-on-device", "A kernel reaches a host function",
    "A `__host__ __device__` function that a kernel uses calls a function that has no device "
    "version. nvcc only warns, and the call fails if it is ever made. hipcc refuses it, "
    "so the call is wrapped in `CU2HIP_HOST_ONLY`, which stops a kernel that makes it, with a "
    "warning. A call in a macro or a template that may also stand for a device function cannot be "
    "wrapped, and is an error.\n\n"
    "Mark the callee `__host__ __device__`, or put the call under `#ifndef __CUDA_ARCH__`."};

constexpr const Rule *rules[] = {&hostCallOnDevice};

void keepHostCallsOnHost(FileRewrite &file) {
  const LexedFile &source = file.source;
  constexpr llvm::StringRef hostOnly = "CU2HIP_HOST_ONLY";
  std::set<Range> wrapped;
  for (const HostCall &call : file.sites<HostCall>()) {
    TokenId first = source.tokenAt(call.range.begin);
    if (call.canBeWrapped &&
        (source.is(first, hostOnly) || source.is(source.previous(source[first].parent), hostOnly)))
      continue;
    if (!call.canBeWrapped || call.isReachedByKernel)
      file.report(hostCallOnDevice, call.canBeWrapped ? Severity::Warning : Severity::Error,
                  call.range,
                  (call.isReachedByKernel ? "a kernel reaches" : "hipcc builds for the device") +
                      llvm::Twine(" this call of the host function '") + call.function + "'",
                  "Mark it __host__ __device__, or put the call under #ifndef __CUDA_ARCH__.");
    if (call.canBeWrapped && wrapped.insert(call.range).second) {
      file.wrap(call.range, hostOnly + "(", ")");
      file.require("cu2hip/host_only.h", first);
    }
  }
}

/// Declares a host overload after the macro that names the intrinsic. It is never defined.
void declareIntrinsicsForHost(FileRewrite &file) {
  const LexedFile &source = file.source;
  std::set<std::pair<unsigned, std::string>> declared;
  for (const IntrinsicInHostCode &site : file.sites<IntrinsicInHostCode>()) {
    TokenId name = source.tokenAt(site.range.begin);
    const Mapping *mapping = file.cudaName(name);
    if (!mapping || mapping->replacement.gap ||
        llvm::StringRef(mapping->replacement.hip).starts_with("__builtin"))
      continue;
    std::string declaration =
        "__host__ " + site.resultType + " " + mapping->replacement.hip + "(...);";
    const Directive *macro = source.directiveOf(name);
    if (!macro || !macro->atFileScope)
      file.forecast(nvccDialect, site.range,
                    "hipcc refuses a device function in a host function, even in its device pass",
                    "Mark the caller __host__ __device__, or take the call out of it.");
    else if (!source.text().contains(declaration) &&
             declared.emplace(source[name].arm, declaration).second)
      file.wrap(source.range(macro->tokens), "",
                "\n" + declaration +
                    " // For host functions, which hipcc checks for the device too.");
  }
}

void bringToDevice(FileRewrite &file, const WantedOnDevice &site) {
  TokenId first = file.source.tokenAt(site.range.begin);
  // A macro may be one that picks qualifiers, which is another rule's to mend.
  if (file.macros.contains(file.source[first].text))
    return;
  if (file.facts.languages.size() == 1)
    file.wrap(site.range, "__host__ __device__ ", "");
  else
    file.report(hostCallOnDevice, Severity::Error, site.range,
                "device code uses the host function '" + site.function + "'",
                "Mark it __host__ __device__, with a macro that the host compiler knows too.");
}

void hideFromHostPass(FileRewrite &file, const DeviceOnlyBody &site) {
  TokenSpan braces = file.source.span(site.range);
  if (file.source[braces.first].arm != file.source[braces.last].arm)
    return;
  llvm::StringRef inside = file.source.text(site.range).drop_front().drop_back();
  llvm::StringRef code = inside.rtrim();
  // Each directive needs a line of its own.
  auto lineEndBefore = [](llvm::StringRef text) {
    return text.ltrim(" \t\r").starts_with('\n') ? "" : "\n";
  };
  file.wrap(
      {site.range.begin + 1, site.range.begin + 1 + static_cast<unsigned>(code.size())},
      llvm::Twine("\n#ifdef __HIP_DEVICE_COMPILE__ // hipcc would check this for the host too.") +
          lineEndBefore(code),
      llvm::Twine(site.returnsValue ? "\n#else\n  __builtin_unreachable();\n#endif" : "\n#endif") +
          lineEndBefore(inside.drop_front(code.size())));
}

void apply(FileRewrite &file) {
  for (const DeviceOnlyBody &site : file.sites<DeviceOnlyBody>())
    hideFromHostPass(file, site);
  for (const MissingQualifiers &site : file.sites<MissingQualifiers>())
    file.wrap(site.range, site.qualifiers, "");
  for (const HostMinMax &site : file.sites<HostMinMax>())
    file.require("cu2hip/host_min_max.h", file.source.tokenAt(site.range.begin));
  for (const WantedOnDevice &site : file.sites<WantedOnDevice>())
    bringToDevice(file, site);
  keepHostCallsOnHost(file);
  declareIntrinsicsForHost(file);
}

} // namespace

constexpr Feature executionSpacesFeature{
    .collection = {collectExecutionSpaces, Units::OfCuda}, .onFile = apply, .rules = rules};

} // namespace cu2hip
