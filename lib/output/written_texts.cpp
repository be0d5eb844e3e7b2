#include "output/written_texts.h"

#include "output/output_record.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

namespace zlib = llvm::compression::zlib;

constexpr llvm::StringLiteral heading = "cu2hip-texts 1\n";

} // namespace

WrittenTexts WrittenTexts::parse(llvm::StringRef bytes) {
  WrittenTexts texts;
  if (!bytes.consume_front(heading))
    return texts;
  while (!bytes.empty()) {
    auto [digest, rest] = bytes.split(' ');
    size_t size = 0;
    size_t packedSize = 0;
    if (rest.consumeInteger(10, size) || !rest.consume_front(" ") ||
        rest.consumeInteger(10, packedSize) || !rest.consume_front("\n") || size > mostBytes)
      break;
    texts.entries[digest.str()] = {size, rest.take_front(packedSize).str()};
    bytes = rest.substr(packedSize);
  }
  return texts;
}

std::string WrittenTexts::format(llvm::function_ref<bool(const std::string &)> isNeeded) const {
  std::string bytes = heading.str();
  for (const auto &[digest, entry] : entries)
    if (isNeeded(digest))
      bytes += llvm::formatv("{0} {1} {2}\n", digest, entry.size, entry.packed.size()).str() +
               entry.packed;
  return bytes;
}

void WrittenTexts::add(const std::string &digest, llvm::StringRef text) {
  if (text.size() > mostBytes || text.contains('\0'))
    return;
  llvm::SmallVector<uint8_t> packed;
  zlib::compress(llvm::arrayRefFromStringRef(text), packed, zlib::BestSpeedCompression);
  entries[digest] = {text.size(), llvm::toStringRef(packed).str()};
}

std::optional<std::string> WrittenTexts::find(const std::string &digest) const {
  auto entry = entries.find(digest);
  llvm::SmallVector<uint8_t> text;
  if (entry == entries.end() ||
      llvm::errorToBool(zlib::decompress(llvm::arrayRefFromStringRef(entry->second.packed), text,
                                         entry->second.size)) ||
      digestForRecord(llvm::toStringRef(text), false) != digest)
    return std::nullopt;
  return llvm::toStringRef(text).str();
}

} // namespace cu2hip
