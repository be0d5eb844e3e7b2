#include "buildfiles/build_files.h"

#include "buildfiles/cmake_port.h"
#include "buildfiles/make_port.h"
#include "buildfiles/names.h"
#include "buildfiles/rules.h"
#include "buildfiles/torch_setup.h"
#include "flags/host_flags.h"
#include "sources/discovery.h"
#include "support/embedded_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedSetupFiles();

namespace {

namespace path = llvm::sys::path;
using namespace buildfiles;

void reportForeign(Document &file) {
  llvm::StringRef text = file.text();
  for (size_t at = 0; at < text.size(); ++at) {
    bool isSource = isCuExtension(text, at);
    if (!isSource && !isNameAt(text, at, "nvcc"))
      continue;
    file.report(buildSystemRule, Severity::Warning, text.substr(at, isSource ? 3 : 4),
                "this file names CUDA sources or nvcc, and is not ported",
                "port it by hand, or run the original under 'cu2hip exec'");
    return;
  }
}

void replaceAll(std::string &text, llvm::StringRef from, llvm::StringRef to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

} // namespace

BuildFileKind buildFileKind(llvm::StringRef file) {
  if (languageOf(file) != Language::Other || file.ends_with(cmakeSetupName) ||
      file.ends_with(makeSetupName) || file.ends_with(launcherName))
    return BuildFileKind::None;
  std::string lower = path::filename(file).lower();
  llvm::StringRef name = lower;
  llvm::StringRef extension = path::extension(name);
  // A project's copy of these modules is no longer read.
  if (name == "findcuda.cmake" || name == "findcudatoolkit.cmake" || file.contains("/FindCUDA/"))
    return BuildFileKind::None;
  if (name == "cmakelists.txt" || extension == ".cmake")
    return BuildFileKind::CMake;
  if (name == "setup.py")
    return BuildFileKind::Setuptools;
  if (llvm::is_contained({"meson.build", "configure.ac", "makefile.am", "makefile.in", "sconstruct",
                          "sconscript", "build", "build.rs", "xmake.lua"},
                         name) ||
      llvm::is_contained({".sh", ".bazel", ".bzl", ".vcxproj", ".pro"}, extension) ||
      name.ends_with(".cmake.in"))
    return BuildFileKind::Foreign;
  if (llvm::is_contained({".py", ".pl", ".bat", ".txt", ".md", ".log", ".orig", ".bak"}, extension))
    return BuildFileKind::None;
  bool isMake = name.starts_with("makefile") || name == "gnumakefile" ||
                name.starts_with("make.") ||
                llvm::is_contained({".mk", ".mak", ".make"}, extension);
  return isMake ? BuildFileKind::Make : BuildFileKind::None;
}

std::vector<PortedBuildFile> portBuildFiles(llvm::ArrayRef<BuildFile> files,
                                            const BuildFileContext &context) {
  std::vector<Document> documents;
  documents.reserve(files.size());
  std::map<BuildFileKind, std::vector<Document *>> byKind;
  for (const BuildFile &file : files)
    byKind[buildFileKind(file.path)].push_back(&documents.emplace_back(file.path, file.text));
  for (Document *file : byKind[BuildFileKind::Foreign])
    reportForeign(*file);
  for (Document *file : byKind[BuildFileKind::Setuptools])
    if (!portTorchSetup(*file, context))
      reportForeign(*file);

  // One edit can uncover another, as when `-Xcompiler` wraps `-lcudart`. A second round usually
  // finds nothing.
  constexpr int mostRounds = 8;
  auto revision = [&] {
    size_t sum = 0;
    for (const Document &file : documents)
      sum += file.revision();
    return sum;
  };
  for (int round = 0; round < mostRounds; ++round) {
    size_t before = revision();
    portCMakeFiles(byKind[BuildFileKind::CMake], context);
    portMakefiles(byKind[BuildFileKind::Make], context);
    if (revision() == before)
      break;
    for (Document &file : documents)
      file.stopReporting();
  }

  std::vector<PortedBuildFile> ported;
  ported.reserve(documents.size());
  for (Document &file : documents)
    ported.push_back(std::move(file).finish());
  return ported;
}

std::string setupFileText(llvm::StringRef name, llvm::ArrayRef<std::string> targets,
                          llvm::VersionTuple cudaVersion) {
  std::string text;
  for (const EmbeddedFile &file : embeddedSetupFiles())
    if (file.name == path::filename(name))
      text = file.text;
  HostFlagsInShell hostFlags = hostFlagsInShell();
  replaceAll(text, "@ONLY_FOR_HOST@", hostFlags.onlyForHost);
  replaceAll(text, "@UNFUSED_LEVELS@", hostFlags.unfusedLevels);
  replaceAll(text, "@ADD_MACROS@", hostFlags.addMacros);
  replaceAll(text, "@DEFAULTS@", hostFlags.defaults);
  replaceAll(text, "@DEFAULTS_FOR_HIPCC@", llvm::join(nvccDefaultsFor({}), "\", \""));
  if (name == torchSetupName)
    replaceAll(text, "@NVCC_FLAGS@", nvccFlagsAsText());
  replaceAll(text, "@TARGETS@", llvm::join(targets, " "));
  replaceAll(text, "@CUDA_MAJOR@", std::to_string(cudaVersion.getMajor()));
  replaceAll(text, "@CUDA_MINOR@", std::to_string(cudaVersion.getMinor().value_or(0)));
  return text;
}

} // namespace cu2hip
