#include "support/cache/file_observer.h"

#include "support/cache/record.h"
#include "support/hash.h"

namespace cu2hip {
namespace {

namespace vfs = llvm::vfs;

std::string questionAbout(Aspect aspect, llvm::StringRef path) {
  return static_cast<char>(aspect) + path.str();
}

class ObservedFiles : public vfs::ProxyFileSystem {
public:
  ObservedFiles(llvm::IntrusiveRefCntPtr<vfs::FileSystem> files, Observations &observations)
      : ProxyFileSystem(std::move(files)), observations(observations) {}

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine &path) override {
    observations.note(Aspect::Kind, path.str());
    return ProxyFileSystem::status(path);
  }
  bool exists(const llvm::Twine &path) override {
    return observations.note(Aspect::Kind, path.str()) != FileObserver::missing;
  }
  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &path) override {
    observations.note(Aspect::Content, path.str());
    return ProxyFileSystem::openFileForRead(path);
  }
  vfs::directory_iterator dir_begin(const llvm::Twine &path, std::error_code &code) override {
    observations.note(Aspect::Listing, path.str());
    return ProxyFileSystem::dir_begin(path, code);
  }
  std::error_code getRealPath(const llvm::Twine &path, llvm::SmallVectorImpl<char> &real) override {
    observations.note(Aspect::RealPath, path.str());
    return ProxyFileSystem::getRealPath(path, real);
  }

private:
  Observations &observations;
};

} // namespace

llvm::StringRef FileObserver::ask(Aspect aspect, llvm::StringRef path) {
  std::string question = questionAbout(aspect, path);
  std::unique_lock lock(mutex);
  if (auto known = answers.find(question); known != answers.end())
    return known->second;
  lock.unlock();
  std::string answer = lookAt(aspect, path);
  lock.lock();
  return answers.try_emplace(question, std::move(answer)).first->second;
}

std::string FileObserver::lookAt(Aspect aspect, llvm::StringRef path) {
  switch (aspect) {
  case Aspect::Kind: {
    llvm::ErrorOr<vfs::Status> status = files->status(path);
    if (!status)
      return missing.str();
    if (status->isDirectory())
      return folder.str();
    return (status->isRegularFile() ? regularFile : other).str();
  }
  case Aspect::Content: {
    if (ask(Aspect::Kind, path) != regularFile)
      return missing.str();
    auto text = files->getBufferForFile(path, -1, false, /*IsVolatile=*/true);
    return text ? digestOf((*text)->getBuffer()) : missing.str();
  }
  case Aspect::Listing: {
    std::vector<std::string> children;
    std::error_code code;
    for (vfs::directory_iterator child = files->dir_begin(path, code), end; !code && child != end;
         child.increment(code))
      children.push_back(child->path().str());
    llvm::sort(children);
    return hashOf(children);
  }
  case Aspect::RealPath: {
    llvm::SmallString<256> real;
    return files->getRealPath(path, real) ? missing.str() : real.str().str();
  }
  }
  return missing.str();
}

bool FileObserver::confirms(llvm::StringRef observations) {
  std::optional<Record> fields = unpackRecord(observations);
  if (!fields || fields->size() % 2 != 0)
    return false;
  for (size_t i = 0; i < fields->size(); i += 2) {
    llvm::StringRef question = (*fields)[i];
    if (question.empty() ||
        ask(static_cast<Aspect>(question.front()), question.drop_front()) != (*fields)[i + 1])
      return false;
  }
  return true;
}

llvm::StringRef Observations::note(Aspect aspect, llvm::StringRef path) {
  llvm::StringRef answer = observer.ask(aspect, path);
  std::scoped_lock lock(mutex);
  answers.try_emplace(questionAbout(aspect, path), answer);
  return answer;
}

std::string Observations::pack() const {
  Record fields;
  for (const auto &[question, answer] : answers)
    llvm::append_values(fields, question, answer.str());
  return packRecord(fields);
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
observeFiles(llvm::IntrusiveRefCntPtr<vfs::FileSystem> files, Observations &observations) {
  return llvm::makeIntrusiveRefCnt<ObservedFiles>(std::move(files), observations);
}

} // namespace cu2hip
