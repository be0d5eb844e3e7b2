#include "toolchain/hipcc.h"

#include "support/folders.h"
#include "support/subprocess.h"
#include "support/task_graph.h"
#include "toolchain/diagnostics.h"
#include "toolchain/driver_jobs.h"
#include "toolchain/header_cache.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

#include <atomic>
#include <cstring>
#include <deque>

namespace cu2hip {
namespace {

/// hipcc hands the word after -o to a shell, and puts `-x hip` before any word that ends like a
/// source file, even between a flag and its value. Joined spellings survive both.
std::vector<std::string> hipccCommand(const Rocm &rocm, llvm::ArrayRef<std::string> arguments) {
  std::vector<std::string> command = {rocm.hipcc()};
  while (!arguments.empty()) {
    bool isForAnotherTool = command.back().starts_with("-X") || command.back() == "-mllvm";
    std::string argument = arguments.consume_front();
    if (!arguments.empty() && !isForAnotherTool) {
      if (argument == "-o")
        argument = "--output=" + arguments.consume_front();
      else if (argument == "-include")
        argument = "--include=" + arguments.consume_front();
      else if (llvm::is_contained({"-D", "-I", "-L"}, argument))
        argument += arguments.consume_front();
    }
    command.push_back(std::move(argument));
  }
  return command;
}

/// Whether the driver does something for `argument` that its list of jobs does not show.
bool needsRealDriver(llvm::StringRef argument) {
  return argument == "-###" || argument == "-v" || argument == "-time" ||
         argument.starts_with("-MJ") || argument.starts_with("-fproc-stat-report") ||
         argument.starts_with("-gen-") || argument.starts_with("@");
}

struct Job : DriverJob {
  /// The precompiled header to use, or "".
  std::string header;
  /// Nothing if it did not run.
  std::optional<SubprocessResult> result;
};

struct Command {
  std::vector<Job> jobs;
  std::string driverDiagnostics;
  /// Set once a compile has failed without a precompiled header.
  std::atomic<bool> sourceIsAtFault = false;
};

class Engine {
public:
  Engine(const Rocm &rocm, const HipccOptions &options, const ScratchFolder &scratch)
      : rocm(rocm), options(options), scratch(scratch),
        process{.folder = options.folder, .environment = rocm.environment()} {
    process.environment.push_back("TMPDIR=" + scratch.root());
    std::string folder = options.cacheFolder;
    if (folder.empty())
      folder = llvm::expectedToOptional(cachePath("headers")).value_or("");
    if (options.useCache && !folder.empty())
      cache.emplace(folder, process.environment);
  }

  llvm::Expected<std::vector<HipccResult>> run(llvm::ArrayRef<std::vector<std::string>> lines) {
    std::deque<Command> commands(lines.size());
    std::vector<Task> tasks(lines.size());
    for (size_t i = 0; i < lines.size(); ++i)
      tasks[i].run = [&, i] { return plan(lines[i], commands[i]); };
    runTasks(tasks, options.jobs);

    tasks.clear();
    for (Command &command : commands)
      addTasks(command, tasks);
    runTasks(tasks, options.jobs);

    if (!cannotStart.empty())
      return llvm::createStringError(cannotStart);
    std::vector<HipccResult> results;
    llvm::transform(commands, std::back_inserter(results), collect);
    return results;
  }

private:
  std::optional<SubprocessResult> start(llvm::ArrayRef<std::string> command) {
    llvm::Expected<SubprocessResult> result = runSubprocess(command, process);
    if (result)
      return std::move(*result);
    std::scoped_lock lock(mutex);
    cannotStart = llvm::toString(result.takeError());
    return std::nullopt;
  }

  bool plan(llvm::ArrayRef<std::string> arguments, Command &command) {
    std::vector<std::string> plain = hipccCommand(rocm, arguments);
    std::optional<DriverPlan> driver;
    if (llvm::none_of(arguments, needsRealDriver)) {
      std::vector<std::string> query = plain;
      query.insert(query.begin() + 1, "-###");
      std::optional<SubprocessResult> listing = start(query);
      if (listing && listing->status == 0 && listing->out.empty())
        driver = parseDriverJobs(listing->err, scratch.root());
    }
    if (!driver)
      driver = DriverPlan{.jobs = {DriverJob{plain}}};
    for (DriverJob &job : driver->jobs)
      command.jobs.push_back({std::move(job)});
    command.driverDiagnostics = driver->diagnostics;
    return true;
  }

  /// Each job is two tasks, so that the host's header is made while its job waits for the GPUs'.
  void addTasks(Command &command, std::vector<Task> &tasks) {
    std::vector<size_t> taskOfJob;
    for (Job &job : command.jobs) {
      std::vector<size_t> after = {tasks.size()};
      tasks.push_back({[this, &job] { return findHeader(job); }});
      for (size_t earlier : job.after)
        after.push_back(taskOfJob[earlier]);
      taskOfJob.push_back(tasks.size());
      tasks.push_back({[this, &command, &job] { return runJob(command, job); }, after});
      ++total;
    }
  }

  bool findHeader(Job &job) {
    if (cache)
      if (std::optional<FrontendJob> frontend = parseFrontendJob(job.command, options.folder))
        job.header = cache->find(*frontend);
    return true;
  }

  bool runJob(Command &command, Job &job) {
    auto succeeded = [&] { return job.result && job.result->status == 0; };
    if (job.header.empty()) {
      job.result = start(job.command);
    } else {
      std::vector<std::string> faster = job.command;
      faster.insert(faster.begin() + 2, {"-include-pch", job.header});
      job.result = start(faster);
      // The cache must never be why a build fails, so a failure counts only once seen without it.
      if (!succeeded() && !command.sourceIsAtFault) {
        job.result = start(job.command);
        if (succeeded())
          HeaderCache::discard(job.header);
        else
          command.sourceIsAtFault = true;
        job.header.clear();
      }
    }
    std::scoped_lock lock(mutex);
    if (options.progress)
      options.progress(++done, total);
    return succeeded();
  }

  static HipccResult collect(const Command &command) {
    HipccResult result{.succeeded = true};
    std::vector<JobMessages> messages;
    for (const Job &job : command.jobs) {
      if (!job.result)
        continue;
      result.precompiledJobs += !job.header.empty();
      messages.push_back({job.target, job.result->err});
      // On failure, hipcc prints its whole command line there.
      if (job.result->status == 0)
        result.output += job.result->out;
      else
        result.succeeded = false;
      std::string program = llvm::sys::path::filename(job.command[0]).str();
      if (int signal = job.result->signal)
        messages.back().text += "error: " + program + " was killed: " + strsignal(signal) + "\n";
      else if (job.result->status != 0 && job.result->err.empty())
        messages.back().text = job.result->out + "error: " + program + " failed\n";
    }
    result.diagnostics = command.driverDiagnostics + mergeDiagnostics(messages);
    return result;
  }

  const Rocm &rocm;
  const HipccOptions &options;
  const ScratchFolder &scratch;
  SubprocessOptions process;
  std::optional<HeaderCache> cache;

  std::mutex mutex;
  std::string cannotStart;
  size_t done = 0;
  size_t total = 0;
};

} // namespace

llvm::Expected<std::vector<HipccResult>>
runHipccCommands(const Rocm &rocm, llvm::ArrayRef<std::vector<std::string>> commands,
                 const HipccOptions &options) {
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
