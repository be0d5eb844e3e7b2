#include "buildfiles/reading/cmake_variables.h"

#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <fnmatch.h>

namespace cu2hip::buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;
using Kind = CMakeArgument::Kind;

std::string listOf(Values items) { return llvm::join(items, ";"); }

std::string replaceMatches(StringRef pattern, StringRef replacement, StringRef text) {
  llvm::Regex regex(pattern);
  std::string result;
  for (llvm::SmallVector<StringRef> found; regex.match(text, &found) && !found[0].empty();) {
    size_t end = found[0].end() - text.begin();
    result += regex.sub(replacement, text.take_front(end));
    text = text.substr(end);
    if (pattern.starts_with("^"))
      break;
  }
  return result + text.str();
}

} // namespace

Strings itemsOf(StringRef list) {
  Strings items(1);
  while (!list.empty())
    if (list.consume_front("\\;")) {
      items.back() += ';';
    } else if (list.consume_front(";")) {
      items.emplace_back();
    } else {
      items.back() += list.front();
      list = list.drop_front();
    }
  std::erase(items, "");
  return items;
}

const std::string *CMakeVariables::find(StringRef name) const {
  for (const auto &scope : llvm::reverse(scopes))
    if (auto found = scope.find(name); found != scope.end()) {
      if (const std::optional<std::string> &value = found->second)
        return &*value;
      break;
    }
  auto found = cache.find(name);
  return found == cache.end() ? nullptr : &found->second;
}

std::string CMakeVariables::get(StringRef name) const {
  const std::string *value = find(name);
  return value && budget.spend(value->size()) ? *value : "";
}

void CMakeVariables::set(StringRef name, std::optional<std::string> value) {
  scopes.back()[name] = std::move(value);
}

/// Up to the end of `text`, or within a reference up to its `}`.
std::string CMakeVariables::expand(StringRef &text, unsigned depth) const {
  std::string result;
  while (!text.empty() && (depth == 0 || !text.consume_front("}"))) {
    if (depth < Budget::deepest && (text.consume_front("${") || text.consume_front("$CACHE{"))) {
      result += get(expand(text, depth + 1));
    } else if (depth < Budget::deepest && text.consume_front("$ENV{")) {
      expand(text, depth + 1);
    } else if (!text.consume_front("\\\n") && !text.consume_front("\\\r\n")) {
      bool isEscape = text.size() > 1 && !text.starts_with("\\;") && text.consume_front("\\");
      result += isEscape && StringRef("nrt").contains(text[0]) ? ' ' : text[0];
      text = text.drop_front();
    }
  }
  return result;
}

CMakeValues CMakeVariables::expand(const CMakeCommand &command) const {
  CMakeValues values;
  for (const CMakeArgument &argument : command.arguments) {
    StringRef text = argument.text;
    std::string value = argument.kind == Kind::Bracket ? text.str() : expand(text, 0);
    bool isQuoted = argument.kind == Kind::Quoted || argument.kind == Kind::Bracket;
    llvm::append_range(values.texts, isQuoted ? Strings{value} : itemsOf(value));
    values.isQuoted.resize(values.texts.size(), isQuoted);
  }
  return values;
}

bool CMakeVariables::matches(StringRef text, StringRef pattern) {
  llvm::SmallVector<StringRef> groups;
  bool isFound = llvm::Regex(pattern).match(text, &groups);
  for (auto [index, group] : llvm::enumerate(Strings(groups.begin(), groups.end())))
    set("CMAKE_MATCH_" + std::to_string(index), group);
  return isFound;
}

bool CMakeVariables::run(StringRef command, Values values) {
  if (values.empty())
    return false;
  if (command == "set" || command == "unset")
    runSet(command == "set" ? values : values.take_front());
  else if (command == "option" || command == "cmake_dependent_option")
    cache.try_emplace(values[0], values.size() > 2 ? values[2] : "OFF");
  else if (command == "list" && values.size() > 1)
    runList(values);
  else if (command == "string" && values.size() > 2)
    runString(values);
  else if (command == "file" && values.size() > 2 && values[0].starts_with("GLOB"))
    runGlob(values);
  else if (command == "aux_source_directory" && values.size() == 2)
    runGlob({"GLOB", values[1], values[0] + "/*.c*"});
  else if (command == "get_filename_component" && values.size() > 2)
    runPathComponent(values);
  else if (command == "separate_arguments")
    set(values[0], listOf(splitCommand(values.size() > 2 ? values.back() : get(values[0]))));
  else if (command == "cmake_parse_arguments")
    parseArguments(values);
  else
    return false;
  return true;
}

void CMakeVariables::runSet(Values values) {
  std::string name = values.consume_front();
  Values items = values.take_until([](StringRef value) { return value == "CACHE"; });
  if (items.size() < values.size()) {
    if (!cache.contains(name) || values.back() == "FORCE" || llvm::is_contained(values, "INTERNAL"))
      cache[name] = listOf(items);
  } else if (!values.empty() && values.back() == "PARENT_SCOPE") {
    const std::string *own = find(name);
    set(name, own ? std::optional(*own) : std::nullopt);
    if (scopes.size() > 1)
      scopes[scopes.size() - 2][name] = listOf(values.drop_back());
  } else {
    set(name, values.empty() ? std::nullopt : std::optional(listOf(values)));
  }
}

void CMakeVariables::runList(Values values) {
  StringRef action = values.consume_front();
  std::string name = values.consume_front();
  Strings items = itemsOf(get(name));
  auto indexOf = [&](StringRef text) {
    int index = 0;
    llvm::to_integer(text, index);
    return std::min(index < 0 ? items.size() + index : index, items.size());
  };
  if (action == "APPEND" || action == "PREPEND") {
    items.insert(action == "APPEND" ? items.end() : items.begin(), values.begin(), values.end());
  } else if (action == "REMOVE_ITEM") {
    std::erase_if(items, [&](const std::string &item) { return llvm::is_contained(values, item); });
  } else if (values.empty()) {
    return;
  } else if (action == "INSERT") {
    items.insert(std::next(items.begin(), static_cast<ptrdiff_t>(indexOf(values[0]))),
                 values.begin() + 1, values.end());
  } else if (action == "FILTER") {
    llvm::Regex pattern(values.back());
    std::erase_if(items,
                  [&](StringRef item) { return pattern.match(item) == (values[0] == "EXCLUDE"); });
  } else if (action == "TRANSFORM" && values.size() > 1 &&
             budget.spend(items.size() * values[1].size())) {
    for (std::string &item : items)
      if (values[0] == "PREPEND" || values[0] == "APPEND")
        item.insert(values[0] == "PREPEND" ? 0 : item.size(), values[1]);
    if (llvm::is_contained(values, "OUTPUT_VARIABLE"))
      name = values.back();
  } else if (llvm::is_contained({"LENGTH", "JOIN", "GET", "FIND"}, action)) {
    auto found = llvm::find(items, values[0]);
    items = {llvm::StringSwitch<std::string>(action)
                 .Case("LENGTH", std::to_string(items.size()))
                 .Case("JOIN", llvm::join(items, values[0].substr(0, 100)))
                 .Case("GET", indexOf(values[0]) < items.size() ? items[indexOf(values[0])] : "")
                 .Default(std::to_string(found == items.end() ? -1 : found - items.begin()))};
    name = values.back();
  }
  set(name, listOf(items));
}

void CMakeVariables::runString(Values values) {
  StringRef action = values.consume_front();
  auto from = [&](size_t index) { return llvm::join(values.drop_front(index), ""); };
  if (action == "APPEND" || action == "PREPEND")
    set(values[0], action == "APPEND" ? get(values[0]) + from(1) : from(1) + get(values[0]));
  else if (action == "CONCAT")
    set(values[0], from(1));
  else if (action == "TOUPPER" || action == "TOLOWER")
    set(values[1],
        action == "TOUPPER" ? StringRef(values[0]).upper() : StringRef(values[0]).lower());
  else if (action == "STRIP")
    set(values[1], StringRef(values[0]).trim().str());
  else if (values.size() < 3 ||
           !budget.spend(from(2).size() * (values[0].size() + values[1].size() + values[2].size())))
    return;
  else if (action == "JOIN")
    set(values[1], llvm::join(values.drop_front(2), values[0]));
  else if (action == "REPLACE" && !values[0].empty())
    set(values[2], llvm::join(llvm::split(from(3), values[0]), values[1]));
  else if (action == "REGEX" && values[0] == "REPLACE" && values.size() > 3)
    set(values[3], replaceMatches(values[1], values[2], from(4)));
  else if (action == "REGEX" && values[0] == "MATCH")
    set(values[2], matches(from(3), values[1]) ? get("CMAKE_MATCH_0") : "");
}

void CMakeVariables::runGlob(Values values) {
  std::string folder = get("CMAKE_CURRENT_SOURCE_DIR");
  std::string relativeTo;
  Strings found;
  for (Values rest = values.drop_front(2); !rest.empty();) {
    std::string pattern = rest.consume_front();
    if (pattern == "RELATIVE" && !rest.empty()) {
      relativeTo = absolutePath(rest.consume_front(), folder);
    } else if (values[0] == "GLOB") {
      llvm::append_range(found, findMatches(pattern, folder));
    } else if (std::string top = absolutePath(path::parent_path(pattern), folder);
               StringRef(pattern).contains('.') && isWithin(top, get("CMAKE_SOURCE_DIR"))) {
      std::string name = path::filename(pattern).str();
      for (const std::string &start : findMatches(top + "/", folder))
        for (const TreeEntry &entry : listTree(absolutePath(start)))
          if (budget.spend() &&
              fnmatch(name.c_str(), path::filename(entry.path).str().c_str(), 0) == 0)
            found.push_back(entry.path);
    }
  }
  for (std::string &file : found)
    file = relativeTo.empty() ? absolutePath(file) : relativePath(absolutePath(file), relativeTo);
  set(values[1], listOf(found));
}

void CMakeVariables::runPathComponent(Values values) {
  StringRef file = values[1];
  StringRef name = path::filename(file);
  set(values[0], llvm::StringSwitch<std::string>(values[2])
                     .Cases({"DIRECTORY", "PATH"}, path::parent_path(file).str())
                     .Case("NAME", name.str())
                     .Case("NAME_WE", name.split('.').first.str())
                     .Case("NAME_WLE", path::stem(name).str())
                     .Cases({"EXT", "LAST_EXT"}, path::extension(name).str())
                     .Default(absolutePath(file, get("CMAKE_CURRENT_SOURCE_DIR"))));
}

void CMakeVariables::parseArguments(Values values) {
  bool usesArgv = values[0] == "PARSE_ARGV";
  size_t start = usesArgv ? 2 : 0;
  if (values.size() < start + 4)
    return;
  Strings given = values.drop_front(start + 4);
  if (size_t first = 0; usesArgv && llvm::to_integer(values[1], first)) {
    Strings all = itemsOf(get("ARGV"));
    given = Values(all).drop_front(std::min(first, all.size())).vec();
  }
  std::string prefix = values[start] + "_";
  Strings options = itemsOf(values[start + 1]);
  Strings single = itemsOf(values[start + 2]);
  Strings keywords = itemsOf(values[start + 2] + ";" + values[start + 3] + ";UNPARSED_ARGUMENTS");
  std::map<std::string, Strings> parsed;
  std::string current = keywords.back();
  for (const std::string &word : itemsOf(listOf(given))) {
    if (llvm::is_contained(keywords, word)) {
      current = word;
      continue;
    }
    bool isOption = llvm::is_contained(options, word);
    parsed[isOption ? word : current].push_back(word);
    if (isOption || llvm::is_contained(single, current))
      current = keywords.back();
  }
  for (const std::string &option : options)
    set(prefix + option, parsed.contains(option) ? "TRUE" : "FALSE");
  for (const std::string &keyword : keywords)
    set(prefix + keyword,
        parsed.contains(keyword) ? std::optional(listOf(parsed[keyword])) : std::nullopt);
}

} // namespace cu2hip::buildfiles
