#include "support/process.h"

#include "support/sandbox.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Program.h>

#include <ostream>

namespace cu2hip::test {

std::ostream &operator<<(std::ostream &stream, const ProcessResult &result) {
  return stream << "status " << result.status << "\n--- stdout\n"
                << result.out << "--- stderr\n"
                << result.err;
}

ProcessResult runProgram(const std::vector<std::string> &command, const ProcessOptions &options) {
  constexpr unsigned secondsBeforeItCountsAsHung = 900;
  Sandbox streams;
  std::string in = streams.write("in", options.input);
  std::string out = streams.write("out", "");
  std::string err = streams.write("err", "");

  // env(1) searches PATH and changes folder, which llvm::sys::ExecuteAndWait does not.
  std::vector<llvm::StringRef> arguments = {"/usr/bin/env"};
  if (!options.folder.empty())
    arguments.insert(arguments.end(), {"-C", options.folder});
  llvm::append_range(arguments, options.environment);
  llvm::append_range(arguments, command);
  int status = llvm::sys::ExecuteAndWait(arguments[0], arguments, std::nullopt, {in, out, err},
                                         secondsBeforeItCountsAsHung);
  return {status, streams.read("out"), streams.read("err")};
}

ProcessResult runCu2hip(std::vector<std::string> arguments, const ProcessOptions &options) {
  arguments.insert(arguments.begin(), cu2hipProgram());
  return runProgram(arguments, options);
}

std::string cu2hipProgram() { return CU2HIP_PROGRAM; }

std::string sourcePath(const std::string &relative) { return CU2HIP_SOURCE_DIR "/" + relative; }

} // namespace cu2hip::test
