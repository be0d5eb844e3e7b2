#include "progress_line.h"

#include "stop.h"

#include <cstdlib>
#include <cstring>
#include <mutex>
#include <unistd.h>

namespace cu2hip::sim {
namespace {

std::mutex terminalMutex;
bool isLineShown = false;

bool hasTerminal() {
  const char *kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) && kind && std::strcmp(kind, "dumb") != 0;
}

void draw(const std::string &text) { std::ignore = write(STDERR_FILENO, text.data(), text.size()); }

} // namespace

ProgressLine::ProgressLine(const char *kernel, uint64_t blocks)
    : kernel(kernel), blocks(blocks), due(Clock::now() + std::chrono::seconds(2)) {}

void ProgressLine::show(uint64_t blocksDone) {
  if (Clock::now() < due.load(std::memory_order_relaxed))
    return;
  due = hasTerminal() ? Clock::now() + std::chrono::milliseconds(250) : Clock::time_point::max();
  if (!hasTerminal())
    return;
  std::scoped_lock lock(terminalMutex);
  isLineShown = true;
  // The cursor stays where the program left it, after any text of its own, and nothing wraps.
  draw(format("\033[?7l\0337 [simulating %.40s: %llu of %llu blocks]\033[K\0338\033[?7h", kernel,
              static_cast<unsigned long long>(blocksDone),
              static_cast<unsigned long long>(blocks)));
}

void ProgressLine::erase() {
  std::scoped_lock lock(terminalMutex);
  if (isLineShown)
    draw("\033[K");
  isLineShown = false;
}

} // namespace cu2hip::sim
