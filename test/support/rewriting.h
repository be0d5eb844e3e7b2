// Rewrites a small project that exists only in memory.
#pragma once

#include "rewriter/rewriter.h"

#include <gmock/gmock.h>

namespace cu2hip::test {

constexpr llvm::StringRef projectRoot = "/project/";
constexpr llvm::StringRef runtimeInclude = "#include <hip/hip_runtime.h>\n";

/// Text by name. `.cu`, `.hip`, `.cpp` and `.c` files are units; the others are headers.
using Files = std::map<std::string, std::string>;

struct RewriteOptions {
  std::vector<std::string> flags;
  PortSettings settings;
  /// A table to add to the built-in ones.
  std::string rules;
  /// Whether `.cu` files become `.hip` files.
  bool renames = false;
};

struct Ported {
  Files files;
  /// Each as "main.cu:3: error unmapped-api".
  std::vector<std::string> findings;
  std::vector<RewrittenFile> details;
};

/// Also checks that porting the result again changes nothing.
Ported port(const Files &files, const RewriteOptions &options = {});

/// What one .cu file's code becomes, without the runtime's include at its top. Any finding but
/// those given, each as "3: error unmapped-api", fails the test.
std::string portCode(const std::string &code, const std::vector<std::string> &findings = {},
                     const RewriteOptions &options = {});

} // namespace cu2hip::test
