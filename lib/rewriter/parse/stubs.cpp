#include "rewriter/parse/stubs.h"

#include "rewriter/model/support_headers.h"
#include "rewriter/parse/declarations.h"
#include "rewriter/parse/prelude.h"
#include "support/embedded_file.h"

#include <llvm/Support/Errc.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedWindowsHeaders();

namespace {

constexpr llvm::StringRef cudaFolder = "/cu2hip-stubs/cuda/";
constexpr llvm::StringRef hipFolder = "/cu2hip-stubs/hip/";
/// Where a table's declarations can include a support header that needs nothing of HIP.
constexpr llvm::StringRef supportFolder = "/cu2hip-stubs/support/";

std::optional<std::string> supportHeader(llvm::StringRef name) {
  llvm::SmallString<64> plain(name);
  llvm::sys::path::remove_dots(plain, /*remove_dot_dot=*/true);
  std::optional<llvm::StringRef> text = supportHeaderText(plain);
  if (!text)
    return std::nullopt;
  // Under nvcc, it would include CUDA's header.
  return ("#pragma clang system_header\n#pragma push_macro(\"__NVCC__\")\n#undef __NVCC__\n" +
          *text + "#pragma pop_macro(\"__NVCC__\")\n")
      .str();
}

std::string includeLine(llvm::StringRef folder, llvm::StringRef library) {
  return ("#include \"" + folder + library + "\"\n").str();
}

} // namespace

StubFileSystem::StubFileSystem(const Catalog &catalog) : catalog(catalog) {
  for (const Table &table : catalog.tables()) {
    llvm::StringMap<std::string> names;
    for (const Mapping &mapping : table.mappings)
      if (mapping.kind == NameKind::Header)
        for (const std::string &name : {mapping.replacement.hip, mapping.hipInC})
          names[name] = mapping.declare.value_or("");
    for (const auto &[name, declarations] : names)
      hipHeaders[name] += includeLine(hipFolder, table.library) + declarations + "\n";
  }
}

llvm::StringRef StubFileSystem::libraryAt(llvm::StringRef path) {
  return path.consume_front(cudaFolder) ? path : "";
}

std::optional<std::string> StubFileSystem::generateHeader(llvm::StringRef name) const {
  if (const Mapping *header = catalog.findHeader(name))
    return includeLine(cudaFolder, header->library) + header->declare.value_or("") + "\n";
  // What an assert holds must be ported for the builds without NDEBUG too. An older glibc declares
  // its functions again at each include, so each must make them callable from device code.
  if (name == "assert.h")
    return "#pragma push_macro(\"NDEBUG\")\n#undef NDEBUG\n"
           "#ifdef __CUDA__\n#pragma clang force_cuda_host_device begin\n#endif\n"
           "#include_next <assert.h>\n"
           "#ifdef __CUDA__\n#pragma clang force_cuda_host_device end\n#endif\n"
           "#pragma pop_macro(\"NDEBUG\")\n";
  std::string text = hipHeaders.lookup(name);
  // Never the real ones, so that the result is the same with and without ROCm.
  if (!text.empty() || name.starts_with("hip/") || isSupportHeader(name))
    return text;
  return std::nullopt;
}

std::string StubFileSystem::plainName(llvm::StringRef name) {
  return llvm::sys::path::convert_to_slash(name.lower(), llvm::sys::path::Style::windows);
}

std::optional<std::string> StubFileSystem::generateForWindows(llvm::StringRef name) const {
  // A port needs nothing of what these declare but the common types.
  constexpr llvm::StringRef others[] = {
      "basetsd.h",  "conio.h",   "crtdbg.h",   "direct.h",    "intrin.h",   "io.h",
      "mmsystem.h", "process.h", "psapi.h",    "sdkddkver.h", "shellapi.h", "shlwapi.h",
      "strsafe.h",  "tchar.h",   "winbase.h",  "wincrypt.h",  "windef.h",   "windowsx.h",
      "winnt.h",    "winsock.h", "winsock2.h", "ws2tcpip.h"};
  if (llvm::is_contained(others, name))
    return "#include <windows.h>\n";
  for (const EmbeddedFile &file : embeddedWindowsHeaders())
    if (file.name == name)
      return file.text.str();
  return catalog.findHeader(name) ? generateHeader(name) : std::nullopt;
}

std::optional<std::string> StubFileSystem::generate(llvm::StringRef path) const {
  if (path.consume_front(windowsFolder))
    return generateForWindows(plainName(path.substr(1)));

  if (path.consume_front(includeFolder))
    return generateHeader(path.drop_front());

  if (path.consume_front(supportFolder))
    return supportHeader(path);

  if (std::optional<std::string> prelude = preludeText(path))
    return prelude;

  std::string text = "#pragma once\n#pragma clang system_header\n";
  if (path == implicitHeader) {
    for (const Table &table : catalog.tables())
      if (table.implicit)
        text += includeLine(cudaFolder, table.library);
    return text;
  }
  bool isHip = path.consume_front(hipFolder);
  if (!isHip && !path.consume_front(cudaFolder))
    return std::nullopt;
  // A user's table may add to a library that is built in.
  for (const Table &table : catalog.tables()) {
    if (table.library != path)
      continue;
    text += includeLine(cudaFolder, languageLibrary);
    for (const std::string &used : table.uses)
      text += includeLine(isHip ? hipFolder : cudaFolder, used);
    text += isHip ? hipDeclarations(table, catalog) : cudaDeclarations(table);
  }
  return text;
}

std::string StubFileSystem::placeOf(const std::string &path) const {
  llvm::StringRef name = nameInToolkit(path);
  return name != path && catalog.findHeader(name) ? (includeFolder + "/" + name).str() : path;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
StubFileSystem::openFileForRead(const llvm::Twine &path) {
  std::string name = placeOf(path.str());
  if (!llvm::StringRef(name).starts_with(root))
    return llvm::errc::no_such_file_or_directory;
  // Kept flat, because one name may be both a header and a folder.
  std::string key = "/" + std::to_string(llvm::hash_value(name));
  if (!generated.exists(key)) {
    std::optional<std::string> text = generate(name);
    if (!text)
      return llvm::errc::no_such_file_or_directory;
    generated.addFile(key, 0, llvm::MemoryBuffer::getMemBufferCopy(*text, name));
  }
  return llvm::vfs::File::getWithPath(generated.openFileForRead(key), name);
}

llvm::ErrorOr<llvm::vfs::Status> StubFileSystem::status(const llvm::Twine &path) {
  std::string name = placeOf(path.str());
  // Clang looks for a header's folder first.
  bool isInToolkit = nameInToolkit(path.str() + "/") != path.str() + "/";
  if (!llvm::StringRef(name).starts_with(root) && !isInToolkit)
    return llvm::errc::no_such_file_or_directory;
  // `cuda/std` is a folder and `cuda/atomic` a header, and `cuda/*` matches both. Clang asks for
  // the status of folders, but opens headers.
  bool isLibrary = name.starts_with(cudaFolder) || name.starts_with(hipFolder);
  if (!isLibrary && !llvm::sys::path::has_extension(name))
    return llvm::vfs::Status(name, llvm::sys::fs::UniqueID(~0ULL, llvm::hash_value(name)), {}, 0, 0,
                             0, llvm::sys::fs::file_type::directory_file, llvm::sys::fs::all_all);
  auto file = openFileForRead(name);
  return file ? (*file)->status() : file.getError();
}

llvm::vfs::directory_iterator StubFileSystem::dir_begin(const llvm::Twine &,
                                                        std::error_code &code) {
  code = llvm::errc::no_such_file_or_directory;
  return {};
}

} // namespace cu2hip
