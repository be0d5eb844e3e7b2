// The symbols of compiled device code, and PTX that declares them.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <map>

namespace cu2hip::jit {

struct Outline {
  /// Programs search PTX for the names of its kernels and variables, and for their uses.
  std::string text;
  /// For the variable of each name expression, the symbol that it points to.
  std::map<std::string, std::string> pointees;
};

llvm::Expected<Outline> readOutline(llvm::StringRef bitcode);

} // namespace cu2hip::jit
