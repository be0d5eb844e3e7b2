#include "hipcc/rocm.h"

#include "binary/compression.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// The rest of the first line of `text` that begins with `key`.
llvm::StringRef valueAfter(llvm::StringRef text, llvm::StringRef key) {
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (line.consume_front(key))
      return line.trim();
  return "";
}

/// The version that `text` begins with, or an empty one.
llvm::VersionTuple leadingVersion(llvm::StringRef text) {
  llvm::VersionTuple version;
  llvm::StringRef digits = text.take_while([](char c) { return llvm::isDigit(c) || c == '.'; });
  return version.tryParse(digits.rtrim('.')) ? llvm::VersionTuple() : version;
}

llvm::VersionTuple readHipVersion(const std::string &root) {
  auto header = llvm::MemoryBuffer::getFile(root + "/include/hip/hip_version.h");
  if (!header)
    return {};
  auto part = [&](const char *name) {
    return valueAfter((*header)->getBuffer(), std::string("#define HIP_VERSION_") + name).str();
  };
  return leadingVersion(part("MAJOR ") + "." + part("MINOR ") + "." + part("PATCH "));
}

std::optional<Rocm> rocmAt(llvm::StringRef folder, llvm::StringRef foundBy) {
  llvm::SmallString<128> root;
  if (fs::real_path(folder, root))
    return std::nullopt;
  Rocm rocm{std::string(root), foundBy.str()};
  if (!fs::can_execute(rocm.hipcc()))
    return std::nullopt;
  rocm.hipVersion = readHipVersion(rocm.root);
  return rocm;
}

llvm::Expected<Rocm> requireRocmAt(llvm::StringRef folder, llvm::StringRef foundBy) {
  if (std::optional<Rocm> rocm = rocmAt(folder, foundBy))
    return *rocm;
  return makeError(
      foundBy + " names '" + folder + "', which " +
      (fs::exists(folder) ? "is not a ROCm folder: it has no bin/hipcc" : "does not exist"));
}

std::optional<Rocm> rocmOnPath() {
  llvm::ErrorOr<std::string> found = llvm::sys::findProgramByName("hipcc");
  if (!found)
    return std::nullopt;
  // AMD's packages link /usr/bin/hipcc to the real one.
  llvm::SmallString<128> real;
  if (fs::real_path(*found, real))
    return std::nullopt;
  auto rootOf = [](llvm::StringRef hipcc) {
    return llvm::sys::path::parent_path(llvm::sys::path::parent_path(hipcc));
  };
  std::optional<Rocm> rocm = rocmAt(rootOf(real), "PATH");
  return rocm ? rocm : rocmAt(rootOf(*found), "PATH");
}

} // namespace

std::vector<std::string> Rocm::environment() const {
  std::vector<std::string> entries = compressionEnvironment(hipVersion);
  // Left to itself, hipcc may choose the NVIDIA platform when it sees nvcc.
  entries.insert(entries.end(), {"HIP_PLATFORM=amd", "ROCM_PATH=" + root, "HIP_PATH=" + root});
  return entries;
}

std::vector<std::string> Rocm::launch(std::vector<std::string> command) const {
  // The runtime that scripts/unpack-rocm unpacks needs the C library that came with it.
  if (std::string runner = root + "/bin/rocm-run"; fs::can_execute(runner))
    command.insert(command.begin(), runner);
  return command;
}

llvm::Expected<Rocm> findRocm(llvm::StringRef explicitPath) {
  if (!explicitPath.empty())
    return requireRocmAt(explicitPath, "--rocm-path");
  if (std::string folder = llvm::sys::Process::GetEnv("ROCM_PATH").value_or(""); !folder.empty())
    return requireRocmAt(folder, "ROCM_PATH");
  if (std::optional<Rocm> rocm = rocmOnPath())
    return *rocm;
  if (std::optional<Rocm> rocm = rocmAt("/opt/rocm", "the default location"))
    return *rocm;
  if (std::optional<std::string> unpacked = llvm::expectedToOptional(cachePath("rocm")))
    if (std::optional<Rocm> rocm = rocmAt(*unpacked, "scripts/quickstart"))
      return *rocm;
  return makeError("no ROCm found in ROCM_PATH, on PATH or in /opt/rocm; name one with "
                   "--rocm-path, or run scripts/quickstart, which unpacks one");
}

llvm::Expected<RocmCompiler> queryCompiler(const Rocm &rocm) {
  // With no target named, hipcc looks for the machine's GPUs.
  llvm::Expected<SubprocessResult> run = runSubprocess(
      {rocm.hipcc(), "--offload-arch=gfx900", "--version"}, {.environment = rocm.environment()});
  if (!run)
    return run.takeError();
  RocmCompiler compiler;
  compiler.toolFolder = valueAfter(run->out, "InstalledDir:");
  for (llvm::StringRef line : llvm::split(run->out, '\n')) {
    if (llvm::StringRef version = line.split("clang version ").second; !version.empty()) {
      compiler.description = line;
      compiler.version = leadingVersion(version);
    }
  }
  if (run->status != 0 || compiler.toolFolder.empty())
    return makeError("'" + rocm.hipcc() +
                     "' cannot start its compiler: " + llvm::StringRef(run->err + run->out).trim());
  return compiler;
}

} // namespace cu2hip
