// The passes over a CMake file that add, remove or exchange whole commands.
#include "buildfiles/cmake_port.h"
#include "buildfiles/names.h"
#include "buildfiles/rules.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Path.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

/// Settings that name NVIDIA's GPUs or programs, or ask for what HIP does anyway.
constexpr StringRef needlessProperties[] = {"CUDA_ARCHITECTURES", "CUDA_RESOLVE_DEVICE_SYMBOLS",
                                            "CUDA_RUNTIME_LIBRARY"};
constexpr StringRef needlessVariables[] = {
    "CMAKE_CUDA_ARCHITECTURES",   "CMAKE_CUDA_COMPILER",  "CMAKE_CUDA_HOST_COMPILER",
    "CMAKE_CUDA_RUNTIME_LIBRARY", "CUDA_HOST_COMPILER",   "CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS",
    "CUDAToolkit_ROOT",           "CUDA_TOOLKIT_ROOT_DIR"};

bool isFalse(StringRef value) {
  return llvm::is_contained({"", "0", "OFF", "NO", "FALSE", "N"}, value.upper());
}

bool isLiteral(StringRef value) { return !value.contains('$'); }

/// With the comment that follows it on its line, which was about it.
void removeCommand(Document &file, const CMakeCommand &command) {
  StringRef rest = file.text().substr(command.whole.end() - file.text().begin());
  rest = rest.split('\n').first.rtrim('\r');
  bool isComment = rest.ltrim().starts_with("#") && !rest.contains("#[");
  file.remove(isComment ? spanning(command.whole, rest) : command.whole, file.text());
}

/// A command that runs if `value` is true.
std::string commandIf(StringRef value, const llvm::Twine &command) {
  return isLiteral(value) ? command.str() : ("if(" + value + ")\n  " + command + "\nendif()").str();
}

bool enablesCuda(const CMakeCommand &command) {
  return llvm::is_contained({"project", "enable_language", "check_language"}, command.name) &&
         llvm::any_of(llvm::drop_begin(command.arguments,
                                       command.name == "project" && !command.arguments.empty()),
                      [](const CMakeArgument &argument) { return argument.text == "CUDA"; });
}

bool findsCuda(const CMakeCommand &command) {
  return (command.name == "include" &&
          (command[0] == "FindCUDA" || command[0] == "FindCUDAToolkit")) ||
         (llvm::is_contained({"find_package", "find_dependency"}, command.name) &&
          (command[0] == "CUDA" || command[0] == "CUDAToolkit"));
}

bool includesSetup(const CMakeCommand &command) {
  return command.name == "include" && command[0].ends_with(cmakeSetupName);
}

std::string setupInclude(const Document &file, const BuildFileContext &context) {
  std::string path = "${CMAKE_CURRENT_LIST_DIR}/";
  for (char c : pathToSetup(file, cmakeSetupName, context))
    path += StringRef("\"\\$;").contains(c) ? std::string{'\\', c} : std::string(1, c);
  bool isPlain = path.find_first_of(" \t\n()#\\") == std::string::npos;
  return isPlain ? "include(" + path + ")" : "include(\"" + path + "\")";
}

class CommandPass {
public:
  explicit CommandPass(Document &file) : file(file) {}

  void port(const CMakeCommand &command) {
    StringRef name = command.name;
    StringRef variable = writtenVariable(command);
    if (enablesCuda(command))
      addHostLanguage(command);
    else if (findsCuda(command))
      portToolkitSearch(command);
    else if (name == "find_package")
      portLibrarySearch(command);
    else if (name == "find_library")
      portFileSearch(command);
    else if (name.starts_with("cuda_"))
      portFindCudaCommand(command);
    else if (name == "set_target_properties")
      portProperties(command);
    else if (name == "set_property")
      portProperty(command);
    else if (variable == "CMAKE_CUDA_SEPARABLE_COMPILATION")
      replaceWithSeparable(command, "", command[1]);
    else if (llvm::is_contained(needlessVariables, variable))
      removeCommand(file, command);
  }

private:
  /// ROCm's packages need C or C++.
  void addHostLanguage(const CMakeCommand &command) {
    if (command.name == "project" && command[0] != "CUDA" && !command.has("C") &&
        !command.has("CXX"))
      file.replace(command.arguments[command.find("CUDA")].whole.take_front(0), "CXX ");
  }

  void portToolkitSearch(const CMakeCommand &command) {
    bool isRequired = command.has("REQUIRED");
    std::string search = command.name == "include" ? "find_package" : command.spelling.str();
    file.replace(command.whole, search + "(hip" + (command.has("QUIET") ? " QUIET" : "") +
                                    (isRequired ? " REQUIRED" : "") + ")");
    // The old module compiles CUDA without the language.
    if (command[0].ends_with("CUDA"))
      file.insertLinesAfter(command.whole, isRequired
                                               ? "enable_language(HIP)"
                                               : "if(hip_FOUND)\n  enable_language(HIP)\nendif()");
  }

  void portLibrarySearch(const CMakeCommand &command) {
    StringRef package = llvm::StringSwitch<StringRef>(command[0].lower())
                            .Case("nccl", "rccl")
                            .Cases({"thrust", "cccl"}, "rocthrust")
                            .Case("cub", "hipcub")
                            .Default("");
    if (command[0].equals_insensitive("cudnn"))
      file.report(buildLogicRule, Severity::Warning, command[0], "this looks for cuDNN",
                  "find the package miopen, and link MIOpen");
    if (package.empty())
      return;
    file.replace(command.whole,
                 command.spelling + "(" + package + (command.has("REQUIRED") ? " REQUIRED)" : ")"));
    if (std::string found = (command[0] + "_FOUND").str(); file.text().contains(found))
      file.insertLinesAfter(command.whole, "set(" + found + " ${" + package + "_FOUND})");
  }

  /// A result of NOTFOUND on any link line would stop CMake for the whole project.
  void portFileSearch(const CMakeCommand &command) {
    StringRef name = command[command[1].starts_with("NAME") ? 2 : 1];
    std::optional<CudaLibrary> library = findCudaLibrary(name);
    if (!library || !library->linkName.empty())
      return;
    if (library->isMissed)
      reportMissingLibrary(file, name);
    file.replace(command.whole, "set(" + command.arguments[0].whole + " \"\")");
  }

  void portFindCudaCommand(const CMakeCommand &command) {
    StringRef name = StringRef(command.name).drop_front(5);
    if (name == "include_directories") {
      file.replace(command.spelling, command.spelling.drop_front(5));
    } else if ((name == "add_executable" || name == "add_library") && !command.arguments.empty()) {
      file.replace(command.spelling, command.spelling.drop_front(5));
      std::string arguments = command.arguments[0].whole.str();
      if (size_t at = command.find("OPTIONS"); at > 0 && at < command.arguments.size()) {
        for (const CMakeArgument &option : llvm::drop_begin(command.arguments, at + 1))
          arguments += " " + option.whole.str();
        file.remove(spanning(command.arguments[at].whole, command.arguments.back().whole),
                    command.inside);
      }
      file.insertLinesAfter(command.whole, "cu2hip_use_nvcc_flags(" + arguments + ")");
    } else if (name == "add_cublas_to_target" || name == "add_cufft_to_target") {
      file.replace(command.whole, "target_link_libraries(" + command[0] +
                                      " CUDA::" + name.drop_front(4).split('_').first + ")");
    } else if (name == "select_nvcc_arch_flags") {
      removeCommand(file, command);
    } else if (name.starts_with("compile") || name == "wrap_srcs" ||
               name.ends_with("_separable_compilation_objects") || name == "build_clean_target") {
      file.report(buildLogicRule, Severity::Error, command.spelling,
                  "FindCUDA's '" + command.spelling + "' is not ported",
                  "give the sources to add_library(... OBJECT ...), or run ${CU2HIP_HIP_COMMAND} "
                  "in a custom command");
    }
  }

  static std::string separable(StringRef targets, StringRef value) {
    return commandIf(value, "cu2hip_separable_compilation(" + targets + ")");
  }

  void replaceWithSeparable(const CMakeCommand &command, StringRef targets, StringRef value) {
    if (isFalse(value))
      removeCommand(file, command);
    else
      file.replace(command.whole, separable(targets, value));
  }

  static std::string joined(llvm::ArrayRef<CMakeArgument> arguments) {
    return llvm::join(
        llvm::map_range(arguments, [](const CMakeArgument &one) { return one.whole; }), " ");
  }

  void portProperties(const CMakeCommand &command) {
    llvm::ArrayRef<CMakeArgument> arguments = command.arguments;
    size_t keyword = command.find("PROPERTIES");
    std::vector<StringRef> needless;
    StringRef isSeparable;
    for (size_t at = keyword + 1; at + 1 < arguments.size(); at += 2) {
      if (command[at] == "CUDA_SEPARABLE_COMPILATION")
        isSeparable = command[at + 1];
      else if (!llvm::is_contained(needlessProperties, command[at]))
        continue;
      needless.push_back(spanning(arguments[at].whole, arguments[at + 1].whole));
    }
    if (needless.empty())
      return;
    std::string targets = joined(arguments.take_front(keyword));
    if (keyword + 1 + 2 * needless.size() == arguments.size()) {
      replaceWithSeparable(command, targets, isSeparable);
      return;
    }
    for (StringRef pair : needless)
      file.remove(pair, command.inside);
    if (!isFalse(isSeparable))
      file.insertLinesAfter(command.whole, separable(targets, isSeparable));
  }

  void portProperty(const CMakeCommand &command) {
    size_t keyword = command.find("PROPERTY");
    if (command[0] != "TARGET" || keyword < 2)
      return;
    if (llvm::is_contained(needlessProperties, command[keyword + 1]))
      removeCommand(file, command);
    else if (command[keyword + 1] == "CUDA_SEPARABLE_COMPILATION")
      replaceWithSeparable(command, joined(llvm::ArrayRef(command.arguments).slice(1, keyword - 1)),
                           command[keyword + 2]);
  }

  Document &file;
};

void portCommands(Document &file, CMakeCommands commands) {
  for (const CMakeCommand &command : commands)
    CommandPass(file).port(command);
}

/// Before each command that starts using CUDA, unless an earlier include is sure to have run.
void includeSetup(Document &file, CMakeCommands commands, const BuildFileContext &context) {
  size_t coveredUntil = 0;
  for (auto [index, command] : llvm::enumerate(commands)) {
    bool needsIt = (enablesCuda(command) || findsCuda(command)) && index >= coveredUntil;
    if (needsIt)
      file.insertLinesBefore(command.whole, setupInclude(file, context));
    if (needsIt || includesSetup(command))
      coveredUntil = std::max(coveredUntil, command.blockEnd);
  }
}

/// One package serves all of CUDA's libraries, and each of ROCm's has its own.
void findPackages(Document &file, CMakeCommands commands) {
  llvm::StringMap<size_t> foundUntil;
  for (auto [index, command] : llvm::enumerate(commands)) {
    if (command.name == "find_package")
      foundUntil[command[0]] = std::max(foundUntil[command[0]], command.blockEnd);
    if (!file.isEdited(command.whole) || StringRef(command.name).starts_with("else"))
      continue;
    for (const CMakeArgument &argument : command.arguments) {
      for (StringRef rest = argument.text; !rest.empty(); rest = rest.substr(1)) {
        StringRef name = rest.take_while(isIdentifierCharacter);
        if (StringRef after = rest.substr(name.size()); after.consume_front("::"))
          name = spanning(name, after.take_while(isIdentifierCharacter));
        rest = rest.substr(name.size());
        bool isVariable = name == "hip_INCLUDE_DIRS" || name == "hip_LIB_INSTALL_DIR" ||
                          name == "hip_BIN_INSTALL_DIR";
        StringRef package = isVariable ? "hip" : packageOf(name);
        if (package.empty() || index < foundUntil[package] || command.name == "find_library")
          continue;
        file.insertLinesBefore(command.whole,
                               "find_package(" + package +
                                   (command.name == "if" ? " QUIET)" : " REQUIRED)"));
        foundUntil[package] = command.blockEnd;
      }
    }
  }
}

/// "", or a condition with nothing after it.
bool isEmptyValue(StringRef text) {
  while (text.starts_with("$<$<") && text.ends_with(">") && text.contains(">:"))
    text = text.split(">:").second.drop_back();
  return text.trim().empty() || text == "SHELL:";
}

/// Removes what the other passes have left with nothing to say.
void tidy(Document &file, CMakeCommands commands) {
  for (const CMakeCommand &command : commands) {
    StringRef name = command.name;
    StringRef variable = writtenVariable(command);
    if (!file.isEdited(command.whole))
      continue;
    if (name == "set" && command.arguments.size() == 2 &&
        command[1].trim() == ("${" + variable + "}").str())
      removeCommand(file, command);
    bool appends = !variable.empty() && command[0] == "APPEND";
    if (!appends && !name.ends_with("_options") && !name.ends_with("link_libraries"))
      continue;
    size_t first = appends ? 2 : name.starts_with("target_");
    std::vector<StringRef> empty;
    bool saysSomething = command.inside.contains('#');
    for (const CMakeArgument &argument :
         llvm::drop_begin(command.arguments, std::min(first, command.arguments.size())))
      if (isEmptyValue(argument.text) && name != "string")
        empty.push_back(argument.whole);
      else
        saysSomething |= !llvm::is_contained({"", "PRIVATE", "PUBLIC", "INTERFACE"}, argument.text);
    if (!saysSomething)
      removeCommand(file, command);
    else
      for (StringRef argument : empty)
        file.remove(argument, command.inside);
  }
}

/// An `if` or a `foreach` whose commands have all been removed.
void removeEmptyBlocks(Document &file, CMakeCommands commands) {
  for (size_t at = 0; at + 1 < commands.size(); ++at) {
    const CMakeCommand &opener = commands[at];
    StringRef block = spanning(opener.whole, commands[at + 1].whole);
    if ((opener.name == "if" || opener.name == "foreach") &&
        commands[at + 1].name == "end" + opener.name && !block.contains('#') &&
        file.isEdited(spanning(opener.whole.take_back(), commands[at + 1].spelling)))
      file.remove(block, file.text());
  }
}

void portFile(Document &file, const llvm::StringSet<> &own, const BuildFileContext &context) {
  const std::function<void(CMakeCommands)> passes[] = {
      [&](CMakeCommands commands) { includeSetup(file, commands, context); },
      [&](CMakeCommands commands) { portCMakeFlags(file, commands, context); },
      [&](CMakeCommands commands) { portCommands(file, commands); },
      [&](CMakeCommands commands) { portCMakeNames(file, commands, own, context); },
      [&](CMakeCommands commands) { findPackages(file, commands); },
      [&](CMakeCommands commands) { tidy(file, commands); },
      [&](CMakeCommands commands) { removeEmptyBlocks(file, commands); }};
  for (const auto &pass : passes) {
    CMakeSyntax syntax = parseCMake(file.text());
    if (!syntax.error.empty()) {
      if (file.text().contains_insensitive("cuda") || file.text().contains(".cu"))
        file.report(buildSyntaxRule, Severity::Error, syntax.errorAt, syntax.error);
      return;
    }
    pass(syntax.commands);
    file.commit();
  }
}

void includeSetupInProject(Document &file, const BuildFileContext &context) {
  CMakeSyntax syntax = parseCMake(file.text());
  for (const CMakeCommand &command : syntax.commands) {
    if (includesSetup(command))
      return;
    if (command.name == "project") {
      file.insertLinesBefore(command.whole, setupInclude(file, context));
      file.commit();
      return;
    }
  }
}

/// Those that look like CUDA's, and are the project's.
llvm::StringSet<> variablesSetBy(const Document &file) {
  llvm::StringSet<> names;
  CMakeSyntax syntax = parseCMake(file.text());
  for (const CMakeCommand &command : syntax.commands)
    if (llvm::is_contained({"set", "option", "find_library", "find_path", "find_program"},
                           command.name) &&
        command[0].starts_with("CUDA") && !llvm::is_contained(needlessVariables, command[0]))
      names.insert(command[0]);
  return names;
}

bool isAbove(const Document &upper, const Document &lower) {
  return isWithin(lower.path(), llvm::sys::path::parent_path(upper.path()));
}

} // namespace

void portCMakeFiles(llvm::ArrayRef<Document *> files, const BuildFileContext &context) {
  std::vector<llvm::StringSet<>> setBy;
  for (const Document *file : files)
    setBy.push_back(variablesSetBy(*file));
  std::vector<const Document *> users;
  for (Document *file : files) {
    // A module may be included from anywhere.
    llvm::StringSet<> own;
    for (auto [other, names] : llvm::zip_equal(files, setBy))
      if (!names.empty() && (other->path().ends_with(".cmake") || isAbove(*other, *file)))
        own.insert_range(names.keys());
    portFile(*file, own, context);
    if (file->text().contains(cmakeSetupName))
      users.push_back(file);
  }
  // A folder above those that use CUDA can hold host code that includes their headers.
  for (Document *file : files)
    if (llvm::any_of(users,
                     [&](const Document *user) { return user != file && isAbove(*file, *user); }))
      includeSetupInProject(*file, context);
}

} // namespace cu2hip::buildfiles
