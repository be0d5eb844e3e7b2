// Goes through a Makefile's targets as make would, and collects what their recipes compile.
#include "buildfiles/make_variables.h"
#include "buildfiles/reading/makefile.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;
using Variables = llvm::StringMap<MakeVariable>;

constexpr StringRef builtInRules = "%.o: %.c\n\t$(CC) $(CFLAGS) $(CPPFLAGS) -c $<\n"
                                   "%.o: %.cc\n\t$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c $<\n"
                                   "%.o: %.cpp\n\t$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c $<\n";

/// What the runs of make that start from one Makefile share.
struct Reading {
  Branches branches;
  llvm::ArrayRef<std::string> sources;
  Budget budget;
  BuildCommands result;
  /// The Makefiles that have been run. Each run goes through every target.
  std::set<std::string> started;
};

bool isCompiler(StringRef program) {
  static const llvm::Regex name(R"((nvcc|hipcc|cc|c\+\+|g\+\+|clang|clang\+\+|cxx|icpc|icx|icpx))"
                                R"((-[0-9.]+|\.exe)?$)");
  return name.match(path::filename(program));
}

class MakeRun {
public:
  MakeRun(Reading &reading, const std::string &folder)
      : reading(reading), file(folder, reading.branches, reading.budget, reading.result.filesRead),
        expander(file.expander) {}

  void run(const std::string &name, const Variables &given) {
    if (!reading.started.insert(resolvedPath(absolutePath(name, expander.folder))).second)
      return;
    bool isOutermost = reading.started.size() == 1;
    for (const auto &[key, variable] : given)
      expander.variables[key] = variable;
    file.include(llvm::join(llvm::split(name, ' '), "\\ "));
    file.read(builtInRules);
    // The default goal comes first, as the variables of a target hold for what it needs.
    Strings goals = makeWordsOf(expander.valueOf(".DEFAULT_GOAL"));
    llvm::copy_if(file.targets, std::back_inserter(goals), [](StringRef target) {
      return !target.starts_with(".") || target.contains('/');
    });
    for (const std::string &goal : goals) {
      make(goal, 0);
      if (isOutermost && &goal == goals.data())
        reading.result.ofDefaultGoal = reading.result.commands.size();
    }
    commands = &reading.result.possible;
    for (const std::string &source : reading.sources)
      if (isWithin(source, expander.folder))
        tryPatternRules(relativePath(source, expander.folder));
  }

private:
  void tryPatternRules(const std::string &source) {
    // NOLINTNEXTLINE(modernize-loop-convert): a recipe may add rules.
    for (size_t at = 0; at < file.patternRules.size(); ++at) {
      Makefile::Rule rule = file.patternRules[at];
      if (std::optional<StringRef> stem =
              rule.prerequisites.empty() ? std::nullopt : stemOf(source, rule.prerequisites[0]))
        make(withStem(rule.target, *stem), 0);
    }
  }

  /// Where make finds the file `name`. Empty if nowhere.
  std::string locate(const std::string &name) {
    auto exists = [&](const std::string &place) {
      return llvm::sys::fs::exists(
          absolutePath(llvm::join(llvm::split(place, "\\ "), " "), expander.folder));
    };
    if (exists(name))
      return name;
    Strings folders;
    for (const auto &[pattern, folder] : file.searchPaths)
      if (stemOf(name, pattern))
        folders.push_back(folder);
    llvm::append_range(folders,
                       makeWordsOf(llvm::join(llvm::split(expander.valueOf("VPATH"), ':'), " ")));
    for (const std::string &folder : folders)
      if (std::string place = joinPath(folder, name); exists(place))
        return place;
    return "";
  }

  /// Gives `rule` the recipe of the first pattern rule that can make its target.
  void applyPatternRule(Makefile::Rule &rule) {
    for (size_t at = 0; at < file.patternRules.size() && reading.budget.spend(); ++at) {
      Makefile::Rule pattern = file.patternRules[at];
      // A pattern with no folder is for the file's name alone.
      StringRef target = rule.target;
      size_t start = StringRef(pattern.target).contains('/') ? 0 : target.rfind('/') + 1;
      std::optional<StringRef> stem = stemOf(target.substr(start), pattern.target);
      if (!stem || !pattern.recipe || pattern.prerequisites.empty())
        continue;
      for (std::string &name : pattern.prerequisites)
        if (StringRef(name).contains('%'))
          name = target.take_front(start).str() + withStem(name, *stem);
      if (locate(pattern.prerequisites[0]).empty() &&
          !file.rules.contains(pattern.prerequisites[0]))
        continue;
      rule.stem = (target.take_front(start) + *stem).str();
      rule.recipe = pattern.recipe;
      rule.prerequisites.insert(rule.prerequisites.begin(), pattern.prerequisites.begin(),
                                pattern.prerequisites.end());
      return;
    }
  }

  void make(const std::string &target, unsigned depth) {
    if (depth == Budget::deepest || !made.insert(target).second ||
        !reading.budget.spend(file.targetVariables.size()))
      return;
    Makefile::Rule rule = file.rules.lookup(target);
    rule.target = target;
    if (!rule.recipe)
      applyPatternRule(rule);
    MakeExpander::Scope scope(expander);
    // NOLINTNEXTLINE(modernize-loop-convert): an assignment may add variables.
    for (size_t at = 0; at < file.targetVariables.size(); ++at)
      if (stemOf(target, file.targetVariables[at].first)) {
        MakeAssignment own = file.targetVariables[at].second;
        scope.save(own.name);
        expander.assign(own.name, own.operation, own.value, own.overrides);
      }
    for (const std::string &prerequisite : rule.prerequisites)
      make(prerequisite, depth + 1);
    if (!rule.recipe)
      return;
    setAutomaticVariables(rule, scope);
    for (const std::string &line : Strings(*rule.recipe)) {
      std::string text = expander.expand(line);
      for (StringRef rest = text; !rest.empty();)
        runLine(splitShellCommands(takeLogicalLine(rest)), expander.folder, {});
    }
  }

  void setAutomaticVariables(Makefile::Rule &rule, MakeExpander::Scope &scope) {
    for (std::string &name : rule.prerequisites)
      if (std::string place = locate(name); !place.empty())
        name = place;
    auto set = [&](const std::string &name, const std::string &value) {
      scope.set(name, value);
      scope.set(name + "F", path::filename(value).str());
      scope.set(name + "D", path::has_parent_path(value) ? path::parent_path(value).str() : ".");
    };
    set("@", rule.target);
    set("<", rule.prerequisites.empty() ? "" : rule.prerequisites[0]);
    StringRef target = rule.target;
    set("*",
        rule.stem.empty() ? target.drop_back(path::extension(target).size()).str() : rule.stem);
    for (const char *name : {"^", "+", "?"})
      scope.set(name, llvm::join(rule.prerequisites, " "));
  }

  /// `loop` has the variable of the `for` that the commands are in, and its value.
  void runLine(llvm::ArrayRef<ShellCommand> line, std::string folder,
               const std::pair<std::string, std::string> &loop) {
    while (!line.empty() && reading.budget.spend()) {
      std::string text = llvm::join(line.consume_front(), " ");
      if (!loop.first.empty())
        for (const std::string &use : {"${" + loop.first + "}", "$" + loop.first})
          text = llvm::join(llvm::split(text, use), loop.second);
      Strings words = splitCommand(StringRef(text).ltrim("( ").rtrim(") "));
      if (words.size() > 3 && words[0] == "for" && loop.first.empty()) {
        for (const std::string &value : llvm::drop_begin(words, 3))
          runLine(line, folder, {words[1], value});
        return;
      }
      if (words.size() == 2 && words[0] == "cd")
        folder = absolutePath(words[1], folder);
      else if (!words.empty() && path::filename(words[0]).ends_with("make"))
        runMake(llvm::ArrayRef(words).drop_front(), folder);
      else if (!words.empty() && words[0] != "echo" && words[0] != "printf")
        addCommand(words, folder);
    }
  }

  void addCommand(llvm::ArrayRef<std::string> words, const std::string &folder) {
    llvm::ArrayRef<std::string> rest =
        words.drop_until([](StringRef word) { return word.starts_with("-") || isCompiler(word); });
    bool namesCuda =
        llvm::any_of(words, [](StringRef word) { return languageOf(word) == Language::Cuda; });
    if (!rest.empty() && isCompiler(rest[0]))
      commands->push_back(commandOf(folder, rest));
    // The compiler's name was to come from a program or from the environment.
    else if (namesCuda && (llvm::is_contained(words, "-c") || llvm::is_contained(words, "-o")))
      commands->push_back({folder, FlagDialect::Nvcc, withFirstFlag(words)});
  }

  /// With no program before it, the dash of the first flag has passed for a recipe's prefix.
  static Strings withFirstFlag(Strings words) {
    static const llvm::Regex flag("^([DIUO].|std=|arch|gencode$|Xcompiler|[co]$)");
    if (flag.match(words[0]))
      words[0].insert(0, "-");
    return words;
  }

  void runMake(llvm::ArrayRef<std::string> arguments, std::string folder) {
    Variables given;
    for (const std::string &name :
         Strings(expander.variables.keys().begin(), expander.variables.keys().end()))
      if (bool isFixed = expander.variables[name].isFromCommandLine;
          name != "MAKEFILE_LIST" && (isFixed || file.exportsAll || file.exported.contains(name)))
        given[name] = {.value = expander.valueOf(name), .isFromCommandLine = isFixed};
    Strings names = {"GNUmakefile", "makefile", "Makefile"};
    while (!arguments.empty()) {
      StringRef word = arguments.consume_front();
      auto value = [&] {
        return word.empty() && !arguments.empty() ? arguments.consume_front() : word.str();
      };
      if (word.consume_front("-C") || word.consume_front("--directory="))
        folder = absolutePath(value(), folder);
      else if (word.consume_front("-f") || word.consume_front("--file="))
        names = {value()};
      else if (auto [name, text] = word.split('='); word.contains('=') && !word.starts_with("-"))
        given[name] = {.value = text.str(), .isDeferred = true, .isFromCommandLine = true};
    }
    auto name = llvm::find_if(
        names, [&](StringRef one) { return llvm::sys::fs::exists(absolutePath(one, folder)); });
    if (name != names.end())
      MakeRun(reading, resolvedPath(folder)).run(*name, given);
  }

  Reading &reading;
  Makefile file;
  MakeExpander &expander;
  std::vector<CompileCommand> *commands = &reading.result.commands;
  std::set<std::string> made;
};

} // namespace
} // namespace buildfiles

BuildCommands readMakefile(const std::string &path, Branches branches,
                           llvm::ArrayRef<std::string> sources) {
  buildfiles::Reading reading{branches, sources};
  buildfiles::MakeRun(reading, llvm::sys::path::parent_path(path).str())
      .run(llvm::sys::path::filename(path).str(), {});
  return std::move(reading.result);
}

} // namespace cu2hip
