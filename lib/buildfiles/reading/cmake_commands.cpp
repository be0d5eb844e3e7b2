// Goes through a CMake project's files as configuring would: its blocks, functions and folders.
#include "buildfiles/reading/cmake_targets.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SaveAndRestore.h>

#include <deque>

namespace cu2hip {
namespace buildfiles {
namespace {

using llvm::StringRef;

/// What CMake would find on a Linux machine with GCC and CUDA.
constexpr StringRef platform = R"(
set(UNIX 1)
set(LINUX 1)
set(CMAKE_VERSION 3.25.0)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_SIZEOF_VOID_P 8)
set(CMAKE_COMPILER_IS_GNUCXX 1)
set(CMAKE_CUDA_COMPILER nvcc)
set(CMAKE_CUDA_COMPILER_ID NVIDIA)
foreach(name CMAKE_CUDA_COMPILER_VERSION CUDA_VERSION CUDA_VERSION_STRING CUDAToolkit_VERSION)
  set(${name} 12.0)
  set(${name}_MAJOR 12)
endforeach()
foreach(language C CXX CUDA)
  set(CMAKE_${language}_FLAGS_RELEASE "-O3 -DNDEBUG")
  set(CMAKE_${language}_FLAGS_RELWITHDEBINFO "-O2 -DNDEBUG")
  set(CMAKE_${language}_FLAGS_MINSIZEREL "-Os -DNDEBUG")
endforeach()
function(cuda_select_nvcc_arch_flags out)
  set(flags -arch=native)
  if(ARGN MATCHES "[0-9]")
    string(REPLACE "." "" flags "${ARGN}")
    string(REGEX REPLACE "[0-9]+" "-arch=sm_\\0" flags "${flags}")
  endif()
  set(${out} ${flags} PARENT_SCOPE)
endfunction()
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_ID GNU)
  set(CMAKE_${language}_COMPILER_VERSION 12.0)
  set(OpenMP_${language}_FLAGS -fopenmp)
  set(OpenMP_${language}_FOUND TRUE)
  add_library(OpenMP::OpenMP_${language} INTERFACE)
  target_compile_options(OpenMP::OpenMP_${language}
    INTERFACE $<$<COMPILE_LANGUAGE:${language}>:-fopenmp>)
endforeach()
)";

class CMakeRun {
public:
  explicit CMakeRun(Branches branches) : branches(branches) {}

  BuildCommands run(const std::string &path) {
    std::string folder = llvm::sys::path::parent_path(path).str();
    variables.set("CMAKE_SOURCE_DIR", folder);
    for (StringRef name : {"CMAKE_BINARY_DIR", "CMAKE_CURRENT_BINARY_DIR", "PROJECT_BINARY_DIR"})
      variables.set(name, joinPath(folder, "build"));
    targets.enterFolder();
    runText(platform.str());
    addFolder(folder);
    result.commands = targets.commands();
    return std::move(result);
  }

private:
  enum class Flow { Next, Continue, Break, Return };

  /// Some of a file's commands.
  struct Block {
    llvm::ArrayRef<CMakeCommand> file;
    size_t begin = 0;
    size_t end = 0;

    /// What follows the `if`, `else` or other command at `opener`, up to the command that ends it.
    Block after(size_t opener) const {
      size_t first = opener + 1;
      return {file, first, first < file.size() ? std::min(file[first].blockEnd, end) : first};
    }
  };

  struct Function {
    Strings parameters;
    Block body;
    bool isMacro = false;
  };

  void runText(std::string text) {
    if (!budget.spend(text.size()))
      return;
    // Functions keep views into both.
    llvm::ArrayRef<CMakeCommand> commands =
        parsed.emplace_back(parseCMake(texts.emplace_back(std::move(text)))).commands;
    runBlock({commands, 0, commands.size()});
  }

  void include(const std::string &path) {
    result.filesRead.insert(resolvedPath(path));
    auto enter = [&](const std::string &file) {
      variables.set("CMAKE_CURRENT_LIST_FILE", file);
      variables.set("CMAKE_CURRENT_LIST_DIR", llvm::sys::path::parent_path(file).str());
    };
    std::string outer = variables.get("CMAKE_CURRENT_LIST_FILE");
    enter(path);
    runText(readBuildFile(path));
    enter(outer);
  }

  void includeModule(const std::string &name) {
    std::string folder = variables.get("CMAKE_CURRENT_SOURCE_DIR");
    Strings places;
    for (const std::string &modules : itemsOf(variables.get("CMAKE_MODULE_PATH")))
      places.push_back(joinPath(absolutePath(modules, folder), name + ".cmake"));
    places.push_back(absolutePath(name, folder));
    auto found =
        llvm::find_if(places, [](StringRef p) { return llvm::sys::fs::is_regular_file(p); });
    if (found != places.end())
      include(*found);
  }

  void addFolder(const std::string &folder) {
    std::string file = joinPath(folder, "CMakeLists.txt");
    if (result.filesRead.contains(resolvedPath(file)))
      return;
    variables.enterScope();
    variables.set("CMAKE_CURRENT_SOURCE_DIR", folder);
    targets.enterFolder();
    include(file);
    targets.leaveFolder();
    variables.leaveScope();
  }

  Flow runBlock(const Block &block) {
    llvm::SaveAndRestore deeper(depth, depth + 1);
    if (depth > Budget::deepest)
      return Flow::Return;
    // Whether an arm has been taken, of the `if` that was last opened in this block.
    bool wasTaken = false;
    for (size_t at = block.begin; at < block.end; ++at) {
      const CMakeCommand &command = block.file[at];
      if (!budget.spend(command.whole.size()))
        return Flow::Return;
      StringRef name = command.name;
      CMakeValues values = variables.expand(command);
      Block body = bodyAt(block, at);
      Flow flow = Flow::Next;
      if (name == "if" || name == "elseif" || name == "else") {
        wasTaken &= name != "if" && branches == Branches::Taken;
        if (!wasTaken && (name == "else" || branches == Branches::All || holds(values))) {
          wasTaken = true;
          flow = runBlock(body);
        }
      } else if (name == "foreach") {
        flow = runLoop(values.texts, body);
      } else if ((name == "function" || name == "macro") && !values.texts.empty()) {
        functions[StringRef(values.texts[0]).lower()] = {Values(values.texts).drop_front(), body,
                                                         name == "macro"};
      } else {
        flow = name == "block" ? runBlock(body) : runCommand(name, values.texts);
      }
      if (flow != Flow::Next)
        return flow;
      at = std::max(at, body.end - 1);
    }
    return Flow::Next;
  }

  /// Empty if the command at `at` opens no block.
  static Block bodyAt(const Block &block, size_t at) {
    constexpr StringRef openers[] = {"if",    "elseif",   "else",  "foreach",
                                     "while", "function", "macro", "block"};
    auto isCloser = [](StringRef name) {
      return name.starts_with("end") || name.starts_with("else");
    };
    if (!llvm::is_contained(openers, block.file[at].name) || at + 1 == block.file.size() ||
        isCloser(block.file[at + 1].name))
      return {block.file, at + 1, at + 1};
    return block.after(at);
  }

  bool holds(const CMakeValues &condition) {
    return variables.holds(condition, [&](StringRef name) {
      return targets.has(name) || functions.contains(name.lower());
    });
  }

  Flow runLoop(Values values, const Block &body) {
    if (values.size() < 2)
      return Flow::Next;
    std::string name = values.consume_front();
    Strings items;
    if (values[0] == "IN") {
      StringRef kind;
      for (const std::string &word : values.drop_front())
        if (word == "LISTS" || word == "ITEMS")
          kind = word;
        else
          llvm::append_range(items, itemsOf(kind == "LISTS" ? variables.get(word) : word));
    } else if (values[0] == "RANGE") {
      int16_t first = 0;
      int16_t last = -1;
      if (values.size() > 2)
        llvm::to_integer(values[1], first);
      llvm::to_integer(values[std::min<size_t>(2, values.size() - 1)], last);
      for (int number = first; number <= last && budget.spend(); ++number)
        items.push_back(std::to_string(number));
    } else {
      items = values;
    }
    for (const std::string &item : items) {
      variables.set(name, item);
      if (Flow flow = runBlock(body); flow == Flow::Break || flow == Flow::Return)
        return flow == Flow::Break ? Flow::Next : flow;
    }
    return Flow::Next;
  }

  Flow call(const Function &function, Values values) {
    std::map<std::string, std::optional<std::string>> bound = {
        {"ARGC", std::to_string(values.size())},
        {"ARGV", llvm::join(values, ";")},
        {"ARGN",
         llvm::join(values.drop_front(std::min(values.size(), function.parameters.size())), ";")}};
    for (auto [index, value] : llvm::enumerate(values))
      bound["ARGV" + std::to_string(index)] = value;
    for (auto [name, value] : llvm::zip(function.parameters, values))
      bound[name] = value;
    // A macro has no scope of its own, so its arguments are exchanged for the caller's and back.
    auto exchange = [&] {
      for (auto &[name, value] : bound) {
        const std::string *old = variables.find(name);
        variables.set(name, std::exchange(value, old ? std::optional(*old) : std::nullopt));
      }
    };
    if (!function.isMacro)
      variables.enterScope();
    exchange();
    Flow flow = runBlock(function.body);
    exchange();
    if (!function.isMacro)
      variables.leaveScope();
    return function.isMacro ? flow : Flow::Next;
  }

  Flow runCommand(StringRef name, Values values) {
    if (name == "return" || name == "break" || name == "continue") {
      if (branches == Branches::All)
        return Flow::Next;
      if (name == "return")
        return Flow::Return;
      return name == "break" ? Flow::Break : Flow::Continue;
    }
    // A copy of FindCUDA would define its commands in terms of what cannot be read.
    if (auto found = functions.find(name);
        found != functions.end() && !name.starts_with("cuda_add_"))
      return call(Function(found->second), values);
    if (values.empty() || variables.run(name, values))
      return Flow::Next;
    std::string folder = variables.get("CMAKE_CURRENT_SOURCE_DIR");
    if (name == "include") {
      includeModule(values[0]);
    } else if (name == "add_subdirectory") {
      addFolder(absolutePath(values[0], folder));
    } else if (name == "project") {
      if (!variables.find("CMAKE_PROJECT_NAME"))
        variables.set("CMAKE_PROJECT_NAME", values[0]);
      variables.set("PROJECT_NAME", values[0]);
      variables.set("PROJECT_SOURCE_DIR", folder);
      variables.set("PROJECT_IS_TOP_LEVEL",
                    folder == variables.get("CMAKE_SOURCE_DIR") ? "1" : "0");
      variables.run("set", {values[0] + "_SOURCE_DIR", folder, "CACHE", "INTERNAL"});
    } else if (name == "find_package") {
      if (llvm::is_contained({"CUDA", "CUDAToolkit", "OpenMP", "Threads"}, values[0]) ||
          llvm::is_contained(values, "REQUIRED"))
        for (const std::string &package : {values[0], StringRef(values[0]).upper()})
          variables.set(package + "_FOUND", "TRUE");
    } else {
      targets.run(name, values);
    }
    return Flow::Next;
  }

  Branches branches;
  Budget budget;
  CMakeVariables variables{budget};
  CMakeTargets targets{variables, budget};
  llvm::StringMap<Function> functions;
  std::deque<std::string> texts;
  std::deque<CMakeSyntax> parsed;
  BuildCommands result;
  unsigned depth = 0;
};

} // namespace
} // namespace buildfiles

BuildCommands readCMakeProject(const std::string &path, Branches branches) {
  return buildfiles::CMakeRun(branches).run(path);
}

} // namespace cu2hip
