// Stands in for libFuzzer: gives the fuzzer each of the named files.

#include "fuzz.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/MemoryBuffer.h>

int main(int count, char **arguments) {
  cu2hip::fuzz::require(count > 1, "there are inputs");
  for (const char *path : llvm::ArrayRef(arguments + 1, count - 1)) {
    llvm::errs() << path << '\n';
    auto file = llvm::MemoryBuffer::getFile(path);
    cu2hip::fuzz::require(static_cast<bool>(file), "the input can be read");
    LLVMFuzzerTestOneInput((*file)->getBufferStart(), (*file)->getBufferSize());
  }
}
