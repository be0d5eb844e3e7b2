// A worker takes one task after another, as a fresh process would have to fault its pages in again.

#include "support/process/workers.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Threading.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <malloc.h>
#include <optional>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace cu2hip {
namespace {

constexpr int outOfMemoryStatus = 99;

bool sendAll(int socket, const void *data, size_t size) {
  for (const char *next = static_cast<const char *>(data); size > 0;) {
    ssize_t sent = llvm::sys::RetryAfterSignal(-1, send, socket, next, size, MSG_NOSIGNAL);
    if (sent <= 0)
      return false;
    next += sent;
    size -= sent;
  }
  return true;
}

bool receiveAll(int socket, void *data, size_t size) {
  for (char *next = static_cast<char *>(data); size > 0;) {
    ssize_t received = llvm::sys::RetryAfterSignal(-1, read, socket, next, size);
    if (received <= 0)
      return false;
    next += received;
    size -= received;
  }
  return true;
}

/// The parent's handlers would print a stack trace, and remove its temporary files.
void dieQuietly() {
  for (int number = 1; number < SIGRTMIN; ++number)
    if (std::signal(number, SIG_DFL) == SIG_IGN && number != SIGPROF)
      std::signal(number, SIG_IGN);
  rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  llvm::remove_fatal_error_handler();
  llvm::install_fatal_error_handler([](void *, const char *, bool) { std::abort(); });
}

void limitMemory(uint64_t bytes) {
  uint64_t pages = 0;
  rlimit limit{};
  if (bytes != 0 && std::ifstream("/proc/self/statm") >> pages &&
      getrlimit(RLIMIT_AS, &limit) == 0) {
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, pages * getpagesize() + bytes);
    setrlimit(RLIMIT_AS, &limit);
  }
  std::set_new_handler([] { _exit(outOfMemoryStatus); });
  llvm::remove_bad_alloc_error_handler();
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(outOfMemoryStatus); });
#ifdef __GLIBC__
  // Keeps one task's pages for the next.
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

[[noreturn]] void serve(int socket, WorkerLimits limits,
                        llvm::function_ref<std::string(size_t)> work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dieQuietly();
  limitMemory(limits.bytes);
  for (size_t task = 0; receiveAll(socket, &task, sizeof task);) {
    itimerval deadline{.it_value = {.tv_sec = limits.seconds}};
    setitimer(ITIMER_PROF, &deadline, nullptr);
    std::string result = work(task);
    size_t size = result.size();
    if (!sendAll(socket, &size, sizeof size) || !sendAll(socket, result.data(), size))
      break;
  }
  _exit(0);
}

struct Worker {
  pid_t process = -1;
  int socket = -1;
  size_t task = 0;

  bool isRunning() const { return socket >= 0; }

  bool start(WorkerLimits limits, llvm::function_ref<std::string(size_t)> work) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      return false;
    process = fork();
    close(ends[process == 0 ? 0 : 1]);
    if (process == 0)
      serve(ends[1], limits, work);
    if (process < 0)
      close(ends[0]);
    else
      socket = ends[0];
    return isRunning();
  }

  /// Returns how it ended, as waitpid does.
  int stop() {
    // Closing would not do: later workers have a copy of this end.
    shutdown(socket, SHUT_RDWR);
    close(std::exchange(socket, -1));
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0);
    return status;
  }

  llvm::Expected<std::string> takeResult(WorkerLimits limits) {
    if (size_t size = 0; receiveAll(socket, &size, sizeof size))
      if (std::string result(size, '\0'); receiveAll(socket, result.data(), size))
        return result;
    int status = stop();
    if (WIFEXITED(status) && WEXITSTATUS(status) == outOfMemoryStatus)
      return makeError("ran out of memory, of which it may have at most " +
                       llvm::Twine(limits.bytes >> 20) + " MiB");
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
      return makeError("was killed, as happens when the machine runs out of memory");
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
      return makeError("was stopped after " + llvm::Twine(limits.seconds) + " s");
    return makeError(llvm::Twine("crashed (") +
                     (WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited") + ")");
  }
};

} // namespace

void runInWorkers(size_t count, WorkerLimits limits, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> done) {
  std::vector<Worker> workers(
      std::min<size_t>(count, llvm::hardware_concurrency(limits.jobs).compute_thread_count()));
  size_t next = 0;
  auto assign = [&](Worker &worker) {
    // Where no process can be made, the work is still done.
    for (; next < count && !worker.isRunning() && !worker.start(limits, work); ++next)
      done(next, work(next));
    if (next < count) {
      worker.task = next++;
      sendAll(worker.socket, &worker.task, sizeof worker.task);
    } else if (worker.isRunning()) {
      worker.stop();
    }
  };
  llvm::for_each(workers, assign);

  std::vector<pollfd> sockets(workers.size());
  while (llvm::any_of(workers, std::mem_fn(&Worker::isRunning))) {
    for (auto [worker, socket] : llvm::zip(workers, sockets))
      socket = {.fd = worker.socket, .events = POLLIN};
    poll(sockets.data(), sockets.size(), -1);
    for (auto [worker, socket] : llvm::zip(workers, sockets)) {
      if (socket.revents == 0)
        continue;
      size_t task = worker.task;
      llvm::Expected<std::string> result = worker.takeResult(limits);
      assign(worker);
      done(task, std::move(result));
    }
  }
}

} // namespace cu2hip
