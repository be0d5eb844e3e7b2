// Parses one unit with Clang against our own declarations, and keeps only plain facts.
#pragma once

#include "rewriter/facts.h"
#include "rewriter/sources.h"

namespace cu2hip {

/// Threads may share it.
class Parser {
public:
  Parser(const RewriteRequest &request, const Catalog &catalog, Sources &sources);

  /// Fails only on flags that Clang refuses. Broken source gives whatever facts it can.
  llvm::Expected<Facts> parse(CompileUnit unit) const;

private:
  llvm::Expected<Facts> parseOnce(const CompileUnit &unit, bool deviceSide) const;

  const RewriteRequest &request;
  const Catalog &catalog;
  Sources &sources;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> stubs;
};

} // namespace cu2hip
