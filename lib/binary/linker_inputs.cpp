#include "binary/linker_inputs.h"

#include "binary/archive_members.h"
#include "binary/offload_bundle.h"
#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ELFObjectFile.h>

namespace cu2hip {
namespace {

namespace object = llvm::object;
using Strings = std::vector<std::string>;

struct FileSymbols {
  std::string path;
  bool isArchive = false;
  /// A unit with only device functions has such code, and wants no symbol.
  bool hasRelocatableCode = false;
  std::set<std::string> wanted;
  std::set<std::string> defined;
};

llvm::Expected<FileSymbols> readSymbols(const std::string &path) {
  FileSymbols file{path};
  llvm::Error error = forEachObject(path, [&](const object::ObjectFile &code) {
    if (!code.isRelocatableObject())
      return;
    file.isArchive = code.getFileName() != path;
    for (const object::SectionRef &section : code.sections()) {
      llvm::StringRef name = llvm::expectedToOptional(section.getName()).value_or("");
      file.hasRelocatableCode |= name.starts_with(bundleMagic) || name == simulatedCodeSection;
    }
    forEachGlobalSymbol(code, [&](llvm::StringRef name, bool isDefined) {
      if (name.starts_with(deviceCodePrefix) || name.starts_with(deviceHandlePrefix))
        (isDefined ? file.defined : file.wanted).insert(name.str());
    });
  });
  if (error)
    return error;
  return file;
}

} // namespace

llvm::Error forEachObject(const std::string &path,
                          llvm::function_ref<void(const object::ObjectFile &)> visit) {
  auto binary = llvm::expectedToOptional(object::createBinary(path));
  if (!binary)
    return llvm::Error::success();
  if (const auto *code = llvm::dyn_cast<object::ObjectFile>(binary->getBinary()))
    visit(*code);
  if (const auto *archive = llvm::dyn_cast<object::Archive>(binary->getBinary())) {
    auto members = membersOf(*archive);
    if (!members)
      return makeError("cannot read '" + path + "': " + llvm::toString(members.takeError()));
    for (const object::Archive::Child &member : *members)
      if (auto inner = llvm::expectedToOptional(member.getAsBinary()))
        if (const auto *code = llvm::dyn_cast<object::ObjectFile>(inner->get()))
          visit(*code);
  }
  return llvm::Error::success();
}

void forEachGlobalSymbol(const object::ObjectFile &object,
                         llvm::function_ref<void(llvm::StringRef, bool)> visit) {
  const auto *elf = llvm::dyn_cast<object::ELFObjectFileBase>(&object);
  if (!elf)
    return;
  for (const object::SymbolRef &symbol :
       elf->isRelocatableObject() ? elf->symbols() : elf->getDynamicSymbolIterators()) {
    uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
    bool isDefined = !(flags & object::SymbolRef::SF_Undefined);
    if ((flags & object::SymbolRef::SF_Global) &&
        (isDefined || !(flags & object::SymbolRef::SF_Weak)))
      visit(llvm::expectedToOptional(symbol.getName()).value_or(""), isDefined);
  }
}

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

} // namespace cu2hip
