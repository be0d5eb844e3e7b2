#include "support/process/subprocess.h"

#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include <array>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

/// An unnamed file in memory. Unlike a pipe, it never fills, so nothing has to read it meanwhile.
class Capture {
public:
  Capture() : descriptor(memfd_create("cu2hip-output", MFD_CLOEXEC)) {
    // A program that reopens /dev/stdout must not make later writes land on earlier ones.
    fcntl(descriptor, F_SETFL, O_APPEND);
  }
  ~Capture() {
    if (descriptor >= 0)
      close(descriptor);
  }
  Capture(const Capture &) = delete;
  Capture &operator=(const Capture &) = delete;

  std::string text() const {
    std::string all;
    std::array<char, 16384> block{};
    while (true) {
      ssize_t count = pread(descriptor, block.data(), block.size(), static_cast<off_t>(all.size()));
      if (count <= 0)
        return all;
      all.append(block.data(), count);
    }
  }

  const int descriptor;
};

std::vector<std::string> environmentWith(llvm::ArrayRef<std::string> changes) {
  std::vector<std::string> entries;
  for (char **entry = environ; *entry; ++entry)
    entries.emplace_back(*entry);
  for (llvm::StringRef change : changes) {
    llvm::StringRef name = change.take_front(change.find('=') + 1);
    llvm::erase_if(entries, [&](llvm::StringRef entry) { return entry.starts_with(name); });
    entries.push_back(change.str());
  }
  return entries;
}

std::vector<char *> nullTerminated(std::vector<std::string> &strings) {
  std::vector<char *> pointers(strings.size() + 1);
  llvm::transform(strings, pointers.begin(), [](std::string &text) { return text.data(); });
  return pointers;
}

bool exists(llvm::StringRef program, llvm::StringRef folder) {
  return program.contains('/') ? llvm::sys::fs::exists(absolutePath(program, resolvedPath(folder)))
                               : static_cast<bool>(llvm::sys::findProgramByName(program));
}

} // namespace

llvm::Expected<SubprocessResult> runSubprocess(llvm::ArrayRef<std::string> command,
                                               const SubprocessOptions &options) {
  auto cannotRun = [&](int code) {
    return makeError("cannot run '" + command.front() + "': " + llvm::sys::StrError(code));
  };
  Capture out;
  Capture err;
  if (out.descriptor < 0 || err.descriptor < 0)
    return cannotRun(errno);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  llvm::scope_exit destroy([&] { posix_spawn_file_actions_destroy(&actions); });
  if (options.capture) {
    posix_spawn_file_actions_adddup2(&actions, out.descriptor, STDOUT_FILENO);
    if (options.captureErrors)
      posix_spawn_file_actions_adddup2(&actions, err.descriptor, STDERR_FILENO);
    if (options.input >= 0)
      posix_spawn_file_actions_adddup2(&actions, options.input, STDIN_FILENO);
    else
      posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  }

  std::vector<std::string> arguments = command.vec();
  if (!options.folder.empty() && !llvm::sys::fs::equivalent(options.folder, ".")) {
    // Before glibc 2.29, posix_spawn cannot change the folder. The shell would hide these errors.
    if (!llvm::sys::fs::is_directory(options.folder) || !exists(command.front(), options.folder))
      return cannotRun(ENOENT);
    arguments.insert(arguments.begin(),
                     {"/bin/sh", "-c", R"(cd -P "$0" && exec "$@")", resolvedPath(options.folder)});
  }
  std::vector<std::string> environment = environmentWith(options.environment);
  pid_t child = 0;
  if (int code = posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr,
                              nullTerminated(arguments).data(), nullTerminated(environment).data()))
    return cannotRun(code);

  int state = 0;
  rusage usage{};
  if (llvm::sys::RetryAfterSignal(-1, wait4, child, &state, 0, &usage) < 0)
    return cannotRun(errno);
  int signal = WIFSIGNALED(state) ? WTERMSIG(state) : 0;
  return SubprocessResult{signal ? 128 + signal : WEXITSTATUS(state), signal, out.text(),
                          err.text(), static_cast<uint64_t>(usage.ru_maxrss) * 1024};
}

} // namespace cu2hip
