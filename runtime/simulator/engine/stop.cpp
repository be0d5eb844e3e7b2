#include "stop.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace cu2hip::sim {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): libstdc++ 12 has no std::format.
std::string format(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *text = nullptr;
  int size = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (size < 0)
    return {};
  std::string result(text, size);
  std::free(text);
  return result;
}

void stop(Stop reason, const std::string &message) {
  std::cout.flush();
  std::fflush(stdout);
  std::fputs(message.c_str(), stderr);
  std::fflush(stderr);
  std::_Exit(static_cast<int>(reason));
}

void notModelled(const char *what) {
  stop(Stop::CannotSimulate,
       format("cu2hip: error: the simulator does not model %s [not-modelled]\n", what));
}

} // namespace cu2hip::sim
