// The project's files: which they are, and their tokens, read once for all threads.
#pragma once

#include "rewriter/rewriter.h"
#include "rewriter/text/lexed_file.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <memory>
#include <mutex>

namespace cu2hip {

class Sources {
public:
  explicit Sources(const RewriteRequest &request);

  /// Whether the file at the real path `path` is to be rewritten.
  bool owns(llvm::StringRef path, bool isSystemHeader) const;
  /// The result lasts as long as this object.
  llvm::Expected<const LexedFile &> read(llvm::StringRef path);
  /// The project file that an include of `includer` names, searched as a compiler would with
  /// `flags`; empty if there is none.
  std::string resolve(const Include &include, llvm::StringRef includer,
                      llvm::ArrayRef<std::string> flags) const;

private:
  const RewriteRequest &request;
  llvm::StringSet<> listed;
  std::mutex mutex;
  llvm::StringMap<std::unique_ptr<LexedFile>> lexed;
};

/// Whether the file is HIP already, and so is only context for the headers that it includes.
bool isHipSource(llvm::StringRef path);

} // namespace cu2hip
