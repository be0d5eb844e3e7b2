#include "hipify/command_line.h"

#include "flags/compile_flags.h"
#include "support/error.h"

namespace cu2hip {

CommandResult HipifyCommandLine::runInDialect(Arguments arguments,
                                              llvm::function_ref<CommandResult()> command) const {
  llvm::Expected<Strings> words =
      dialect == Dialect::Clang ? readResponseFiles(arguments) : arguments.vec();
  if (!words)
    return words.takeError();
  return CommandLine::run(respell(*words), [&]() -> CommandResult {
    for (const Lack &entry : lacks) {
      std::string message = (entry.name + " is not implemented: " + entry.why).str();
      if (entry.isGiven && entry.isVital)
        return makeError(message);
      if (entry.isGiven)
        warn(message);
    }
    return command();
  });
}

std::string HipifyCommandLine::resolve(llvm::StringRef typed) const {
  if (dialect == Dialect::Clang || takesValue.contains(typed))
    return typed.str();
  std::vector<llvm::StringRef> matches;
  for (llvm::StringRef name : llvm::make_first_range(takesValue))
    if (name.starts_with_insensitive(typed))
      matches.push_back(name);
  return (matches.size() == 1 ? matches[0] : typed).str();
}

std::vector<std::string> HipifyCommandLine::respell(Arguments arguments) const {
  Strings result;
  while (!arguments.empty()) {
    llvm::StringRef argument = arguments.consume_front();
    if (argument == "--") {
      if (dialect == Dialect::Clang)
        result.push_back(argument.str());
      for (llvm::StringRef rest : arguments)
        result.push_back((dialect == Dialect::Perl && rest.starts_with("-") ? "./" : "") +
                         rest.str());
      break;
    }
    if (argument.starts_with("-") && argument.size() > 1)
      respellOption(argument, arguments, result);
    else
      result.push_back(argument.str());
  }
  return result;
}

void HipifyCommandLine::respellOption(llvm::StringRef argument, Arguments &following,
                                      Strings &result) const {
  auto [typed, value] = argument.ltrim('-').split('=');
  bool hasValue = argument.contains('=');
  std::string name = resolve(typed);
  auto known = takesValue.find(name);
  if (known == takesValue.end()) {
    // cu2hip's own, -Ifolder or -Dmacro, or a mistake.
    bool isShort = !argument.starts_with("--") &&
                   (name.size() == 1 || llvm::StringRef("IDj").contains(name[0]));
    if (name.size() == 1 && hasValue)
      result.insert(result.end(), {"-" + name, value.str()});
    else
      result.push_back((isShort ? "-" : "--") + argument.ltrim('-').str());
    return;
  }
  name.insert(0, name.size() == 1 ? "-" : "--");
  if (known->second) {
    result.push_back(name);
    if (hasValue || !following.empty())
      result.push_back(hasValue ? value.str() : following.consume_front());
  } else if (!hasValue || value.equals_insensitive("true") || value == "1") {
    result.push_back(name);
  } else if (!value.equals_insensitive("false") && value != "0") {
    result.push_back(name + "=" + value.str());
  }
}

} // namespace cu2hip
