#include "jit/nvrtc_options.h"

#include "flags/nvcc_options.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::jit {
namespace {

using llvm::StringRef;

/// Those that nvcc lacks, and that ask for what is so anyway or only tune NVRTC itself.
constexpr StringRef withoutEffect =
    "--device-as-default-execution-space -default-device --builtin-move-forward "
    "-builtin-move-forward "
    "--builtin-initializer-list -builtin-initializer-list --device-int128 -device-int128 "
    "--device-float128 -device-float128 --minimal -minimal --no-cache -no-cache --version-ident "
    "-dQ "
    "--pch -pch --create-pch -create-pch --use-pch -use-pch --pch-dir -pch-dir --pch-verbose "
    "-pch-verbose --pch-messages -pch-messages --instantiate-templates-in-pch "
    "-instantiate-templates-in-pch";

/// A stored module holds its options, so none may start a program or load a plug-in.
bool isAllowed(const Argument &argument, StringRef word) {
  using enum OptionEffect;
  // Clang's plain switches are for sources that were written for hipRTC.
  static const llvm::Regex isSwitch("^-(f|W|mno-)[a-z0-9+-]+$");
  if (!argument.option)
    return isSwitch.match(word);
  if (argument.option->effect == Action)
    return argument.option->hip == "-dc" || argument.option->hip == "-c";
  if (isSharedWithClang(argument.name))
    return llvm::is_contained({"-O", "-g", "-w", "--offload-arch"}, argument.name) ||
           isSwitch.match(word);
  return !argument.lacksValue && !argument.hasWrongValue &&
         !llvm::is_contained({Linker, Library, Language, OptionsFile, HostOptions},
                             argument.option->effect);
}

/// NVRTC takes an option and its value in one string, with a blank between them.
std::vector<StringRef> wordsOf(llvm::ArrayRef<StringRef> options) {
  std::vector<StringRef> words;
  for (StringRef option : options) {
    auto [name, value] = option.trim().split(' ');
    if (!value.empty() && readArgument(name).lacksValue)
      llvm::append_values(words, name, value.ltrim());
    else if (!name.empty())
      words.push_back(option.trim());
  }
  return words;
}

} // namespace

llvm::Expected<NvrtcOptions> readNvrtcOptions(llvm::ArrayRef<StringRef> options) {
  NvrtcOptions result;
  std::vector<std::string> kept;
  std::vector<StringRef> words = wordsOf(options);
  for (llvm::ArrayRef<StringRef> rest = words; !rest.empty();) {
    Argument argument = readArgument(rest);
    llvm::ArrayRef<StringRef> own = rest.take_front(argument.count);
    rest = rest.drop_front(argument.count);
    if (llvm::is_contained(llvm::split(withoutEffect, ' '), own[0].split('=').first))
      continue;
    if (own[0] == "--no-source-include" || own[0] == "-no-source-include")
      result.searchesSourceFolder = false;
    else if (!isAllowed(argument, own[0]))
      return makeError("unrecognized option '" + llvm::join(own, " ") + "'");
    else if (argument.option && argument.option->effect == OptionEffect::IncludeFolder)
      result.includeFolders.push_back(argument.value.trim('"').str());
    else if (argument.option && argument.option->effect == OptionEffect::PreInclude)
      result.preIncludes.push_back(argument.value.str());
    else
      kept.insert(kept.end(), own.begin(), own.end());
  }
  if (llvm::Error error = readCompileFlags(kept, FlagDialect::Clang, "").moveInto(result.flags))
    return error;
  result.flags.remarks.clear();
  return result;
}

} // namespace cu2hip::jit
