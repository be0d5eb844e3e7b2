// A `clang -cc1` compile, sorted into what can change how the HIP headers parse and what cannot.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

/// What the driver puts ahead of every HIP file.
inline constexpr llvm::StringLiteral runtimeWrapper = "__clang_hip_runtime_wrapper.h";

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
  /// "hip", "c++" or "c".
  std::string language = "hip";
  /// The files as the job sees them: from its working folder, through its overlays.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
  std::vector<std::string> overlays;
  /// The real names by which the overlays make the compiler call their files, if they do.
  std::vector<std::string> exposedNames;
  /// Those of `userFolders` that -isystem named.
  std::vector<std::string> userSystemFolders;
  /// False for C, and where a precompiled header would change the result.
  bool allowsPrecompiledHeader = true;

  /// Whether -MMD leaves out the header that the compiler calls `file`. In doubt, it does not.
  bool isSystems(llvm::StringRef file) const;
};

/// Nothing if `command`, to be run in `folder`, is another kind of job, or has a flag that makes it
/// read or write in ways that we do not follow.
std::optional<FrontendJob> parseFrontendJob(llvm::ArrayRef<std::string> command,
                                            llvm::StringRef folder);

} // namespace cu2hip
