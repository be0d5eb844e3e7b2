#include "support/language.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {

Language languageOf(llvm::StringRef path) {
  llvm::StringRef extension = llvm::sys::path::extension(path);
  if (extension == ".C")
    return Language::Cxx;
  return llvm::StringSwitch<Language>(extension.lower())
      .Case(".cu", Language::Cuda)
      .Case(".hip", Language::Hip)
      .Case(".ptx", Language::Ptx)
      .Case(".c", Language::C)
      .Cases({".cc", ".cp", ".cpp", ".cxx", ".c++"}, Language::Cxx)
      .Cases({".cuh", ".cuhpp", ".cuinl", ".h", ".hh", ".hpp", ".hxx", ".h++"}, Language::Header)
      .Cases({".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx"}, Language::Header)
      .Default(Language::Other);
}

std::optional<Language> languageNamed(llvm::StringRef name) {
  return llvm::StringSwitch<std::optional<Language>>(name)
      .Cases({"cu", "cuda"}, Language::Cuda)
      .Case("hip", Language::Hip)
      .Case("c++", Language::Cxx)
      .Case("c", Language::C)
      .Default(std::nullopt);
}

bool isLinkerInput(llvm::StringRef path) {
  return llvm::Regex("\\.(o|obj|a|lib|so(\\.[0-9]+)*)$").match(path);
}

bool isForMsvc(llvm::ArrayRef<std::string> flags) {
  return llvm::any_of(flags,
                      [](llvm::StringRef flag) { return flag.split('=').first == msvcDefinition; });
}

} // namespace cu2hip
