// Signed overflow in the host code of a CUDA file. It wraps in an unoptimised build, and an
// optimised one assumes that it never happens.
// These are the functions that Clang's -fsanitize=signed-integer-overflow calls.
#include "checkers.h"

namespace cu2hip::sim::host {

/// How the record that Clang emits for each operation starts. It is writable.
struct Operation {
  const char *file;
  uint32_t line, column;
};

namespace {

void warnOnce(Operation &operation, const char *name) {
  constexpr uint32_t reported = UINT32_MAX;
  uint32_t column = std::atomic_ref(operation.column).exchange(reported);
  if (column == reported)
    return;
  checks::report("host-overflow", "warning",
                 format("%s:%u:%u: warning: signed overflow in a %s in host code [host-overflow]\n"
                        "  it wraps here, but an optimised build may compute something else\n"
                        "  use an unsigned type, or compile with -fwrapv\n",
                        operation.file, operation.line, column, name));
}

} // namespace

// Weak, so that they give way to a sanitizer's own.
#define CU2HIP_OVERFLOW(FUNCTION, SYMBOL, NAME)                                                    \
  [[gnu::weak]] void FUNCTION(Operation &operation) __asm__("__ubsan_handle_" SYMBOL "_overflow"); \
  void FUNCTION(Operation &operation) { warnOnce(operation, NAME); }
CU2HIP_OVERFLOW(sumOverflows, "add", "sum")
CU2HIP_OVERFLOW(differenceOverflows, "sub", "difference")
CU2HIP_OVERFLOW(productOverflows, "mul", "product")
CU2HIP_OVERFLOW(negationOverflows, "negate", "negation")
CU2HIP_OVERFLOW(quotientOverflows, "divrem", "quotient")
#undef CU2HIP_OVERFLOW

} // namespace cu2hip::sim::host
