#include "rewriter/model/support_headers.h"

#include "lex/edits.h"
#include "support/embedded_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedSupportHeaders();

namespace {

std::map<llvm::StringRef, unsigned> assumptionsOf(const PortSettings &settings) {
  return {{"CU2HIP_COMPUTE_CAPABILITY", computeCapabilityNumber(settings)},
          {"CU2HIP_ASSUMED_CUDA_VERSION", cudaVersionNumber(settings)},
          {"CU2HIP_NATIVE_WARPS", settings.warp == WarpMode::Native ? 1 : 0}};
}

std::string withAssumptions(const LexedFile &file, const PortSettings &settings) {
  const std::map<llvm::StringRef, unsigned> values = assumptionsOf(settings);
  std::vector<Edit> edits;
  for (const Directive &directive : file.directives())
    if (auto value = values.find(file[directive.operand()].text);
        directive.name == "define" && value != values.end())
      edits.push_back({file[directive.tokens.last].range, {std::to_string(value->second)}});
  return applyEdits(file, edits).text;
}

void addWithIncludes(const std::string &name, const PortSettings &settings,
                     std::map<std::string, std::string> &files) {
  std::optional<llvm::StringRef> text = supportHeaderText(name);
  if (!text || files.contains(name))
    return;
  LexedFile file(text->str());
  files[name] = withAssumptions(file, settings);
  // Support headers name each other relative to themselves, so that the folder can be moved.
  for (const Include &include : file.includes()) {
    llvm::SmallString<64> path(llvm::sys::path::parent_path(name));
    llvm::sys::path::append(path, include.name);
    llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
    if (!include.angled)
      addWithIncludes(path.str().str(), settings, files);
  }
}

} // namespace

std::optional<llvm::StringRef> supportHeaderText(llvm::StringRef name) {
  for (const EmbeddedFile &file : embeddedSupportHeaders())
    if (file.name == name)
      return file.text;
  return std::nullopt;
}

std::map<std::string, std::string> supportFiles(const std::set<std::string> &used,
                                                const PortSettings &settings) {
  std::map<std::string, std::string> files;
  for (const std::string &name : used)
    addWithIncludes(name, settings, files);
  return files;
}

std::map<std::string, std::string> allSupportFiles(const PortSettings &settings) {
  std::map<std::string, std::string> files;
  for (const EmbeddedFile &file : embeddedSupportHeaders())
    files[file.name.str()] =
        llvm::any_of(assumptionsOf(settings),
                     [&](const auto &assumption) {
                       return file.text.contains(("#define " + assumption.first).str());
                     })
            ? withAssumptions(LexedFile(file.text.str()), settings)
            : file.text.str();
  return files;
}

unsigned computeCapabilityNumber(const PortSettings &settings) {
  const llvm::VersionTuple &version = settings.computeCapability;
  return version.getMajor() * 100 + version.getMinor().value_or(0) * 10;
}

unsigned cudaVersionNumber(const PortSettings &settings) {
  const llvm::VersionTuple &version = settings.cudaVersion;
  return version.getMajor() * 1000 + version.getMinor().value_or(0) * 10;
}

} // namespace cu2hip
