#include "buildfiles/torch_setup.h"

#include "buildfiles/rules.h"
#include "flags/compile_flags.h"
#include "flags/nvcc_options.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using llvm::StringRef;

/// Without its indentation. Empty if there is none.
StringRef firstImportOfBuilder(StringRef text) {
  for (StringRef line : llvm::split(text, '\n'))
    if (line = line.trim(); (line.starts_with("import torch") || line.starts_with("from torch")) &&
                            line.contains("cpp_extension"))
      return line;
  return "";
}

std::string flagsFor(const std::string &flag) {
  std::optional<CompileFlags> flags =
      llvm::expectedToOptional(readCompileFlags({flag}, FlagDialect::Nvcc, "/"));
  return flags ? llvm::join(flags->compiler, " ") : "";
}

std::string linesFor(const CompilerOption &option, const std::string &name) {
  auto line = [](const std::string &from, const llvm::Twine &to) {
    return StringRef((from + " " + to).str()).rtrim().str() + "\n";
  };
  if (option.value == OptionValue::None || StringRef(name).contains('='))
    return line(name, flagsFor(name));
  switch (option.effect) {
  case OptionEffect::FastMath:
    return line(name + "=true", flagsFor(name + "=true")) +
           line(name + "=false", flagsFor(name + "=false"));
  case OptionEffect::Compiler:
  case OptionEffect::Parser:
    return line(name + "=", option.hip);
  case OptionEffect::IncludeFolder:
    return line(name + "=", option.hip + " %");
  case OptionEffect::PreInclude:
    return line(name + "=", "-include %");
  case OptionEffect::Define:
    return line(name + "=", "-D%");
  case OptionEffect::Optimise:
    return line(name + "=", "-O%");
  case OptionEffect::HostOptions:
    return line(name + "=", "%");
  default:
    return line(name + "=", "");
  }
}

} // namespace

bool buildsTorchExtension(StringRef text) { return !firstImportOfBuilder(text).empty(); }

bool buildfiles::portTorchSetup(Document &file, const BuildFileContext &context) {
  StringRef import = firstImportOfBuilder(file.text());
  if (import.empty())
    return false;
  for (StringRef call : {"/bin/nvcc", R"("bin", "nvcc")", "'bin', 'nvcc'", "torch.version.cuda"})
    if (size_t at = file.text().find(call);
        at != StringRef::npos && !file.text().contains("torch.version.hip"))
      file.report(buildLogicRule, Severity::Warning, file.text().substr(at, call.size()),
                  "this asks about CUDA's toolkit, which PyTorch for ROCm does not have",
                  "do so only if torch.version.hip is None");
  if (file.text().contains(torchSetupName))
    return true;
  std::string module = relativePath(joinPath(context.supportFolder, torchSetupName),
                                    llvm::sys::path::parent_path(file.path()));
  // A string of JSON is one of Python too.
  file.insertLinesBefore(import,
                         llvm::formatv("import pathlib, runpy\n"
                                       "runpy.run_path(str(pathlib.Path(__file__).parent / {0}))",
                                       llvm::json::Value(llvm::json::fixUTF8(module))));
  file.commit();
  return true;
}

std::string buildfiles::nvccFlagsAsText() {
  std::string text;
  for (const CompilerOption &option : compilerOptions())
    for (StringRef name : llvm::split(option.names, ' '))
      if ((name.starts_with("--") || isOnlyForNvcc(name.split('=').first) ||
           option.effect == OptionEffect::Architecture ||
           option.effect == OptionEffect::DeviceDebug) &&
          !isSharedWithClang(name) &&
          !llvm::is_contained({OptionEffect::Action, OptionEffect::Linker, OptionEffect::Library,
                               OptionEffect::Language},
                              option.effect))
        text += linesFor(option, name.str());
  return text;
}

} // namespace cu2hip
