#include "hipcc/hipcc.h"

#include "hipcc/job_runner.h"
#include "support/files/folders.h"
#include "support/process/task_graph.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

#include <cstring>

namespace cu2hip {
namespace {

/// Whether the driver does something for `argument` that its list of jobs does not show.
bool needsRealDriver(llvm::StringRef argument) {
  return argument == "-###" || argument == "-v" || argument == "-time" ||
         argument.starts_with("-MJ") || argument.starts_with("-fproc-stat-report") ||
         argument.starts_with("-gen-") || argument.starts_with("@");
}

struct Command {
  std::vector<Job> jobs;
  std::string driverDiagnostics;
  /// Whether the cache had every job that needs no other, and so probably has the rest.
  bool startsFromCache = true;
};

HipccResult collect(const Command &command) {
  HipccResult result{.succeeded = true, .messages = {{.text = command.driverDiagnostics}}};
  for (const Job &job : command.jobs) {
    if (!job.result)
      continue;
    result.precompiledJobs += job.header.has_value();
    result.cachedJobs += job.isFromCache && job.isCompile();
    std::string text = job.result->err;
    // On failure, hipcc prints its whole command line there.
    if (job.succeeded())
      result.output += job.result->out;
    else
      result.succeeded = false;
    std::string program = llvm::sys::path::filename(job.command[0]).str();
    if (int signal = job.result->signal)
      text += "error: " + program + " was killed: " + strsignal(signal) + "\n";
    else if (!job.succeeded() && text.empty())
      text = job.result->out + "error: " + program + " failed\n";
    result.messages.push_back({job.target, text, /*failed=*/!job.succeeded()});
  }
  result.diagnostics = mergeDiagnostics(result.messages);
  return result;
}

class Engine {
public:
  Engine(const Rocm &rocm, const HipccOptions &options, const ScratchFolder &scratch)
      : rocm(rocm), options(options), scratch(scratch), runner(rocm, options, scratch.root()) {}

  llvm::Expected<std::vector<HipccResult>> run(llvm::ArrayRef<std::vector<std::string>> lines) {
    std::vector<Command> commands(lines.size());
    std::vector<Task> tasks(lines.size());
    for (size_t i = 0; i < lines.size(); ++i)
      tasks[i].run = [&, i] { return plan(lines[i], commands[i]); };
    runTasks(tasks, options.jobs);

    tasks.clear();
    for (Command &command : commands)
      addTasks(command, tasks);
    runTasks(tasks, options.jobs);

    if (!runner.whyBroken().empty())
      return llvm::createStringError(runner.whyBroken());
    std::vector<HipccResult> results;
    llvm::transform(commands, std::back_inserter(results), collect);
    return results;
  }

private:
  bool plan(llvm::ArrayRef<std::string> arguments, Command &command) {
    std::vector<std::string> plain = rocm.command(arguments);
    std::optional<DriverPlan> driver;
    if (llvm::none_of(arguments, needsRealDriver)) {
      std::vector<std::string> query = plain;
      query.insert(query.begin() + 1, "-###");
      std::optional<SubprocessResult> listing = runner.start(query);
      if (listing && listing->status == 0 && listing->out.empty())
        driver = parseDriverJobs(listing->err, scratch.root());
    }
    if (!driver)
      driver = DriverPlan{.jobs = {DriverJob{plain}}};
    command.driverDiagnostics = driver->diagnostics;
    for (DriverJob &given : driver->jobs) {
      Job &job = command.jobs.emplace_back(runner.prepare(std::move(given)));
      if (job.after.empty()) {
        runner.lookUp(job);
        command.startsFromCache &= job.isFromCache;
      }
    }
    return true;
  }

  /// Finding a header is a task of its own, so that the host's is made while its job waits for the
  /// GPUs'. Those tasks come first, as they are the long ones when the cache is empty.
  void addTasks(Command &command, std::vector<Task> &tasks) {
    size_t firstHeaderTask = tasks.size();
    for (Job &job : command.jobs)
      tasks.push_back({[this, &command, &job] {
        if (!command.startsFromCache)
          runner.findHeader(job);
        return true;
      }});
    size_t firstJobTask = tasks.size();
    for (auto [index, job] : llvm::enumerate(command.jobs)) {
      std::vector<size_t> after = {firstHeaderTask + index};
      for (size_t earlier : job.after)
        after.push_back(firstJobTask + earlier);
      tasks.push_back({[this, &job = job] { return runJob(job); }, after});
      total += job.isCompile();
    }
  }

  bool runJob(Job &job) {
    using Kind = CompileEvent::Kind;
    tell(Kind::Started, job);
    runner.run(job);
    if (!job.succeeded())
      tell(Kind::Failed, job);
    else
      tell(job.isFromCache ? Kind::Cached : Kind::Compiled, job);
    return job.succeeded();
  }

  void tell(CompileEvent::Kind kind, const Job &job) {
    if (!options.progress || !job.isCompile())
      return;
    std::scoped_lock lock(mutex);
    done += kind != CompileEvent::Kind::Started;
    options.progress({kind, job.target, job.command.back(), done, total});
  }

  const Rocm &rocm;
  const HipccOptions &options;
  const ScratchFolder &scratch;
  JobRunner runner;

  std::mutex mutex;
  size_t done = 0;
  size_t total = 0;
};

} // namespace

llvm::Expected<std::vector<HipccResult>>
runHipccCommands(const Rocm &rocm, llvm::ArrayRef<std::vector<std::string>> commands,
                 const HipccOptions &options) {
  if (options.useCache)
    if (llvm::Error error = cacheSizeLimit().takeError())
      return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  return Engine(rocm, options, *scratch).run(commands);
}

llvm::Expected<HipccResult> runHipcc(const Rocm &rocm, llvm::ArrayRef<std::string> arguments,
                                     const HipccOptions &options) {
  llvm::Expected<std::vector<HipccResult>> results =
      runHipccCommands(rocm, arguments.vec(), options);
  if (!results)
    return results.takeError();
  return std::move(results->front());
}

} // namespace cu2hip
