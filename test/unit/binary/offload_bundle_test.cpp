// The bundle formats, on bytes made here; and when a build compresses.

#include "binary/compression.h"
#include "binary/offload_bundle.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using llvm::compression::Format;
using testing::HasSubstr;
using Entries = std::vector<std::pair<std::string, std::string>>;

std::string word(uint64_t value, size_t width = 8) {
  std::string bytes;
  for (; bytes.size() < width; value >>= 8)
    bytes += static_cast<char>(value);
  return bytes;
}

std::string plain(const Entries &entries) {
  constexpr size_t tableSize = 256;
  std::string table = bundleMagic.str() + word(entries.size());
  std::string data;
  for (const auto &[id, bytes] : entries) {
    table += word(tableSize + data.size()) + word(bytes.size()) + word(id.size()) + id;
    data += bytes;
  }
  table.resize(tableSize);
  return table + data;
}

std::string packed(const std::string &bundle, Format method, unsigned version,
                   uint64_t claimedSize = 0) {
  llvm::SmallVector<uint8_t> stream;
  llvm::compression::compress(method, llvm::arrayRefFromStringRef(bundle), stream);
  size_t width = version == 3 ? 8 : 4;
  std::string storedSize = version == 1 ? "" : word(16 + 2 * width + stream.size(), width);
  return "CCOB" + word(version, 2) + word(static_cast<unsigned>(method), 2) + storedSize +
         word(claimedSize ? claimedSize : bundle.size(), width) + word(0) +
         llvm::toStringRef(stream).str();
}

llvm::Error readAll(const std::string &bytes, Entries &found) {
  return forEachBundle(bytes, [&](OffloadBundle &bundle) -> llvm::Error {
    for (const BundleEntry &entry : bundle.entries) {
      llvm::Expected<llvm::StringRef> contents = bundle.read(entry);
      if (!contents)
        return contents.takeError();
      found.emplace_back(entry.id, *contents);
    }
    return llvm::Error::success();
  });
}

Entries entriesOf(const std::string &bytes) {
  Entries found;
  EXPECT_EQ(llvm::toString(readAll(bytes, found)), "");
  return found;
}

std::string errorOf(const std::string &bytes) {
  Entries found;
  return llvm::toString(readAll(bytes, found));
}

/// Longer than one of zstd's blocks.
Entries sample() { return {{"host", ""}, {"a", std::string(300'000, 'a') + "z"}, {"b", "bb"}}; }

TEST(OffloadBundle, ReadsEveryFormatAndMethod) {
  for (Format method : {Format::Zstd, Format::Zlib})
    for (unsigned version : {1, 2, 3})
      EXPECT_TRUE(entriesOf(packed(plain(sample()), method, version)) == sample()) << version;
}

TEST(OffloadBundle, FindsTheNextBundleByItsSizeAndNotItsMagic) {
  Entries decoy = {{"a", "CCOB" + bundleMagic.str()}};
  std::string padding(99, '\0');
  EXPECT_EQ(entriesOf(plain(decoy) + padding + packed(plain(decoy), Format::Zstd, 2) + padding +
                      plain(decoy)),
            (Entries{decoy[0], decoy[0], decoy[0]}));
}

TEST(OffloadBundle, DoesNotAllocateWhatAHeaderOnlyClaims) {
  constexpr uint64_t huge = 1ULL << 60;
  std::string lying = bundleMagic.str() + word(1) + word(64) + word(huge / 2) + word(1) + "a";
  EXPECT_THAT(errorOf(lying), HasSubstr("cut short"));
  EXPECT_THAT(errorOf(packed(lying, Format::Zstd, 3, huge)), HasSubstr("it ends early"));
  EXPECT_THAT(errorOf(packed(lying, Format::Zlib, 3, huge)), HasSubstr("cut short"));
  EXPECT_THAT(errorOf(bundleMagic.str() + word(huge)), HasSubstr("cut short"));
  EXPECT_THAT(errorOf(packed(lying, Format::Zstd, 4)), HasSubstr("has format 4"));
}

TEST(OffloadBundle, WritesWhatIsKeptInTheFormThatItHad) {
  for (const std::string &bytes : {plain(sample()), packed(plain(sample()), Format::Zstd, 3),
                                   packed(plain(sample()), Format::Zlib, 2)}) {
    OffloadBundle bundle = llvm::cantFail(OffloadBundle::open(bytes));
    std::string written =
        llvm::cantFail(writeBundle(bundle, {bundle.entries[0], bundle.entries[2]}));
    EXPECT_EQ(entriesOf(written), (Entries{{"host", ""}, {"b", "bb"}}));
    EXPECT_EQ(written.substr(0, 8), bytes.substr(0, 8));
  }
}

TEST(Compression, IsAutomaticOnlyWhereTheRuntimeLoadsIt) {
  auto plan = [](Compression wanted, llvm::VersionTuple hip, llvm::StringRef targets,
                 const std::vector<std::string> &flags = {}) {
    return planCompression(wanted, hip, llvm::cantFail(parseTargetList(targets)), flags);
  };
  auto compresses = [&](llvm::VersionTuple hip, llvm::StringRef targets,
                        const std::vector<std::string> &flags = {}) {
    return !plan(Compression::Automatic, hip, targets, flags).flags.empty();
  };
  llvm::VersionTuple six(6, 4);
  llvm::VersionTuple seven(7, 0);
  EXPECT_TRUE(compresses(six, "pytorch"));
  EXPECT_FALSE(compresses(six, "gfx90a,gfx11-generic"));
  EXPECT_FALSE(compresses(six, "spirv"));
  EXPECT_TRUE(compresses(seven, "gfx90a,gfx11-generic"));
  EXPECT_FALSE(compresses(llvm::VersionTuple(6, 1), "gfx90a"));
  EXPECT_FALSE(compresses({}, "gfx90a"));
  EXPECT_FALSE(compresses(seven, "gfx90a", {"-S"}));
  EXPECT_TRUE(plan(Compression::Never, seven, "gfx90a").flags.empty());

  CompressionPlan forced = plan(Compression::Always, six, "gfx11-generic");
  EXPECT_FALSE(forced.flags.empty());
  EXPECT_THAT(forced.warning, HasSubstr("cannot load gfx11-generic"));
}

} // namespace
} // namespace cu2hip
