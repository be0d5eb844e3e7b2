#include "jit/jit.h"

#include "jit/linker.h"
#include "jit/nvrtc.h"
#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "targets/local_gpus.h"

#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using namespace jit;
using Clock = std::chrono::system_clock;
namespace fs = llvm::sys::fs;

/// NVRTC needs no device. Its result is compiled again for the one that loads it.
std::string chipFor(const Fields &request) {
  for (llvm::StringRef key : {"simulate", "chip"})
    if (!request.one(key).empty())
      return request.one(key).str();
  std::vector<std::string> present = localGpus();
  return present.empty() ? "gfx90a" : present[0];
}

/// `tools` gets the files of the compilers that made it.
llvm::Expected<Answer> answerTo(const Fields &request, std::vector<std::string> &tools) {
  llvm::StringRef action = request.one("action");
  if (request.one("cu2hip-jit") != "1" || (action != "compile" && action != "link"))
    return makeError("this program was built with a later cu2hip than the one that it found");
  llvm::Expected<DriverOptions> options = driverOptionsFor(request);
  if (!options)
    return options.takeError();
  options->targetLists = {chipFor(request)};
  if (action == "compile") {
    options->simulates = false;
    options->simulator = {};
  }
  llvm::Expected<Driver> driver = makeDriver(std::move(*options));
  if (!driver)
    return driver.takeError();
  if (llvm::Error error = checkTargets(*driver, /*printsWarnings=*/false))
    return error;
  tools = {fs::getMainExecutable("cu2hip", nullptr), driver->rocm.compiler,
           driver->rocm.includeFolder() + "/hip/hip_version.h"};
  return action == "compile" ? compileProgram(request, *driver) : link(request, *driver);
}

/// The program reads the entry itself, as starting cu2hip would cost more than loading the module.
/// A cache that cannot be written only costs time.
void remember(Fields request, const Answer &answer, std::vector<std::string> files,
              Clock::time_point start) {
  std::string entry = request.one("entry").str();
  llvm::StringRef folder = llvm::sys::path::parent_path(entry);
  // C has only whole seconds for a file's time, which would hide a second change within one.
  auto isRecent = [&](const std::string &file) {
    return changedSince(file, std::chrono::floor<std::chrono::seconds>(start));
  };
  if (entry.empty() || llvm::any_of(answer.files, isRecent) || fs::create_directories(folder))
    return;
  llvm::append_range(files, answer.files);
  Record states;
  for (const std::string &file : files)
    if (fs::file_status status; !fs::status(file, status))
      llvm::append_values(states, file + '\0',
                          llvm::formatv("{0} {1} {2}", status.getSize(),
                                        llvm::sys::toTimeT(status.getLastModificationTime()),
                                        status.getUniqueID().getFile())
                                  .str() +
                              '\0');
  request.remove("entry");
  llvm::CachePruningPolicy policy;
  policy.Interval = std::chrono::minutes(1);
  policy.Expiration = {};
  policy.MaxSizeBytes =
      std::max<uint64_t>(modulesShare(llvm::expectedToOptional(cacheSizeLimit()).value_or(0)), 1);
  llvm::pruneCache(folder, policy);
  llvm::consumeError(
      replaceFile(entry, packRecord({request.pack(), packRecord(states), answer.pack()})));
}

} // namespace

CommandResult serveJitRequest() {
  Clock::time_point start = Clock::now();
  auto input = llvm::MemoryBuffer::getSTDIN();
  std::optional<Fields> request = input ? Fields::unpack((*input)->getBuffer()) : std::nullopt;
  if (!request || request->one("cu2hip-jit").empty())
    return makeError(
        "'cu2hip jit' is for ported programs to call, and its input is no request of theirs");
  std::vector<std::string> tools;
  llvm::Expected<Answer> answer = answerTo(*request, tools);
  if (!answer)
    answer = Answer::failure(Answer::Status::NoCompiler, llvm::toString(answer.takeError()));
  if (answer && answer->status == Answer::Status::Done)
    remember(*request, *answer, tools, start);
  llvm::outs() << answer->pack();
  return Done;
}

} // namespace cu2hip
