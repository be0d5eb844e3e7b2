#include "support/process/git.h"

#include "support/error.h"

namespace cu2hip {

llvm::Expected<std::string> runGit(const std::string &folder, std::vector<std::string> arguments,
                                   std::vector<std::string> environment) {
  std::string name = "git " + arguments.front();
  arguments.insert(arguments.begin(), {"git", "--literal-pathspecs"});
  // This variable overrides the command line.
  environment.emplace_back("GIT_DIFF_OPTS=--unified=0");
  llvm::Expected<SubprocessResult> result =
      runSubprocess(arguments, {.folder = folder, .environment = std::move(environment)});
  if (!result)
    return result.takeError();
  llvm::StringRef why = llvm::StringRef(result->err).trim();
  if (result->status != 0)
    return makeError("'" + name + "' failed" + (why.empty() ? "" : ": ") + why);
  return std::move(result->out);
}

} // namespace cu2hip
