// Runs programs, cu2hip among them, as a user would.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace cu2hip::test {

struct ProcessResult {
  /// The exit status; negative if the program was killed or did not start.
  int status = -1;
  std::string out;
  std::string err;
};

std::ostream &operator<<(std::ostream &stream, const ProcessResult &result);

struct ProcessOptions {
  /// The working folder; empty keeps the test's own.
  std::string folder;
  /// NAME=VALUE entries, added to the test's environment.
  std::vector<std::string> environment;
  std::string input;
};

ProcessResult runProgram(const std::vector<std::string> &command,
                         const ProcessOptions &options = {});
ProcessResult runCu2hip(std::vector<std::string> arguments, const ProcessOptions &options = {});

std::string cu2hipProgram();
/// The path of `relative` in the source tree.
std::string sourcePath(const std::string &relative);

} // namespace cu2hip::test
