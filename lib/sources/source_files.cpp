#include "sources/source_files.h"

#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

class OpenSource : public llvm::vfs::File {
public:
  OpenSource(llvm::vfs::Status status, llvm::StringRef text)
      : fileStatus(std::move(status)), text(text) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override { return fileStatus; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine &name, int64_t,
                                                               bool, bool) override {
    // A MemoryBuffer that does not own its text copies its name.
    return llvm::MemoryBuffer::getMemBuffer(text, name.str());
  }
  std::error_code close() override { return {}; }

private:
  llvm::vfs::Status fileStatus;
  llvm::StringRef text;
};

} // namespace

SourceFiles::SourceFiles(std::function<std::string(llvm::StringRef)> adjust, PatchedFiles patched)
    : ProxyFileSystem(llvm::vfs::createPhysicalFileSystem()), adjust(std::move(adjust)),
      patchedFiles(std::move(patched)) {}

llvm::ErrorOr<SourceText> SourceFiles::load(const llvm::Twine &path, uint64_t size) {
  if (std::optional<Excess> excess = checkSize(size))
    return SourceText{{}, false, std::move(excess)};
  auto buffer = getUnderlyingFS().getBufferForFile(path, -1, false, /*IsVolatile=*/true);
  if (!buffer)
    return buffer.getError();
  llvm::StringRef bytes = (*buffer)->getBuffer();
  if (!patchedFiles.empty())
    if (auto found = patchedFiles.find(resolvedPath(path.str())); found != patchedFiles.end())
      bytes = found->second;
  std::optional<DecodedText> decoded = decode(bytes);
  if (!decoded)
    return SourceText{{bytes.str()}, true};
  if (std::optional<Excess> excess = checkNesting(decoded->text))
    return SourceText{{}, false, std::move(excess)};
  if (adjust)
    decoded->text = adjust(decoded->text);
  return SourceText{std::move(*decoded)};
}

llvm::ErrorOr<const SourceText *> SourceFiles::read(const llvm::Twine &path) {
  std::string name = path.str();
  std::unique_lock lock(mutex);
  if (const Entry *known = entriesByName.lookup(name))
    return &known->source;
  lock.unlock();

  llvm::ErrorOr<llvm::vfs::Status> found = getUnderlyingFS().status(path);
  if (!found)
    return found.getError();
  if (!found->isRegularFile())
    return std::make_error_code(found->isDirectory() ? std::errc::is_a_directory
                                                     : std::errc::not_supported);
  lock.lock();
  auto entry = entries.find(found->getUniqueID());
  if (entry == entries.end()) {
    lock.unlock();
    llvm::ErrorOr<SourceText> source = load(path, found->getSize());
    if (!source)
      return source.getError();
    lock.lock();
    entry = entries.try_emplace(found->getUniqueID(), Entry{std::move(*source)}).first;
  }
  entriesByName.try_emplace(name, &entry->second);
  entry->second.names.insert(std::move(name));
  return &entry->second.source;
}

std::set<std::string> SourceFiles::namesOf(const llvm::Twine &path) {
  std::scoped_lock lock(mutex);
  const Entry *entry = entriesByName.lookup(path.str());
  return entry ? entry->names : std::set<std::string>();
}

std::vector<std::string> SourceFiles::pathsRead() {
  std::scoped_lock lock(mutex);
  return {entriesByName.keys().begin(), entriesByName.keys().end()};
}

std::map<std::string, Excess> SourceFiles::refused() {
  std::scoped_lock lock(mutex);
  std::map<std::string, Excess> files;
  for (const Entry &entry : llvm::make_second_range(entries))
    if (entry.source.excess)
      files.try_emplace(resolvedPath(*entry.names.begin()), *entry.source.excess);
  return files;
}

llvm::ErrorOr<llvm::vfs::Status> SourceFiles::status(const llvm::Twine &path) {
  llvm::ErrorOr<llvm::vfs::Status> found = getUnderlyingFS().status(path);
  if (!found || !found->isRegularFile())
    return found;
  // Clang refuses a file whose text is not as long as its status says.
  llvm::ErrorOr<const SourceText *> source = read(path);
  return source ? llvm::vfs::Status::copyWithNewSize(*found, (*source)->text.size()) : *found;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
SourceFiles::openFileForRead(const llvm::Twine &path) {
  llvm::ErrorOr<const SourceText *> source = read(path);
  if (!source)
    return source.getError();
  llvm::ErrorOr<llvm::vfs::Status> found = getUnderlyingFS().status(path);
  if (!found)
    return found.getError();
  llvm::StringRef text = (*source)->text;
  return std::make_unique<OpenSource>(llvm::vfs::Status::copyWithNewSize(*found, text.size()),
                                      text);
}

std::error_code SourceFiles::setCurrentWorkingDirectory(const llvm::Twine &) {
  return std::make_error_code(std::errc::operation_not_permitted);
}

llvm::Expected<std::string> readTextFile(llvm::StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return makeError("cannot read '" + path + "': " + buffer.getError().message());
  std::optional<DecodedText> decoded = decode((*buffer)->getBuffer());
  if (!decoded)
    return makeError("cannot read '" + path + "': it is not text");
  return withoutByteOrderMark(decoded->hasMasks ? (*buffer)->getBuffer() : decoded->text).str();
}

} // namespace cu2hip
