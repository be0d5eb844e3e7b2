#include "manual/manual.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::manual {
namespace {

/// `line` is "-o, --output OUT   Its help", or a command and its summary.
Option parseOption(llvm::StringRef line) {
  auto [synopsis, help] = line.split("  ");
  if (!line.starts_with("-"))
    std::tie(synopsis, help) = line.split(' ');
  Option option = {.help = help.trim().str()};
  for (bool hasMore = true; hasMore;) {
    llvm::StringRef name;
    std::tie(name, synopsis) = synopsis.split(' ');
    hasMore = name.consume_back(",");
    option.names.push_back(name.str());
  }
  option.value = synopsis;
  return option;
}

void appendWords(std::string &text, llvm::StringRef line) {
  text += (text.empty() ? "" : " ") + line.trim().str();
}

} // namespace

Help parseHelp(llvm::StringRef text) {
  Help help;
  for (llvm::StringRef section : llvm::split(text.trim(), "\n\n")) {
    auto [title, body] = section.split('\n');
    if (section.consume_front("Usage:")) {
      for (llvm::StringRef line : llvm::split(section, '\n'))
        help.usage.push_back(line.trim().str());
    } else if (title.starts_with("Example")) {
      for (llvm::StringRef line : llvm::split(body, '\n'))
        help.examples.push_back(line.trim().str());
    } else if (title.ends_with(":") && body.starts_with("  ")) {
      for (llvm::StringRef line : llvm::split(body, '\n'))
        if (line.starts_with("    ") && !help.options.empty())
          appendWords(help.options.back().help, line);
        else
          help.options.push_back(parseOption(line.trim()));
    } else {
      std::string &paragraph = help.paragraphs.emplace_back();
      for (llvm::StringRef line : llvm::split(section, '\n'))
        appendWords(paragraph, line);
    }
  }
  return help;
}

} // namespace cu2hip::manual
