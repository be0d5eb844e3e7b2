#include "info/commands.h"

#include "flags/compile_flags.h"
#include "hipcc/rocm/search.h"
#include "report/progress.h"
#include "sources/discovery.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/process/subprocess.h"
#include "targets/local_gpus.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Strings = std::vector<std::string>;

constexpr llvm::StringRef reportHeading = "cu2hip self-test report, format 1\n";

/// By its path below the folder, each program with the words that its "// cu2hip-run:" lines add to
/// `cu2hip run FILE`. A source that such a line names is a part of that program.
std::map<std::string, Strings> findPrograms(const std::string &folder) {
  std::map<std::string, Strings> programs;
  Strings parts;
  for (const TreeEntry &entry : listTree(folder)) {
    if (!llvm::is_contained({".cu", ".cpp", ".hip"}, path::extension(entry.path)))
      continue;
    Strings &words = programs[relativePath(entry.path, folder)];
    std::string text = textOf(entry.path);
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.consume_front("// cu2hip-run:"))
        llvm::append_range(words, splitCommand(line));
    for (const std::string &word : words)
      parts.push_back(relativePath(absolutePath(word, path::parent_path(entry.path)), folder));
  }
  for (const std::string &part : parts)
    programs.erase(part);
  return programs;
}

class SelfTest {
public:
  SelfTest(const SelfTestOptions &options, std::string folder, std::string rocmRoot)
      : options(options), folder(std::move(folder)), rocmRoot(std::move(rocmRoot)) {}

  CommandResult run(const std::map<std::string, Strings> &programs) {
    machine = ask({self, "--version"}).out + ask({"uname", "-srm"}).out +
              ask({self, "doctor", "--rocm-path", rocmRoot}).out;
    {
      Progress progress(llvm::errs(), "Running the test programs");
      for (auto [index, program] : llvm::enumerate(programs)) {
        progress.show(index, programs.size());
        // Before each, as a faulty kernel can take the machine down.
        if (llvm::Error error = write("Stopped during " + program.first))
          return error;
        test(program.first, program.second);
      }
    }
    std::string totals = llvm::formatv("{0} passed, {1} failed and {2} skipped, {3}", passed,
                                       failed, programs.size() - passed - failed,
                                       options.simulates ? "in the simulator" : "on the GPU");
    if (llvm::Error error = write(totals))
      return error;
    llvm::outs() << totals << ". The report is in " << options.report << ".\n";
    return failed == 0 ? Done : InputHasErrors;
  }

private:
  static SubprocessResult ask(const Strings &command, llvm::StringRef where = "") {
    llvm::Expected<SubprocessResult> result = runSubprocess(command, {.folder = where.str()});
    return result ? *result
                  : SubprocessResult{.status = WrongUsageOrEnvironment,
                                     .err = llvm::toString(result.takeError())};
  }

  void test(const std::string &name, Strings words) {
    if (!options.simulates && llvm::is_contained(words, "--devices")) {
      outcomes += "skipped " + name + ", which is written for the simulator's two GPUs\n";
      return;
    }
    Strings command = {"timeout", "600", self, "run", "--no-config", "--rocm-path", rocmRoot};
    if (!options.simulates) {
      command.emplace_back("--device");
      std::erase_if(words, [](llvm::StringRef word) {
        return word.starts_with("--checks=") || word == "--no-checks";
      });
    }
    command.push_back(path::filename(name).str());
    llvm::append_range(command, words);
    SubprocessResult result = ask(command, path::parent_path(joinPath(folder, name)));
    ++(result.status == 0 ? passed : failed);
    outcomes += (result.status == 0 ? "passed  " : "FAILED  ") + name + "\n";
    constexpr size_t mostBytes = 4000;
    if (result.status != 0)
      failures += llvm::formatv("\n== {0} ended with status {1}\n{2}{3}", name, result.status,
                                llvm::StringRef(result.err).take_back(mostBytes),
                                llvm::StringRef(result.out).take_back(mostBytes));
  }

  llvm::Error write(const std::string &summary) const {
    std::string text =
        reportHeading.str() + summary + "\n\n" + machine + "\n" + outcomes + failures;
    // The report is for others to read.
    if (llvm::SmallString<64> home; path::home_directory(home) && home.size() > 1)
      text = llvm::join(llvm::split(text, (home + "/").str()), "~/");
    return replaceFile(options.report, text, /*isUsers=*/true);
  }

  const SelfTestOptions &options;
  const std::string self = fs::getMainExecutable("cu2hip", nullptr);
  std::string folder;
  std::string rocmRoot;
  std::string machine, outcomes, failures;
  size_t passed = 0;
  size_t failed = 0;
};

} // namespace

CommandResult selfTest(const SelfTestOptions &options) {
  std::string folder = resolvedPath(installedPath("share/cu2hip/programs"));
  std::map<std::string, Strings> programs = findPrograms(folder);
  std::erase_if(programs, [&](const auto &program) {
    return !options.filters.empty() && llvm::none_of(options.filters, [&](llvm::StringRef part) {
      return llvm::StringRef(program.first).contains(part);
    });
  });
  if (programs.empty())
    return makeError("'" + folder + "' has no " + (options.filters.empty() ? "" : "such ") +
                     "test program");
  if (options.lists) {
    for (const auto &[name, words] : programs)
      llvm::outs() << name << (words.empty() ? "" : " ") << llvm::join(words, " ") << '\n';
    return Done;
  }
  if (!options.simulates && localGpus().empty())
    return makeError("this machine has no AMD GPU; with --simulate, the simulator runs the tests");
  if (fs::exists(options.report) &&
      (!fs::is_regular_file(options.report) || !textOf(options.report).starts_with(reportHeading)))
    return makeError("'" + options.report + "' is not an earlier report; name another with -o");
  llvm::Expected<Rocm> rocm = findRocm(options.rocmPath);
  if (!rocm)
    return rocm.takeError();
  return SelfTest(options, folder, rocm->root).run(programs);
}

} // namespace cu2hip
