#include "toolchain/offload_bundle.h"

#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/OffloadBundle.h>
#include <llvm/Support/DataExtractor.h>

namespace cu2hip {
namespace {

constexpr llvm::StringLiteral compressedMagic = "CCOB";

llvm::Error cutShort() { return makeError("an offload bundle is cut short or damaged"); }

/// Takes the plain bundle at the front of `bytes`.
llvm::Expected<std::vector<BundleEntry>> takePlain(llvm::StringRef &bytes) {
  if (!bytes.starts_with(bundleMagic))
    return cutShort();
  llvm::DataExtractor reader(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  llvm::DataExtractor::Cursor cursor(bundleMagic.size());
  std::vector<BundleEntry> entries;
  uint64_t end = 0;
  uint64_t count = reader.getU64(cursor);
  while (cursor && entries.size() < count) {
    uint64_t offset = reader.getU64(cursor);
    uint64_t size = reader.getU64(cursor);
    llvm::StringRef id = reader.getBytes(cursor, reader.getU64(cursor));
    if (offset > bytes.size() || size > bytes.size() - offset)
      break;
    entries.push_back({id, bytes.substr(offset, size)});
    end = std::max(end, offset + size);
  }
  if (llvm::errorToBool(cursor.takeError()) || entries.size() < count)
    return cutShort();
  bytes = bytes.drop_front(std::max(end, cursor.tell()));
  return entries;
}

/// Takes the compressed bundle at the front of `bytes`, and gives the plain one in it.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> takeCompressed(llvm::StringRef &bytes) {
  using llvm::object::CompressedOffloadBundle;
  auto cannotRead = [](llvm::Error error) {
    return makeError("cannot read a compressed offload bundle: " +
                     llvm::toString(std::move(error)));
  };
  auto header = CompressedOffloadBundle::CompressedBundleHeader::tryParse(bytes);
  if (!header)
    return cannotRead(header.takeError());
  // Format 1 does not state its size.
  size_t size = header->FileSize.value_or(std::min(bytes.find(compressedMagic, 1), bytes.size()));
  // No header is longer than this, and zstd packs at most 128 KiB into 4 bytes.
  constexpr size_t headerSize = 32;
  constexpr size_t bestRatio = 32768;
  if (size <= headerSize || size > bytes.size() || header->UncompressedFileSize / bestRatio > size)
    return cutShort();

  auto plain = CompressedOffloadBundle::decompress(*llvm::MemoryBuffer::getMemBuffer(
      bytes.take_front(size), "", /*RequiresNullTerminator=*/false));
  if (!plain)
    return cannotRead(plain.takeError());
  bytes = bytes.drop_front(size);
  return plain;
}

} // namespace

bool startsWithBundle(llvm::StringRef bytes) {
  return bytes.starts_with(bundleMagic) || bytes.starts_with(compressedMagic);
}

llvm::Error forEachBundle(
    llvm::StringRef bytes,
    llvm::function_ref<llvm::Error(const std::vector<BundleEntry> &, bool compressed)> visit) {
  // Zeros pad each bundle to the next one's alignment.
  while (!(bytes = bytes.ltrim('\0')).empty()) {
    std::unique_ptr<llvm::MemoryBuffer> unpacked;
    if (bytes.starts_with(compressedMagic))
      if (llvm::Error error = takeCompressed(bytes).moveInto(unpacked))
        return error;
    llvm::StringRef plain = unpacked ? unpacked->getBuffer() : "";
    llvm::Expected<std::vector<BundleEntry>> entries = takePlain(unpacked ? plain : bytes);
    if (!entries)
      return entries.takeError();
    if (llvm::Error error = visit(*entries, unpacked != nullptr))
      return error;
  }
  return llvm::Error::success();
}

} // namespace cu2hip
