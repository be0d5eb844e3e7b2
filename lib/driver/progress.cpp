#include "driver/progress.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

#include <sys/ioctl.h>
#include <unistd.h>

namespace cu2hip {

void BuildProgress::show(const CompileEvent &event) {
  using Kind = CompileEvent::Kind;
  std::pair compile(event.source, event.target);
  auto now = std::chrono::steady_clock::now();
  std::chrono::duration<double> time = now - running.try_emplace(compile, now).first->second;
  if (event.kind != Kind::Started)
    running.erase(compile);

  std::string line = llvm::formatv("[{0}/{1}]", event.done, event.total);
  if (!listsEach) {
    llvm::StringRef source;
    for (const auto &[path, target] : llvm::make_first_range(running)) {
      if (std::exchange(source, path) != path)
        line += (" " + llvm::sys::path::filename(path) + ":").str();
      line += " " + target;
    }
    draw(line);
  } else if (event.kind != Kind::Started) {
    out << line << ' ' << event.source << ": " << event.target;
    if (event.kind == Kind::Compiled)
      out << llvm::formatv(" compiled in {0:F1} s\n", time.count());
    else
      out << (event.kind == Kind::Cached ? " from the cache\n" : " failed\n");
  }
}

void BuildProgress::draw(llvm::StringRef line) {
  if (!out.has_colors() || (line.empty() && !isDrawn))
    return;
  isDrawn = !line.empty();
  // A line that wraps cannot be redrawn.
  winsize size{};
  size_t width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
  out << ("\r\033[K" + line.take_front(width - 1)).str();
}

} // namespace cu2hip
