// What each fuzzer defines, for libFuzzer or for replay.cpp to call.
#pragma once

#include <llvm/Support/Error.h>
#include <llvm/Support/ErrorHandling.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size);

namespace cu2hip::fuzz {

inline void require(bool holds, const char *promise) {
  if (!holds)
    llvm::report_fatal_error(llvm::Twine("broken promise: ") + promise);
}

/// Input may be refused, but only with a reason.
template <typename T> bool isAccepted(llvm::Expected<T> &result) {
  if (result)
    return true;
  require(!llvm::toString(result.takeError()).empty(), "an error has a message");
  return false;
}

} // namespace cu2hip::fuzz
