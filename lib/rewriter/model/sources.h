// The project's files: which they are, and their tokens, read once.
#pragma once

#include "lex/lexed_file.h"
#include "rewriter/model/request.h"
#include "support/files/windows_paths.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <memory>

namespace cu2hip {

class Sources {
public:
  explicit Sources(const RewriteRequest &request);

  /// Whether the file at the real path `path` is to be rewritten.
  bool owns(llvm::StringRef path, bool isSystemHeader);
  /// What `owns` was asked since the last call, with its answers.
  std::string takeOwnersAsked();
  /// Whether `owns` would give those answers now.
  bool hasOwners(llvm::StringRef asked) const;
  /// The result lasts as long as this object.
  llvm::Expected<const LexedFile &> read(llvm::StringRef path);
  /// The project file that an include of `includer` names, searched as a compiler would with
  /// `flags`; empty if there is none.
  std::string resolve(const Include &include, llvm::StringRef includer,
                      llvm::ArrayRef<std::string> flags) const;

private:
  bool isOwned(llvm::StringRef path, bool isSystemHeader) const;

  const RewriteRequest &request;
  WindowsPaths windowsPaths;
  llvm::StringSet<> listed;
  std::set<std::string> ownersAsked;
  llvm::StringMap<std::unique_ptr<LexedFile>> lexed;
};

} // namespace cu2hip
