#include "buildfiles/make_variables.h"

#include "buildfiles/names.h"
#include "buildfiles/nvcc_flags.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Kind = MakeStatement::Kind;
using Edges = llvm::StringMap<std::vector<StringRef>>;

/// Adds to `names` all that `edges` lead to from them.
void spread(llvm::StringSet<> &names, const Edges &edges) {
  std::vector<StringRef> pending(names.keys().begin(), names.keys().end());
  while (!pending.empty()) {
    auto found = edges.find(pending.back());
    pending.pop_back();
    if (found != edges.end())
      for (StringRef next : found->second)
        if (names.insert(next).second)
          pending.push_back(next);
  }
}

bool refersTo(StringRef text, const llvm::StringSet<> &names) {
  return llvm::any_of(findReferences(text), [&](StringRef name) { return names.contains(name); });
}

bool mentionsNvcc(StringRef text) {
  for (size_t at = 0; (at = text.find("nvcc", at)) != StringRef::npos; ++at)
    if (isNameAt(text, at, "nvcc"))
      return true;
  return false;
}

bool hasExtension(StringRef text, std::initializer_list<StringRef> extensions) {
  for (size_t at = 0; (at = text.find('.', at)) != StringRef::npos; ++at)
    if (llvm::is_contained(extensions, text.substr(at + 1).take_while([](char c) {
          return isIdentifierCharacter(c) || c == '.';
        })))
      return true;
  return false;
}

bool hasObject(StringRef text) { return hasExtension(text, {"o", "a", "so"}); }

bool hasSource(StringRef text) { return hasExtension(text, {"cu", "c", "cc", "cpp", "cxx"}); }

bool isAssignment(StringRef word) {
  StringRef name = word.take_while(isIdentifierCharacter);
  return !name.empty() && word.substr(name.size()).starts_with("=");
}

/// A variable such as $(EXEC) or $(Q) may come before the program, and so may a launcher.
llvm::ArrayRef<StringRef> possiblePrograms(llvm::ArrayRef<StringRef> words) {
  size_t count = 1;
  while (count < words.size() && count < 4 &&
         (words[count - 1].starts_with("$") || words[count - 1].ends_with("cache") ||
          words[count - 1] == "time"))
    ++count;
  return words.take_front(count);
}

} // namespace

std::vector<ShellCommand> splitShellCommands(StringRef line) {
  std::vector<ShellCommand> commands(1);
  for (StringRef word : splitMakeWords(line.ltrim(" \t@+-"), /*isForShell=*/true))
    if (StringRef(";&|").contains(word[0]))
      commands.emplace_back();
    else if (!commands.back().empty() ||
             !(isAssignment(word) || llvm::is_contained({"then", "else", "do"}, word)))
      commands.back().push_back(word);
  std::erase_if(commands, [](const ShellCommand &command) { return command.empty(); });
  return commands;
}

bool isToolkitHome(StringRef variable) {
  return llvm::is_contained({"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"}, variable);
}

MakeVariables::MakeVariables(llvm::ArrayRef<MakeStatement> statements) {
  // From a variable to those whose values refer to it, to those that run it, and to those that its
  // value refers to.
  Edges users;
  Edges programUsers;
  Edges used;
  for (const MakeStatement &statement : statements) {
    if (statement.kind != Kind::Assignment)
      continue;
    for (StringRef name : findReferences(statement.value)) {
      users[name].push_back(statement.name);
      used[statement.name].push_back(name);
    }
    std::vector<StringRef> words = splitMakeWords(statement.value);
    for (StringRef word : possiblePrograms(words)) {
      // The home is often found from nvcc's place: $(shell dirname $(shell which nvcc)).
      bool isFolder = word.contains("dir") || word.contains("subst");
      if (mentionsNvcc(word))
        (isFolder ? toolkit : compilers).insert(statement.name);
      if (word.starts_with("$") && !isFolder)
        for (StringRef name : findReferences(word))
          programUsers[name].push_back(statement.name);
    }
    if (!findToolkitPath(statement.value).empty())
      toolkit.insert(statement.name);
    if (hasObject(statement.value))
      objects.insert(statement.name);
    else if (hasSource(statement.value))
      sources.insert(statement.name);
  }
  toolkit.insert_range(std::array{"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"});
  spread(compilers, programUsers);
  spread(toolkit, users);
  spread(objects, users);
  spread(sources, users);

  forNvcc = compilers;
  for (const MakeStatement &statement : statements)
    if (statement.kind == Kind::Recipe)
      for (const ShellCommand &command : splitShellCommands(statement.value))
        if (runsNvcc(command))
          for (StringRef word : command)
            forNvcc.insert_range(findReferences(word));
  spread(forNvcc, used);
}

bool MakeVariables::runsNvcc(const ShellCommand &command) const {
  return llvm::any_of(possiblePrograms(command), [&](StringRef word) {
    return findCalls(word).empty() && (mentionsNvcc(word) || refersTo(word, compilers));
  });
}

bool MakeVariables::goesToNvcc(StringRef variable) const {
  return forNvcc.contains(variable) || namesNvccFlags(variable);
}

bool MakeVariables::leadsToToolkit(StringRef text) const {
  return !findToolkitPath(text).empty() || refersTo(text, toolkit);
}

bool MakeVariables::namesSource(StringRef text) const {
  return hasSource(text) || refersTo(text, sources);
}

bool MakeVariables::namesObject(StringRef text) const {
  return hasObject(text) || refersTo(text, objects);
}

} // namespace cu2hip::buildfiles
