// Puts the support headers' text into the files that use them. A script written for HIPIFY may move
// an output anywhere, and passes the compiler no folder of ours.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <map>
#include <string>

namespace cu2hip {

/// `text` with a marked copy in place of each include of one of `headers`, which are by name.
std::string copySupportHeadersInto(llvm::StringRef text,
                                   const std::map<std::string, std::string> &headers);

/// The inverse, for a file that is read again. Each copy's other lines become comments that
/// copySupportHeadersInto removes, so that findings keep their line numbers.
std::string restoreSupportIncludes(llvm::StringRef text);

} // namespace cu2hip
