#include "translate/build_files.h"

#include "binary/slice_order.h"
#include "buildfiles/build_files.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace path = llvm::sys::path;

/// What CMake has generated is not the project's to port, unless it was built in its own folder.
bool isGenerated(llvm::StringRef file, llvm::StringRef text, llvm::StringRef base) {
  if (text.starts_with("# CMAKE generated file"))
    return true;
  for (llvm::StringRef folder = path::parent_path(file); folder.size() > base.size();
       folder = path::parent_path(folder))
    if (path::filename(folder) == "CMakeFiles" ||
        (llvm::sys::fs::exists(folder + "/CMakeCache.txt") &&
         !llvm::sys::fs::exists(folder + "/CMakeLists.txt")))
      return true;
  return false;
}

std::vector<BuildFile> readBuildFiles(const Port &port) {
  std::vector<BuildFile> files;
  for (const TreeEntry &entry : port.inputs.entries)
    if (entry.type == TreeEntry::Type::File && buildFileKind(entry.path) != BuildFileKind::None &&
        !port.find(entry.path) && !port.inputs.excludes(entry.path))
      if (auto source = port.originals->read(entry.path);
          source && (*source)->isSource() &&
          !isGenerated(entry.path, (*source)->text, port.inputs.base))
        files.push_back({entry.path, (*source)->text});
  return files;
}

/// Where the support folder is, as seen from the originals.
std::string supportFolderOf(const Port &port, const Destination &destination) {
  std::string base = port.inputs.base;
  if (destination.kind != Destination::Kind::Folder)
    return destination.supportFolder.empty() ? base : destination.supportFolder;
  for (const RewrittenFile &file : port.files)
    base = commonPath(base, file.path);
  return destination.supportFolder.empty()
             ? base
             : absolutePath(relativePath(destination.supportFolder, destination.path), base);
}

BuildFileContext contextOf(const Port &port, const Destination &destination) {
  BuildFileContext context = {.supportFolder = supportFolderOf(port, destination)};
  for (const TreeEntry &entry : port.inputs.entries)
    if (languageOf(entry.path) == Language::Cuda)
      (port.renames.contains(entry.path) ? context.renamed : context.kept).insert(entry.path);
  context.standard = port.leastStandard();
  for (const RewrittenFile &file : port.files) {
    llvm::StringRef text = file.text;
    for (size_t at = 0; (at = text.find("__CUDACC_", at)) != llvm::StringRef::npos; ++at)
      context.nvccMacros.emplace(
          text.substr(at).take_while([](char c) { return llvm::isAlnum(c) || c == '_'; }));
  }
  return context;
}

} // namespace

bool isBuiltByTorch(const Inputs &inputs) {
  return llvm::any_of(inputs.entries, [](const TreeEntry &entry) {
    return entry.type == TreeEntry::Type::File && llvm::StringRef(entry.path).ends_with(".py") &&
           !llvm::StringRef(entry.path).ends_with(torchSetupName) &&
           buildsTorchExtension(textOf(entry.path));
  });
}

void addBuildFiles(Port &port, const Destination &destination, const PortOptions &options) {
  std::vector<TargetId> ids = options.targets.empty() ? defaultTargets() : options.targets;
  bool isForRocm6 = options.settings.rocmVersion.getMajor() < 7;
  std::vector<std::string> targets = namesOf(isForRocm6 ? withNoSliceHidden(ids) : ids);
  std::vector<BuildFile> originals = readBuildFiles(port);
  std::vector<PortedBuildFile> ported = portBuildFiles(originals, contextOf(port, destination));
  for (auto [original, file] : llvm::zip_equal(originals, ported)) {
    llvm::append_range(port.report.findings, file.findings);
    if (file.text == original.text)
      continue;
    for (llvm::StringRef name : {cmakeSetupName, makeSetupName})
      if (llvm::StringRef(file.text).contains(name) &&
          !llvm::StringRef(original.text).contains(name))
        for (llvm::StringRef needed : {name, launcherName})
          port.supportHeaders.try_emplace(
              needed.str(), setupFileText(needed, targets, options.settings.cudaVersion));
    if (buildFileKind(file.path) == BuildFileKind::Setuptools)
      port.supportHeaders.try_emplace(
          torchSetupName.str(),
          setupFileText(torchSetupName, targets, options.settings.cudaVersion));
    port.files.push_back({.path = std::move(file.path),
                          .text = std::move(file.text),
                          .changed = true,
                          .originalLines = std::move(file.originalLines)});
  }
  std::ranges::sort(port.files, {}, &RewrittenFile::path);
  port.report.sort();
}

} // namespace cu2hip
