// A small project in a scratch folder, and cu2hip run from there.
#pragma once

#include "support/process.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <map>

namespace cu2hip::test {

/// A line of CUDA, and what it becomes.
constexpr const char *cudaCall = "inline void wait() { cudaDeviceSynchronize(); }\n";
constexpr const char *hipCall = "inline void wait() { hipDeviceSynchronize(); }\n";

/// With `--rules rules.yaml`, the first needs a support header and the second is an error.
constexpr const char *needsSupport = "inline void help() { cudaNeedsHelp(); }\n";
constexpr const char *cannotPort = "inline void stuck() { cudaVendorMagic(); }\n";

class ProjectTest : public testing::Test {
protected:
  ProjectTest();

  ProcessResult cu2hip(const std::vector<std::string> &arguments) const;
  /// Runs a line of Bash, in which `cu2hip` is the program under test.
  ProcessResult shell(const std::string &script) const;
  /// Every file and link below `folder`, with its bytes, or "-> target". The records of what was
  /// written are left out.
  std::map<std::string, std::string> tree(const std::string &folder) const;
  std::vector<std::string> names(const std::string &folder) const;

  Sandbox box;
};

/// Matches a ProcessResult by its status, and by part of its standard error.
testing::Matcher<ProcessResult> exits(int status, const std::string &message = "");

} // namespace cu2hip::test
