// The input is a binary, which is inspected and slimmed.

#include "binary/gpu_code.h"

#include "binary/slim.h"
#include "fuzz.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  llvm::MemoryBufferRef file({data, size}, "input");
  // Its members are files of the machine.
  if (file.getBuffer().starts_with("!<thin>"))
    return 0;
  llvm::Expected<GpuCode> code = readGpuCode(file, [](size_t, const Slice &, const Kernel &) {});
  if (!fuzz::isAccepted(code) || code->targets().empty())
    return 0;
  TargetId gpu = code->targets().front();
  for (const Slice *slice : checkLoad(*code, gpu).chosen)
    fuzz::require(!slice || llvm::is_contained(code->targets(), slice->target),
                  "a GPU loads a slice of the file");

  llvm::SmallString<0> slimmed;
  llvm::raw_svector_ostream out(slimmed);
  auto reasons = slimBinary(file, gpu, out);
  fuzz::isAccepted(reasons);
  return 0;
}
