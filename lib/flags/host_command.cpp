#include "flags/host_command.h"

#include "support/dependency_file.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Role = HostArgument::Role;

struct HostOption {
  /// With spaces between.
  llvm::StringRef names;
  enum Value { None, Apart, ApartOrJoined } value;
  Role role;
};

constexpr HostOption options[] = {
    {"-c -S -E -M -MM -fsyntax-only", HostOption::None, Role::Phase},
    {"-MD -MMD -MP", HostOption::None, Role::Dependency},
    {"-shared -static -r -rdynamic -pie -no-pie -s", HostOption::None, Role::Linked},
    {"-include-pch -include -imacros -isysroot -iprefix -iwithprefix --sysroot --param -target "
     "-Xpreprocessor -Xassembler -Xclang -mllvm -aux-info -dumpbase -dumpdir -B",
     HostOption::Apart, Role::Other},
    {"-Xlinker -T -u -z -e", HostOption::Apart, Role::Linked},
    {"-I -isystem -iquote -idirafter -D -U", HostOption::ApartOrJoined, Role::Other},
    {"-l -L", HostOption::ApartOrJoined, Role::Linked},
    {"-MF -MT -MQ", HostOption::ApartOrJoined, Role::Dependency},
    {"-o", HostOption::ApartOrJoined, Role::Output},
    {"-x", HostOption::ApartOrJoined, Role::LanguageName},
};

HostArgument takeFlag(llvm::ArrayRef<std::string> &rest) {
  llvm::StringRef word = rest.consume_front();
  for (const HostOption &option : options) {
    for (llvm::StringRef name : llvm::split(option.names, ' ')) {
      if (word == name && (option.value == HostOption::None || rest.empty()))
        return {option.role, name.str()};
      if (word == name)
        return {option.role, name.str(), rest.consume_front()};
      if (option.value == HostOption::ApartOrJoined && word.starts_with(name))
        return {option.role, name.str(), word.drop_front(name.size()).str()};
    }
  }
  return {word.starts_with("-Wl,") ? Role::Linked : Role::Other, word.str()};
}

HostArgument describeFile(const std::string &path, llvm::StringRef stated) {
  Language language =
      stated == "none" ? languageOf(path) : languageNamed(stated).value_or(Language::Other);
  bool isSource = language == Language::C || language == Language::Cxx;
  return {isSource ? Role::Source : Role::Linked, "", path, language};
}

} // namespace

bool HostCommand::has(llvm::StringRef flag) const {
  return llvm::any_of(arguments, [&](const HostArgument &one) { return one.flag == flag; });
}

bool HostCommand::has(Role role) const {
  return llvm::any_of(arguments, [&](const HostArgument &one) { return one.role == role; });
}

bool HostCommand::links() const { return has("") && !has(Role::Phase); }

std::string HostCommand::valueOf(llvm::StringRef flag) const {
  for (const HostArgument &argument : llvm::reverse(arguments))
    if (argument.flag == flag)
      return argument.value.value_or("");
  return "";
}

std::vector<std::string> HostCommand::words() const {
  std::vector<std::string> words;
  for (const HostArgument &argument : arguments) {
    std::string value = argument.value.value_or("");
    if (!argument.value || argument.flag.empty() || argument.flag == "-l")
      words.push_back(argument.flag + value);
    else
      llvm::append_values(words, argument.flag, value);
  }
  return words;
}

HostCommand HostCommand::only(const HostArgument &source, const std::string &object) const {
  HostCommand single = withoutLinking();
  std::erase_if(single.arguments, [&](const HostArgument &argument) {
    return argument.role == Role::Source || argument.role == Role::LanguageName ||
           (argument.role == Role::Output && links());
  });
  if (links()) {
    llvm::append_values(single.arguments, HostArgument{Role::Phase, "-c"},
                        HostArgument{Role::Output, "-o", object});
    // The rule is for the program, as the object does not last.
    std::string program = has("-o") ? valueOf("-o") : "a.out";
    bool writesRule = has("-MD") || has("-MMD");
    if (writesRule && !has("-MF"))
      single.arguments.push_back({Role::Dependency, "-MF", dependencyFileFor(program)});
    if (writesRule && !has("-MT") && !has("-MQ"))
      single.arguments.push_back({Role::Dependency, "-MQ", program});
  }
  single.arguments.push_back(
      {Role::LanguageName, "-x", source.language == Language::C ? "c" : "c++"});
  single.arguments.push_back(source);
  return single;
}

HostCommand HostCommand::withoutLinking() const {
  HostCommand rest = *this;
  std::erase_if(rest.arguments, [](const HostArgument &one) { return one.role == Role::Linked; });
  return rest;
}

HostCommand parseHostCommand(llvm::ArrayRef<std::string> arguments) {
  HostCommand command;
  std::string language = "none";
  while (!arguments.empty()) {
    if (arguments[0].size() < 2 || !arguments[0].starts_with('-')) {
      command.arguments.push_back(describeFile(arguments.consume_front(), language));
      continue;
    }
    const HostArgument &flag = command.arguments.emplace_back(takeFlag(arguments));
    if (flag.role == Role::LanguageName)
      language = flag.value.value_or("none");
  }
  return command;
}

} // namespace cu2hip
