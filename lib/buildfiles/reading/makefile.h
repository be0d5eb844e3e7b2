// A Makefile as make has it after reading: its variables and its rules.
#pragma once

#include "buildfiles/reading/make_expander.h"

#include <deque>

namespace cu2hip::buildfiles {

struct MakeAssignment {
  std::string name, operation, value;
  bool overrides = false;
};

class Makefile {
public:
  struct Rule {
    std::string target;
    Strings prerequisites;
    /// Not yet expanded. Null if the rule has none.
    const Strings *recipe = nullptr;
    /// Of a static pattern rule.
    std::string stem;
  };

  Makefile(std::string folder, Branches branches, Budget &budget, std::set<std::string> &filesRead);

  /// `name` starts from the folder that make runs in.
  void include(const std::string &name);
  void read(llvm::StringRef text);

  MakeExpander expander;
  /// In the order in which they were first named.
  Strings targets;
  llvm::StringMap<Rule> rules;
  std::vector<Rule> patternRules;
  /// By a target, or a pattern for targets.
  std::vector<std::pair<std::string, MakeAssignment>> targetVariables;
  /// A pattern and a folder, from `vpath`.
  std::vector<std::pair<std::string, std::string>> searchPaths;
  std::set<std::string> exported;
  bool exportsAll = false;

private:
  struct Conditional {
    bool isOn, wasTaken;
  };

  bool readConditional(llvm::StringRef code, std::vector<Conditional> &open);
  bool holds(llvm::StringRef keyword, llvm::StringRef operands);
  void readStatement(llvm::StringRef code);
  void readRule(llvm::StringRef code, size_t colon);
  void addRule(Rule rule);
  void addRecipeLine(llvm::StringRef line);
  std::optional<MakeAssignment> assignmentIn(llvm::StringRef code);

  Branches branches;
  Budget &budget;
  std::set<std::string> &filesRead;
  std::deque<Strings> recipes;
  /// The rules that the next recipe line is for: their targets, each with the count of its
  /// prerequisites there, and the first of the patterns.
  std::vector<std::pair<std::string, size_t>> openTargets;
  std::optional<size_t> firstOpenPattern;
  unsigned depth = 0;
};

} // namespace cu2hip::buildfiles
