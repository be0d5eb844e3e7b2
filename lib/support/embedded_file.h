// A data file that the build put into the program; see cu2hip_embed_files.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace cu2hip {

struct EmbeddedFile {
  llvm::StringRef name;
  llvm::StringRef text;
};

} // namespace cu2hip
