#include "driver/torch/headers.h"

#include "lex/lexed_file.h"
#include "rewriter/model/support_headers.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "targets/libraries.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <set>

namespace cu2hip {
namespace {

using llvm::StringRef;
using Headers = std::map<std::string, std::string>;

/// The include names of the files below these folders of PyTorch's.
std::set<std::string> headersIn(const std::string &torch, llvm::ArrayRef<StringRef> folders) {
  std::set<std::string> names;
  for (StringRef folder : folders) {
    std::error_code code;
    for (llvm::sys::fs::recursive_directory_iterator entry(joinPath(torch, folder), code), end;
         !code && entry != end; entry.increment(code))
      if (llvm::sys::fs::is_regular_file(entry->path()))
        names.insert(entry->path().substr(torch.size() + 1));
  }
  return names;
}

std::string respell(std::string text,
                    std::initializer_list<std::pair<StringRef, StringRef>> replacements) {
  for (auto [from, to] : replacements)
    text = llvm::join(llvm::to_vector(llvm::split(text, from)), to);
  return text;
}

std::string cudaSpelling(StringRef name) {
  return respell(name.str(), {{"hip", "cuda"}, {"HIP", "CUDA"}, {"THH", "THC"}});
}

// PyTorch for ROCm

constexpr StringRef masquerade = "MasqueradingAsCUDA";
constexpr StringRef oldNamesHeader = "cu2hip_torch_names.h";

/// Not those that the headers only test, which are the user's to define.
std::set<std::string> identifiersIn(const std::string &torch, llvm::ArrayRef<StringRef> folders) {
  std::set<std::string> names;
  for (const std::string &header : headersIn(torch, folders)) {
    LexedFile source(textOf(joinPath(torch, header)));
    for (TokenId id = 0; id < source.size(); ++id)
      if (const Directive *directive = source.directiveOf(id);
          source.isIdentifier(id) &&
          (!directive || (directive->name == "define" && directive->operand() == id)))
        names.insert(source[id].text.str());
  }
  return names;
}

/// The first generation of PyTorch's hipify renamed PyTorch's own names, and added twins whose
/// tensors are on "cuda". A name that it left in none of the headers is free to be a macro.
std::string oldNames(const std::string &torch) {
  std::set<std::string> plain = identifiersIn(torch, {"c10/hip"});
  std::set<std::string> twins = identifiersIn(torch, {"ATen/hip/impl"});
  std::set<std::string> others = identifiersIn(torch, {"ATen/hip", "c10/core"});
  std::string text = "#pragma once\n#include <ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h>\n"
                     "namespace c10::cuda { using namespace ::c10::hip; }\n"
                     "namespace at::cuda { using namespace ::c10::hip; }\n";
  auto define = [&](StringRef name, StringRef value) {
    text += ("#define " + name + " " + value + "\n").str();
  };
  for (const std::string &name : plain) {
    std::string twin = name + masquerade.str();
    bool isRuntimes = StringRef(name).starts_with("HIP_") || StringRef(name).starts_with("_");
    if (std::string cuda = respell(name, {{"HIP", "CUDA"}});
        !isRuntimes && !plain.contains(cuda) && !others.contains(cuda))
      define(cuda, twins.contains(twin) ? twin : name);
    else if (StringRef(name).starts_with("getStreamFrom") && twins.contains(twin))
      define(name, twin);
  }
  return text;
}

Headers forwardToHip(const std::string &torch) {
  bool hasOldNames = !StringRef(textOf(torch + "/c10/hip/HIPStream.h")).contains("class C10_CUDA");
  std::string names = hasOldNames ? "#include <" + oldNamesHeader.str() + ">\n" : "";
  Headers headers;
  for (const std::string &name : headersIn(torch, {"c10", "ATen", "THH", "torch"})) {
    // PyTorch has these under both names from the start.
    if (StringRef(name).starts_with("ATen/hip/impl/") ||
        !(StringRef(name).contains("/hip/") || StringRef(name).starts_with("THH/")))
      continue;
    std::string &text = headers[cudaSpelling(name)] = "#pragma once\n#include <" + name + ">\n";
    // The names need most other headers, and those of macros are meant to be light.
    if (!StringRef(name).ends_with_insensitive("macros.h"))
      text += names;
  }
  if (hasOldNames)
    headers[oldNamesHeader.str()] = oldNames(torch);
  return headers;
}

// Any other PyTorch

/// PyTorch's arms for ROCm count on plain HIP, and not on our support headers.
std::string plainHipName(StringRef name, const Catalog &catalog) {
  if (StringRef macro = llvm::StringSwitch<StringRef>(name)
                            .Case("__CUDACC__", "__HIPCC__")
                            .Case("CUDA_VERSION", "TORCH_HIP_VERSION")
                            .Case("USE_CUDA", "USE_ROCM")
                            .Default("");
      !macro.empty())
    return macro.str();
  const Mapping *mapping = catalog.find(name);
  if (!mapping || mapping->kind == NameKind::Namespace || mapping->replacement.hip.empty() ||
      name.starts_with("CUDART_") ||
      !(name.starts_with_insensitive("cu") || name.starts_with("__nv_")))
    return name.str();
  if (!StringRef(mapping->replacement.hip).starts_with_insensitive("cu2hip"))
    return mapping->replacement.hip;
  return name.starts_with("cu") ? respell(name.str(), {{"cuda", "hip"}, {"cu", "hip"}})
                                : name.str();
}

std::string plainHipHeader(StringRef name, const Catalog &catalog) {
  const Mapping *mapping = catalog.findHeader(name);
  if (!mapping || mapping->replacement.gap || mapping->cuda.ends_with('*'))
    return name.str();
  StringRef hip = mapping->replacement.hip;
  if (!isSupportHeader(hip))
    return hip.empty() ? "hip/hip_runtime.h" : hip.str();
  if (name.starts_with("cuda_"))
    return "hip/" + respell(name.str(), {{"cuda", "hip"}});
  if (name.starts_with("curand_"))
    return "hiprand/hiprand_kernel.h";
  for (const RocmLibrary &library : LibraryTable::builtIn().libraries)
    if (library.table == mapping->library)
      return library.header;
  return name.str();
}

std::string inPlainHip(const LexedFile &source, const Catalog &catalog) {
  std::string text;
  unsigned copied = 0;
  auto replace = [&](Range range, const std::string &with) {
    text += source.text({copied, range.begin}).str() + with;
    copied = range.end;
  };
  llvm::ArrayRef<Include> includes = source.includes();
  for (TokenId id = 0; id < source.size(); ++id)
    if (!includes.empty() && source[id].directive == includes.front().directive) {
      const Include &include = includes.consume_front();
      if (!include.name.empty())
        replace(include.nameRange, plainHipHeader(include.name, catalog));
      id = source.directives()[include.directive].tokens.last;
    } else if (source.isIdentifier(id)) {
      replace(source[id].range, plainHipName(source[id].text, catalog));
    }
  return text + source.text().substr(copied).str();
}

/// Does to the headers what a build of PyTorch for ROCm does, but keeps PyTorch's own names.
Headers portToHip(const std::string &torch, const Catalog &catalog) {
  Headers headers;
  for (const std::string &name :
       headersIn(torch, {"c10/cuda", "ATen/cuda", "ATen/native/cuda", "THC", "torch"})) {
    // Arms for ROCm, PyTorch's own among them, include these by their other names.
    if (StringRef(name).contains("/cuda/") || StringRef(name).starts_with("THC/"))
      headers[respell(name, {{"cuda", "hip"}, {"CUDA", "HIP"}, {"THC", "THH"}})] =
          "#include <" + name + ">\n";
    std::string original = textOf(joinPath(torch, name));
    if (!StringRef(original).contains_insensitive("cuda"))
      continue;
    if (std::string text = inPlainHip(LexedFile(original), catalog); text != original)
      headers[name] = std::move(text);
  }
  // A build for the CPU generates neither.
  headers["c10/cuda/impl/cuda_cmake_macros.h"] = "#pragma once\n";
  std::string &config = headers["ATen/cuda/CUDAConfig.h"] = "#pragma once\n";
  for (StringRef part : {"CUDNN", "CUSPARSELT", "HIPSPARSELT", "MAGMA", "ROCM"})
    config += ("#define AT_" + part + "_ENABLED() " + (part == "ROCM" ? "1\n" : "0\n")).str();
  return headers;
}

} // namespace

llvm::Expected<Headers> headersBeforeTorch(const std::string &torch, const Catalog &catalog) {
  if (llvm::sys::fs::exists(torch + "/c10/hip/HIPStream.h"))
    return forwardToHip(torch);
  if (llvm::sys::fs::exists(torch + "/c10/cuda/CUDAStream.h"))
    return portToHip(torch, catalog);
  return makeError("the PyTorch in '" + torch +
                   "' has no headers for GPUs, in c10/hip or c10/cuda");
}

} // namespace cu2hip
