#include "buildfiles/names.h"

#include "buildfiles/rules.h"
#include "support/files/paths.h"
#include "targets/libraries.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;

constexpr StringRef nvidiaPrograms[] = {
    "bin2c",    "compute-sanitizer", "cuda-gdb", "cuda-memcheck", "cuobjdump", "fatbinary",
    "nvdisasm", "nvidia-smi",        "nvlink",   "nvprof",        "nvprune",   "ptxas"};

bool isFileNameCharacter(char c) {
  return isIdentifierCharacter(c) || StringRef(".-+").contains(c) || !llvm::isASCII(c);
}

bool hasFileNamed(const std::set<std::string> &files, StringRef name) {
  // Its first words are lost if the name has a space, and a prefix if a flag is joined to it.
  return llvm::any_of(files, [&](StringRef file) {
    return file.consume_back(name) && (file.empty() || !isFileNameCharacter(file.back()));
  });
}

/// `before` is the text up to and including a `.cu`.
bool shouldRename(Document &file, StringRef before, const BuildFileContext &context) {
  size_t start = before.size();
  while (start > 0 && isFileNameCharacter(before[start - 1]))
    --start;
  StringRef name = before.substr(start);
  // A suffix rule's first suffix, as in .cu.o, has an empty stem too.
  if (name == ".cu" || (start > 0 && StringRef("*%?)}]").contains(before[start - 1]))) {
    if (!context.renamed.empty() && !context.kept.empty())
      file.report(buildSourceRule, Severity::Warning, name,
                  "this becomes '.hip', but '" + path::filename(*context.kept.begin()) +
                      "' keeps its name",
                  "if it must match that file, name the file too");
    return !context.renamed.empty();
  }
  bool isRenamed = hasFileNamed(context.renamed, name);
  bool isKept = hasFileNamed(context.kept, name);
  if (!isRenamed && !isKept)
    file.report(buildSourceRule, Severity::Warning, name,
                "'" + name + "' is not among the translated files",
                "if the build generates it, make it generate HIP");
  if (!isRenamed || !isKept)
    return isRenamed;
  while (start > 0 && (isFileNameCharacter(before[start - 1]) || before[start - 1] == '/'))
    --start;
  return !context.kept.contains(
      absolutePath(before.substr(start).ltrim('/'), path::parent_path(file.path())));
}

} // namespace

bool isIdentifierCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

bool isNameAt(StringRef text, size_t at, StringRef name) {
  StringRef rest = text.substr(at);
  return rest.consume_front(name) && (at == 0 || !isFileNameCharacter(text[at - 1])) &&
         (rest.empty() || (!isFileNameCharacter(rest[0]) && rest[0] != '/'));
}

bool isCuExtension(StringRef text, size_t at) {
  StringRef rest = text.substr(at);
  if (!rest.consume_front(".cu"))
    return false;
  for (StringRef product : {".obj", ".o", ".d"})
    if (rest.consume_front(product))
      break;
  return rest.empty() || (!isFileNameCharacter(rest[0]) && !StringRef("/*?[").contains(rest[0]));
}

void renameSources(Document &file, StringRef part, const BuildFileContext &context) {
  for (size_t at = 0; (at = part.find(".cu", at)) != StringRef::npos; ++at)
    if (isCuExtension(part, at) && shouldRename(file, part.take_front(at + 3), context))
      file.replace(part.substr(at, 3), ".hip");
}

StringRef findToolkitPath(StringRef text) {
  for (size_t at = 0; (at = text.find("/cuda", at)) != StringRef::npos; ++at) {
    StringRef version = text.substr(at + 5).take_while(isFileNameCharacter);
    if (version.find_first_not_of("-.0123456789") != StringRef::npos)
      continue;
    for (StringRef parent : {"/usr/local", "/opt"}) {
      StringRef before = text.take_front(at);
      if (!before.consume_back(parent))
        continue;
      bool followsFlag =
          before.ends_with("-I") || before.ends_with("-L") || before.ends_with("-isystem");
      if (before.empty() || followsFlag ||
          !(isFileNameCharacter(before.back()) || StringRef(")}").contains(before.back())))
        return spanning(text.substr(before.size()), version);
    }
  }
  return {};
}

bool replaceToolkitPaths(Document &file, StringRef part, StringRef rocm) {
  bool hasOne = false;
  for (StringRef home; !(home = findToolkitPath(part)).empty(); hasOne = true) {
    part = part.substr(home.end() - part.begin());
    StringRef folder =
        part.starts_with("/") ? part.drop_front().take_while(isFileNameCharacter) : "";
    if (!llvm::is_contained({"", "bin", "include", "lib", "lib64"}, folder))
      file.report(buildLogicRule, Severity::Warning, spanning(home, folder),
                  "ROCm has no folder like the toolkit's '" + folder + "'",
                  "copy what the build needs from there into the project, and translate it");
    // A version that comes from a variable, as in cuda-$(VERSION), goes with the name.
    if (home.ends_with("-") && (part.starts_with("$(") || part.starts_with("${"))) {
      size_t close = part.find_first_of(")}");
      home = close == StringRef::npos ? home : spanning(home, part.take_front(close + 1));
    }
    if (folder == "lib64")
      file.replace(spanning(home, folder), rocm + "/lib");
    else
      file.replace(home, rocm);
  }
  return hasOne;
}

void reportNvidiaPrograms(Document &file, StringRef part) {
  for (StringRef program : nvidiaPrograms)
    for (size_t at = 0; (at = part.find(program, at)) != StringRef::npos; ++at)
      if (isNameAt(part, at, program))
        file.report(buildLogicRule, Severity::Warning, part.substr(at, program.size()),
                    "ROCm has no '" + program + "'",
                    program == "nvidia-smi" ? "amdgpu-arch prints the gfx id of each local GPU"
                                            : "rewrite or remove this step");
}

std::string pathToSetup(const Document &file, StringRef name, const BuildFileContext &context) {
  return relativePath(joinPath(context.supportFolder, name), path::parent_path(file.path()));
}

StringRef packageOf(StringRef cmakeTarget) {
  for (const RocmLibrary &library : LibraryTable::builtIn().libraries)
    if (library.cmakeTarget == cmakeTarget)
      return library.cmakePackage;
  return "";
}

void reportMissingLibrary(Document &file, StringRef part) {
  file.report(buildLibraryRule, Severity::Warning, part,
              "ROCm has no equal of '" + part + "', which is left out",
              "link what replaces it, if the code calls it");
}

} // namespace cu2hip::buildfiles
