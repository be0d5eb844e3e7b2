// A CMake project's targets, and the commands that compile their sources.
#pragma once

#include "buildfiles/reading/cmake_variables.h"

namespace cu2hip::buildfiles {

class CMakeTargets {
public:
  CMakeTargets(const CMakeVariables &variables, Budget &budget)
      : variables(variables), budget(budget) {}

  /// A folder starts with the properties of the one above it.
  void enterFolder();
  /// Its targets take the flags that its variables hold now.
  void leaveFolder();
  /// Runs a command about targets or their flags. Any other is passed over.
  void run(llvm::StringRef command, Values values);

  bool has(llvm::StringRef name) const { return targets.contains(name); }
  std::vector<CompileCommand> commands() const;

private:
  /// Each is a list, which may hold generator expressions.
  using Properties = llvm::StringMap<std::string>;
  struct Folder {
    Properties properties;
    Strings targets;
  };

  void addTarget(Values values, bool isOfFindCuda);
  void addUsage(llvm::StringRef property, Values values);
  void setProperty(Values values);
  void setProperties(llvm::StringRef scope, Values values);
  /// Null if there is no such target.
  Properties *ownerOf(llvm::StringRef scope, const std::string &name);
  void append(Properties &owner, llvm::StringRef property, Values values) const;
  /// The target's own value, and what the targets that it links pass on.
  Strings usageOf(const Properties &target, llvm::StringRef property,
                  llvm::StringRef language) const;
  Strings flagsOf(const Properties &target, const Properties &source,
                  llvm::StringRef language) const;

  const CMakeVariables &variables;
  Budget &budget;
  std::vector<Folder> folders;
  Strings order;
  llvm::StringMap<Properties> targets, sources;
};

/// What the generator expressions in `text` give for a source in `language`.
std::string evaluateExpressions(llvm::StringRef text, llvm::StringRef language,
                                llvm::StringRef buildType);

} // namespace cu2hip::buildfiles
