// `cu2hip exec`, and what the compilers that a build then calls learn from it.
#pragma once

#include "driver/driver.h"
#include "report/console.h"

namespace cu2hip {

struct ExecOptions {
  std::vector<std::string> targetLists;
  std::string rocmPath;
  bool simulates = false;
  SimulatorOptions simulator;
  /// As for withFaultReport.
  std::string report;
  /// Options of `addPortOptions`, which reach the compilers through CU2HIP_OPTIONS.
  std::vector<std::string> handedOn;
  bool noConfiguration = false;
  bool noCache = false;
  bool reportsSpeed = false;
  bool printsHome = false;
  std::vector<std::string> command;
};

/// Becomes the command, so that signals, the terminal and the exit status are its own; unless there
/// is a report to write afterwards.
CommandResult exec(ExecOptions options);

/// What the environment says to a compiler in a foreign build.
llvm::Expected<DriverOptions> foreignOptions();

/// Also takes NVIDIA's folders out of this process's CPATH and its kin.
llvm::Expected<Driver> makeForeignDriver(DriverOptions options);

/// The folder that stands in for CUDA's: that of `exec`, or else one that is made now.
llvm::Expected<std::string> toolkitHome(const Driver &driver);

/// Leaves out the flags that would trouble Clang, of those that a build has for another compiler.
Invocation foreignInvocation(CompileFlags flags);

/// Runs it, and gives the exit status.
CommandResult invokeForeign(const Invocation &call, const Driver &driver);

std::vector<std::string> wordsOfVariable(llvm::StringRef name);

} // namespace cu2hip
