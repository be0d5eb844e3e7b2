// The input is a command line, without the compiler's name.

#include "driver/invocation.h"
#include "fuzz.h"

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  std::vector<std::string> arguments = splitCommand({data, size});
  // Options files are read, and must not be the machine's own.
  for (std::string &argument : arguments)
    llvm::replace(argument, '/', '_');

  llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Clang, "/none");
  fuzz::isAccepted(flags);
  llvm::Expected<CompileFlags> ofNvcc = readCompileFlags(arguments, FlagDialect::Nvcc, "/none");
  if (fuzz::isAccepted(ofNvcc))
    for (Invocation call = invocationFor(*ofNvcc); const FlagRemark &remark : call.flags.remarks)
      fuzz::require(!remark.message.empty(), "a flag that is left out is named");
  return 0;
}
