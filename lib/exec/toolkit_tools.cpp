#include "exec/toolkit_tools.h"

#include "binary/gpu_code.h"
#include "support/error.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

struct ArrayStyle {
  std::string name = "imageBytes", type = "char", section, padding;
  bool isConst = false, isStatic = false, hasLength = false, usesStdint = false;
};

llvm::Error printArray(llvm::raw_ostream &out, std::string bytes, const ArrayStyle &style) {
  unsigned width = llvm::StringSwitch<unsigned>(style.type)
                       .Case("char", 1)
                       .Case("short", 2)
                       .Case("int", 4)
                       .Case("longlong", 8)
                       .Default(0);
  if (width == 0)
    return makeError("bin2c: the type can be char, short, int or longlong, not '" + style.type +
                     "'");
  for (llvm::StringRef text : llvm::split(style.padding, ','))
    if (uint8_t byte = 0; llvm::to_integer(text, byte))
      bytes += static_cast<char>(byte);
    else if (!style.padding.empty())
      return makeError("bin2c: '" + text + "' is not a byte to pad with");
  size_t length = bytes.size();
  bytes.resize(llvm::alignTo(length, width));

  std::string qualifiers =
      std::string(style.isStatic ? "static " : "") + (style.isConst ? "const " : "");
  out << (style.usesStdint ? "#include <stdint.h>\n" : "")
      << "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
      << qualifiers;
  if (style.usesStdint)
    out << "uint" << width * 8 << "_t ";
  else
    out << "unsigned " << (width == 8 ? "long long" : style.type) << ' ';
  // A code object is read in place, by words.
  out << style.name << "[] __attribute__((aligned(8)"
      << (style.section.empty() ? "" : ", section(\"" + style.section + "\")") << ")) = {";
  for (size_t at = 0; at < bytes.size(); at += width) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[at], width);
    out << (at % 16 == 0 ? "\n" : "") << llvm::format_hex(word, 2 + 2 * width) << ',';
  }
  out << "\n};\n";
  if (style.hasLength)
    out << qualifiers << "unsigned int " << style.name << "Length = " << length << ";\n";
  out << "\n#ifdef __cplusplus\n}\n#endif\n";
  return llvm::Error::success();
}

CommandResult bin2c(llvm::ArrayRef<std::string> arguments) {
  ArrayStyle style;
  const llvm::StringMap<std::string *> values = {
      {"-n", &style.name},     {"--name", &style.name},   {"-t", &style.type},
      {"--type", &style.type}, {"-s", &style.section},    {"--section", &style.section},
      {"-p", &style.padding},  {"--padd", &style.padding}};
  const llvm::StringMap<bool *> switches = {
      {"-c", &style.isConst},        {"--const", &style.isConst},    {"-st", &style.isStatic},
      {"--static", &style.isStatic}, {"-l", &style.hasLength},       {"--length", &style.hasLength},
      {"-si", &style.usesStdint},    {"--stdint", &style.usesStdint}};
  std::string bytes;
  while (!arguments.empty()) {
    llvm::StringRef word = arguments.consume_front();
    auto [name, value] = word.split('=');
    if (bool *isOn = switches.lookup(word)) {
      *isOn = true;
    } else if (std::string *text = values.lookup(name); text && name != word) {
      *text = value;
    } else if (text && !arguments.empty()) {
      *text = arguments.consume_front();
    } else if (word.starts_with("-")) {
      return makeError("bin2c: the option '" + word + "' is unknown, or lacks its value");
    } else if (auto file = mapBinary(word.str())) {
      bytes += (*file)->getBuffer();
    } else {
      return file.takeError();
    }
  }
  if (llvm::Error error = printArray(llvm::outs(), std::move(bytes), style))
    return error;
  return Done;
}

/// The images are one source's, for several of NVIDIA's chips. Each that cu2hip-nvcc made has code
/// for all of the targets, so the first is the fat binary.
CommandResult fatbinary(llvm::ArrayRef<std::string> arguments) {
  llvm::StringRef output;
  llvm::StringRef image;
  while (!arguments.empty()) {
    auto [name, value] = llvm::StringRef(arguments.consume_front()).split('=');
    name = name.ltrim('-');
    if (name == "embedded-fatbin")
      return makeError("fatbinary: --embedded-fatbin is not supported; use --create, and bin2c");
    if (name != "create" && !name.starts_with("im"))
      continue;
    if (value.empty() && !arguments.empty())
      value = arguments.consume_front();
    if (name == "create")
      output = value;
    else
      for (llvm::StringRef part : llvm::split(value, ','))
        if (image.empty() && part.consume_front("file="))
          image = part;
  }
  if (output.empty() || image.empty())
    return makeError("fatbinary needs --create=FILE, and an --image with file=FILE");
  auto file = mapBinary(image);
  if (!file)
    return file.takeError();
  // Text must end with a NUL once it is embedded, as a fat binary need not.
  std::string bytes = (*file)->getBuffer().str();
  if (llvm::Error error = replaceFile(
          output, bytes + std::string(canHoldGpuCode(bytes) ? 0 : 1, '\0'), /*isUsers=*/true))
    return error;
  return Done;
}

} // namespace

CommandResult runToolkitTool(llvm::StringRef name, llvm::ArrayRef<std::string> arguments) {
  return name == "bin2c" ? bin2c(arguments) : fatbinary(arguments);
}

} // namespace cu2hip
