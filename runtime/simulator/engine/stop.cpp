#include "stop.h"

#include "../abi.h"
#include "progress_line.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <iostream>
#include <unistd.h>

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

namespace {

/// The files that get a copy of each report, and of the one that ends the program.
int reportCopies = -1;
int stopCopies = -1;

/// pytest keeps the name of the running test in the environment.
std::string withTest(const std::string &message) {
  const char *test = std::getenv("PYTEST_CURRENT_TEST");
  return test && !message.empty() ? message + "  during the test " + test + "\n" : message;
}

void append(int file, const std::string &text) {
  if (file >= 0)
    std::ignore = write(file, text.data(), text.size());
}

} // namespace

/// For a test runner that captures standard error.
extern "C" void cu2hipCopyReports(int reports, int stops) {
  reportCopies = reports;
  stopCopies = stops;
}

void print(const std::string &report) {
  std::string message = withTest(report);
  append(reportCopies, message);
  ProgressLine::erase();
  std::cout.flush();
  std::fflush(stdout);
  std::fputs(message.c_str(), stderr);
  std::fflush(stderr);
  const char *log = std::getenv(abi::faultLogVariable);
  if (!log || message.empty())
    return;
  // One write, since the programs of a test suite may run at once.
  std::error_code ignored;
  std::string record = std::filesystem::current_path(ignored).string() + '\0' + message + '\0';
  int file = open(log, O_WRONLY | O_APPEND | O_CLOEXEC);
  append(file, record);
  close(file);
}

void stop(Stop reason, const std::string &message) {
  print(message);
  append(stopCopies, withTest(message));
  std::_Exit(static_cast<int>(reason));
}

void notModelled(const char *what) {
  stop(Stop::CannotSimulate,
       format("cu2hip: error: the simulator does not model %s [not-modelled]\n", what));
}

} // namespace cu2hip::sim
