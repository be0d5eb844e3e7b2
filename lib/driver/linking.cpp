#include "driver/linking.h"

#include "binary/gpu_code.h"
#include "hipcc/fat_binary.h"
#include "hipcc/libraries.h"
#include "report/console.h"
#include "support/error.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ArchiveWriter.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

llvm::Expected<bool> archive(llvm::ArrayRef<std::string> objects, const std::string &output) {
  std::vector<llvm::NewArchiveMember> members;
  for (const std::string &object : objects) {
    if (llvm::Error error = llvm::NewArchiveMember::getFile(object, /*Deterministic=*/true)
                                .moveInto(members.emplace_back()))
      return llvm::createFileError(object, std::move(error));
    members.back().MemberName = llvm::sys::path::filename(object);
  }
  if (llvm::Error error =
          llvm::writeArchive(output, members, llvm::SymtabWritingMode::NormalSymtab,
                             llvm::object::Archive::K_GNU, /*Deterministic=*/true, /*Thin=*/false))
    return llvm::createFileError(output, std::move(error));
  return true;
}

llvm::Expected<bool> printed(llvm::Expected<BuildResult> result) {
  if (!result)
    return result.takeError();
  llvm::errs() << result->diagnostics;
  return result->succeeded;
}

} // namespace

Strings linkArgumentsOf(const CompileFlags &flags) {
  Strings arguments = flags.inputs;
  Strings libraries;
  llvm::StringRef previous;
  for (const std::string &flag : flags.linker) {
    (flag.starts_with("-l") && previous != "-Xlinker" ? libraries : arguments).push_back(flag);
    previous = flag;
  }
  llvm::append_range(arguments, libraries);
  return arguments;
}

llvm::Expected<bool> linkObjects(const Invocation &call, Compiled &compiled, const Driver &driver,
                                 const ScratchFolder &scratch) {
  BuildRequest &request = compiled.request;
  CompileFlags flags = call.flags;
  for (auto [source, input] : llvm::zip_equal(call.sources, request.inputs))
    *llvm::find(flags.inputs, source.path) = input.output;
  if (call.goal == Goal::Archive)
    return archive(flags.inputs, call.output);

  Strings arguments = linkArgumentsOf(flags);
  llvm::append_range(arguments, linkArgumentsOf(driver.port.configuration.flags));
  llvm::Expected<RelocatableCode> code = findRelocatableCode(arguments);
  if (!code)
    return code.takeError();
  if (call.goal == Goal::DeviceModule && code->files.empty())
    return makeError("no input has relocatable device code; compile with -dc");
  if (call.goal != Goal::Program)
    return printed(driver.backend->linkDevice(*code, request, call.output,
                                              call.goal == Goal::DeviceModule, driver.hipcc));
  if (call.linksDeviceCode && !code->files.empty()) {
    arguments.insert(arguments.begin(), scratch.path("device_link.o"));
    llvm::Expected<bool> linked = printed(
        driver.backend->linkDevice(*code, request, arguments[0], /*asModule=*/false, driver.hipcc));
    if (!linked || !*linked)
      return linked;
  }

  // As with nvcc, the order of the libraries does not matter.
  arguments.insert(arguments.begin(), "-Wl,--start-group");
  arguments.emplace_back("-Wl,--end-group");
  for (const RocmLibrary &library : LibraryTable::builtIn().libraries)
    if (!library.linkName.empty() && !llvm::is_contained(flags.linker, "-r") &&
        (compiled.libraries.contains(library.table) ||
         llvm::is_contained(library.cudaNames, "cudart")))
      arguments.push_back("-l" + library.linkName);
  llvm::Expected<Strings> command = driver.backend->withLibraries(arguments, scratch, driver.hipcc);
  if (!command)
    return command.takeError();
  // The device code is linked already.
  llvm::copy_if(request.flags, std::back_inserter(*command),
                [](llvm::StringRef flag) { return flag != "-fgpu-rdc"; });
  if (driver.simulates)
    command->emplace_back("-no-hip-rt");
  llvm::append_values(*command, "-o", call.output);
  llvm::Expected<bool> linked =
      printed(runHipccFor(driver.rocm, request.targets, *command, driver.hipcc));
  if (linked && !driver.simulates)
    reviewLink(*linked, arguments, call.output, driver.rocm, request.targets);
  if (linked && *linked)
    if (llvm::Error error = unlistScratchFiles(*command))
      return error;
  return linked;
}

llvm::Error unlistScratchFiles(llvm::ArrayRef<std::string> arguments) {
  std::string file;
  for (llvm::StringRef argument : arguments)
    if (llvm::StringRef value = argument.split("--dependency-file").second; value.size() > 1)
      file = value.drop_front();
  std::string listed = textOf(file);
  if (!ScratchFolder::isNamedIn(listed))
    return llvm::Error::success();
  // Each linker gives a file a line of its own.
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(listed).split(lines, '\n');
  llvm::erase_if(lines, ScratchFolder::isNamedIn);
  return replaceFile(file, llvm::join(lines, "\n"), /*isUsers=*/true);
}

void reviewLink(bool succeeded, llvm::ArrayRef<std::string> arguments, const std::string &output,
                const Rocm &rocm, std::vector<TargetId> targets) {
  if (!succeeded) {
    llvm::for_each(describeMissingLibraries(rocm, {}, arguments), printNote);
    return;
  }
  std::optional<GpuCode> code = llvm::expectedToOptional(readGpuCode(output));
  if (!code)
    return;
  std::erase_if(targets, [&](const TargetId &id) { return checkLoad(*code, id).lacking.empty(); });
  if (!targets.empty())
    warn("some of '" + output + "' has no code for " + llvm::join(namesOf(targets), " ") +
         "; if the targets have changed, clean the build");
  if (code->hasNvidiaCode)
    warn("some of '" + output + "' was compiled by NVIDIA's nvcc; clean the build");
}

} // namespace cu2hip
