// The levels that the configuration gives to faults, and the lines at which a comment accepts one.
#include "checkers.h"

#include <cstdlib>
#include <mutex>
#include <sstream>

namespace cu2hip::sim::checks {
namespace {

struct Stretch {
  std::string id, level;
  unsigned long first = 0, last = 0;
  std::string path;
};

std::mutex stretchesMutex;
std::vector<Stretch> &stretches() {
  static auto &all = *new std::vector<Stretch>;
  return all;
}

/// A message's paths may be relative, to a folder that is no longer known.
bool isNamedBy(const Stretch &stretch, const std::string &message) {
  std::istringstream words(message);
  for (std::string word; words >> word;) {
    size_t colon = word.find(':');
    std::string_view path = std::string_view(word).substr(0, colon);
    while (path.starts_with("../"))
      path.remove_prefix(3);
    if (colon == std::string::npos || path.empty() || !stretch.path.ends_with(path))
      continue;
    size_t start = stretch.path.size() - path.size();
    unsigned long line = std::strtoul(word.c_str() + colon + 1, nullptr, 10);
    if ((start == 0 || stretch.path[start - 1] == '/' || stretch.path[start - 1] == ' ') &&
        stretch.first <= line && line <= stretch.last)
      return true;
  }
  return false;
}

} // namespace

/// As abi::levelsSymbol says.
void setLevels(const char *text) __asm__("cu2hip.set_levels");
void setLevels(const char *text) {
  std::scoped_lock lock(stretchesMutex);
  std::istringstream lines(text);
  for (Stretch next; lines >> next.id >> next.level >> next.first >> next.last;) {
    std::getline(lines.ignore(), next.path);
    stretches().push_back(next);
  }
}

std::optional<std::string> levelOf(const char *id, const std::string &message) {
  std::scoped_lock lock(stretchesMutex);
  std::optional<std::string> level;
  for (const Stretch &stretch : stretches()) {
    if (stretch.id != id)
      continue;
    if (stretch.path.empty())
      level = stretch.level;
    else if (isNamedBy(stretch, message))
      return stretch.level;
  }
  return level;
}

} // namespace cu2hip::sim::checks
