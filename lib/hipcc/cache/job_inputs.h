// Everything that the result of one of the driver's jobs depends on.
#pragma once

#include "hipcc/cache/frontend_job.h"
#include "support/cache/file_observer.h"
#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"

#include <set>

namespace cu2hip {

/// What can be told of a job before it runs.
struct JobKey {
  /// Of the program, the flags, and the content of the files that they name.
  std::string hash;
  /// The flags that change only how messages look, which `hash` leaves out.
  std::string style;
  std::vector<std::string> namedFiles;
};

/// Serves the jobs that see the files through the same overlays. Threads may share it.
class JobInputs {
public:
  struct Context {
    const ResultStore &store;
    FileStamps &stamps;
    /// Where the jobs run, and where their temporary files are.
    std::string folder, temporaryFolder;
    /// NAME=VALUE entries that the jobs get on top of our own.
    std::vector<std::string> environment;
    /// No job, and no look at a file, came before this.
    std::chrono::system_clock::time_point start;
  };

  JobInputs(const Context &context, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files)
      : context(context), observer(std::move(files)) {}

  /// `frontend` is null unless the job is a compile. Nothing if the job may read or write more than
  /// we know of.
  std::optional<JobKey> keyOf(llvm::ArrayRef<std::string> command, const FrontendJob *frontend);

  /// Stores what the compile `job` saw: the content of the `files` that it read, and each place in
  /// which it may have looked for another. Returns the entry's key; nothing if a file has changed
  /// meanwhile, or if the next compile may differ although none does.
  std::optional<std::string> describe(const FrontendJob &job, llvm::ArrayRef<std::string> files);
  /// The `files` of that entry, if a compile would see the same now.
  std::optional<std::vector<std::string>> confirm(const std::string &description);

  bool anyHasChanged(llvm::ArrayRef<std::string> files) const;

private:
  struct Description {
    std::string key;
    /// The files that were read or found.
    std::vector<std::string> existing;
  };

  std::optional<Description> describeAnew(const FrontendJob &job,
                                          llvm::ArrayRef<std::string> files);

  const Context &context;
  FileObserver observer;
  /// The targets of one source mostly read the same files.
  std::mutex mutex;
  std::map<std::string, std::optional<Description>> described;
  std::map<std::string, std::optional<std::vector<std::string>>> confirmed;
};

} // namespace cu2hip
