#include "support/command_line.h"

#include "support/error.h"
#include "support/spelling.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

CommandLine::Handler appendTo(std::vector<std::string> &out) {
  return [&out](llvm::StringRef text) {
    out.push_back(text.str());
    return llvm::Error::success();
  };
}

/// Prints `text` from column `indent`, in lines that fit a terminal.
void printWrapped(llvm::raw_ostream &out, llvm::StringRef text, size_t indent) {
  constexpr size_t width = 96;
  size_t column = indent;
  for (llvm::StringRef word : llvm::split(text, ' ')) {
    if (column > indent && column + 1 + word.size() > width) {
      (out << '\n').indent(indent);
      column = indent;
    } else if (column > indent) {
      out << ' ';
      ++column;
    }
    out << word;
    column += word.size();
  }
  out << '\n';
}

} // namespace

void CommandLine::flag(llvm::StringRef names, llvm::StringRef help, bool &isSet) {
  options.push_back({Kind::Flag, names, "", help, [&isSet](llvm::StringRef) {
                       isSet = true;
                       return llvm::Error::success();
                     }});
}

void CommandLine::option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help,
                         Handler handler) {
  options.push_back({Kind::Value, names, value, help, std::move(handler)});
}

void CommandLine::option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help,
                         std::string &out) {
  option(names, value, help, [&out](llvm::StringRef text) -> llvm::Error {
    if (text.empty())
      return makeError("the value is empty");
    out = text.str();
    return llvm::Error::success();
  });
}

void CommandLine::option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help,
                         unsigned &out) {
  option(names, value, help, [&out](llvm::StringRef text) -> llvm::Error {
    if (text.getAsInteger(10, out))
      return makeError("'" + text + "' is not a whole number");
    return llvm::Error::success();
  });
}

void CommandLine::option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help,
                         std::vector<std::string> &out) {
  option(names, value, help, appendTo(out));
}

void CommandLine::rest(llvm::StringRef marker, llvm::StringRef value, llvm::StringRef help,
                       std::vector<std::string> &out, bool final) {
  options.push_back({final ? Kind::FinalRest : Kind::Rest, marker, value, help, appendTo(out)});
}

const CommandLine::Option *CommandLine::find(llvm::StringRef name) const {
  for (const Option &option : options)
    if (llvm::is_contained(llvm::split(option.names, ", "), name))
      return &option;
  return nullptr;
}

llvm::Error CommandLine::unknownOption(llvm::StringRef name) const {
  std::vector<llvm::StringRef> known;
  for (const Option &option : options)
    for (llvm::StringRef spelling : llvm::split(option.names, ", "))
      if (spelling.size() > 2)
        known.push_back(spelling);
  std::string hint = didYouMean(name, known);
  if (hint.empty() && find("--"))
    hint = "; compiler flags go after '--'";
  return makeError("unknown option '" + name + "'" + hint);
}

llvm::Error CommandLine::takeOption(llvm::ArrayRef<std::string> &arguments) const {
  llvm::StringRef argument = arguments.consume_front();
  bool isLong = argument.starts_with("--");
  llvm::StringRef name = isLong ? argument.split('=').first : argument.take_front(2);
  bool hasValue = name.size() < argument.size();
  llvm::StringRef value = argument.substr(name.size() + (isLong ? 1 : 0));

  const Option *option = find(name);
  if (!option || (!isLong && hasValue && option->kind != Kind::Value))
    return unknownOption(isLong ? name : argument);
  if (option->kind != Kind::Value && hasValue)
    return makeError("option '" + name + "' takes no value");
  if (option->kind == Kind::Value && !hasValue) {
    if (arguments.empty())
      return makeError("option '" + name + "' needs a value: " + name + " " + option->value);
    value = arguments.consume_front();
  }
  if (llvm::Error error = option->handler(value))
    return makeError("option '" + name + "': " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Expected<CommandLine::Outcome>
CommandLine::parse(llvm::ArrayRef<std::string> arguments) const {
  const Option *rest = nullptr;
  while (!arguments.empty()) {
    llvm::StringRef argument = arguments.front();
    const Option *marker = find(argument);
    bool isMarker = marker && (marker->kind == Kind::Rest || marker->kind == Kind::FinalRest);
    if (isMarker && (!rest || rest->kind == Kind::Rest)) {
      rest = marker;
    } else if (rest) {
      llvm::cantFail(rest->handler(argument));
    } else if (argument == "--help" || argument == "-h") {
      return Outcome::HelpWanted;
    } else if (argument.size() > 1 && argument.starts_with("-")) {
      if (llvm::Error error = takeOption(arguments))
        return error;
      continue;
    } else if (positional) {
      positional->push_back(argument.str());
    } else {
      return makeError("unexpected argument '" + argument + "'");
    }
    arguments = arguments.drop_front();
  }
  return Outcome::Proceed;
}

llvm::Expected<int> CommandLine::run(llvm::ArrayRef<std::string> arguments,
                                     llvm::function_ref<llvm::Expected<int>()> command) const {
  llvm::Expected<Outcome> outcome = parse(arguments);
  if (!outcome)
    return outcome.takeError();
  if (*outcome == Outcome::Proceed)
    return command();
  printHelp(llvm::outs());
  return 0;
}

void CommandLine::printHelp(llvm::raw_ostream &out) const {
  constexpr size_t helpColumn = 28;
  auto printOption = [&](llvm::StringRef synopsis, llvm::StringRef help) {
    out << "  " << synopsis;
    if (synopsis.size() + 4 > helpColumn)
      (out << '\n').indent(helpColumn);
    else
      out.indent(helpColumn - 2 - synopsis.size());
    printWrapped(out, help, helpColumn);
  };

  out << "Usage: " << usage << "\n\n";
  printWrapped(out, description, 0);
  out << "\nOptions:\n";
  for (const Option &option : options)
    printOption(llvm::StringRef((option.names + " " + option.value).str()).rtrim(), option.help);
  printOption("-h, --help", "Show this help");
  out << "\nExamples:\n";
  for (llvm::StringRef example : llvm::split(examples.rtrim(), '\n'))
    out << "  " << example << '\n';
}

CommandLine::Handler readChoice(std::string &out, llvm::StringRef what,
                                llvm::ArrayRef<llvm::StringRef> choices) {
  return [&out, what, choices](llvm::StringRef text) -> llvm::Error {
    if (!llvm::is_contained(choices, text))
      return makeError("unknown " + what + " '" + text + "'" + suggest(text, choices));
    out = text.str();
    return llvm::Error::success();
  };
}

CommandLine::Handler appendTo(std::vector<std::string> &out, const char *prefix) {
  return [&out, prefix](llvm::StringRef value) {
    out.push_back(prefix + value.str());
    return llvm::Error::success();
  };
}

} // namespace cu2hip
