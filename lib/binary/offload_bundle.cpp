#include "binary/offload_bundle.h"

#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/OffloadBundle.h>
#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/EndianStream.h>

#include <zstd.h>

namespace cu2hip {
namespace {

using llvm::compression::Format;
using llvm::support::endian::read64le;

constexpr llvm::StringLiteral compressedMagic = "CCOB";
/// The magic and the count; then, for each entry, its offset, its size and the length of its id.
constexpr uint64_t tableHeaderSize = bundleMagic.size() + 8;
constexpr uint64_t tableRowSize = 24;

llvm::Error cutShort() { return makeError("an offload bundle is cut short or damaged"); }

llvm::Error cannotUnpack(const llvm::Twine &why) {
  return makeError("a compressed offload bundle is damaged: " + why);
}

bool fits(uint64_t from, uint64_t extent, uint64_t within) {
  return from <= within && extent <= within - from;
}

} // namespace

/// A bundle's uncompressed bytes, read from front to back.
class BundleContents {
public:
  /// `source` is the bytes themselves, or a zstd stream that claims to unpack to `size`.
  BundleContents(llvm::StringRef source, uint64_t size, bool isZstd)
      : size(size), source(source), stream(isZstd ? ZSTD_createDCtx() : nullptr, ZSTD_freeDCtx) {}

  /// zlib is what an LLVM without zstd falls back on. That is rare, so it is unpacked whole.
  llvm::Error unpackZlib() {
    constexpr uint64_t bestRatio = 1032;
    if (size / bestRatio > source.size())
      return cutShort();
    if (const char *why = llvm::compression::getReasonIfUnsupported(Format::Zlib))
      return makeError(why);
    if (llvm::Error error =
            llvm::compression::zlib::decompress(llvm::arrayRefFromStringRef(source), held, size))
      return cannotUnpack(llvm::toString(std::move(error)));
    source = llvm::toStringRef(held);
    size = source.size();
    return llvm::Error::success();
  }

  llvm::Expected<llvm::StringRef> view(uint64_t offset, uint64_t length) {
    if (!fits(offset, length, size))
      return cutShort();
    if (!stream || length == 0)
      return source.substr(offset, length);
    if (offset < heldFrom)
      return cutShort();
    while (true) {
      size_t passed = std::min<uint64_t>(offset - heldFrom, held.size());
      held.erase(held.begin(), held.begin() + passed);
      heldFrom += passed;
      uint64_t missing = offset + length - std::min(offset + length, heldFrom + held.size());
      if (missing == 0)
        return llvm::toStringRef(held).take_front(length);
      if (llvm::Error error = unpack(std::min<uint64_t>(missing, ZSTD_BLOCKSIZE_MAX)))
        return error;
    }
  }

  uint64_t size;

private:
  llvm::Error unpack(size_t count) {
    held.resize_for_overwrite(held.size() + count);
    ZSTD_outBuffer output = {held.end() - count, count, 0};
    while (output.pos < count) {
      ZSTD_inBuffer input = {source.data(), source.size(), 0};
      size_t before = output.pos;
      size_t status = ZSTD_decompressStream(stream.get(), &output, &input);
      source = source.drop_front(input.pos);
      if (ZSTD_isError(status) || (input.pos == 0 && output.pos == before)) {
        held.pop_back_n(count);
        return cannotUnpack(ZSTD_isError(status) ? ZSTD_getErrorName(status) : "it ends early");
      }
    }
    return llvm::Error::success();
  }

  llvm::StringRef source;
  std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx *)> stream;
  /// What has been unpacked and not yet passed, and its offset.
  llvm::SmallVector<uint8_t, 0> held;
  uint64_t heldFrom = 0;
};

namespace {

/// Sets the bundle's `stored` and `compression` from the header at the front of `bytes`.
llvm::Expected<std::unique_ptr<BundleContents>> openCompressed(llvm::StringRef bytes,
                                                               OffloadBundle &bundle) {
  llvm::DataExtractor reader(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  llvm::DataExtractor::Cursor cursor(compressedMagic.size());
  unsigned version = reader.getU16(cursor);
  unsigned method = reader.getU16(cursor);
  unsigned sizeWidth = version >= 3 ? 8 : 4;
  // Format 1 does not state its size.
  uint64_t storedSize = version == 1 ? std::min(bytes.find(compressedMagic, 1), bytes.size())
                                     : reader.getUnsigned(cursor, sizeWidth);
  uint64_t size = reader.getUnsigned(cursor, sizeWidth);
  // The hash, which the runtime does not check either.
  reader.skip(cursor, 8);
  if (llvm::errorToBool(cursor.takeError()))
    return cutShort();
  if (version < 1 || version > 3)
    return makeError("a compressed offload bundle has format " + llvm::Twine(version) +
                     ", and only 1 to 3 are known");
  if (method > static_cast<unsigned>(Format::Zstd))
    return cannotUnpack("its method is neither zlib nor zstd");
  if (storedSize <= cursor.tell() || storedSize > bytes.size())
    return cutShort();

  bundle.stored = bytes.take_front(storedSize);
  bundle.compression = {static_cast<Format>(method), version};
  bool isZstd = static_cast<Format>(method) == Format::Zstd;
  auto contents =
      std::make_unique<BundleContents>(bundle.stored.drop_front(cursor.tell()), size, isZstd);
  if (!isZstd)
    if (llvm::Error error = contents->unpackZlib())
      return error;
  return contents;
}

/// Returns the uncompressed bundle's size.
llvm::Expected<uint64_t> readTable(BundleContents &contents, std::vector<BundleEntry> &entries) {
  // Far beyond any real bundle. A few compressed bytes could otherwise fill the memory with ids.
  constexpr uint64_t mostEntries = 4096;
  constexpr uint64_t longestId = 1024;
  llvm::StringRef field;
  if (llvm::Error error = contents.view(0, tableHeaderSize).moveInto(field))
    return error;
  uint64_t count = read64le(field.data() + bundleMagic.size());
  if (!field.starts_with(bundleMagic) || count > mostEntries)
    return cutShort();

  uint64_t next = tableHeaderSize;
  uint64_t end = 0;
  while (entries.size() < count) {
    if (llvm::Error error = contents.view(next, tableRowSize).moveInto(field))
      return error;
    BundleEntry entry{.offset = read64le(field.data()), .size = read64le(field.data() + 8)};
    uint64_t idLength = read64le(field.data() + 16);
    if (!fits(entry.offset, entry.size, contents.size) || idLength > longestId)
      return cutShort();
    if (llvm::Error error = contents.view(next + tableRowSize, idLength).moveInto(field))
      return error;
    entry.id = field;
    entry.row = entries.size();
    next += tableRowSize + idLength;
    end = std::max(end, entry.offset + entry.size);
    entries.push_back(std::move(entry));
  }
  std::ranges::sort(entries, {}, [](const BundleEntry &entry) {
    return std::tie(entry.offset, entry.size, entry.id);
  });
  return std::max(end, next);
}

llvm::Expected<std::string> compress(llvm::StringRef plain, const OffloadBundle &model) {
  auto input = llvm::MemoryBuffer::getMemBuffer(plain, "", /*RequiresNullTerminator=*/false);
  Format method = model.compression->method;
  // LLVM no longer writes format 1, which no runtime can find the end of.
  unsigned version = std::max(model.compression->version, 2U);
  std::unique_ptr<llvm::MemoryBuffer> packed;
  // The bundler's default level; then a high one, in case the model was made with that.
  for (int level : {3, method == Format::Zstd ? 19 : 9}) {
    if (llvm::Error error = llvm::object::CompressedOffloadBundle::compress(
                                {method, level, /*Ldm=*/true}, *input, version)
                                .moveInto(packed))
      return error;
    if (packed->getBufferSize() <= model.stored.size())
      break;
  }
  return packed->getBuffer().str();
}

llvm::Expected<OffloadImage> readOffloadImage(llvm::StringRef bytes) {
  auto damaged = [] { return makeError("an offload image is cut short or damaged"); };
  constexpr uint64_t headerSize = 32;
  constexpr uint64_t entrySize = 40;
  constexpr uint64_t pairSize = 16;
  if (bytes.size() < headerSize || !bytes.starts_with("\x10\xFF\x10\xAD"))
    return damaged();
  if (uint32_t version = llvm::support::endian::read32le(bytes.data() + 4); version != 1)
    return makeError("an offload image has format " + llvm::Twine(version) +
                     ", and only 1 is known");
  auto wordAt = [&](uint64_t offset) { return read64le(bytes.data() + offset); };
  uint64_t size = wordAt(8);
  uint64_t entry = wordAt(16);
  if (size > bytes.size() || !fits(entry, entrySize, size))
    return damaged();
  uint64_t pairs = wordAt(entry + 8);
  uint64_t pairCount = wordAt(entry + 16);
  if (pairCount > size / pairSize || !fits(pairs, pairCount * pairSize, size) ||
      !fits(wordAt(entry + 24), wordAt(entry + 32), size))
    return damaged();

  auto textAt = [&](uint64_t offset) {
    return bytes.slice(wordAt(offset), size).split('\0').first;
  };
  auto lookUp = [&](llvm::StringRef key) {
    for (uint64_t pair = pairs; pair < pairs + pairCount * pairSize; pair += pairSize)
      if (textAt(pair) == key)
        return textAt(pair + 8).str();
    return std::string();
  };
  return OffloadImage{lookUp("triple") + "-" + lookUp("arch"),
                      bytes.substr(wordAt(entry + 24), wordAt(entry + 32)), bytes.take_front(size)};
}

} // namespace

OffloadBundle::OffloadBundle() = default;
OffloadBundle::OffloadBundle(OffloadBundle &&) noexcept = default;
OffloadBundle::~OffloadBundle() = default;

llvm::Expected<OffloadBundle> OffloadBundle::open(llvm::StringRef bytes) {
  OffloadBundle bundle;
  if (!bytes.starts_with(compressedMagic))
    bundle.contents = std::make_unique<BundleContents>(bytes, bytes.size(), /*isZstd=*/false);
  else if (llvm::Error error = openCompressed(bytes, bundle).moveInto(bundle.contents))
    return error;
  llvm::Expected<uint64_t> size = readTable(*bundle.contents, bundle.entries);
  if (!size)
    return size.takeError();
  if (!bundle.compression)
    bundle.stored = bytes.take_front(*size);
  return bundle;
}

llvm::Expected<llvm::StringRef> OffloadBundle::read(const BundleEntry &entry) {
  return contents->view(entry.offset, entry.size);
}

bool startsWithBundle(llvm::StringRef bytes) {
  return bytes.starts_with(bundleMagic) || bytes.starts_with(compressedMagic);
}

llvm::Error forEachBundle(llvm::StringRef bytes,
                          llvm::function_ref<llvm::Error(OffloadBundle &)> visit) {
  // Zeros pad each bundle to the next one's alignment.
  while (!(bytes = bytes.ltrim('\0')).empty()) {
    llvm::Expected<OffloadBundle> bundle = OffloadBundle::open(bytes);
    if (!bundle)
      return bundle.takeError();
    bytes = bytes.drop_front(bundle->stored.size());
    if (llvm::Error error = visit(*bundle))
      return error;
  }
  return llvm::Error::success();
}

std::string formatTable(llvm::ArrayRef<BundleEntry> entries) {
  std::string table;
  llvm::raw_string_ostream out(table);
  llvm::support::endian::Writer words(out, llvm::endianness::little);
  out << bundleMagic;
  words.write<uint64_t>(entries.size());
  for (const BundleEntry &entry : entries) {
    words.write<uint64_t>({entry.offset, entry.size, entry.id.size()});
    out << entry.id;
  }
  return table;
}

llvm::Expected<std::string> writeBundle(OffloadBundle &bundle, llvm::ArrayRef<BundleEntry> kept) {
  uint64_t alignment = 4096;
  for (const BundleEntry &entry : bundle.entries)
    alignment = llvm::MinAlign(alignment, entry.offset);
  std::vector<BundleEntry> placed = kept.vec();
  uint64_t next = formatTable(kept).size();
  for (BundleEntry &entry : placed) {
    entry.offset = llvm::alignTo(next, alignment);
    next = entry.offset + entry.size;
  }

  std::string plain = formatTable(placed);
  // They can be read only in the order in which the bundle has them.
  for (const BundleEntry &entry : bundle.entries) {
    auto place = std::ranges::find(placed, entry.row, &BundleEntry::row);
    if (place == placed.end())
      continue;
    llvm::Expected<llvm::StringRef> bytes = bundle.read(entry);
    if (!bytes)
      return bytes.takeError();
    plain.resize(std::max<size_t>(plain.size(), place->offset + bytes->size()));
    llvm::copy(*bytes, &plain[place->offset]);
  }
  if (bundle.compression)
    return compress(plain, bundle);
  return plain;
}

llvm::Expected<std::vector<OffloadImage>> readOffloadImages(llvm::StringRef bytes) {
  std::vector<OffloadImage> images;
  while (!(bytes = bytes.ltrim('\0')).empty()) {
    if (llvm::Error error = readOffloadImage(bytes).moveInto(images.emplace_back()))
      return error;
    bytes = bytes.drop_front(images.back().stored.size());
  }
  return images;
}

} // namespace cu2hip
