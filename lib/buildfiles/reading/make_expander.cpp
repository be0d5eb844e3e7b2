#include "buildfiles/reading/make_expander.h"

#include "buildfiles/make_syntax.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip::buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;

/// Stands for a blank in the folder's own name, which is no fault of the Makefile's.
std::string asOneWord(StringRef text) { return llvm::join(llvm::split(text, ' '), "\\ "); }

std::string mapWords(StringRef text, llvm::function_ref<std::string(StringRef)> change) {
  Strings words;
  for (const std::string &word : makeWordsOf(text))
    if (std::string changed = change(word); !changed.empty())
      words.push_back(std::move(changed));
  return llvm::join(words, " ");
}

std::string substitute(StringRef pattern, StringRef replacement, StringRef text) {
  return mapWords(text, [&](StringRef word) {
    std::optional<StringRef> stem = stemOf(word, pattern);
    return stem ? withStem(replacement, *stem) : word.str();
  });
}

std::string pickWords(StringRef text, StringRef first, StringRef last) {
  Strings words = makeWordsOf(text);
  size_t from = 0;
  size_t to = 0;
  if (first.trim().getAsInteger(10, from) || last.trim().getAsInteger(10, to) || from == 0 ||
      from > std::min(to, words.size()))
    return "";
  return llvm::join(llvm::ArrayRef(words).take_front(to).drop_front(from - 1), " ");
}

/// The value of a last `-DNAME=` was probably to come from a program, and an #if needs one.
void dropEmptyDefinition(std::string &text) {
  if (!text.ends_with('='))
    return;
  size_t start = text.find_last_of(" \t") + 1;
  if (StringRef(text).substr(start).starts_with("-D"))
    text.erase(start);
}

} // namespace

Strings makeWordsOf(StringRef text) {
  Strings words(1);
  for (char c : text)
    if (!llvm::isSpace(c) || (c == ' ' && words.back().ends_with('\\')))
      words.back() += c;
    else if (!words.back().empty())
      words.emplace_back();
  std::erase(words, "");
  return words;
}

std::optional<StringRef> stemOf(StringRef word, StringRef pattern) {
  auto [before, after] = pattern.split('%');
  if (!pattern.contains('%'))
    return word == pattern ? std::optional(StringRef()) : std::nullopt;
  return word.consume_front(before) && word.consume_back(after) ? std::optional(word)
                                                                : std::nullopt;
}

std::string withStem(StringRef pattern, StringRef stem) {
  auto [before, after] = pattern.split('%');
  return pattern.contains('%') ? (before + stem + after).str() : pattern.str();
}

MakeExpander::Scope::~Scope() {
  for (auto &[name, variable] : saved)
    if (variable)
      expander.variables[name] = std::move(*variable);
    else
      expander.variables.erase(name);
}

void MakeExpander::Scope::save(const std::string &name) {
  auto found = expander.variables.find(name);
  saved.try_emplace(name, found == expander.variables.end() ? std::nullopt
                                                            : std::optional(found->second));
}

void MakeExpander::Scope::set(const std::string &name, std::string value) {
  save(name);
  expander.variables[name] = {std::move(value)};
}

std::string MakeExpander::askShell(StringRef command) {
  std::string answer = answerOfShell(command);
  hasUnansweredCommand |= answer.empty();
  return answer;
}

void MakeExpander::assign(const std::string &name, StringRef operation, StringRef value,
                          bool overrides) {
  auto old = variables.find(name);
  bool exists = old != variables.end();
  if (exists && (operation == "?" || (old->second.isFromCommandLine && !overrides)))
    return;
  if (exists && operation == "+") {
    std::string more = old->second.isDeferred ? value.str() : expand(value);
    std::string &text = variables[name].value;
    text += (text.empty() ? "" : " ") + more;
    return;
  }
  MakeVariable variable = {value.str(), /*isDeferred=*/true};
  if (operation == "!")
    variable = {askShell(expand(value))};
  else if (operation.starts_with(":"))
    variable = {expand(value)};
  variables[name] = std::move(variable);
}

std::string MakeExpander::valueOf(StringRef name) {
  if (name == "CURDIR" || (name == "PWD" && !variables.contains(name)))
    return asOneWord(folder);
  MakeVariable variable = variables.lookup(name);
  return variable.isDeferred ? expand(variable.value) : variable.value;
}

std::string MakeExpander::expand(StringRef text) {
  llvm::SaveAndRestore deeper(depth, depth + 1);
  std::string result;
  while (!text.empty() && depth < Budget::deepest) {
    size_t length = std::min(text.find('$'), text.size());
    std::string part = text.take_front(length).str();
    if (length == 0) {
      length = startsReference(text) ? referenceLength(text) : 2;
      part = text.starts_with("$$") ? "$" : expandReference(text.take_front(length));
    }
    if (!budget.spend(part.size() + length))
      return "";
    result += part;
    text = text.substr(length);
    if (part.empty() && hasUnansweredCommand && (text.empty() || llvm::isSpace(text[0])))
      dropEmptyDefinition(result);
  }
  return result;
}

std::string MakeExpander::expandReference(StringRef whole) {
  if (whole.size() <= 2)
    return valueOf(whole.drop_front());
  if (std::vector<MakeCall> calls = findCalls(whole); !calls.empty()) {
    if (std::optional<std::string> result = callControl(calls[0].name, calls[0].arguments))
      return *result;
    Strings arguments;
    for (StringRef argument : calls[0].arguments)
      arguments.push_back(expand(arguments.empty() ? argument.ltrim() : argument));
    return call(calls[0].name, arguments);
  }
  std::string inside = expand(whole.drop_front(2).drop_back());
  auto [name, change] = StringRef(inside).split(':');
  if (!change.contains('='))
    return valueOf(inside);
  auto [from, to] = change.split('=');
  std::string start = from.contains('%') ? "" : "%";
  return substitute(start + from.str(), start + to.str(), valueOf(name));
}

std::optional<std::string> MakeExpander::callControl(StringRef name, Arguments arguments) {
  auto at = [&](size_t index) { return index < arguments.size() ? expand(arguments[index]) : ""; };
  auto isTrue = [](StringRef text) { return !text.trim().empty(); };
  if (name == "if")
    return at(isTrue(at(0)) ? 1 : 2);
  if (name == "or" || name == "and") {
    std::string value;
    for (StringRef argument : arguments)
      if (value = expand(argument.trim()); isTrue(value) == (name == "or"))
        break;
    return value;
  }
  if (name != "foreach")
    return std::nullopt;
  Scope scope(*this);
  std::string variable = StringRef(at(0)).trim().str();
  return mapWords(at(1), [&](StringRef word) {
    scope.set(variable, word.str());
    return at(2);
  });
}

std::string MakeExpander::call(StringRef name, const Strings &arguments) {
  const std::string &first = arguments[0];
  if (name == "call") {
    Scope scope(*this);
    for (size_t index = 1; index < std::max<size_t>(arguments.size(), 10); ++index)
      scope.set(std::to_string(index), index < arguments.size() ? arguments[index] : "");
    return valueOf(StringRef(first).trim());
  }
  if (name == "eval") {
    eval(first);
    return "";
  }
  if (name == "value")
    return variables.lookup(first).value;
  if (name == "origin")
    return variables.contains(first) ? "file" : "undefined";
  if (name == "shell")
    return askShell(first);
  return callOnText(name, arguments);
}

std::string MakeExpander::callOnText(StringRef name, const Strings &arguments) {
  // The commas in a function's last argument are text.
  auto from = [&](size_t index) {
    return llvm::join(llvm::drop_begin(arguments, std::min(index, arguments.size())), ",");
  };
  const std::string &first = arguments[0];
  std::string second = arguments.size() > 1 ? arguments[1] : "";
  if (name == "subst") {
    std::string text = from(2);
    if (first.empty() || !budget.spend(StringRef(text).count(first) * second.size()))
      return text;
    return llvm::join(llvm::split(text, first), second);
  }
  if (name == "patsubst")
    return substitute(StringRef(first).trim(), StringRef(second).trim(), from(2));
  if (name == "findstring")
    return StringRef(from(1)).contains(first) ? first : "";
  if (name == "filter" || name == "filter-out") {
    Strings patterns = makeWordsOf(first);
    return mapWords(from(1), [&](StringRef word) {
      bool fits = budget.spend(patterns.size()) &&
                  llvm::any_of(patterns, [&](StringRef one) { return stemOf(word, one); });
      return fits == (name == "filter") ? word.str() : "";
    });
  }
  if (name == "addprefix" || name == "addsuffix")
    return mapWords(from(1), [&](StringRef word) {
      if (!budget.spend(first.size()))
        return std::string();
      return (name == "addprefix" ? first + word : word + first).str();
    });
  if (name == "sort") {
    Strings words = makeWordsOf(from(0));
    return llvm::join(std::set(words.begin(), words.end()), " ");
  }
  if (name == "word")
    return pickWords(from(1), first, first);
  if (name == "wordlist")
    return pickWords(from(2), first, second);
  if (name == "firstword")
    return pickWords(from(0), "1", "1");
  std::string count = std::to_string(makeWordsOf(from(0)).size());
  if (name == "lastword")
    return pickWords(from(0), count, count);
  if (name == "words")
    return count;
  return mapWords(from(0), [&](StringRef word) { return callOnPath(name, word); });
}

std::string MakeExpander::callOnPath(StringRef name, StringRef word) const {
  size_t nameStart = word.rfind('/') + 1;
  StringRef extension = path::extension(word);
  std::string plain = llvm::join(llvm::split(word, "\\ "), " ");
  if (name == "strip")
    return word.str();
  if (name == "dir")
    return nameStart == 0 ? "./" : word.take_front(nameStart).str();
  if (name == "notdir")
    return word.substr(nameStart).str();
  if (name == "suffix" || name == "basename")
    return (name == "suffix" ? extension : word.drop_back(extension.size())).str();
  if (name == "abspath" || name == "realpath")
    return asOneWord(absolutePath(plain, folder));
  if (name != "wildcard")
    return "";
  Strings found = findMatches(plain, folder);
  for (std::string &file : found)
    file = asOneWord(word.starts_with("/") ? file : file.substr(folder.size() + 1));
  return llvm::join(found, " ");
}

/// Of the few commands whose answer is known without running them.
std::string MakeExpander::answerOfShell(StringRef command) const {
  Strings words = splitCommand(command);
  std::erase_if(words, [](StringRef word) { return word.contains('>'); });
  if (words.empty() || command.find_first_of("|;`$") != StringRef::npos)
    return "";
  if (words[0] == "pwd")
    return asOneWord(folder);
  if (words[0] == "uname")
    return words.back() == "-m" || words.back() == "-p" ? "x86_64" : "Linux";
  if (words[0] == "echo")
    return llvm::join(llvm::drop_begin(words), " ");
  if ((words[0] == "which" || words[0] == "command") && words.back() == "nvcc")
    return "/usr/local/cuda/bin/nvcc";
  if (words.size() != 2)
    return "";
  if (words[0] == "dirname")
    return asOneWord(words[1].find('/') == std::string::npos ? "." : path::parent_path(words[1]));
  return callOnPath(words[0] == "ls" ? "wildcard" : words[0], asOneWord(words[1]));
}

} // namespace cu2hip::buildfiles
