// Writes the files that are made from cu2hip's tables and help. It is not installed.
#include "manual/manual.h"
#include "manual/pages.h"
#include "support/command_line.h"

int main(int argc, char **argv) {
  std::string folder = ".";
  std::string program;
  bool onlyChecks = false;
  cu2hip::CommandLine commandLine("cu2hip-generate [--check | --manual PROGRAM] [--in FOLDER]",
                                  "Updates the generated files of the source tree.", "");
  commandLine.option("--in", "FOLDER", "The tree, or the folder to write to", folder);
  commandLine.flag("--check", "Write nothing, and fail if a file is out of date", onlyChecks);
  commandLine.option("--manual", "PROGRAM", "Write the man page and the completions instead",
                     program);
  llvm::ExitOnError check("cu2hip-generate: ");
  return check(commandLine.run(std::vector<std::string>(argv + 1, argv + argc), [&] {
    check(program.empty() ? cu2hip::updateGeneratedFiles(folder, onlyChecks)
                          : cu2hip::manual::writeManual(program, folder));
    return 0;
  }));
}
