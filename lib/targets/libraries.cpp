#include "targets/libraries.h"

#include "support/embedded_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/YAMLTraits.h>

LLVM_YAML_IS_SEQUENCE_VECTOR(cu2hip::RocmLibrary)

template <> struct llvm::yaml::MappingTraits<cu2hip::RocmLibrary> {
  static void mapping(IO &io, cu2hip::RocmLibrary &library) {
    io.mapRequired("name", library.name);
    io.mapOptional("cuda", library.cudaNames);
    io.mapOptional("link", library.linkName);
    io.mapOptional("table", library.table);
    io.mapRequired("header", library.header);
    io.mapRequired("target", library.cmakeTarget);
    io.mapOptional("package", library.cmakePackage);
    io.mapOptional("amd", library.amdPackage, library.cmakePackage + "-dev");
    io.mapOptional("debian", library.debianPackage, "lib" + library.cmakePackage + "-dev");
  }
};

template <> struct llvm::yaml::MappingTraits<cu2hip::LibraryTable> {
  static void mapping(IO &io, cu2hip::LibraryTable &table) {
    io.mapRequired("libraries", table.libraries);
    io.mapRequired("parts", table.parts);
    io.mapRequired("unported", table.unported);
    io.mapRequired("unported-apart", table.unportedApart);
  }
};

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedLibraryTable();

const LibraryTable &LibraryTable::builtIn() {
  static const LibraryTable table = [] {
    LibraryTable read;
    llvm::yaml::Input input(embeddedLibraryTable().front().text);
    input >> read;
    return read;
  }();
  return table;
}

std::optional<CudaLibrary> findCudaLibrary(llvm::StringRef name) {
  const auto &[libraries, parts, unported, unportedApart] = LibraryTable::builtIn();
  name = name.split("_static").first;
  for (const RocmLibrary &library : libraries)
    if (llvm::is_contained(library.cudaNames, name))
      return CudaLibrary{library.linkName, library.cmakeTarget, false, name != "toolkit"};
  if (llvm::is_contained(parts, name) || llvm::is_contained(unported, name))
    return CudaLibrary{.isMissed = llvm::is_contained(unported, name)};
  if (llvm::is_contained(unportedApart, name))
    return CudaLibrary{.isMissed = true, .isOfToolkit = false};
  return std::nullopt;
}

const RocmLibrary *LibraryTable::findRocm(llvm::StringRef linkName) const {
  auto found = std::ranges::find(libraries, linkName, &RocmLibrary::linkName);
  return linkName.empty() || found == libraries.end() ? nullptr : &*found;
}

std::vector<std::string> LibraryTable::toolkitNames() const {
  std::vector<std::string> names = parts;
  llvm::append_range(names, unported);
  for (const RocmLibrary &library : libraries)
    llvm::copy_if(library.cudaNames, std::back_inserter(names),
                  [&](const std::string &name) { return findCudaLibrary(name)->isOfToolkit; });
  return names;
}

llvm::StringRef libraryNamedBy(llvm::StringRef argument) {
  if (!argument.consume_front("-l:") && argument.starts_with("-"))
    return argument.consume_front("-l") ? argument : "";
  auto [name, extension] = llvm::sys::path::filename(argument).split('.');
  bool isLibrary = extension == "a" || extension.split('.').first == "so";
  return isLibrary && name.consume_front("lib") ? name : "";
}

} // namespace cu2hip
