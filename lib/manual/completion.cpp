#include "manual/manual.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::manual {
namespace {

/// The words that an option's value can be, with spaces between; empty if it is free.
std::string choicesOf(const Option &option, const Manual &manual) {
  if (llvm::is_contained(option.names, "--arch") || llvm::is_contained(option.names, "--gpu"))
    return llvm::join(manual.targets, " ");
  std::string choices = llvm::StringRef(option.value).contains('|') ? option.value : "";
  llvm::replace(choices, '|', ' ');
  return choices;
}

bool isOption(llvm::StringRef name) { return name.starts_with("-") && name != "--"; }

/// Within single quotes, and within the brackets of an _arguments specification.
std::string forZsh(llvm::StringRef text) {
  std::string result;
  for (char c : text)
    if (c == '\'')
      result += R"('\'')";
    else
      result += llvm::StringRef("[]:\\").contains(c) ? std::string{'\\', c} : std::string(1, c);
  return result;
}

} // namespace

std::string bashCompletion(const Manual &manual) {
  std::string names;
  std::string choices;
  std::string options;
  for (const Help &command : manual.commands) {
    names += command.name + " ";
    std::string words;
    for (const Option &option : command.options)
      for (const std::string &name : llvm::make_filter_range(option.names, isOption)) {
        words += name + " ";
        if (std::string values = choicesOf(option, manual); !values.empty())
          choices +=
              ("  '" + llvm::Twine(command.name) + " " + name + "') words='" + values + "' ;;\n")
                  .str();
      }
    options += "  " + command.name + "\\ *) [[ $current == -* ]] && words='" + words + "' ;;\n";
  }
  return R"(# Bash completion for cu2hip. Where it offers nothing, Bash offers files.
_cu2hip() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words='' head=''
  # Bash makes three words of --option=value.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *' -- '* ]] || return 0
  ((COMP_CWORD > 1)) && head=${COMP_WORDS[1]}
  case "$head $previous" in
  ' '* | 'help help') words=')" +
         names + "help --help --version' ;;\n" + choices + options + R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -P "${current%"${current##*,}"}" -- "${current##*,}")
}
complete -o default -F _cu2hip cu2hip
)";
}

std::string zshCompletion(const Manual &manual) {
  std::string script;
  llvm::raw_string_ostream out(script);
  out << "#compdef cu2hip\n\nlocal -a subcommands=(\n";
  for (const Help &command : manual.commands)
    out << "  '" << command.name << ':' << forZsh(command.summary) << "'\n";
  out << ")\nif ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
         "  _describe command subcommands\n  return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in\n";
  for (const Help &command : manual.commands) {
    out << command.name << ")\n  _arguments -S \\\n";
    for (const Option &option : command.options) {
      std::string choices = choicesOf(option, manual);
      for (const std::string &name : llvm::make_filter_range(option.names, isOption)) {
        out << "    '*" << name << '[' << forZsh(option.help) << ']';
        if (!option.value.empty())
          out << ':' << forZsh(option.value) << ':'
              << (choices.empty() ? "_files" : "(" + choices + ")");
        out << "' \\\n";
      }
    }
    out << "    '*:file:_files'\n  ;;\n";
  }
  out << "esac\n";
  return script;
}

} // namespace cu2hip::manual
