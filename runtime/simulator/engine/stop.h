// Ends the program with a message: it has a fault, or needs something that is not modelled.
#pragma once

#include <string>

namespace cu2hip::sim {

/// The values are exit statuses.
enum class Stop { Fault = 1, CannotSimulate = 2 };

[[gnu::format(printf, 1, 2)]] std::string format(const char *pattern, ...);

/// Flushes the program's output first.
void print(const std::string &report);
/// Runs no destructors, since a kernel may be under way.
[[noreturn]] void stop(Stop reason, const std::string &message);

/// For host code.
[[noreturn]] void notModelled(const char *what) __asm__("cu2hip.not_modelled");

} // namespace cu2hip::sim
