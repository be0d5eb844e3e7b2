// The options that every command which reads CUDA shares.
#pragma once

#include "port/port.h"
#include "support/command_line.h"

namespace cu2hip {

/// Adds --config and --no-config. The command then calls `configure`.
void addConfigurationOptions(CommandLine &commandLine, PortOptions &options);

/// Adds those, -p, --rules, -j, --no-cache, what the port is for, and the compiler flags after
/// `--`.
void addPortOptions(CommandLine &commandLine, PortOptions &options);

/// Adds --force, for a command that keeps a record of what it writes.
void addForceOption(CommandLine &commandLine, bool &force);

} // namespace cu2hip
