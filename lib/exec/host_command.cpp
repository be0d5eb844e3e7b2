#include "exec/host_command.h"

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
    {"-x", HostOption::ApartOrJoined, Role::Language},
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

HostArgument describeFile(const std::string &path, llvm::StringRef language) {
  InputKind kind = InputKind::Linked;
  if (language == "none")
    kind = inputKindOf(path).value_or(InputKind::Linked);
  else if (language == "c" || language == "c++")
    kind = language == "c" ? InputKind::C : InputKind::Cxx;
  bool isSource = kind == InputKind::C || kind == InputKind::Cxx;
  return {isSource ? Role::Source : Role::Linked, "", path, kind};
}

std::optional<DependencyRequest> dependenciesOf(const HostCommand &command,
                                                const Compilation &compilation) {
  bool isAlone = command.has("-M") || command.has("-MM");
  if (!isAlone && !command.has("-MD") && !command.has("-MMD"))
    return std::nullopt;
  std::string target = compilation.output;
  if (target.empty() || isAlone || command.has("-E"))
    target = outputNameFor(compilation.source, ".o");
  DependencyRequest request{.file = command.valueOf("-MF"),
                            .withSystemHeaders = command.has("-M") || command.has("-MD"),
                            .withEmptyRules = command.has("-MP")};
  if (request.file.empty())
    request.file = isAlone ? command.valueOf("-o") : dependencyFileFor(target);
  for (const HostArgument &argument : command.arguments)
    if (argument.value && (argument.flag == "-MT" || argument.flag == "-MQ"))
      request.targets.push_back(argument.flag == "-MT" ? *argument.value
                                                       : quoteForMake(*argument.value));
  if (request.targets.empty())
    request.targets = {quoteForMake(target)};
  return request;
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
  HostCommand single = *this;
  std::erase_if(single.arguments, [&](const HostArgument &argument) {
    return argument.role == Role::Source || argument.role == Role::Linked ||
           argument.role == Role::Language || (argument.role == Role::Output && links());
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
  single.arguments.push_back({Role::Language, "-x", source.kind == InputKind::C ? "c" : "c++"});
  single.arguments.push_back(source);
  return single;
}

Compilation HostCommand::compilation() const {
  Compilation result{.output = valueOf("-o")};
  HostCommand flags;
  for (const HostArgument &argument : arguments) {
    if (argument.role == Role::Other)
      flags.arguments.push_back(argument);
    if (argument.role == Role::Source) {
      result.source = *argument.value;
      result.kind = argument.kind;
    }
  }
  result.flags = flags.words();
  if (has("-M") || has("-MM") || has("-fsyntax-only"))
    result.product = Product::Nothing;
  else if (has("-E"))
    result.product = Product::Preprocessed;
  else if (has("-S"))
    result.product = Product::Assembly;
  if (!has("-o") && (result.product == Product::Object || result.product == Product::Assembly))
    result.output = outputNameFor(result.source, has("-S") ? ".s" : ".o");
  result.dependencies = dependenciesOf(*this, result);
  return result;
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
    if (flag.role == Role::Language)
      language = flag.value.value_or("none");
  }
  return command;
}

} // namespace cu2hip
