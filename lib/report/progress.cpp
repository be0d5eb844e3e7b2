#include "report/progress.h"

namespace cu2hip {

void Progress::show(size_t done, size_t total) {
  constexpr size_t cells = 24;
  if (total == 0 || !out.is_displayed())
    return;
  std::string bar(std::min(done, total) * cells / total, '=');
  bar.resize(cells, ' ');
  std::string line =
      activity + " [" + bar + "] " + std::to_string(done) + "/" + std::to_string(total);
  shownWidth = std::max(shownWidth, line.size());
  line.resize(shownWidth, ' ');
  out << "\r" + line;
  out.flush();
}

void Progress::erase() {
  if (shownWidth == 0)
    return;
  out << "\r" + std::string(shownWidth, ' ') + "\r";
  out.flush();
}

} // namespace cu2hip
