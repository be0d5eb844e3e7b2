#include "port/staging.h"

#include "project/source_scan.h"
#include "support/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// An overlay matches paths by their spelling, so it needs each one that a compiler might use.
std::set<std::string> spellingsOf(const RewrittenFile &file, const Port &port) {
  std::set<std::string> names;
  for (const std::string &name : port.originals->namesOf(file.path))
    names.insert(absolutePath(name));
  // The parser was given each source with its links followed; the compiler gets it as typed.
  std::set<std::string> spellings = names;
  for (const InputPath &input : port.inputs.paths) {
    std::string typed = absolutePath(input.argument);
    if (input.path == file.path)
      spellings.insert(typed);
    llvm::StringRef typedFolder = llvm::sys::path::parent_path(typed);
    std::string realFolder = resolvedPath(typedFolder);
    for (const std::string &name : names)
      spellings.insert(absolutePath(relativePath(name, realFolder), typedFolder));
  }
  return spellings;
}

} // namespace

std::string withLineDirectives(llvm::StringRef text, llvm::ArrayRef<unsigned> originalLines) {
  std::string code = codeOnly(text);
  std::string result;
  size_t offset = 0;
  size_t logicalStart = 0;
  unsigned counted = 1;
  bool hasDrifted = false;
  for (unsigned original : originalLines) {
    if (offset == text.size())
      break;
    if (offset > 0 && llvm::is_contained({'\n', '\r'}, code[offset - 1])) {
      llvm::StringRef previous = directiveName(llvm::StringRef(code).slice(logicalStart, offset));
      // From here on, the file's own numbering counts.
      if (previous == "line")
        break;
      // A #line in an arm that is not taken has no effect.
      bool mayBeLost = hasDrifted && (previous.starts_with("el") || previous == "endif");
      if (counted != original || mayBeLost) {
        result += "#line " + std::to_string(original) + "\n";
        counted = original;
        hasDrifted = true;
      }
      logicalStart = offset;
    }
    size_t end = std::min(text.find_first_of("\r\n", offset), text.size() - 1);
    end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    result += text.slice(offset, end);
    offset = end;
    ++counted;
  }
  return result + text.substr(offset).str();
}

llvm::Expected<std::vector<std::string>> stage(const Port &port, const ScratchFolder &scratch) {
  llvm::vfs::YAMLVFSWriter overlay;
  overlay.setUseExternalNames(false);
  for (const RewrittenFile &file : port.files) {
    const SourceText &original = port.original(file);
    bool keepsEncoding = compilerCanRead(original.bytes(), original.encoding);
    if (!file.changed && keepsEncoding)
      continue;
    std::string text = withLineDirectives(file.text, file.originalLines);
    llvm::Expected<std::string> staged =
        scratch.write("staged" + file.path, keepsEncoding ? encode(text, original.encoding) : text);
    if (!staged)
      return staged.takeError();
    for (const std::string &name : spellingsOf(file, port))
      overlay.addFileMapping(name, *staged);
  }

  std::vector<std::string> flags;
  if (!overlay.getMappings().empty()) {
    std::string yaml;
    llvm::raw_string_ostream out(yaml);
    overlay.write(out);
    llvm::Expected<std::string> file = scratch.write("overlay.yaml", yaml);
    if (!file)
      return file.takeError();
    flags = {"-ivfsoverlay", *file};
  }
  for (const auto &[name, text] : port.supportHeaders)
    if (llvm::Error error = scratch.write("support/" + name, text).takeError())
      return error;
  if (!port.supportHeaders.empty())
    flags.insert(flags.end(), {"-I", scratch.path("support")});
  return flags;
}

} // namespace cu2hip
