// Translates as HIPIFY's tools are asked to: just the named files, to the places where they write.
#pragma once

#include "hipify/statistics.h"
#include "port/port.h"

namespace cu2hip {

struct HipifyRequest {
  enum class Output {
    None,
    Stream,
    /// `outputFile`, for one input.
    Named,
    /// a.cu.hip, beside a.cu or in `outputFolder`.
    Suffixed,
    InPlace,
  };
  /// Which of the project's headers are written too.
  enum class Headers { None, Direct, All };

  /// Each is read as CUDA, C or C++, whatever its name. It may be a pipe.
  std::vector<std::string> files;
  Output output = Output::Stream;
  std::string outputFile;
  std::string outputFolder;
  /// Where cu2hip/ is made. If it is empty, the support headers are copied into each file.
  std::string supportFolder;
  /// Where hipify-clang's statistics go as CSV. May be empty.
  std::string csvFile;
  Headers headers = Headers::None;
  bool keepsBackups = true;
  /// Whether to replace outputs that are not cu2hip's, or were edited.
  bool force = false;
  bool usesLaunchMacros = false;
  /// Drops warnings and notes, and the errors about names that the compiler will report too.
  bool isQuiet = false;
  /// Names about which nothing is reported.
  std::vector<std::string> whitelist;
  /// The files that held part of the command line.
  std::vector<std::string> responseFiles;
  PortOptions port;
};

struct HipifyResult {
  Report report;
  /// About the command, and not the code.
  std::vector<std::string> warnings;
  std::vector<FileStatistics> statistics;
  double seconds = 0;
};

/// Writes all of the outputs, or none. No text that was a source's is ever lost, except by
/// `keepsBackups` being false. A Stream goes to `out`.
llvm::Expected<HipifyResult> hipify(const HipifyRequest &request, llvm::raw_ostream &out);

} // namespace cu2hip
