// `cu2hip hipify-perl` and `cu2hip hipify-clang`. Findings leave the status 0, as in HIPIFY.
#pragma once

#include "hipify/hipify.h"
#include "report/console.h"

namespace cu2hip {

/// What both tools have.
struct HipifyOptions {
  HipifyRequest request;
  bool inPlace = false;
  bool noOutput = false;
  bool printsStatistics = false;
  bool examines = false;
  bool printsVersion = false;
};

struct PerlOptions : HipifyOptions {
  std::vector<std::string> excludedFolders, excludedFiles;
};

CommandResult hipifyAsPerl(PerlOptions options);

struct ClangOptions : HipifyOptions {
  bool noBackup = false;
  bool writesCsv = false;
  bool takesHeaders = false;
  bool takesAllHeaders = false;
  std::vector<std::string> flagsBefore, flagsAfter;
};

/// `arguments` are as they were typed.
CommandResult hipifyAsClang(ClangOptions options, llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
