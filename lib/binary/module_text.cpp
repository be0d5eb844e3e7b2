#include "binary/module_text.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

using llvm::StringRef;

constexpr StringRef imageMark = ".pragma \"cu2hip-image ";
constexpr StringRef dataMark = ".pragma \"cu2hip-data ";
constexpr StringRef endMark = ".pragma \"cu2hip-end\";";
/// In the order of ModuleText::Kind.
constexpr StringRef kinds[] = {"code", "object", "source"};

llvm::Error readMark(StringRef words, ModuleText &module) {
  auto [version, rest] = words.split(' ');
  if (version != "1")
    return makeError("the module has version " + version +
                     " of its format, and needs a later cu2hip");
  auto [kind, stack] = rest.split(' ');
  const StringRef *found = llvm::find(kinds, kind);
  if (found == std::end(kinds) || stack.consumeInteger(10, module.callStackBytes))
    return makeError("the module's text is damaged");
  module.kind = static_cast<ModuleText::Kind>(found - kinds);
  return llvm::Error::success();
}

} // namespace

std::string writeModuleText(const ModuleText &module, unsigned capability) {
  std::string text =
      llvm::formatv("// Made by cu2hip, for AMD GPUs. The pragmas at the end hold the module.\n\n"
                    ".version 8.0\n.target sm_{0}\n.address_size 64\n\n{1}{2}1 {3} {4}\";\n",
                    capability / 10, module.outline, imageMark,
                    kinds[static_cast<size_t>(module.kind)], module.callStackBytes);
  constexpr size_t digitsInLine = 1000;
  std::string digits = llvm::encodeBase64(module.content);
  for (size_t at = 0; at < digits.size(); at += digitsInLine)
    text += (dataMark + StringRef(digits).substr(at, digitsInLine) + "\";\n").str();
  return text + endMark.str() + "\n";
}

bool isModuleText(StringRef text) {
  return !text.starts_with("!<arch>") &&
         text.take_while([](char c) { return c != '\0'; }).contains(imageMark);
}

llvm::Expected<ModuleText> readModuleText(StringRef text) {
  ModuleText module;
  std::string digits;
  unsigned marks = 0;
  unsigned ends = 0;
  for (StringRef line : llvm::split(text.split('\0').first, '\n')) {
    line = line.trim();
    if (line.consume_front(imageMark)) {
      ++marks;
      if (llvm::Error error = readMark(line, module))
        return error;
    } else if (line.consume_front(dataMark)) {
      digits += line.split('"').first;
    } else if (line == endMark) {
      ++ends;
    } else if (!line.empty() && !line.starts_with("//") && !line.starts_with(".version") &&
               !line.starts_with(".target") && !line.starts_with(".address_size")) {
      module.outline += line.str() + "\n";
    }
  }
  std::vector<char> content;
  if (marks != 1 || ends != 1 || llvm::errorToBool(llvm::decodeBase64(digits, content)))
    return makeError("the module's text is cut short or damaged");
  module.content.assign(content.begin(), content.end());
  return module;
}

} // namespace cu2hip
