// Parses one unit with Clang against our own declarations, and keeps only plain facts.
#pragma once

#include "rewriter/model/facts.h"
#include "rewriter/model/sources.h"
#include "rewriter/parse/header_history.h"

namespace cu2hip {

class Parser {
public:
  Parser(const PortSettings &settings, const Catalog &catalog, Sources &sources,
         llvm::ArrayRef<Collection> collections, HeaderHistories &histories,
         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> projectFiles,
         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> stubs);

  /// Fails only on flags that Clang refuses. Broken source gives whatever facts it can. The unit
  /// starts with what `precompiled` declares, unless that is empty.
  llvm::Expected<Facts> parse(CompileUnit unit, llvm::StringRef precompiled);
  /// Whether a parse had an error that a declaration too many may have caused.
  bool mayHaveClashed() const { return hasClashed; }

  /// Empty if the header cannot be precompiled.
  std::string precompile(const CompileUnit &header) const;

private:
  llvm::Expected<Facts> parseOnce(const CompileUnit &unit, bool deviceSide, bool maySkip = true);

  const PortSettings &settings;
  const Catalog &catalog;
  Sources &sources;
  llvm::ArrayRef<Collection> collections;
  HeaderHistories &histories;
  llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem> files;
  llvm::StringRef prelude;
  bool hasClashed = false;
};

} // namespace cu2hip
