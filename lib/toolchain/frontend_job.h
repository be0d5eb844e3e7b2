// A `clang -cc1` job on a HIP file, sorted into what can change how the HIP headers parse and what
// cannot.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

struct FrontendJob {
  /// The program, then each flag that is not known to leave the system's headers as they are.
  std::vector<std::string> headerCommand;
  /// The compiler's own include folders, in search order.
  std::vector<std::string> systemFolders;

  /// The user's folders for `#include "..."` alone, and for both forms, in search order.
  std::vector<std::string> quoteFolders, userFolders;
  /// The user's -include files.
  std::vector<std::string> forcedIncludes;
  std::string source;
  /// The files as the job sees them: from its working folder, through its overlays.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
};

/// Nothing if `command`, to be run in `folder`, is another kind of job, or one whose result a
/// precompiled header would change.
std::optional<FrontendJob> parseFrontendJob(llvm::ArrayRef<std::string> command,
                                            llvm::StringRef folder);

} // namespace cu2hip
