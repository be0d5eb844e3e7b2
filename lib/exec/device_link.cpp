#include "exec/device_link.h"

#include "binary/archive_members.h"
#include "binary/compression.h"
#include "binary/gpu_code.h"
#include "binary/offload_bundle.h"
#include "exec/linking.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/paths.h"

#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/WithColor.h>

namespace cu2hip {
namespace {

namespace object = llvm::object;
using Strings = std::vector<std::string>;

constexpr llvm::StringRef codePrefix = "__hip_fatbin";
constexpr llvm::StringRef handlePrefix = "__hip_gpubin_handle";

struct FileSymbols {
  std::string path;
  bool isArchive = false;
  /// A unit with only device functions has such code, and wants no symbol.
  bool hasRelocatableCode = false;
  std::set<std::string> wanted;
  std::set<std::string> defined;
};

void addSymbols(const object::Binary &binary, FileSymbols &file) {
  const auto *code = llvm::dyn_cast<object::ObjectFile>(&binary);
  if (!code || !code->isRelocatableObject())
    return;
  for (const object::SectionRef &section : code->sections())
    file.hasRelocatableCode |=
        llvm::expectedToOptional(section.getName()).value_or("").starts_with(bundleMagic);
  for (const object::SymbolRef &symbol : code->symbols()) {
    llvm::StringRef name = llvm::expectedToOptional(symbol.getName()).value_or("");
    uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
    if (!name.starts_with(codePrefix) && !name.starts_with(handlePrefix))
      continue;
    if (flags & object::SymbolRef::SF_Undefined)
      file.wanted.insert(name.str());
    else if (flags & object::SymbolRef::SF_Global)
      file.defined.insert(name.str());
  }
}

/// A file of another kind, such as a linker script, has none.
llvm::Expected<FileSymbols> readSymbols(const std::string &path) {
  FileSymbols file{path};
  auto binary = llvm::expectedToOptional(object::createBinary(path));
  if (!binary)
    return file;
  addSymbols(*binary->getBinary(), file);
  if (const auto *archive = llvm::dyn_cast<object::Archive>(binary->getBinary())) {
    file.isArchive = true;
    auto members = membersOf(*archive);
    if (!members)
      return makeError("cannot read '" + path + "': " + llvm::toString(members.takeError()));
    for (const object::Archive::Child &member : *members)
      if (auto inner = llvm::expectedToOptional(member.getAsBinary()))
        addSymbols(**inner, file);
  }
  return file;
}

/// The files that the arguments name, once each, with each -l looked up as the linker would.
Strings linkedFiles(llvm::ArrayRef<std::string> arguments) {
  Strings folders;
  for (llvm::StringRef argument : arguments)
    if (argument.consume_front("-L"))
      folders.push_back(absolutePath(argument));
  Strings files;
  auto add = [&](const std::string &path) {
    bool exists = llvm::sys::fs::is_regular_file(path);
    if (exists && llvm::none_of(files, [&](const std::string &earlier) {
          return llvm::sys::fs::equivalent(earlier, path);
        }))
      files.push_back(path);
    return exists;
  };
  for (llvm::StringRef argument : arguments) {
    if (argument.consume_front("-Wl,")) {
      for (llvm::StringRef part : llvm::split(argument, ','))
        if (part.ends_with(".a") || part.ends_with(".o"))
          add(part.str());
    } else if (argument.consume_front("-l")) {
      std::string name = argument.consume_front(":") ? argument.str() : "lib" + argument.str();
      for (const std::string &folder : folders)
        if (std::string path = joinPath(folder, name);
            add(path + ".so") || add(path + ".a") || add(path))
          break;
    } else if (!argument.starts_with("-")) {
      add(argument.str());
    }
  }
  return files;
}

/// The linker would take a missing target for an empty one. So each that `file` lacks is an error,
/// or if it is optional, as when a header of ROCm's refused it, is removed.
llvm::Error fitTargetsTo(const std::string &file, BuildContext &context) {
  llvm::Expected<GpuCode> code = readGpuCode(file);
  if (!code)
    return code.takeError();
  for (const Bundle &bundle : code->bundles) {
    std::vector<TargetId> held = bundle.targets();
    auto isLacking = [&](const TargetId &target) { return !llvm::is_contained(held, target); };
    std::vector<TargetId> lacking;
    llvm::copy_if(context.targets, std::back_inserter(lacking), isLacking);
    if (lacking.empty())
      continue;
    std::string problem = "'" + file + "' has no code for " + llvm::join(namesOf(lacking), " ");
    std::erase_if(context.targets, isLacking);
    if (context.targets.empty() || !llvm::all_of(lacking, [&](const TargetId &target) {
          return llvm::is_contained(context.optionalTargets, target);
        }))
      return makeError(problem + "; after a change of targets, clean the build");
    llvm::WithColor::warning(context.err, "cu2hip") << problem << "; linking for the others\n";
  }
  return llvm::Error::success();
}

/// All the units share one fat binary and one handle, each under names of its own.
std::string assemblyFor(const std::set<std::string> &symbols, llvm::StringRef module) {
  std::string text = ".section .note.GNU-stack,\"\",@progbits\n";
  if (symbols.empty())
    return text;
  auto labels = [&](llvm::StringRef prefix) {
    for (const std::string &symbol : symbols)
      if (llvm::StringRef(symbol).starts_with(prefix))
        text += llvm::formatv(".globl {0}\n.hidden {0}\n{0}:\n", symbol).str();
  };
  text += ".bss\n.p2align 3\n";
  labels(handlePrefix);
  text += ".zero 8\n.section .hip_fatbin,\"a\",@progbits\n.p2align 12\n";
  labels(codePrefix);
  llvm::raw_string_ostream out(text);
  out << ".incbin \"";
  out.write_escaped(module) << "\"\n";
  return text;
}

} // namespace

llvm::Expected<RelocatableCode> findRelocatableCode(llvm::ArrayRef<std::string> arguments) {
  std::vector<FileSymbols> files;
  std::set<std::string> defined;
  std::set<std::string> definedByObjects;
  for (const std::string &path : linkedFiles(arguments)) {
    if (llvm::Error error = readSymbols(path).moveInto(files.emplace_back()))
      return error;
    llvm::set_union(defined, files.back().defined);
    if (!files.back().isArchive)
      llvm::set_union(definedByObjects, files.back().defined);
  }
  RelocatableCode code;
  if (llvm::all_of(files,
                   [&](const auto &one) { return llvm::set_is_subset(one.wanted, defined); }))
    return code;
  // An archive's own device link gives way to this one, as the linker then never asks for it.
  for (const FileSymbols &file : files) {
    if (!file.hasRelocatableCode ||
        (!file.wanted.empty() && llvm::set_is_subset(file.wanted, definedByObjects)))
      continue;
    code.files.push_back(file.path);
    llvm::set_union(code.symbols, llvm::set_difference(file.wanted, definedByObjects));
  }
  return code;
}

llvm::Expected<bool> linkDeviceModule(const RelocatableCode &code, const std::string &output,
                                      const BuildContext &context) {
  if (code.files.empty())
    return makeError("no input has relocatable device code; compile with -dc");
  Strings command =
      planCompression(Compression::Automatic, context.rocm.hipVersion, context.targets, {}).flags;
  llvm::append_values(command, "-fgpu-rdc", "--hip-link", "--cuda-device-only", "-o", output);
  BuildContext fitted = context;
  for (const std::string &file : code.files) {
    if (llvm::Error error = fitTargetsTo(file, fitted))
      return error;
    command.push_back(file);
  }
  return runHipccStep(command, fitted);
}

llvm::Expected<bool> linkDeviceObject(const RelocatableCode &code, const std::string &output,
                                      const BuildContext &context) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  std::string module = scratch->path("device.hipfb");
  if (!code.files.empty())
    if (llvm::Expected<bool> linked = linkDeviceModule(code, module, context); !linked || !*linked)
      return linked;
  llvm::Expected<std::string> source =
      scratch->write("device.s", assemblyFor(code.symbols, module));
  if (!source)
    return source.takeError();
  return runHipccStep({"-c", "-x", "assembler", *source, "-o", output}, context);
}

} // namespace cu2hip
