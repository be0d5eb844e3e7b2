// The virtual folder in which the parser finds our declarations under CUDA's and HIP's header
// names.
#pragma once

#include "mappings/catalog.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace cu2hip {

/// The table that every other builds on: qualifiers, built-in variables, vector types.
constexpr llvm::StringRef languageLibrary = "language";

/// Each file is generated when it is first opened.
class StubFileSystem : public llvm::vfs::FileSystem {
public:
  static constexpr llvm::StringRef root = "/cu2hip-stubs";
  static constexpr llvm::StringRef includeFolder = "/cu2hip-stubs/include";
  /// Windows's headers, and CUDA's in any case of letters.
  static constexpr llvm::StringRef windowsFolder = "/cu2hip-stubs/windows";
  /// What nvcc includes in every .cu file.
  static constexpr llvm::StringRef implicitHeader = "/cu2hip-stubs/implicit.h";

  explicit StubFileSystem(const Catalog &catalog);

  /// The library whose CUDA declarations are at `path`, or "".
  static llvm::StringRef libraryAt(llvm::StringRef path);
  /// The name of a header that Windows finds as `name`.
  static std::string plainName(llvm::StringRef name);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &, std::error_code &code) override;
  llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override { return "/"; }
  std::error_code setCurrentWorkingDirectory(const llvm::Twine &) override { return {}; }

private:
  /// An include may name a toolkit's header by its whole path, whether or not it is installed.
  std::string placeOf(const std::string &path) const;
  std::optional<std::string> generate(llvm::StringRef path) const;
  std::optional<std::string> generateHeader(llvm::StringRef name) const;
  std::optional<std::string> generateForWindows(llvm::StringRef name) const;

  const Catalog &catalog;
  /// The text of each HIP header that a table maps to.
  llvm::StringMap<std::string> hipHeaders;
  llvm::vfs::InMemoryFileSystem generated;
};

} // namespace cu2hip
