// The functions that a module may call and not define: the driver's, and libdevice's.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip::ptx {

struct SuppliedFunction {
  /// CUDA's name for it; or the C++ to call, if that begins with '@'.
  std::string cudaName;
  /// Their C++ types.
  llvm::StringRef result;
  std::vector<llvm::StringRef> parameters;
};

/// Null if `name` is none of them.
const SuppliedFunction *findSupplied(llvm::StringRef name);

/// The names of them all.
std::vector<llvm::StringRef> suppliedNames();

} // namespace cu2hip::ptx
