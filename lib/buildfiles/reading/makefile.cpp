#include "buildfiles/reading/makefile.h"

#include "buildfiles/make_syntax.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

/// Removes the first word of `code` if it is `keyword`, and not a variable of that name.
bool consumeKeyword(StringRef &code, StringRef keyword) {
  StringRef rest = code;
  if (!rest.consume_front(keyword) || (!rest.empty() && !StringRef(" \t(").contains(rest[0])) ||
      rest.ltrim().ltrim("?+!:").starts_with("="))
    return false;
  code = rest.ltrim();
  return true;
}

/// The line with one blank for each continuation, and without its comment.
std::string codeOf(StringRef line) {
  std::string code;
  for (StringRef part : llvm::split(line.take_front(findOutside(line, "#")), '\n')) {
    part = part.rtrim('\r');
    code += (part.consume_back("\\") ? part.trim() + " " : llvm::Twine(part.ltrim())).str();
  }
  return llvm::join(llvm::split(code, "\\#"), "#");
}

/// The lines up to the `endef` of a `define` that has just been read.
std::string takeDefinition(StringRef &rest) {
  Strings lines;
  for (size_t open = 1; !rest.empty();) {
    StringRef line = takeLogicalLine(rest);
    StringRef code = line.trim();
    open += consumeKeyword(code, "define") ? 1 : 0;
    if (consumeKeyword(code, "endef") && --open == 0)
      break;
    lines.push_back(line.str());
  }
  return llvm::join(lines, "\n");
}

/// As they name files: ./a is a, and `a\ b` has a blank.
Strings namesIn(StringRef text) {
  Strings names = makeWordsOf(text);
  std::erase(names, "|");
  for (std::string &name : names) {
    StringRef plain = name;
    while (plain.consume_front("./"))
      plain = plain.ltrim('/');
    name = plain.str();
  }
  return names;
}

} // namespace

Makefile::Makefile(std::string folder, Branches branches, Budget &budget,
                   std::set<std::string> &filesRead)
    : expander(std::move(folder), budget, [this](StringRef text) { read(text); }),
      branches(branches), budget(budget), filesRead(filesRead) {
  read("CC = cc\nCXX = g++\nMAKE = make\n");
}

void Makefile::include(const std::string &name) {
  for (const std::string &path :
       findMatches(llvm::join(llvm::split(name, "\\ "), " "), expander.folder)) {
    filesRead.insert(resolvedPath(path));
    expander.assign("MAKEFILE_LIST", "+", name, /*overrides=*/true);
    read(readBuildFile(path));
  }
}

void Makefile::read(StringRef text) {
  llvm::SaveAndRestore deeper(depth, depth + 1);
  std::vector<Conditional> open;
  while (!text.empty() && depth < Budget::deepest) {
    StringRef line = takeLogicalLine(text);
    if (!budget.spend(line.size()))
      return;
    bool isOn = open.empty() || open.back().isOn;
    if (line.starts_with("\t") && firstOpenPattern) {
      if (isOn)
        addRecipeLine(line.drop_front());
      continue;
    }
    std::string whole = codeOf(line);
    StringRef code = StringRef(whole).ltrim();
    if (code.trim().empty() || readConditional(code.trim(), open))
      continue;
    StringRef header = code;
    consumeKeyword(header, "override");
    consumeKeyword(header, "export");
    if (consumeKeyword(header, "define")) {
      std::string body = takeDefinition(text);
      StringRef name = header.rtrim("?+:= \t");
      if (isOn)
        expander.assign(expander.expand(name), header.substr(name.size()).trim("= \t"), body,
                        /*overrides=*/false);
    } else if (isOn) {
      readStatement(code);
    }
  }
}

bool Makefile::readConditional(StringRef code, std::vector<Conditional> &open) {
  if (consumeKeyword(code, "endif")) {
    open.resize(open.empty() ? 0 : open.size() - 1);
    return true;
  }
  bool isElse = consumeKeyword(code, "else");
  StringRef keyword;
  for (StringRef one : {"ifeq", "ifneq", "ifdef", "ifndef"})
    if (keyword.empty() && consumeKeyword(code, one))
      keyword = one;
  if (!isElse && keyword.empty())
    return false;
  if (!isElse)
    open.push_back({.isOn = false, .wasTaken = !open.empty() && !open.back().isOn});
  if (open.empty())
    return true;
  bool isOn = branches == Branches::All ||
              (!open.back().wasTaken && (keyword.empty() || holds(keyword, code)));
  open.back() = {isOn, open.back().wasTaken || isOn};
  return true;
}

bool Makefile::holds(StringRef keyword, StringRef operands) {
  if (keyword.ends_with("def"))
    return expander.variables.lookup(expander.expand(operands)).value.empty() ==
           (keyword == "ifndef");
  StringRef left;
  StringRef right;
  if (operands.consume_front("(")) {
    size_t comma = findOutside(operands, ",");
    left = operands.take_front(comma).rtrim();
    right = operands.substr(comma).substr(1).rsplit(')').first.ltrim();
  } else if (std::vector<StringRef> words = splitMakeWords(operands); words.size() == 2) {
    left = words[0].trim("\"'");
    right = words[1].trim("\"'");
  }
  return (expander.expand(left) == expander.expand(right)) == (keyword == "ifeq");
}

std::optional<MakeAssignment> Makefile::assignmentIn(StringRef code) {
  MakeAssignment assignment;
  bool exports = false;
  for (bool isModifier = true; isModifier;) {
    bool isOverride = consumeKeyword(code, "override");
    bool isExport = consumeKeyword(code, "export");
    assignment.overrides |= isOverride;
    exports |= isExport;
    isModifier = isOverride || isExport || consumeKeyword(code, "private");
  }
  size_t equals = findOutside(code, "=");
  StringRef name = code.take_front(equals).rtrim("?+!:");
  if (equals == StringRef::npos || findOutside(name.trim(), ":; \t") != StringRef::npos)
    return std::nullopt;
  assignment.name = expander.expand(name.trim());
  assignment.operation = code.slice(name.size(), equals);
  assignment.value = code.substr(equals + 1).ltrim();
  if (exports)
    exported.insert(assignment.name);
  return assignment;
}

void Makefile::readStatement(StringRef code) {
  firstOpenPattern.reset();
  if (std::optional<MakeAssignment> assignment = assignmentIn(code)) {
    expander.assign(assignment->name, assignment->operation, assignment->value,
                    assignment->overrides);
  } else if (consumeKeyword(code, "include") || consumeKeyword(code, "-include") ||
             consumeKeyword(code, "sinclude")) {
    // What an earlier build has listed there says nothing about flags.
    for (const std::string &name : makeWordsOf(expander.expand(code)))
      if (!name.ends_with(".d"))
        include(name);
  } else if (consumeKeyword(code, "export")) {
    exportsAll |= code.empty();
    for (const std::string &name : makeWordsOf(expander.expand(code)))
      exported.insert(name);
  } else if (consumeKeyword(code, "vpath")) {
    Strings words = makeWordsOf(llvm::join(llvm::split(expander.expand(code), ':'), " "));
    for (size_t at = 1; at < words.size(); ++at)
      searchPaths.emplace_back(words[0], words[at]);
  } else if (size_t colon = findOutside(code, ":"); colon != StringRef::npos) {
    readRule(code, colon);
  } else {
    expander.expand(code);
  }
}

void Makefile::readRule(StringRef code, size_t colon) {
  Strings named = namesIn(expander.expand(code.take_front(colon)));
  StringRef rest = code.substr(colon).ltrim(": \t");
  if (std::optional<MakeAssignment> assignment = assignmentIn(rest)) {
    for (const std::string &target : named)
      targetVariables.emplace_back(target, *assignment);
    return;
  }
  size_t semicolon = findOutside(rest, ";");
  std::string listed = expander.expand(rest.take_front(semicolon));
  auto [pattern, forPattern] = StringRef(listed).split(':');
  bool isStatic = pattern.contains('%') && StringRef(listed).contains(':');
  Strings patterns = namesIn(pattern);
  recipes.emplace_back();
  openTargets.clear();
  firstOpenPattern = patternRules.size();
  for (const std::string &target : named) {
    if (!budget.spend(listed.size()))
      return;
    Rule rule = {target, namesIn(isStatic ? forPattern : listed)};
    if (isStatic) {
      rule.stem = stemOf(target, patterns[0]).value_or("");
      for (std::string &prerequisite : rule.prerequisites)
        prerequisite = withStem(prerequisite, rule.stem);
    }
    exportsAll |= target == ".EXPORT_ALL_VARIABLES";
    addRule(std::move(rule));
  }
  if (semicolon != StringRef::npos)
    addRecipeLine(rest.substr(semicolon + 1));
}

void Makefile::addRule(Rule rule) {
  static const llvm::Regex suffixRule(R"(^(\.(cu|c|cc|cpp|cxx))(\.[a-z_.]+)?$)");
  if (llvm::SmallVector<StringRef> parts; suffixRule.match(rule.target, &parts))
    rule = {"%" + parts[3].str(), {"%" + parts[1].str()}};
  if (StringRef(rule.target).contains('%')) {
    patternRules.push_back(std::move(rule));
    return;
  }
  openTargets.emplace_back(rule.target, rule.prerequisites.size());
  auto [known, isNew] = rules.try_emplace(rule.target, rule);
  if (isNew) {
    targets.push_back(rule.target);
    return;
  }
  llvm::append_range(known->second.prerequisites, rule.prerequisites);
  if (!rule.stem.empty())
    known->second.stem = rule.stem;
}

void Makefile::addRecipeLine(StringRef line) {
  recipes.back().push_back(line.str());
  for (const auto &[target, count] : std::exchange(openTargets, {})) {
    Rule &rule = rules[target];
    rule.recipe = &recipes.back();
    // Those of the rule that has the recipe come first.
    std::ranges::rotate(rule.prerequisites,
                        rule.prerequisites.end() - static_cast<ptrdiff_t>(count));
  }
  for (Rule &rule : llvm::drop_begin(patternRules, firstOpenPattern.value_or(patternRules.size())))
    rule.recipe = &recipes.back();
}

} // namespace cu2hip::buildfiles
