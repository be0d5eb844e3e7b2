#include "port/dependencies.h"

#include "support/error.h"
#include "support/paths.h"
#include "support/whole_file.h"

namespace cu2hip {

using Strings = std::vector<std::string>;

BuildRequest forRuleAlone(BuildRequest request, const std::string &file, bool withSystemHeaders) {
  request.targets.resize(1);
  request.compileOnly = true;
  request.output = file;
  llvm::append_values(request.flags, withSystemHeaders ? "-M" : "-MM", "-MT", "target",
                      "--cuda-host-only");
  return request;
}

llvm::Expected<Strings> listHeaders(const Rocm &rocm, const BuildRequest &request,
                                    const Staging &staging, bool withSystemHeaders,
                                    const HipccOptions &options) {
  std::string file = staging.scratch.path("rule");
  BuildRequest listing = forRuleAlone(request, file, withSystemHeaders);
  // A module's host side is never compiled, so its headers may be missing.
  listing.flags.emplace_back("-MG");
  llvm::Expected<BuildResult> result = buildFatBinary(rocm, listing, options);
  if (!result)
    return result.takeError();
  if (!result->succeeded)
    return makeError("cannot list the headers of '" + request.inputs[0].path + "':\n" +
                     result->diagnostics);
  return readPrerequisites(textOf(file));
}

Strings completeDependencies(Strings listed, const Staging &staging) {
  llvm::append_range(listed, staging.files);
  std::set<std::string> known;
  std::erase_if(listed, [&](const std::string &file) {
    return (!staging.supportFolder.empty() && isWithin(file, staging.supportFolder)) ||
           !known.insert(resolvedPath(file)).second;
  });
  return listed;
}

llvm::Error writeDependencies(const Rocm &rocm, const BuildRequest &request, const Staging &staging,
                              llvm::ArrayRef<std::string> outputs, const HipccOptions &options) {
  if (!staging.dependencies)
    return llvm::Error::success();
  std::map<std::string, Strings> headersByOutput;
  for (auto [index, input] : llvm::enumerate(request.inputs)) {
    if (input.kind == InputKind::Linked)
      continue;
    BuildRequest single = request;
    single.inputs = {input};
    llvm::Expected<Strings> headers =
        listHeaders(rocm, single, staging, staging.dependencies->withSystemHeaders, options);
    if (!headers)
      return headers.takeError();
    llvm::append_range(headersByOutput[outputs[request.compileOnly ? index : 0]], *headers);
  }
  std::map<std::string, std::string> texts;
  for (const auto &[output, headers] : headersByOutput) {
    DependencyRequest rule = *staging.dependencies;
    if (rule.targets.empty())
      rule.targets = {quoteForMake(output)};
    std::string file = rule.file.empty() ? dependencyFileFor(output) : rule.file;
    Strings files = completeDependencies(headers, staging);
    if (llvm::any_of(files, [&](const auto &one) { return llvm::sys::fs::equivalent(one, file); }))
      return makeError("cannot write '" + file + "': it is an input");
    texts[file] += formatDependencies(rule, files);
  }
  for (const auto &[file, text] : texts)
    if (llvm::Error error = llvm::writeToOutput(file, [&](llvm::raw_ostream &out) {
          out << text;
          return llvm::Error::success();
        }))
      return error;
  return llvm::Error::success();
}

} // namespace cu2hip
