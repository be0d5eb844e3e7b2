// When a build compresses its offload bundles, and in which format.
#pragma once

#include "targets/target_id.h"

#include <llvm/Support/VersionTuple.h>

namespace cu2hip {

enum class Compression {
  /// Where every runtime that can start the program can also load the bundle.
  Automatic,
  Always,
  Never,
};

/// "auto", "always" or "never".
llvm::Expected<Compression> parseCompression(llvm::StringRef word);

struct CompressionPlan {
  /// For each compile and for the link, before the user's flags.
  std::vector<std::string> flags;
  /// Ready to print, if compression was forced where a runtime cannot load it; else "".
  std::string warning;
};

/// `flags` are the user's. --offload-compress among them counts as Always.
CompressionPlan planCompression(Compression wanted, llvm::VersionTuple hipVersion,
                                llvm::ArrayRef<TargetId> targets,
                                llvm::ArrayRef<std::string> flags);

/// NAME=VALUE entries that make the bundler write a format that this runtime reads.
std::vector<std::string> compressionEnvironment(llvm::VersionTuple hipVersion);

} // namespace cu2hip
