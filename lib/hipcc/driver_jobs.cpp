#include "hipcc/driver_jobs.h"

#include "targets/target_id.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// Takes one job's line from `text`: each argument is a space, then a string in double quotes.
std::optional<std::vector<std::string>> takeCommand(llvm::StringRef &text) {
  std::vector<std::string> command;
  while (text.consume_front(" \"")) {
    std::string &argument = command.emplace_back();
    while (!text.consume_front("\"")) {
      text.consume_front("\\");
      if (text.empty())
        return std::nullopt;
      argument += text.front();
      text = text.drop_front();
    }
  }
  if (!text.consume_front("\n"))
    return std::nullopt;
  return command;
}

bool isBanner(llvm::StringRef line) {
  constexpr llvm::StringRef beginnings[] = {
      "Target: ",       "Thread model: ", "InstalledDir: ", "Configuration file: ",
      "Build config: ", " (in-process)"};
  return line.contains("clang version ") ||
         llvm::any_of(beginnings, [&](llvm::StringRef start) { return line.starts_with(start); });
}

std::vector<llvm::StringRef> outputsOf(llvm::ArrayRef<std::string> command) {
  std::vector<llvm::StringRef> outputs;
  for (size_t i = 1; i < command.size(); ++i) {
    llvm::StringRef argument = command[i];
    if (command[i - 1] == "-o" || argument.consume_front("-output="))
      outputs.push_back(argument);
  }
  return outputs;
}

/// Empty unless `command` is Clang's front end.
std::string compileTarget(llvm::ArrayRef<std::string> command) {
  if (command.size() < 2 || command[1] != "-cc1")
    return "";
  std::string processor;
  std::string features;
  bool isForGpu = false;
  for (auto [flag, text] : llvm::zip(command, command.drop_front())) {
    llvm::StringRef value = text;
    if (flag == "-triple" && value.starts_with("spirv"))
      return spirvTarget.str();
    if (flag == "-triple")
      isForGpu = value.starts_with("amdgcn");
    else if (flag == "-target-cpu")
      processor = value;
    else if (flag == "-target-feature" && llvm::is_contained({"sramecc", "xnack"}, value.substr(1)))
      features += (":" + value.substr(1) + value.take_front()).str();
  }
  return isForGpu ? processor + features : "host";
}

/// Fills in the last job's `after` and `target`. False if it needs a temporary file that no job
/// writes, which means that the driver writes it.
bool connectLastJob(std::vector<DriverJob> &jobs, llvm::StringRef temporaryFolder) {
  DriverJob &job = jobs.back();
  std::vector<llvm::StringRef> written = outputsOf(job.command);
  if (written.size() == 1)
    job.output = written[0];
  // A job with no known output may change any file, so it keeps its place in the order.
  bool isBarrier = written.empty();
  for (auto [index, earlier] : llvm::enumerate(llvm::drop_end(jobs))) {
    std::vector<llvm::StringRef> outputs = outputsOf(earlier.command);
    bool isRead = llvm::any_of(outputs, [&](llvm::StringRef output) {
      return llvm::any_of(job.command, [&](llvm::StringRef argument) {
        return output.starts_with(temporaryFolder) ? argument.contains(output)
                                                   : argument.ends_with(output);
      });
    });
    if (isRead || isBarrier || outputs.empty())
      job.after.push_back(index);
    llvm::append_range(written, outputs);
  }

  job.target = compileTarget(job.command);
  if (job.target.empty() && job.after.size() == 1 && jobs[job.after[0]].target != "host")
    job.target = jobs[job.after[0]].target;

  return llvm::all_of(job.command, [&](llvm::StringRef argument) {
    return !argument.contains(temporaryFolder) ||
           llvm::any_of(written, [&](llvm::StringRef file) { return argument.contains(file); });
  });
}

} // namespace

std::optional<DriverPlan> parseDriverJobs(llvm::StringRef listing,
                                          llvm::StringRef temporaryFolder) {
  DriverPlan plan;
  while (!listing.empty()) {
    if (listing.starts_with(" \"")) {
      std::optional<std::vector<std::string>> command = takeCommand(listing);
      if (!command)
        return std::nullopt;
      plan.jobs.push_back({std::move(*command)});
      if (!connectLastJob(plan.jobs, temporaryFolder))
        return std::nullopt;
      continue;
    }
    llvm::StringRef line;
    std::tie(line, listing) = listing.split('\n');
    if (line.contains("warning: "))
      plan.diagnostics += (line + "\n").str();
    else if (!isBanner(line))
      return std::nullopt;
  }
  if (plan.jobs.empty())
    return std::nullopt;
  return plan;
}

} // namespace cu2hip
