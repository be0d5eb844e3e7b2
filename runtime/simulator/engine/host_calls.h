// The line of the host's code that made a call.
#pragma once

#include <string>
#include <vector>

namespace cu2hip::sim {

/// Return addresses, the innermost first.
using HostCalls = std::vector<void *>;

/// Equal stacks give the same object, which lasts for ever.
const HostCalls *currentHostCalls();

/// The innermost line that is not a library's. Empty if the code has no line table, or if addr2line
/// is not installed.
std::string userLineOf(const HostCalls &calls);

} // namespace cu2hip::sim
