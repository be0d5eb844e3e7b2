#include "hipcc/job_runner.h"

#include "binary/slice_order.h"
#include "hipcc/diagnostics.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/StringSaver.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
using Strings = std::vector<std::string>;

/// The fields of a job's entry in the cache.
enum Field { Status, Description, Style, Output, Messages, Product, FieldCount };

std::string variable(llvm::StringRef name) { return llvm::sys::Process::GetEnv(name).value_or(""); }

Strings launcherOf(const HipccOptions &options) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(
      options.launcher.empty() ? variable("CU2HIP_LAUNCHER") : options.launcher, saver, words);
  return {words.begin(), words.end()};
}

/// Empty if there is none, or it is not to be used.
std::string cacheFolderOf(const HipccOptions &options, llvm::StringRef part) {
  if (!options.useCache)
    return "";
  if (options.cacheFolder.empty())
    return llvm::expectedToOptional(cachePath(part)).value_or("");
  return joinPath(options.cacheFolder, part);
}

JobSlots::Options slotOptions(const HipccOptions &options, bool isLocal) {
  JobSlots::Options slots{.makeFlags = variable("MAKEFLAGS")};
  if (isLocal)
    slots.memory = availableMemory;
  if (isLocal && options.jobs == 0)
    slots.poolFolder = cacheFolderOf(options, "cores");
  return slots;
}

std::string seenFrom(llvm::StringRef folder, const std::string &path) {
  return llvm::sys::path::is_absolute(path) ? path : joinPath(folder, path);
}

/// Standard output, a device and a pipe can be written only by the compiler itself.
bool isOrdinaryFile(llvm::StringRef folder, const std::string &path) {
  return path != "-" &&
         llvm::is_contained({fs::file_type::regular_file, fs::file_type::status_error},
                            fs::get_file_type(seenFrom(folder, path), /*Follow=*/false));
}

void redirectOutput(Strings &command, const std::string &path) {
  for (size_t i = 1; i < command.size(); ++i)
    if (command[i - 1] == "-o")
      command[i] = path;
    else if (command[i].starts_with("-output="))
      command[i] = "-output=" + path;
}

/// The file that `command` writes if it is hipcc's own, and may bundle a generic slice; or "".
std::string outputWithGenericSlice(llvm::ArrayRef<std::string> command, const Rocm &rocm) {
  std::string output = "a.out";
  bool hasGeneric = false;
  for (llvm::StringRef argument : command) {
    hasGeneric |= argument.starts_with("--offload-arch") && argument.contains("-generic");
    if (argument.consume_front("--output="))
      output = argument;
    if (argument == "-###")
      return "";
  }
  return hasGeneric && command.front() == rocm.compiler ? output : "";
}

/// LLVM aborts then, and Clang asks for a bug report.
void simplifyLackOfMemory(SubprocessResult &result, llvm::StringRef program) {
  llvm::StringRef text = result.err;
  if (result.status != 0 &&
      (text.contains("LLVM ERROR: out of memory") || text.contains("instance of 'std::bad_alloc'")))
    result = {.status = 1,
              .err =
                  ("error: " + llvm::sys::path::filename(program) + " ran out of memory\n").str()};
}

void failWith(Job &job, llvm::Error error) {
  job.result->status = 1;
  job.result->err += "error: " + llvm::toString(std::move(error)) + "\n";
}

/// The source, then the other files in the compiler's `listing` that are not the cache's own.
Strings filesReadBy(const Job &job, llvm::StringRef listing) {
  Strings listed = readPrerequisites(listing);
  if (listed.empty())
    return {};
  Strings files = {llvm::sys::path::remove_leading_dotslash(job.frontend->source).str()};
  llvm::copy_if(listed, std::back_inserter(files), [&](const std::string &file) {
    return file != files[0] && !(job.header && job.header->owns(file));
  });
  return files;
}

} // namespace

JobRunner::JobRunner(const Rocm &rocm, const HipccOptions &options, std::string temporaryFolder)
    : rocm(rocm), folder(resolvedPath(options.folder)), temporaryFolder(std::move(temporaryFolder)),
      launcher(launcherOf(options)), environment(rocm.environment()),
      slots(slotOptions(options, launcher.empty())) {
  if (std::string headerFolder = cacheFolderOf(options, "headers"); !headerFolder.empty()) {
    auto compile = [this](const Strings &command, llvm::StringRef where) {
      return startIn(where, command, /*isCompile=*/true);
    };
    headers.emplace(headerFolder, compile, stamps,
                    headersShare(llvm::expectedToOptional(cacheSizeLimit()).value_or(0)));
  }
  if (options.useCache && options.reuseResults)
    store = ResultStore::open(options.cacheFolder);
  if (store)
    context.emplace(JobInputs::Context{*store, stamps, folder, this->temporaryFolder, environment,
                                       std::chrono::system_clock::now()});
  environment.push_back("TMPDIR=" + this->temporaryFolder);
}

JobRunner::~JobRunner() {
  if (hits + misses > 0)
    store->count(hits, misses);
}

std::optional<SubprocessResult> JobRunner::start(llvm::ArrayRef<std::string> command) {
  return startIn(folder, command, /*isCompile=*/false);
}

std::optional<SubprocessResult> JobRunner::startIn(llvm::StringRef where, Strings command,
                                                   bool isCompile) {
  SubprocessOptions how{.folder = where.str(), .environment = environment};
  if (isCompile) {
    command.insert(command.begin(), launcher.begin(), launcher.end());
    // Huge pages spare the compiler most of its page faults.
    if (variable("GLIBC_TUNABLES").empty())
      how.environment.emplace_back("GLIBC_TUNABLES=glibc.malloc.hugetlb=1");
  }
  llvm::Expected<SubprocessResult> result = slots.run(command, how);
  if (result)
    return std::move(*result);
  std::scoped_lock lock(mutex);
  cannotStart = llvm::toString(result.takeError());
  return std::nullopt;
}

Job JobRunner::prepare(DriverJob given) const {
  Job job{std::move(given)};
  orderBundlerInputs(job.command);
  if (!headers)
    return job;
  Strings command = job.command;
  DependencyRequest dependencies = takeDependencyFlags(command);
  if (dependencies.file.empty() || isOrdinaryFile(folder, dependencies.file))
    job.frontend = parseFrontendJob(command, folder);
  if (job.frontend) {
    job.command = std::move(command);
    job.dependencies = std::move(dependencies);
  }
  return job;
}

JobInputs &JobRunner::inputsOf(const Job &job) {
  std::scoped_lock lock(mutex);
  if (job.frontend)
    return inputs.try_emplace(job.frontend->overlays, *context, job.frontend->files).first->second;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = llvm::vfs::createPhysicalFileSystem();
  std::ignore = files->setCurrentWorkingDirectory(folder);
  return inputs.try_emplace({}, *context, files).first->second;
}

void JobRunner::lookUp(Job &job) {
  if (std::exchange(job.wasLookedUp, true) || !store || job.output.empty() ||
      !isOrdinaryFile(folder, job.output))
    return;
  job.key = inputsOf(job).keyOf(job.command, job.frontend ? &*job.frontend : nullptr);
  if (!job.key)
    return;
  Record entry = store->get(job.key->hash).value_or(Record());
  std::optional<Strings> files;
  if (entry.size() == FieldCount && (entry[Messages].empty() || entry[Style] == job.key->style))
    files = job.frontend ? inputsOf(job).confirm(entry[Description]) : Strings();
  if (job.frontend)
    ++(files ? hits : misses);
  if (!files)
    return;
  job.isFromCache = true;
  job.result = {
      .status = entry[Status] == "0" ? 0 : 1, .out = entry[Output], .err = entry[Messages]};
  deliver(job, entry[Product], *files);
}

void JobRunner::findHeader(Job &job) {
  if (!std::exchange(job.wasHeaderSought, true) && !job.isFromCache && job.frontend &&
      job.frontend->allowsPrecompiledHeader)
    job.header = headers->find(*job.frontend);
}

void JobRunner::run(Job &job) {
  lookUp(job);
  if (job.isFromCache)
    return;
  findHeader(job);

  // What is cached must be this job's work, whoever else writes to the output meanwhile.
  std::string draft = temporaryFolder + "/draft-" + std::to_string(++drafts);
  Strings command = job.command;
  if (job.key)
    redirectOutput(command, draft);
  if (job.frontend) {
    Strings flags = flagsToListEveryFile(draft + ".d");
    command.insert(command.begin() + 2, flags.begin(), flags.end());
  }
  compile(job, command);
  if (!job.result)
    return;
  simplifyLackOfMemory(*job.result, command.front());
  if (std::string output = outputWithGenericSlice(command, rocm);
      !output.empty() && job.succeeded())
    if (llvm::Error error = orderBundleTables(seenFrom(folder, output)))
      failWith(job, std::move(error));

  Strings files = job.frontend ? filesReadBy(job, textOf(draft + ".d")) : Strings();
  if (!job.key) {
    deliver(job, std::nullopt, files);
    return;
  }
  std::string product = textOf(draft);
  std::ignore = fs::remove(draft);
  // Other failures may not recur. A refusal does, in every build of a program that is otherwise
  // fine.
  if (job.succeeded() ? !product.empty()
                      : job.result->status == 1 && refusalIn(job.result->err, rocm.includeFolder()))
    remember(job, product, files);
  deliver(job, product, files);
}

void JobRunner::compile(Job &job, llvm::ArrayRef<std::string> command) {
  if (job.header) {
    job.result = startIn(folder, job.header->appliedTo(command), job.isCompile());
    // The cache must never be why a build fails, so an error counts only once seen without it.
    std::scoped_lock lock(mutex);
    if (!job.result || job.succeeded() || trueErrors.contains(firstErrorIn(job.result->err)))
      return;
  }
  job.result = startIn(folder, command, job.isCompile());
  if (job.succeeded() && job.header)
    HeaderCache::discard(*job.header);
  job.header.reset();
  if (std::string error = job.result ? firstErrorIn(job.result->err) : ""; !error.empty()) {
    std::scoped_lock lock(mutex);
    trueErrors.insert(error);
  }
}

void JobRunner::remember(const Job &job, llvm::StringRef product,
                         llvm::ArrayRef<std::string> files) {
  Record entry(FieldCount);
  JobInputs &seen = inputsOf(job);
  if (job.frontend) {
    std::optional<std::string> description =
        files.empty() ? std::nullopt : seen.describe(*job.frontend, files);
    if (!description)
      return;
    entry[Description] = *description;
  }
  if (seen.anyHasChanged(job.key->namedFiles) || seen.anyHasChanged(job.command.front()))
    return;
  entry[Status] = std::to_string(job.result->status);
  entry[Style] = job.key->style;
  entry[Output] = job.result->out;
  entry[Messages] = job.result->err;
  entry[Product] = product;
  store->put(job.key->hash, entry);
}

void JobRunner::deliver(Job &job, std::optional<llvm::StringRef> product,
                        llvm::ArrayRef<std::string> files) const {
  auto write = [&](const std::string &path, llvm::StringRef bytes) {
    std::string place = seenFrom(folder, path);
    if (llvm::Error error =
            replaceFile(place, bytes, /*isUsers=*/!isWithin(place, temporaryFolder)))
      failWith(job, std::move(error));
  };
  if (job.succeeded() && !job.dependencies.file.empty() && !files.empty()) {
    Strings listed = files;
    if (!job.dependencies.withSystemHeaders)
      llvm::erase_if(listed,
                     [&](const std::string &file) { return job.frontend->isSystems(file); });
    write(job.dependencies.file, formatDependencies(job.dependencies, listed));
  }
  if (job.succeeded() && product && !product->empty())
    write(job.output, *product);
}

} // namespace cu2hip
