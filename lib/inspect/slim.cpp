#include "inspect/commands.h"

#include "binary/slim.h"
#include "output/outputs.h"
#include "report/display.h"
#include "support/error.h"
#include "support/files/folders.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error cannotWrite(llvm::StringRef output, const llvm::Twine &why) {
  return makeError("cannot write '" + output + "': " + why);
}

/// Says which of `gpus` the file cannot serve. Returns false if it has nothing for one of them,
/// which is more likely a mistake than a wish; a preset's `optional` members may be missing.
bool checkCoverage(const std::string &path, const GpuCode &code, llvm::ArrayRef<TargetId> gpus,
                   llvm::ArrayRef<TargetId> optional) {
  std::vector<TargetId> missing;
  size_t served = 0;
  for (const TargetId &gpu : gpus) {
    size_t lacking = llvm::count_if(code.bundles, [&](const Bundle &bundle) {
      return !llvm::is_contained(slicesLoadedBy(gpu, bundle.targets()), true);
    });
    served += lacking < code.bundles.size();
    if (lacking == code.bundles.size() && !llvm::is_contained(optional, gpu))
      missing.push_back(gpu);
    else if (lacking != 0 && lacking < code.bundles.size())
      warn("there is no code for " + gpu.str() + " in " + llvm::Twine(lacking) + " of " +
           counted(code.bundles.size(), "bundle"));
  }
  if (missing.empty() && served != 0)
    return true;
  std::string has = llvm::join(namesOf(code.targets()), " ");
  printError("'" + path + "' has no " +
             (has.empty() ? "AMD GPU code"
                          : "code for " + llvm::join(namesOf(served ? missing : gpus.vec()), " ") +
                                ", only for " + has));
  return false;
}

llvm::Error writeDraft(const std::string &draft, const llvm::MemoryBuffer &input,
                       llvm::ArrayRef<TargetId> gpus) {
  std::error_code code;
  llvm::raw_fd_ostream out(draft, code);
  if (code)
    return cannotWrite(draft, code.message());
  llvm::Expected<std::set<std::string>> obstacles = slimBinary(input, gpus, out);
  out.close();
  code = out.error();
  out.clear_error();
  if (!obstacles)
    return obstacles.takeError();
  llvm::for_each(*obstacles, warn);
  return code ? cannotWrite(draft, code.message()) : llvm::Error::success();
}

/// The output appears whole, with the input's mode, and only once it has been read back.
llvm::Error writeSlimmed(const llvm::MemoryBuffer &input, llvm::ArrayRef<TargetId> gpus,
                         const std::string &output, bool force) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  std::string draft = scratch->path("slimmed");
  if (llvm::Error error = writeDraft(draft, input, gpus))
    return error;
  GpuCode code;
  if (llvm::Error error = readGpuCode(draft).moveInto(code))
    return error;
  InputFiles inputs;
  inputs.add(input.getBufferIdentifier());
  Outputs outputs(inputs, force);
  outputs.addFile({FileChange::Type::Copy, output, draft, input.getBufferIdentifier().str()});
  if (llvm::Error error = outputs.write().takeError())
    return error;

  uint64_t size = 0;
  std::ignore = fs::file_size(output, size);
  llvm::outs() << "Wrote " << output << " with " << llvm::join(namesOf(code.targets()), " ") << ": "
               << size << " bytes, from " << input.getBufferSize() << '\n';
  return llvm::Error::success();
}

} // namespace

CommandResult slim(const SlimOptions &given) {
  const auto &[paths, lists, output, force] = given;
  if (paths.size() != 1 || lists.empty() || output.empty())
    return makeError("give one file, --arch and -o; try 'cu2hip slim --help'");

  std::vector<TargetId> gpus;
  std::vector<TargetId> optional;
  if (llvm::Error error = parseTargetList(llvm::join(lists, ","), &optional).moveInto(gpus))
    return error;
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> input = mapBinary(paths[0]);
  if (!input)
    return input.takeError();
  if (fs::equivalent(paths[0], output))
    return cannotWrite(output, "it is the input, whose other slices would be lost");
  llvm::Expected<GpuCode> code = readGpuCode(**input);
  if (!code)
    return code.takeError();
  if (!checkCoverage(paths[0], *code, gpus, optional))
    return InputHasErrors;
  if (llvm::Error error = writeSlimmed(**input, gpus, output, force))
    return error;
  return Done;
}

} // namespace cu2hip
