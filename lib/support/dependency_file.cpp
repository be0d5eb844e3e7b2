#include "support/dependency_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef specialToMake = " \t#:;|";

/// Make halves the backslashes before such a character each time that it looks for one.
size_t backslashesPerOne(char special) { return special == ';' ? 4 : 2; }

} // namespace

std::string quoteForMake(llvm::StringRef path) {
  std::string text;
  size_t backslashes = 0;
  for (char c : path) {
    if (specialToMake.contains(c))
      text.append((backslashes + 1) * (backslashesPerOne(c) - 1), '\\');
    else if (c == '$')
      text += '$';
    text += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

std::string dependencyFileFor(llvm::StringRef output) {
  return (output.drop_back(llvm::sys::path::extension(output).size()) + ".d").str();
}

std::vector<std::string> readPrerequisites(llvm::StringRef text) {
  std::vector<std::string> files(1);
  for (text = text.split(": ").second; !text.empty() && text.front() != '\n';) {
    if (text.consume_front("\\\n") || text.consume_front(" ")) {
      files.emplace_back();
      continue;
    }
    llvm::StringRef quoted = text.ltrim('\\');
    if (size_t backslashes = text.size() - quoted.size();
        backslashes % 2 == 1 && !quoted.empty() && specialToMake.contains(quoted.front())) {
      files.back().append(backslashes / backslashesPerOne(quoted.front()), '\\');
      text = quoted;
    } else if (text.starts_with("$$")) {
      text = text.drop_front();
    }
    files.back() += text.front();
    text = text.drop_front();
  }
  std::erase(files, "");
  return files;
}

std::string formatDependencies(const DependencyRequest &request,
                               llvm::ArrayRef<std::string> files) {
  std::string text = llvm::join(request.targets, " ") + (request.isInNvccLayout ? " : " : ": ") +
                     llvm::join(llvm::map_range(files, quoteForMake), " \\\n    ") + "\n";
  if (request.withEmptyRules && !files.empty())
    for (const std::string &header : files.drop_front())
      text += "\n" + quoteForMake(header) + ":\n";
  return text;
}

DependencyRequest takeDependencyFlags(std::vector<std::string> &command) {
  DependencyRequest request{.withSystemHeaders = false, .isInNvccLayout = false};
  std::vector<std::string> given = std::exchange(command, {});
  for (llvm::ArrayRef<std::string> rest = given; !rest.empty();) {
    const std::string &flag = rest.consume_front();
    if (flag == "-dependency-file" && !rest.empty())
      request.file = rest.consume_front();
    else if (flag == "-MT" && !rest.empty())
      request.targets.push_back(rest.consume_front());
    else if (flag == "-sys-header-deps")
      request.withSystemHeaders = true;
    else if (flag == "-MP")
      request.withEmptyRules = true;
    else
      command.push_back(flag);
  }
  return request;
}

std::vector<std::string> flagsToListEveryFile(const std::string &path) {
  return {"-dependency-file", path, "-MT", "x", "-sys-header-deps"};
}

} // namespace cu2hip
