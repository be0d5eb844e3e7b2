#include "buildfiles/make_port.h"

#include "buildfiles/make_variables.h"
#include "buildfiles/names.h"
#include "buildfiles/nvcc_flags.h"
#include "buildfiles/rules.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;
using Kind = MakeStatement::Kind;
using Statements = std::vector<MakeStatement>;
using Words = llvm::ArrayRef<StringRef>;

constexpr StringRef hostFlags = "$(HIP_HOST_FLAGS)";
constexpr StringRef launcher = "$(HIP_LAUNCHER)";

class FlagPass {
public:
  FlagPass(Document &file, const MakeVariables &variables, const BuildFileContext &context)
      : file(file), variables(variables), context(context) {}

  void run() {
    StringRef prerequisites;
    for (const MakeStatement &statement : parseMakefile(file.text())) {
      if (statement.kind == Kind::Assignment)
        portText(statement.value, variables.goesToNvcc(statement.name), 0);
      else if (statement.kind == Kind::Rule)
        prerequisites = statement.value;
      else if (statement.kind == Kind::Recipe)
        portRecipe(statement.value, prerequisites);
      else if (statement.kind == Kind::Other)
        portCalls(statement.whole, false, 0);
    }
    file.commit();
  }

  bool hasRelocatableCode = false;

private:
  void portRecipe(StringRef line, StringRef prerequisites) {
    for (const ShellCommand &command : splitShellCommands(line)) {
      if (command[0] == "echo" || command[0] == "printf")
        continue;
      bool isNvcc = variables.runsNvcc(command);
      if (isNvcc) {
        addLauncher(command);
        markObjects(command, prerequisites);
      } else {
        addHostFlags(command);
      }
      portWords(command, line, isNvcc, 0);
    }
  }

  void portText(StringRef text, bool goesToNvcc, unsigned depth) {
    std::vector<StringRef> words = splitMakeWords(text);
    addHostFlags(words);
    portWords(words, text, goesToNvcc, depth);
  }

  void portWords(Words words, StringRef within, bool goesToNvcc, unsigned depth) {
    size_t next = 0;
    for (const FlagChange &change : portFlags({words, goesToNvcc, /*isForHipcc=*/true}, context)) {
      for (; next < change.first; ++next)
        portCalls(words[next], goesToNvcc, depth);
      next += change.count;
      Words old = words.slice(change.first, change.count);
      if (change.remark)
        file.report(*change.rule, change.remark->severity, old[0], change.remark->message,
                    change.remark->advice);
      hasRelocatableCode |= llvm::is_contained(change.words, "-fgpu-rdc");
      if (llvm::equal(change.words, old))
        continue;
      if (!change.words.empty())
        file.replace(old.consume_front(), llvm::join(change.words, " "));
      // The blank after `=` stays.
      for (StringRef word : old)
        file.remove(word, within.ltrim());
    }
    for (; next < words.size(); ++next)
      portCalls(words[next], goesToNvcc, depth);
  }

  void portCalls(StringRef text, bool goesToNvcc, unsigned depth) {
    constexpr unsigned deepest = 16;
    if (depth == deepest)
      return;
    for (const MakeCall &call : findCalls(text)) {
      StringRef first = call.arguments[0].trim();
      if (call.name == "addprefix" && call.arguments.size() == 2 && first == "-Xcompiler") {
        file.replace(call.whole, call.arguments[1].trim());
      } else if (call.name == "shell") {
        reportQuestionToNvcc(first);
      } else if (call.name == "eval") {
        Statements inner = parseMakefile(first);
        if (inner.size() == 1 && inner[0].kind == Kind::Assignment)
          portText(inner[0].value, variables.goesToNvcc(inner[0].name), depth + 1);
      } else if (call.name == "foreach" || call.name == "strip") {
        portText(call.arguments.back(), goesToNvcc, depth + 1);
      } else if (call.name == "if") {
        for (StringRef branch : llvm::drop_begin(call.arguments))
          portText(branch, goesToNvcc, depth + 1);
      }
    }
  }

  void reportQuestionToNvcc(StringRef line) {
    for (const ShellCommand &command : splitShellCommands(line))
      if (variables.runsNvcc(command))
        file.report(buildLogicRule, Severity::Warning, command[0],
                    "this asks nvcc, and hipcc answers differently",
                    "rewrite this step, and what reads its result");
  }

  /// A host compiler that is shown the toolkit's headers needs more than a folder for HIP's.
  void addHostFlags(Words words) {
    for (auto [index, word] : llvm::enumerate(words)) {
      bool isFolder = (word.starts_with("-I") && word != "-I") ||
                      (index > 0 && (words[index - 1] == "-I" || words[index - 1] == "-isystem"));
      if (isFolder && variables.leadsToToolkit(word) && !llvm::is_contained(words, hostFlags)) {
        file.insertAfter(word, " " + hostFlags);
        return;
      }
    }
  }

  /// It goes before a ccache, which must see the flags that it makes, but after a $(Q) that may be
  /// make's own `@`.
  void addLauncher(const ShellCommand &command) {
    bool onlyNamesIt = llvm::any_of(std::array{"echo", "print", "(rm)"}, [&](StringRef name) {
      return command[0].contains_insensitive(name);
    });
    if (onlyNamesIt || llvm::is_contained(command, launcher) ||
        llvm::is_contained(command, "--version"))
      return;
    auto program = llvm::find_if(command, [&](StringRef word) {
      return word.contains_insensitive("cache") || variables.runsNvcc({word});
    });
    if (program == command.end())
      return;
    // As in $(Q)$(NVCC).
    StringRef word = program->ltrim('(');
    while (startsReference(word) && startsReference(word.substr(referenceLength(word))) &&
           !variables.runsNvcc({word.take_front(referenceLength(word))}) &&
           !variables.leadsToToolkit(word.take_front(referenceLength(word))))
      word = word.substr(referenceLength(word));
    file.replace(word.take_front(0), launcher + " ");
  }

  /// hipcc puts -x before each source, so it takes an object that follows one for a source.
  void markObjects(const ShellCommand &command, StringRef prerequisites) {
    if (llvm::is_contained(command, "-c") || llvm::is_contained(command, "-dc") ||
        llvm::is_contained(command, "none"))
      return;
    bool followsSource = false;
    for (size_t at = 1; at < command.size(); ++at) {
      StringRef word = command[at];
      bool isAll = word == "$^" || word == "$+";
      if (word.starts_with("-") || command[at - 1] == "-o" || word.contains("hipcc_inputs"))
        continue;
      StringRef named = isAll ? prerequisites : word;
      if (word == "$<" && !splitMakeWords(prerequisites).empty())
        named = splitMakeWords(prerequisites).front();
      bool isSource = variables.namesSource(named);
      if (variables.namesObject(named) && (followsSource || (isAll && isSource)))
        file.replace(word, "$(call hipcc_inputs," + word + ")");
      followsSource |= isSource && (isAll || !variables.namesObject(named));
    }
  }

  Document &file;
  const MakeVariables &variables;
  const BuildFileContext &context;
};

/// The toolkit's home in variables, and its lib64.
void portVariableNames(Document &file, const MakeStatement &statement,
                       const MakeVariables &variables) {
  if (isToolkitHome(statement.name))
    file.replace(statement.name, "ROCM_PATH");
  StringRef text = statement.whole;
  for (StringRef name : findReferences(text)) {
    if (isToolkitHome(name))
      file.replace(name, "ROCM_PATH");
    StringRef after = text.substr(name.end() - text.begin() + 1);
    if (after.starts_with("/lib64") && variables.leadsToToolkit(("$(" + name + ")").str()))
      file.replace(after.take_front(6), "/lib");
  }
  if (statement.kind == Kind::Other)
    if (std::vector<StringRef> words = splitMakeWords(text);
        words.size() == 2 && isToolkitHome(words[1]))
      file.replace(words[1], "ROCM_PATH");
}

/// Returns whether it named nvcc.
bool portNames(Document &file, const MakeVariables &variables, const BuildFileContext &context) {
  bool namesNvcc = false;
  for (const MakeStatement &statement : parseMakefile(file.text())) {
    StringRef text = statement.whole;
    // ROCM_PATH cannot be set to itself, and the setup file has set it.
    if (isToolkitHome(statement.name) && variables.leadsToToolkit(statement.value)) {
      file.remove(text, file.text());
      continue;
    }
    renameSources(file, text, context);
    replaceToolkitPaths(file, text, "$(ROCM_PATH)");
    portVariableNames(file, statement, variables);
    reportNvidiaPrograms(file, text);
    for (size_t at = 0; (at = text.find("nvcc", at)) != StringRef::npos; ++at) {
      bool followsPrefix =
          statement.kind == Kind::Recipe && text.take_front(at).trim(" \t@-").empty();
      if (followsPrefix ? isNameAt(text.substr(at), 0, "nvcc") : isNameAt(text, at, "nvcc")) {
        file.replace(text.substr(at, 4), "hipcc");
        namesNvcc = true;
      }
    }
  }
  file.commit();
  return namesNvcc;
}

/// Removes what the other passes have left with nothing to say.
void tidy(Document &file) {
  for (const MakeStatement &statement : parseMakefile(file.text())) {
    StringRef text = statement.whole;
    if (statement.kind != Kind::Assignment || !statement.value.empty() || !file.isEdited(text))
      continue;
    StringRef after = file.text().substr(text.end() - file.text().begin());
    StringRef blanks = after.take_while([](char c) { return c == ' ' || c == '\t'; });
    // Removing the line would put a recipe-like line after it into the rule before it.
    if (text.ends_with("+=") && !text.contains(':') && !after.split('\n').second.starts_with("\t"))
      file.remove(text, file.text());
    else if (!after.ltrim(" \t").starts_with("#"))
      file.replace(blanks, "");
  }
  file.commit();
}

void includeSetup(Document &file, bool namesNvcc, bool hasRelocatableCode,
                  const BuildFileContext &context) {
  Statements statements = parseMakefile(file.text());
  StringRef text = file.text();
  bool needsIt =
      namesNvcc || hasRelocatableCode ||
      llvm::any_of(statements, [&](const MakeStatement &statement) {
        StringRef line = statement.whole;
        return file.isEdited(line) && (line.contains("ROCM_PATH") || line.contains(hostFlags) ||
                                       line.contains("hipcc_inputs"));
      });
  if (statements.empty() || !needsIt)
    return;
  constexpr StringRef linksDeviceCode = "HIPCC_LINK_FLAGS_APPEND += -fgpu-rdc";
  std::string lines;
  if (!text.contains(makeSetupName)) {
    lines = "include $(dir $(lastword $(MAKEFILE_LIST)))";
    for (char c : pathToSetup(file, makeSetupName, context)) {
      if (StringRef(" #[*?$").contains(c))
        lines += c == '$' ? '$' : '\\';
      lines += c;
    }
    lines += "\n";
  }
  if (hasRelocatableCode && !text.contains(linksDeviceCode))
    lines += (linksDeviceCode + "\n").str();
  // .POSIX counts only as the first line.
  bool isPosix = statements.size() > 1 && statements[0].whole.starts_with(".POSIX");
  StringRef first = statements[isPosix ? 1 : 0].whole;
  StringRef before = text.take_front(first.begin() - text.begin()).rtrim(" \t");
  // A comment right above the first statement is about it, unless it opens the file.
  StringRef blankLine = before.contains('\r') ? "\n\r\n" : "\n\n";
  if (size_t gap = before.rfind(blankLine); gap != StringRef::npos && !isPosix)
    before = before.take_front(gap + blankLine.size());
  if (!lines.empty())
    file.insertAfter(before, lines + "\n");
  file.commit();
}

/// For each file, those that it includes. A path with a variable in it goes by its last name.
std::vector<std::vector<size_t>> findIncludes(llvm::ArrayRef<Document *> files,
                                              llvm::ArrayRef<Statements> statements) {
  llvm::StringMap<std::vector<size_t>> byName;
  for (auto [index, file] : llvm::enumerate(files)) {
    byName[file->path()].push_back(index);
    byName[path::filename(file->path())].push_back(index);
  }
  std::vector<std::vector<size_t>> includes(files.size());
  for (auto [index, file] : llvm::enumerate(files))
    for (const MakeStatement &statement : statements[index])
      if (statement.kind == Kind::Include)
        for (StringRef name : splitMakeWords(statement.value)) {
          auto found = byName.find(absolutePath(name, path::parent_path(file->path())));
          if (found == byName.end())
            found = byName.find(name.substr(name.find_last_of("/)}") + 1));
          if (found != byName.end())
            llvm::append_range(includes[index], found->second);
        }
  return includes;
}

/// What each file's variables can hold.
std::vector<MakeVariables> readVariables(llvm::ArrayRef<Document *> files) {
  std::vector<Statements> statements;
  for (const Document *file : files)
    statements.push_back(parseMakefile(file->text()));
  std::vector<std::vector<size_t>> includes = findIncludes(files, statements);
  std::vector<std::set<size_t>> scopes(files.size());
  for (size_t top = 0; top < files.size(); ++top) {
    std::set<size_t> read = {top};
    for (std::vector<size_t> pending = {top}; !pending.empty();) {
      size_t index = pending.back();
      pending.pop_back();
      for (size_t included : includes[index])
        if (read.insert(included).second)
          pending.push_back(included);
    }
    for (size_t index : read)
      scopes[index].insert(read.begin(), read.end());
  }
  std::vector<MakeVariables> variables;
  for (const std::set<size_t> &scope : scopes) {
    Statements all;
    for (size_t index : scope)
      llvm::append_range(all, statements[index]);
    variables.emplace_back(all);
  }
  return variables;
}

} // namespace

void portMakefiles(llvm::ArrayRef<Document *> files, const BuildFileContext &context) {
  std::vector<MakeVariables> variables = readVariables(files);
  for (auto [file, known] : llvm::zip_equal(files, variables)) {
    FlagPass flags(*file, known, context);
    flags.run();
    bool namesNvcc = portNames(*file, known, context);
    tidy(*file);
    includeSetup(*file, namesNvcc, flags.hasRelocatableCode, context);
  }
}

} // namespace cu2hip::buildfiles
