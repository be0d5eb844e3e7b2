// nvcc's flags in a CMake file, and the commands that run nvcc.
#include "buildfiles/cmake_port.h"
#include "buildfiles/names.h"
#include "buildfiles/nvcc_flags.h"
#include "buildfiles/rules.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Kind = CMakeArgument::Kind;

/// A flag or a value. An argument holds several, between blanks, semicolons, and the brackets of
/// conditional generator expressions.
struct Word {
  StringRef text;
  const CMakeArgument *argument;
  /// The part of the argument that is within the same condition.
  StringRef within;
  bool isConditional;
  bool isForCuda;
};

/// Words that can be each other's values.
using Run = std::vector<Word>;

/// The index after the `>` that closes the `$<` at the start of `text`, or its size.
size_t expressionLength(StringRef text) {
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += text.substr(at).starts_with("$<") ? 1 : 0;
    if (text[at] == '>' && --depth == 0)
      return at + 1;
  }
  return text.size();
}

/// The length of the `$<$<...>:` that `text` starts with, or 0.
size_t conditionLength(StringRef text) {
  if (!text.starts_with("$<$<"))
    return 0;
  size_t end = 2 + expressionLength(text.substr(2));
  return text.substr(end).starts_with(":") ? end + 1 : 0;
}

size_t wordLength(StringRef text, bool isConditional) {
  size_t at = 0;
  while (at < text.size() && !StringRef(" \t\r\n;").contains(text[at]) &&
         (!isConditional || text[at] != '>')) {
    StringRef rest = text.substr(at);
    size_t quote = rest.starts_with("\\\"") ? 2 : StringRef("'\"").contains(rest[0]);
    size_t close = quote ? rest.find(rest.take_front(quote), quote) : StringRef::npos;
    if (close != StringRef::npos)
      at += close + quote;
    else if (rest.starts_with("$<"))
      at += expressionLength(rest);
    else
      at += rest[0] == '\\' ? 2 : 1;
  }
  return std::min(at, text.size());
}

std::vector<Run> splitIntoRuns(llvm::ArrayRef<CMakeArgument> arguments) {
  std::vector<Run> runs(1);
  // For each open condition, whether it or one around it asks for CUDA. One can span arguments.
  std::vector<bool> conditions;
  for (const CMakeArgument &argument : arguments) {
    if (argument.kind != Kind::Unquoted && argument.kind != Kind::Quoted)
      continue;
    StringRef within = argument.text;
    for (StringRef rest = within; !(rest = rest.ltrim(" \t\r\n;")).empty();) {
      bool isForCuda = !conditions.empty() && conditions.back();
      if (size_t length = conditionLength(rest)) {
        StringRef condition = rest.take_front(length);
        conditions.push_back(
            isForCuda || (condition.contains("CUDA") && !condition.contains("NOT:") &&
                          (condition.contains("_LANG") || condition.contains("CUDA_COMPILER_ID"))));
        within = rest = rest.substr(length);
        runs.emplace_back();
      } else if (!conditions.empty() && rest.consume_front(">")) {
        conditions.pop_back();
        within = rest;
        runs.emplace_back();
      } else if (rest.consume_front("SHELL:") || rest.consume_front("\\\n") ||
                 rest.consume_front("\\\r\n")) {
        continue;
      } else {
        StringRef text = rest.take_front(wordLength(rest, !conditions.empty()));
        runs.back().push_back({text, &argument, within, !conditions.empty(), isForCuda});
        rest = rest.substr(text.size());
      }
    }
  }
  return runs;
}

void addReferences(StringRef text, llvm::StringSet<> &names) {
  for (size_t at = 0; (at = text.find("${", at)) != StringRef::npos; at += 2)
    names.insert(text.substr(at + 2).take_while(isIdentifierCharacter));
}

bool isNvcc(StringRef program) {
  return program == "nvcc" || program.ends_with("/nvcc") || program == "${CMAKE_CUDA_COMPILER}" ||
         program == "${CUDAToolkit_NVCC_EXECUTABLE}" || program == "${CUDA_NVCC_EXECUTABLE}";
}

/// The arguments of each COMMAND that runs nvcc, with nvcc first.
std::vector<llvm::ArrayRef<CMakeArgument>> nvccCommandsOf(const CMakeCommand &command) {
  auto isKeyword = [](const CMakeArgument &argument) {
    return argument.kind == Kind::Unquoted && argument.text != "ARGS" &&
           llvm::all_of(argument.text, [](char c) { return llvm::isUpper(c) || c == '_'; });
  };
  std::vector<llvm::ArrayRef<CMakeArgument>> found;
  for (size_t at = 1; at < command.arguments.size(); ++at)
    if (command[at - 1] == "COMMAND" && isNvcc(command[at]))
      found.push_back(llvm::ArrayRef(command.arguments).drop_front(at).take_until(isKeyword));
  return found;
}

class FlagPass {
public:
  FlagPass(Document &file, CMakeCommands commands, const BuildFileContext &context)
      : file(file), context(context) {
    // Backwards, as a variable is set before it is used.
    for (const CMakeCommand &command : llvm::reverse(commands))
      noteUses(command);
  }

  void port(const CMakeCommand &command) {
    if (StringRef(command.name).ends_with("compile_definitions"))
      for (const CMakeArgument &argument : command.arguments)
        if (size_t at = argument.text.find("CUDA_API_PER_THREAD_DEFAULT_STREAM");
            at != StringRef::npos)
          file.replace(argument.text.substr(at, 4), "HIP");
    for (llvm::ArrayRef<CMakeArgument> arguments : nvccCommandsOf(command))
      portNvccCommand(command, arguments);
    StringRef name = command.name;
    if (!writtenVariable(command).empty() || name.ends_with("_options") ||
        name.ends_with("_properties") || name.starts_with("cuda_add_") ||
        llvm::is_contained({"add_definitions", "set_property", "target_link_libraries"}, name))
      for (const Run &run : splitIntoRuns(command.arguments))
        portRun(command, run, goesToNvcc(command));
  }

private:
  bool goesToNvcc(const CMakeCommand &command) const {
    StringRef variable = writtenVariable(command);
    return namesNvccFlags(variable) || (!variable.empty() && forNvcc.contains(variable)) ||
           StringRef(command.name).starts_with("cuda_add_");
  }

  /// Whether its flags are one string, with blanks between them, and not a list.
  bool isOneString(const CMakeCommand &command) const {
    StringRef variable = writtenVariable(command);
    return command.name == "string" || command.has("COMPILE_FLAGS") || command.has("LINK_FLAGS") ||
           (variable.starts_with("CMAKE_") && variable.contains("_FLAGS")) ||
           (command.name == "set" && inStrings.contains(variable));
  }

  void noteUses(const CMakeCommand &command) {
    for (llvm::ArrayRef<CMakeArgument> arguments : nvccCommandsOf(command))
      for (const CMakeArgument &argument : arguments)
        addReferences(argument.text, forNvcc);
    if (isOneString(command))
      addReferences(command.inside, inStrings);
    if (StringRef(command.name).ends_with("compile_options"))
      addReferences(command.inside, inOptions);
    bool isForNvcc = goesToNvcc(command);
    for (const Run &run : splitIntoRuns(command.arguments))
      for (auto [index, word] : llvm::enumerate(run))
        if ((isForNvcc || word.isForCuda) && word.text.starts_with("${") &&
            !word.text.starts_with("${CMAKE_") &&
            (index == 0 || run[index - 1].text != "-Xcompiler"))
          addReferences(word.text, forNvcc);
  }

  void portNvccCommand(const CMakeCommand &command, llvm::ArrayRef<CMakeArgument> arguments) {
    if (command.name == "execute_process") {
      file.report(buildLogicRule, Severity::Warning, arguments[0].text,
                  "this asks nvcc, and HIP's compiler answers differently",
                  "rewrite this step, and what reads its result");
      return;
    }
    file.replace(arguments[0].whole, "${CU2HIP_HIP_COMMAND}");
    for (const Run &run : splitIntoRuns(arguments.drop_front()))
      portRun(command, run, true);
  }

  void portRun(const CMakeCommand &command, const Run &run, bool isForNvcc) {
    if (run.empty())
      return;
    std::vector<StringRef> texts;
    for (const Word &word : run)
      texts.push_back(word.text);
    for (const FlagChange &change : portFlags({texts, isForNvcc || run[0].isForCuda}, context)) {
      llvm::ArrayRef<Word> words = llvm::ArrayRef(run).slice(change.first, change.count);
      if (change.remark)
        file.report(*change.rule, change.remark->severity, words[0].text, change.remark->message,
                    change.remark->advice);
      if (llvm::equal(change.words, llvm::ArrayRef(texts).slice(change.first, change.count)))
        continue;
      if (!change.words.empty())
        replace(command, words.consume_front(), change.words);
      for (const Word &word : words)
        remove(command, word);
    }
  }

  void replace(const CMakeCommand &command, const Word &word, llvm::ArrayRef<std::string> words) {
    StringRef argument = word.argument->text;
    bool isQuoted = word.argument->kind == Kind::Quoted;
    bool isString = isOneString(command) || argument.contains(' ');
    bool isAlone = !isQuoted && !word.isConditional && argument == word.text;
    bool mustBeOne = isString || StringRef(command.name).ends_with("_properties");
    std::string text = llvm::join(words, isString || (isAlone && !mustBeOne) ? " " : ";");
    if (isAlone && mustBeOne && words.size() > 1)
      text = '"' + text + '"';
    // nvcc split what a variable gave to -Xcompiler at its blanks.
    bool isOption = StringRef(command.name).ends_with("compile_options") ||
                    inOptions.contains(writtenVariable(command));
    if (isOption && !isString && words.size() == 1 && text.starts_with("${") &&
        !argument.starts_with("SHELL:"))
      text = "SHELL:" + text;
    file.replace(word.text, text);
  }

  void remove(const CMakeCommand &command, const Word &word) {
    bool isAlone = word.argument->whole == word.text;
    if (isAlone && (StringRef(command.name).ends_with("_properties") || command.has("CACHE")))
      file.replace(word.text, "\"\"");
    else if (isAlone)
      file.remove(word.text, command.inside);
    else
      file.remove(word.text, word.within, " \t;");
  }

  Document &file;
  const BuildFileContext &context;
  /// The variables whose values reach nvcc, a string of flags, and a list of compile options.
  llvm::StringSet<> forNvcc, inStrings, inOptions;
};

} // namespace

StringRef writtenVariable(const CMakeCommand &command) {
  if (command.name == "set")
    return command[0];
  bool adds = llvm::is_contained({"APPEND", "PREPEND", "INSERT", "CONCAT"}, command[0]);
  return adds && (command.name == "list" || command.name == "string") ? command[1] : "";
}

void portCMakeFlags(Document &file, CMakeCommands commands, const BuildFileContext &context) {
  FlagPass pass(file, commands, context);
  for (const CMakeCommand &command : commands)
    pass.port(command);
}

} // namespace cu2hip::buildfiles
