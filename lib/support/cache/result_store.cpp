// An entry is one file: a checksum, the record's size, and the record, compressed. It gets its name
// only when it is whole. A tally spares each writer a walk over all the entries.

#include "support/cache/result_store.h"

#include "support/error.h"
#include "support/files/file_lock.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/permissions.h"
#include "support/files/whole_file.h"
#include "support/hash.h"

#include <llvm/Support/Compression.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include <fstream>
#include <utime.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace zstd = llvm::compression::zstd;

/// Part of every checksum. Change it with the layout of an entry.
constexpr const char *formatVersion = "1";
constexpr size_t checksumSize = 32;
/// A small file takes a whole block of the disk.
constexpr uint64_t blockSize = 4096;

std::string checksumOf(llvm::StringRef key, llvm::StringRef body) {
  return hashOf({formatVersion, key.str(), digestOf(body)});
}

} // namespace

llvm::Expected<uint64_t> cacheSizeLimit() {
  std::string given = llvm::sys::Process::GetEnv("CU2HIP_CACHE_SIZE").value_or("");
  std::string text = given.empty() ? "8G" : llvm::StringRef(given).upper();
  llvm::StringRef unit = text;
  uint64_t count = 0;
  if (!unit.consumeInteger(10, count))
    for (auto [index, letter] : llvm::enumerate(llvm::StringRef("KMGT")))
      for (const char *ending : {"", "B", "IB"})
        if (unit.trim() == letter + std::string(ending))
          return llvm::SaturatingMultiply(count, uint64_t{1} << (10 * (index + 1)));
  return makeError("CU2HIP_CACHE_SIZE is '" + given + "', not a size such as 500M or 20G");
}

std::optional<ResultStore> ResultStore::open(llvm::StringRef cacheFolder) {
  std::optional<std::string> folder = joinPath(cacheFolder, "results");
  if (cacheFolder.empty())
    folder = llvm::expectedToOptional(cachePath("results"));
  std::optional<uint64_t> limit = llvm::expectedToOptional(cacheSizeLimit());
  if (!folder || !limit || !zstd::isAvailable())
    return std::nullopt;
  return ResultStore(*folder, resultsShare(*limit));
}

std::string ResultStore::pathOf(llvm::StringRef key) const {
  return (folder + "/" + key.take_front() + "/" + key).str();
}

std::optional<Record> ResultStore::get(llvm::StringRef key) const {
  std::string path = pathOf(key);
  auto file = llvm::MemoryBuffer::getFile(path, false, false, /*IsVolatile=*/true);
  if (!file)
    return std::nullopt;
  llvm::StringRef body = (*file)->getBuffer().substr(checksumSize);
  size_t size = 0;
  llvm::SmallVector<uint8_t, 0> bytes;
  if (!(*file)->getBuffer().starts_with(checksumOf(key, body)) || body.consumeInteger(10, size) ||
      !body.consume_front(":") ||
      llvm::errorToBool(zstd::decompress(llvm::arrayRefFromStringRef(body), bytes, size)))
    return std::nullopt;
  // The file's time is that of its last use.
  utime(path.c_str(), nullptr);
  return unpackRecord(llvm::toStringRef(bytes));
}

void ResultStore::put(llvm::StringRef key, llvm::ArrayRef<std::string> record) const {
  std::string bytes = packRecord(record);
  llvm::SmallVector<uint8_t, 0> compressed;
  zstd::compress(llvm::arrayRefFromStringRef(bytes), compressed, zstd::BestSpeedCompression);
  std::string body = std::to_string(bytes.size()) + ":" + llvm::toStringRef(compressed).str();
  uint64_t size = llvm::alignTo(checksumSize + body.size(), blockSize);

  // Counted before it is written, so that what a killed process leaves is counted too.
  auto makeRoom = [&](Tally &tally) {
    if (tally.bytes + size > sizeLimit)
      tally.bytes = shrinkTo((sizeLimit - size) / 5 * 4);
    tally.bytes += size;
  };
  std::string path = pathOf(key);
  // An entry holds a source's text or code, whatever the mode of that source.
  if (size <= sizeLimit && !makePrivateFolder(folder) &&
      !fs::create_directories(llvm::sys::path::parent_path(path)) && changeTally(makeRoom))
    llvm::consumeError(replaceFile(path, checksumOf(key, body) + body));
}

void ResultStore::count(uint64_t hits, uint64_t misses) const {
  changeTally([&](Tally &tally) {
    tally.hits += hits;
    tally.misses += misses;
  });
}

ResultStore::Tally ResultStore::tally() const { return readTally().value_or(Tally()); }

std::optional<ResultStore::Tally> ResultStore::readTally() const {
  Tally tally;
  if (std::ifstream(folder + "/tally") >> tally.bytes >> tally.hits >> tally.misses)
    return tally;
  return std::nullopt;
}

bool ResultStore::changeTally(llvm::function_ref<void(Tally &)> change) const {
  std::optional<FileLock> lock = FileLock::wait(folder);
  if (!lock)
    return false;
  std::optional<Tally> tally = readTally();
  if (!tally)
    tally = Tally{.bytes = shrinkTo(sizeLimit)};
  change(*tally);
  // Written over the old one, because truncating or replacing a file makes ext4 flush it.
  std::ofstream(folder + "/tally", std::ios::app).close();
  std::fstream file(folder + "/tally");
  file << tally->bytes << ' ' << tally->hits << ' ' << tally->misses << '\n' << std::flush;
  return file.good();
}

uint64_t ResultStore::shrinkTo(uint64_t size) const {
  std::vector<std::tuple<llvm::sys::TimePoint<>, uint64_t, std::string>> newestFirst;
  std::error_code code;
  for (fs::recursive_directory_iterator file(folder, code, /*follow_symlinks=*/false), end;
       !code && file != end; file.increment(code))
    if (llvm::ErrorOr<fs::basic_file_status> status = file->status(); status && file.level() == 1)
      newestFirst.emplace_back(status->getLastModificationTime(),
                               llvm::alignTo(status->getSize(), blockSize), file->path());
  llvm::sort(newestFirst, std::greater<>());

  uint64_t seen = 0;
  uint64_t kept = 0;
  for (const auto &[time, bytes, path] : newestFirst) {
    seen += bytes;
    if (seen <= size || fs::remove(path))
      kept += bytes;
  }
  return kept;
}

} // namespace cu2hip
