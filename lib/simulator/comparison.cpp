#include "simulator/comparison.h"

#include "support/error.h"
#include "support/process/subprocess.h"

#include <llvm/Support/Errno.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace cu2hip {

void InputReplay::feed(int pipe) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  char buffer[PIPE_BUF];
  for (size_t sent = 0; sent < seen.size() || !ended;) {
    if (sent < seen.size()) {
      ssize_t count = write(pipe, seen.data() + sent, seen.size() - sent);
      if (count < 0 && errno != EINTR)
        break;
      sent += std::max<ssize_t>(count, 0);
      continue;
    }
    // The pipe reports an error once its reader has gone.
    pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {pipe, 0, 0}};
    if (poll(waits, 2, -1) < 0)
      continue;
    if (waits[1].revents)
      break;
    ssize_t count = read(STDIN_FILENO, buffer, sizeof buffer);
    ended = count <= 0;
    seen.append(buffer, std::max<ssize_t>(count, 0));
  }
  close(pipe);
}

llvm::Expected<Outcome> InputReplay::run(llvm::ArrayRef<std::string> command,
                                         llvm::ArrayRef<std::string> environment,
                                         std::string name) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return makeError("cannot make a pipe: " + llvm::sys::StrError());
  std::thread feeder([&] { feed(ends[1]); });
  llvm::Expected<SubprocessResult> result = runSubprocess(
      command, {.environment = environment, .input = ends[0], .captureErrors = false});
  close(ends[0]);
  feeder.join();
  if (!result)
    return result.takeError();
  return Outcome{std::move(name), result->status, std::move(result->out)};
}

std::string describeDifference(const Outcome &first, const Outcome &second) {
  std::string text;
  if (first.status != second.status)
    text += "the exit status is " + std::to_string(first.status) + " at " + first.name + ", and " +
            std::to_string(second.status) + " at " + second.name + "\n";
  if (first.output == second.output)
    return text;
  llvm::StringRef same = first.output;
  same = same.take_front(std::ranges::mismatch(first.output, second.output).in1 -
                         first.output.begin());
  size_t lineStart = same.rfind('\n') + 1;
  text += "the output first differs at line " + std::to_string(same.count('\n') + 1) + ":\n";
  for (const Outcome *outcome : {&first, &second}) {
    llvm::StringRef rest = llvm::StringRef(outcome->output).drop_front(lineStart);
    text += "  " + outcome->name + ": " +
            (rest.empty() ? "(no more output)" : rest.split('\n').first.str()) + "\n";
  }
  return text;
}

} // namespace cu2hip
