// Puts what a program handed over into files, and gives the messages about them its own names back.
#pragma once

#include "driver/compilation.h"
#include "jit/request.h"

namespace cu2hip::jit {

/// One source, ready for the driver.
struct Unit {
  Invocation call;
  /// What the program calls each file.
  std::map<std::string, std::string> names;
  /// Begins the path of each copy of a file from the disk, whose own path follows. May be empty.
  std::string copies;
};

/// A path below `folder` that ends as `name` does, if `name` stays within a folder.
std::string placeFor(llvm::StringRef folder, llvm::StringRef name);

/// The unit's findings and the compiler's messages, as NVRTC writes them: `name(line): error:
/// text`.
std::string logOf(const Compiled &compiled, const Unit &unit);

/// The files that it read from outside `scratch`.
std::vector<std::string> filesOnDisk(const Compiled &compiled, const ScratchFolder &scratch);

} // namespace cu2hip::jit
