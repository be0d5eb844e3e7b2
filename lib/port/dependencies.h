// Dependency files that name all that a translated compile depends on.
#pragma once

#include "port/staging.h"

namespace cu2hip {

/// The request that writes a rule for the one source of `request` to `file`, and compiles nothing.
/// It preprocesses the host side, as Clang writes no rule for device code.
BuildRequest forRuleAlone(BuildRequest request, const std::string &file, bool withSystemHeaders);

/// The prerequisites in that rule.
llvm::Expected<std::vector<std::string>> listHeaders(const Rocm &rocm, const BuildRequest &request,
                                                     const Staging &staging, bool withSystemHeaders,
                                                     const HipccOptions &options);

/// What the compiler has `listed`, and what only device code or the translation reads. cu2hip's own
/// headers go, as its cache may be deleted.
std::vector<std::string> completeDependencies(std::vector<std::string> listed,
                                              const Staging &staging);

/// Writes the files that the flags after `--` asked for, if any, for a build that made `outputs`.
llvm::Error writeDependencies(const Rocm &rocm, const BuildRequest &request, const Staging &staging,
                              llvm::ArrayRef<std::string> outputs, const HipccOptions &options);

} // namespace cu2hip
