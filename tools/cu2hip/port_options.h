// The options that every command which reads CUDA shares.
#pragma once

#include "port/staging.h"
#include "support/command_line.h"

namespace cu2hip {

/// Adds --config and --no-config. The command then calls `configure`.
void addConfigurationOptions(CommandLine &commandLine, PortOptions &options);

/// Adds those, -p, --rules, -j, what the port is for, and the compiler flags after `--`.
void addPortOptions(CommandLine &commandLine, PortOptions &options);

/// `runPort`, with a progress bar if standard error is a terminal.
llvm::Expected<Port> runPortWithProgress(Inputs inputs, PortOptions options, PortPurpose purpose,
                                         bool renameToHip);

/// `stage`, likewise. The findings are printed on standard error.
llvm::Expected<Staging> stageAndReport(BuildRequest &request, PortOptions options, bool useCache);

} // namespace cu2hip
