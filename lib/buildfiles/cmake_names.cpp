// The names of CUDA's language, variables, properties and targets in a CMake file.
#include "buildfiles/cmake_port.h"
#include "buildfiles/names.h"
#include "buildfiles/nvcc_flags.h"
#include "buildfiles/rules.h"
#include "flags/host_flags.h"

#include <llvm/ADT/StringExtras.h>

#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

/// Each is a target's property after CUDA_, or a variable after CMAKE_CUDA_, and HIP has it too.
constexpr StringRef properties[] = {"ARCHITECTURES", "COMPILER_LAUNCHER", "EXTENSIONS",
                                    "STANDARD",      "STANDARD_REQUIRED", "VISIBILITY_PRESET"};
constexpr StringRef variables[] = {"COMPILER",
                                   "COMPILER_ID",
                                   "COMPILER_LOADED",
                                   "COMPILE_FEATURES",
                                   "IMPLICIT_INCLUDE_DIRECTORIES",
                                   "IMPLICIT_LINK_DIRECTORIES",
                                   "IMPLICIT_LINK_LIBRARIES"};

/// What FindCUDAToolkit and FindCUDA set, by the name after their prefix.
StringRef toolkitVariable(StringRef name) {
  return llvm::StringSwitch<StringRef>(name)
      .Case("FOUND", "hip_FOUND")
      .Cases({"INCLUDE_DIRS", "TOOLKIT_INCLUDE", "TOOLKIT_INCLUDE_DIRECTORIES"}, "hip_INCLUDE_DIRS")
      .Case("LIBRARY_DIR", "hip_LIB_INSTALL_DIR")
      .Case("BIN_DIR", "hip_BIN_INSTALL_DIR")
      .Case("NVCC_EXECUTABLE", "CMAKE_HIP_COMPILER")
      .Cases({"ROOT_DIR", "LIBRARY_ROOT", "TARGET_DIR", "TOOLKIT_ROOT_DIR"}, "ROCM_PATH")
      .Cases({"VERSION", "VERSION_STRING", "COMPILER_VERSION"}, "CU2HIP_CUDA_VERSION")
      .Case("VERSION_MAJOR", "CU2HIP_CUDA_VERSION_MAJOR")
      .Case("VERSION_MINOR", "CU2HIP_CUDA_VERSION_MINOR")
      .Default("");
}

/// The library that one of FindCUDA's variables holds, such as CUDA_cublas_LIBRARY.
std::optional<CudaLibrary> libraryVariable(StringRef name) {
  if (name == "CUDA_LIBRARIES")
    return findCudaLibrary("cudart");
  if (!name.consume_front("CUDA_") ||
      !(name.consume_back("_LIBRARY") || name.consume_back("_LIBRARIES")))
    return std::nullopt;
  std::optional<CudaLibrary> library = findCudaLibrary(name);
  return library ? library : findCudaLibrary(name.lower());
}

StringRef thirdPartyTarget(StringRef name) {
  return llvm::StringSwitch<StringRef>(name)
      .Cases({"NCCL::NCCL", "NCCL::nccl", "nccl::nccl"}, "roc::rccl")
      .Cases({"CCCL::Thrust", "Thrust::Thrust"}, "roc::rocthrust")
      .Cases({"CCCL::CUB", "CUB::CUB"}, "hip::hipcub")
      .Default("");
}

bool isCondition(const CMakeCommand &command) {
  return llvm::is_contained({"if", "elseif", "while"}, command.name);
}

/// Whether the argument at `index` is the name of a language.
bool isLanguage(const CMakeCommand &command, size_t index) {
  StringRef name = command.name;
  StringRef before = index > 0 ? command[index - 1] : "";
  if (name == "project")
    return index > 0 && before != "DESCRIPTION";
  return name == "enable_language" || (name.starts_with("check_") && index == 0) ||
         before == "LANGUAGE" || before == "LINKER_LANGUAGE" ||
         (command[index + 1] == "IN_LIST" && command[index + 2].contains_insensitive("lang"));
}

class NamePass {
public:
  NamePass(Document &file, const llvm::StringSet<> &own, const BuildFileContext &context)
      : file(file), own(own), context(context) {}

  void port(const CMakeCommand &command) {
    for (auto [index, argument] : llvm::enumerate(command.arguments)) {
      StringRef text = argument.text;
      if (argument.kind == CMakeArgument::Kind::Bracket)
        continue;
      if (text == "CUDA" && isLanguage(command, index))
        file.replace(text, "HIP");
      else if (!portPlainLibrary(command, index))
        portNames(command, argument);
      portValue(command, index);
      if (command.name == "message" || (index > 0 && command[index - 1] == "COMMENT"))
        continue;
      renameSources(file, text, context);
      replaceToolkitPaths(file, text, "${ROCM_PATH}");
      if (command.has("COMMAND") || command.name == "find_program")
        reportNvidiaPrograms(file, text);
    }
  }

private:
  /// Values that go with a name before them.
  void portValue(const CMakeCommand &command, size_t index) {
    StringRef name = command[index];
    StringRef next = command[index + 1];
    if ((name == "CMAKE_CUDA_STANDARD" || name == "CUDA_STANDARD") && !next.empty() &&
        !isCondition(command))
      file.replace(next, sufficientStandard(next, context.standard));
    if (!isCondition(command))
      return;
    bool compares = next.contains("LESS") || next.contains("GREATER") || next.contains("EQUAL") ||
                    next == "MATCHES";
    if (name.contains("CMAKE_CUDA_ARCHITECTURES") && compares &&
        command[index + 2].find_first_of("0123456789") != StringRef::npos)
      file.report(buildLogicRule, Severity::Warning, name,
                  "this tests a compute capability, and the variable now holds gfx ids",
                  "test for the chips that you mean, or remove the test");
    if (name.contains("CMAKE_CUDA_COMPILER_ID") && command[index + 2].contains("NVIDIA"))
      file.report(buildLogicRule, Severity::Warning, name, "HIP's compiler is never 'NVIDIA'",
                  "move what AMD GPUs need too out of this branch");
  }

  /// `cublas` on a link line, or in a search.
  bool portPlainLibrary(const CMakeCommand &command, size_t index) {
    bool isLink =
        command.name == "link_libraries" || (command.name == "target_link_libraries" && index > 0);
    StringRef name = command[index];
    bool isSearch = command.name == "find_library" && index > 0;
    if ((!isLink && !isSearch) || name == "toolkit")
      return false;
    std::optional<CudaLibrary> library = findCudaLibrary(name);
    if (library && isLink)
      replaceLibrary(command, command.arguments[index], name, *library);
    else if (library && !library->linkName.empty())
      file.replace(name, library->linkName);

    return library.has_value();
  }

  void replaceLibrary(const CMakeCommand &command, const CMakeArgument &argument, StringRef part,
                      const CudaLibrary &library) {
    if (library.isMissed)
      reportMissingLibrary(file, part);
    bool isWhole = part == argument.text;
    // CUDA::cudart CUDA::cuda_driver are one library in HIP.
    bool repeats = isWhole && &argument == lastLibrary.first &&
                   lastLibrary.second == library.cmakeTarget && !isCondition(command);
    if (isWhole)
      lastLibrary = {&argument + 1, library.cmakeTarget};
    if (!library.cmakeTarget.empty() && !repeats)
      file.replace(part, library.cmakeTarget);
    else if (isWhole && StringRef(command.name).ends_with("link_libraries"))
      file.remove(argument.whole, command.inside);
    else if (!isCondition(command))
      file.replace(part, argument.whole == part ? "\"\"" : "");
  }

  void portNames(const CMakeCommand &command, const CMakeArgument &argument) {
    StringRef text = argument.text;
    for (size_t at = 0; at < text.size(); ++at) {
      StringRef name = text.substr(at).take_while(isIdentifierCharacter);
      if (name.empty())
        continue;
      StringRef before = text.take_front(at);
      StringRef after = text.substr(at + name.size());
      if (after.consume_front("::")) {
        StringRef member = after.take_while(isIdentifierCharacter);
        name = spanning(name, member);
        if (command.name != "message")
          portTarget(command, argument, name);
      } else if (before.ends_with("${") && after.starts_with("}")) {
        portReference(command, argument, text.substr(at - 2, name.size() + 3));
      } else if (before.ends_with("$ENV{") && after.starts_with("}")) {
        if (llvm::is_contained({"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"}, name))
          file.replace(text.substr(at - 5, name.size() + 6), "${ROCM_PATH}");
      } else if (name == text) {
        portBareName(command, name);
      } else if (before.contains("$<")) {
        portInExpression(name, before, after);
      }
      at += name.size() - 1;
    }
  }

  void portTarget(const CMakeCommand &command, const CMakeArgument &argument, StringRef name) {
    if (StringRef target = thirdPartyTarget(name); !target.empty())
      file.replace(name, target);
    else if (name == "CCCL::CCCL" || name == "CCCL::libcudacxx")
      replaceLibrary(command, argument, name, {});
    else if (name == "CUDA::")
      file.report(buildLogicRule, Severity::Error, name,
                  "this target's name is computed, so it is not ported",
                  "name ROCm's target, such as roc::hipblas, and find its package");
    else if (name.starts_with("CUDA::"))
      replaceLibrary(command, argument, name,
                     findCudaLibrary(name.substr(6)).value_or(CudaLibrary{.isMissed = true}));
  }

  /// `reference` is ${NAME}.
  void portReference(const CMakeCommand &command, const CMakeArgument &argument,
                     StringRef reference) {
    StringRef name = reference.drop_front(2).drop_back();
    std::optional<CudaLibrary> library = own.contains(name) ? std::nullopt : libraryVariable(name);
    // A target stands in for a library's file only where it is linked.
    if (library && !llvm::is_contained({"get_filename_component", "cmake_path", "file", "install"},
                                       command.name))
      replaceLibrary(command, argument, reference, *library);
    else if (library || (!portVariable(name) && isOnlyCudas(name)))
      reportVariable(name);
  }

  void portBareName(const CMakeCommand &command, StringRef name) {
    StringRef commandName = command.name;
    StringRef rest = name;
    if (commandName.ends_with("_definitions") || commandName == "message")
      return;
    if (rest.consume_front("cuda_std_"))
      file.replace(name, "hip_std_" + sufficientStandard(rest, context.standard));
    else if (commandName.contains("propert") && rest.consume_front("CUDA_") &&
             llvm::is_contained(properties, rest))
      file.replace(name, "HIP_" + rest);
    else if (!portVariable(name) && isCondition(command) && isOnlyCudas(name))
      reportVariable(name);
  }

  void portInExpression(StringRef name, StringRef before, StringRef after) {
    StringRef head = before.rsplit("$<").second;
    if (name == "CUDA" && (head.starts_with("COMPILE_LANG") || head.starts_with("LINK_LANG")))
      file.replace(name, "HIP");
    else if (name == "NVIDIA" &&
             (head.contains("_AND_ID:CUDA,") || head.starts_with("CUDA_COMPILER_ID:")))
      file.replace(name, "Clang");
    else if (name == "CUDA_COMPILER_ID" && head.empty())
      file.replace(name, "HIP_COMPILER_ID");
    else if (name == "CUDA_COMPILER_VERSION" && head.empty() && after.starts_with(">"))
      file.replace(name, "1:${CU2HIP_CUDA_VERSION}");
  }

  bool portVariable(StringRef name) {
    StringRef rest = name;
    bool isCMakes = rest.consume_front("CMAKE_CUDA_");
    if (own.contains(name) ||
        !(isCMakes || rest.consume_front("CUDAToolkit_") || rest.consume_front("CUDA_")))
      return false;
    if (isCMakes && (rest.starts_with("FLAGS") || llvm::is_contained(properties, rest) ||
                     llvm::is_contained(variables, rest)))
      file.replace(name, "CMAKE_HIP_" + rest);
    else if (StringRef hip = toolkitVariable(rest); !hip.empty())
      file.replace(name, hip);
    else
      return false;
    return true;
  }

  /// The host compiler is left empty for CUDA too, unless the user names one.
  bool isOnlyCudas(StringRef name) const {
    return !own.contains(name) && name != "CMAKE_CUDA_HOST_COMPILER" &&
           (name.starts_with("CMAKE_CUDA_") || name.starts_with("CUDAToolkit_"));
  }

  void reportVariable(StringRef name) {
    file.report(buildLogicRule, Severity::Warning, name,
                "nothing sets '" + name + "' in a HIP build", "rewrite what reads it");
  }

  Document &file;
  const llvm::StringSet<> &own;
  const BuildFileContext &context;
  /// The argument after the last library, and what that library became.
  std::pair<const CMakeArgument *, StringRef> lastLibrary;
};

} // namespace

void portCMakeNames(Document &file, CMakeCommands commands, const llvm::StringSet<> &own,
                    const BuildFileContext &context) {
  NamePass pass(file, own, context);
  for (const CMakeCommand &command : commands)
    pass.port(command);
}

} // namespace cu2hip::buildfiles
