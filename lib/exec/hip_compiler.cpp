#include "exec/hip_compiler.h"

#include "exec/host_command.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

bool compilesAsHip(llvm::ArrayRef<std::string> arguments) {
  return arguments.size() >= 4 &&
         llvm::equal(arguments.take_back(4).drop_back(), std::array{"-x", "hip", "-c"});
}

llvm::Expected<int> runHipCompiler(llvm::ArrayRef<std::string> arguments, BuildContext context) {
  // The value of one of nvcc's flags can look like a file or like another flag, so only the
  // outputs are picked out, and the rest is left to the reader of nvcc's flags.
  std::vector<std::string> outputs = {"-x", "c++", "-c", arguments.back()};
  std::vector<std::string> flags;
  std::vector<std::string> targets;
  for (llvm::ArrayRef<std::string> rest = arguments.drop_back(4); !rest.empty();) {
    const std::string &word = rest.consume_front();
    if (llvm::is_contained({"-o", "-MF", "-MT"}, word) && !rest.empty())
      llvm::append_values(outputs, word, rest.consume_front());
    else if (llvm::StringRef target = word; target.consume_front("--offload-arch="))
      targets.push_back(target.str());
    // CMake adds this to HIP's debug builds, and not to CUDA's.
    else if (word != "-O")
      (word == "-MD" ? outputs : flags).push_back(word);
  }
  if (!targets.empty())
    if (llvm::Error error = parseTargetList(llvm::join(targets, ",")).moveInto(context.targets))
      return error;
  Compilation compilation = parseHostCommand(outputs).compilation();
  compilation.kind = InputKind::Hip;
  compilation.flags = std::move(flags);
  llvm::Expected<bool> compiled = compile(compilation, context);
  if (!compiled)
    return compiled.takeError();
  return *compiled ? 0 : 1;
}

} // namespace cu2hip
