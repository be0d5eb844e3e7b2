// A signal handler may do next to nothing, and neither may a program with no memory, while the
// other threads would go on starting compilers. So the process executes its own program again. That
// stops the threads and frees the memory, but keeps the process id and the children, and the
// clean-up is then ordinary code. Process groups would not do: they take the children away from the
// terminal's Ctrl-C and Ctrl-Z, and from whoever kills our group.

#include "support/process/early_exit.h"

#include "support/files/folders.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Signals.h>

#include <atomic>
#include <charconv>
#include <map>
#include <set>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace cu2hip {
namespace {

using namespace std::chrono_literals;

/// The name under which the program is executed again. The signal and `inherited` follow it.
constexpr const char *cleanUpName = "cu2hip-clean-up";
/// Stands in for a signal's number.
constexpr int noMemory = 0;

/// The children that the process had before it became this program, between spaces. A shell makes
/// one for `2> >(tee log)`.
const char *inherited = "";
int statusWithoutMemory = 0;

/// The living processes below this one, except those `spared` and theirs.
std::vector<pid_t> descendants(const std::set<pid_t> &spared) {
  std::map<pid_t, std::vector<pid_t>> children;
  std::error_code code;
  for (llvm::sys::fs::directory_iterator entry("/proc", code), end; !code && entry != end;
       entry.increment(code)) {
    pid_t process = 0;
    if (!llvm::to_integer(llvm::sys::path::filename(entry->path()), process) ||
        spared.contains(process))
      continue;
    auto status = llvm::MemoryBuffer::getFileAsStream(entry->path() + "/stat");
    // The id, the name in parentheses, the state, and the parent.
    auto [state, rest] = (status ? (*status)->getBuffer() : "").rsplit(") ").second.split(' ');
    if (pid_t parent = 0; state != "Z" && !rest.consumeInteger(10, parent))
      children[parent].push_back(process);
  }
  std::vector<pid_t> found = std::move(children[getpid()]);
  for (size_t i = 0; i < found.size(); ++i)
    llvm::append_range(found, std::exchange(children[found[i]], {}));
  return found;
}

/// They are asked first, so that a compiler removes its half-written output.
void endDescendants(int signal, const std::set<pid_t> &spared) {
  // The children of one that ends become ours, and so stay in sight.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::set<pid_t> asked;
  constexpr int patientRounds = 150;
  // One that waits for a disk, or that is another user's, may outlast SIGKILL.
  for (int round = 0; round < 2 * patientRounds; ++round) {
    std::vector<pid_t> living = descendants(spared);
    while (waitpid(-1, nullptr, WNOHANG) > 0)
      continue;
    if (living.empty())
      return;
    for (pid_t process : living)
      if (asked.insert(process).second || round >= patientRounds)
        kill(process, round < patientRounds ? signal : SIGKILL);
    std::this_thread::sleep_for(20ms);
  }
}

sigset_t setOf(llvm::ArrayRef<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (int signal : signals)
    sigaddset(&set, signal);
  return set;
}

[[noreturn]] void endBy(int signal) {
  if (signal != noMemory) {
    sigset_t only = setOf(signal);
    std::signal(signal, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    raise(signal);
  }
  // The first process of a container is not ended by its own signal.
  _exit(signal == noMemory ? statusWithoutMemory : 128 + signal);
}

[[noreturn]] void cleanUp(llvm::StringRef number, llvm::StringRef sparedList) {
  int signal = noMemory;
  llvm::to_integer(number, signal);
  std::set<pid_t> spared;
  for (llvm::StringRef word : llvm::split(sparedList, ' '))
    if (pid_t process = 0; llvm::to_integer(word, process))
      spared.insert(process);
  endDescendants(signal == SIGINT ? SIGINT : SIGTERM, spared);
  ScratchFolder::removeAllOfThisProcess();
  endBy(signal);
}

[[noreturn]] void restartToCleanUp(int signal) {
  // The mask lasts, so a second Ctrl-C does not cut the clean-up short.
  sigset_t held = setOf(endingSignals);
  pthread_sigmask(SIG_BLOCK, &held, nullptr);
  static std::atomic_flag hasBegun;
  while (hasBegun.test_and_set())
    pause();
  if (signal == noMemory) {
    constexpr llvm::StringLiteral message = "cu2hip: error: out of memory\n";
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
  }
  llvm::sys::RunInterruptHandlers();
  char number[8] = {};
  std::to_chars(number, std::end(number) - 1, signal);
  execl("/proc/self/exe", cleanUpName, number, inherited, nullptr);
  endBy(signal);
}

std::string listChildren() {
  std::string list;
  if (siginfo_t any{}; waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0)
    for (pid_t process : descendants({}))
      list += std::to_string(process) + " ";
  return list;
}

} // namespace

EarlyExit::EarlyExit(int &argc, char **&argv, int outOfMemoryStatus) {
  statusWithoutMemory = outOfMemoryStatus;
  if (argc == 3 && llvm::StringRef(argv[0]) == cleanUpName)
    cleanUp(argv[1], argv[2]);
  static const std::string children = listChildren();
  inherited = children.c_str();

  // LLVM sets handlers for these too, whether or not they are ignored.
  struct sigaction actions[std::size(endingSignals)] = {};
  for (auto [signal, action] : llvm::zip(endingSignals, actions))
    sigaction(signal, nullptr, &action);
  llvmSetup.emplace(argc, argv);
  for (auto [signal, action] : llvm::zip(endingSignals, actions)) {
    if (action.sa_handler != SIG_IGN)
      action.sa_handler = restartToCleanUp;
    sigaction(signal, &action, nullptr);
  }
  // LLVM sends a failed `new` here too.
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { restartToCleanUp(noMemory); });
}

} // namespace cu2hip
