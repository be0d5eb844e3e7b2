#include "hipcc/rocm/rocm.h"

#include "binary/compression.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
using Strings = std::vector<std::string>;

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

/// hipcc hands the word after -o to a shell, and puts `-x hip` before any word that ends like a
/// source file, even between a flag and its value. Joined spellings survive both.
Strings protectedFromHipcc(llvm::ArrayRef<std::string> arguments) {
  Strings words;
  while (!arguments.empty()) {
    bool isForAnotherTool =
        !words.empty() && (words.back().starts_with("-X") || words.back() == "-mllvm");
    std::string argument = arguments.consume_front();
    if (!arguments.empty() && !isForAnotherTool) {
      if (argument == "-o")
        argument = "--output=" + arguments.consume_front();
      else if (argument == "-include")
        argument = "--include=" + arguments.consume_front();
      else if (llvm::is_contained({"-D", "-I", "-L"}, argument))
        argument += arguments.consume_front();
    }
    words.push_back(std::move(argument));
  }
  return words;
}

/// With the flags that hipcc would add on the way to Clang.
Strings withHipccDefaults(llvm::ArrayRef<std::string> arguments, const std::string &root) {
  Strings words = {"-Qunused-arguments", "--rocm-path=" + root, "--hip-path=" + root};
  if (std::string bitcode = root + "/lib/llvm/amdgcn/bitcode"; fs::is_directory(bitcode))
    words.push_back("--hip-device-lib-path=" + bitcode);
  if (llvm::none_of(arguments, [](llvm::StringRef word) { return word.starts_with("-O"); }))
    words.emplace_back("-O3");
  if (llvm::none_of(arguments, [](llvm::StringRef word) {
        return llvm::is_contained({"-c", "-E", "-M"}, word);
      }))
    llvm::append_values(words, "--hip-link", "--rtlib=compiler-rt", "--unwindlib=libgcc");
  llvm::append_range(words, protectedFromHipcc(arguments));
  return words;
}

} // namespace

std::optional<Rocm> Rocm::at(llvm::StringRef folder, llvm::StringRef foundBy) {
  std::string root = resolvedPath(folder);
  for (const char *name : {"/bin/hipcc", "/lib/llvm/bin/amdclang++"})
    if (fs::can_execute(root + name))
      return Rocm{root, root + name, foundBy.str(), readHipVersion(root)};
  return std::nullopt;
}

std::vector<std::string> Rocm::command(llvm::ArrayRef<std::string> arguments) const {
  std::vector<std::string> words = {compiler};
  llvm::append_range(words, compiler.ends_with("/hipcc") ? protectedFromHipcc(arguments)
                                                         : withHipccDefaults(arguments, root));
  return words;
}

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

llvm::Expected<RocmCompiler> queryCompiler(const Rocm &rocm) {
  // With no target named, hipcc looks for the machine's GPUs.
  llvm::Expected<SubprocessResult> run = runSubprocess(
      rocm.command({"--offload-arch=gfx900", "--version"}), {.environment = rocm.environment()});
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
    return makeError("'" + rocm.compiler +
                     "' cannot start its compiler: " + llvm::StringRef(run->err + run->out).trim());
  return compiler;
}

} // namespace cu2hip
