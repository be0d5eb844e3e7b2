// Gets the result of one of the driver's jobs in the cheapest way that is sure to be right: from
// the cache, with a precompiled header, or as the driver would.
#pragma once

#include "hipcc/cache/header_cache.h"
#include "hipcc/cache/job_inputs.h"
#include "hipcc/driver_jobs.h"
#include "hipcc/hipcc.h"
#include "support/dependency_file.h"
#include "support/process/job_slots.h"

#include <atomic>

namespace cu2hip {

struct Job : DriverJob {
  /// Set for a compile that we understand. `command` then asks for no dependency file: we write it.
  std::optional<FrontendJob> frontend;
  DependencyRequest dependencies;

  bool wasLookedUp = false;
  /// Nothing if its result cannot be cached.
  std::optional<JobKey> key;
  bool wasHeaderSought = false;
  std::optional<PrecompiledHeader> header;

  /// Nothing if it did not run.
  std::optional<SubprocessResult> result;
  bool isFromCache = false;

  bool succeeded() const { return result && result->status == 0; }
  bool isCompile() const { return command.size() > 1 && command[1] == "-cc1"; }
};

/// Threads may share one, each with its own job.
class JobRunner {
public:
  JobRunner(const Rocm &rocm, const HipccOptions &options, std::string temporaryFolder);
  ~JobRunner();
  JobRunner(const JobRunner &) = delete;
  JobRunner &operator=(const JobRunner &) = delete;

  /// Runs any program in the jobs' folder and environment.
  std::optional<SubprocessResult> start(llvm::ArrayRef<std::string> command);

  Job prepare(DriverJob given) const;
  /// Finishes `job` from the cache, if that has it. The jobs that it reads from must be done.
  void lookUp(Job &job);
  /// May come before `run`, at any time, because it may take as long as a compile.
  void findHeader(Job &job);
  void run(Job &job);

  /// Why a program could not be started, or "".
  const std::string &whyBroken() const { return cannotStart; }

private:
  std::optional<SubprocessResult> startIn(llvm::StringRef where, std::vector<std::string> command,
                                          bool isCompile);
  void compile(Job &job, llvm::ArrayRef<std::string> command);
  JobInputs &inputsOf(const Job &job);
  void remember(const Job &job, llvm::StringRef product, llvm::ArrayRef<std::string> files);
  /// Puts the job's files where the driver would have. A failure becomes the job's.
  void deliver(Job &job, std::optional<llvm::StringRef> product,
               llvm::ArrayRef<std::string> files) const;

  const Rocm &rocm;
  std::string folder;
  std::string temporaryFolder;
  std::vector<std::string> launcher;
  std::vector<std::string> environment;
  JobSlots slots;
  FileStamps stamps;
  std::optional<HeaderCache> headers;
  std::optional<ResultStore> store;
  std::optional<JobInputs::Context> context;

  std::atomic<unsigned> drafts = 0;
  std::atomic<unsigned> hits = 0;
  std::atomic<unsigned> misses = 0;
  std::mutex mutex;
  /// By the overlays that the jobs see the files through.
  std::map<std::vector<std::string>, JobInputs> inputs;
  /// The first errors of the compiles that failed without a precompiled header.
  std::set<std::string> trueErrors;
  std::string cannotStart;
};

} // namespace cu2hip
