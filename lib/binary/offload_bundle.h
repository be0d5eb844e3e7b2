// Clang's offload bundle format, plain and compressed. Any bytes may be given to the readers: they
// allocate for what the input holds, never for what it claims.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <optional>
#include <vector>

namespace cu2hip {

/// What a plain bundle begins with, and so does the name of an ELF section that holds one entry.
inline constexpr llvm::StringLiteral bundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

struct BundleEntry {
  /// Such as "hipv4-amdgcn-amd-amdhsa--gfx90a".
  std::string id;
  /// Within the uncompressed bundle.
  uint64_t offset = 0;
  uint64_t size = 0;
  /// Its position in the bundle's table.
  size_t row = 0;
};

struct BundleCompression {
  llvm::compression::Format method = llvm::compression::Format::Zstd;
  /// Of the header: 1, 2 or 3.
  unsigned version = 2;
};

class BundleContents;

class OffloadBundle {
public:
  /// Reads the table of the bundle at the front of `bytes`, which must outlive the result.
  static llvm::Expected<OffloadBundle> open(llvm::StringRef bytes);
  OffloadBundle(OffloadBundle &&) noexcept;
  ~OffloadBundle();

  /// The bytes of one of `entries`, which last until the next call. A compressed bundle is unpacked
  /// only as far as it is read, so entries must be asked for in their order.
  llvm::Expected<llvm::StringRef> read(const BundleEntry &entry);

  /// The bundle as the file holds it.
  llvm::StringRef stored;
  std::optional<BundleCompression> compression;
  /// In the order of their offsets.
  std::vector<BundleEntry> entries;

private:
  OffloadBundle();

  std::unique_ptr<BundleContents> contents;
};

bool startsWithBundle(llvm::StringRef bytes);

/// Visits each of the bundles that a linker laid end to end in `bytes`. LLVM's own reader is not
/// used: it looks for the next bundle by its magic number, which may also occur in the data.
llvm::Error forEachBundle(llvm::StringRef bytes,
                          llvm::function_ref<llvm::Error(OffloadBundle &)> visit);

/// What a plain bundle with these `entries` begins with.
std::string formatTable(llvm::ArrayRef<BundleEntry> entries);

/// A bundle with only the `kept` entries of `bundle`, in their order, aligned and compressed as
/// that one is.
llvm::Expected<std::string> writeBundle(OffloadBundle &bundle, llvm::ArrayRef<BundleEntry> kept);

/// One target's code, in the form in which Clang's newer driver keeps it until the link.
struct OffloadImage {
  /// The triple, a dash and the target id.
  std::string id;
  llvm::StringRef code;
  /// With its header.
  llvm::StringRef stored;
};

/// The images in an .llvm.offloading section. LLVM's own reader trusts their offsets.
llvm::Expected<std::vector<OffloadImage>> readOffloadImages(llvm::StringRef bytes);

} // namespace cu2hip
