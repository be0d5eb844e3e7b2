#include "port/translation_cache.h"

#include "support/file_observer.h"
#include "support/file_stamps.h"
#include "support/hash.h"
#include "support/paths.h"
#include "support/result_store.h"
#include "support/whole_file.h"

#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

// The key holds the program's identity, so an entry is read only by the code that wrote it.
// If one of these does not compile, its struct has gained a member: add it to both lists.

auto membersOf(CompileUnit &unit) {
  auto &[path, language, flags] = unit;
  return std::tie(path, language, flags);
}

auto membersOf(PortSettings &settings) {
  auto &[rocmVersion, computeCapability, cudaVersion, warp] = settings;
  return std::tie(rocmVersion, computeCapability, cudaVersion, warp);
}

/// Without those that do not bear on the result, and those that `rewriteOrRecall` answers for.
auto membersOf(RewriteRequest &request) {
  auto &[files, units, headers, ownsHeader, renames, settings, threads, progress] = request;
  return std::tie(units, headers, renames, settings);
}

auto membersOf(Finding &finding) {
  auto &[file, line, column, length, severity, rule, message, advice, sourceLine, isSurelyCompiled,
         scope, library] = finding;
  return std::tie(file, line, column, length, severity, rule, message, advice, sourceLine,
                  isSurelyCompiled, scope, library);
}

auto membersOf(RewrittenFile &file) {
  auto &[path, text, changed, originalLines, findings, supportHeaders, libraries, namesMapped,
         namesByLibrary, includes] = file;
  return std::tie(path, text, changed, originalLines, findings, supportHeaders, libraries,
                  namesMapped, namesByLibrary, includes);
}

template <class First, class Second> auto membersOf(std::pair<First, Second> &pair) {
  return std::tie(pair.first, pair.second);
}

template <class T> struct Writable {
  using Type = T;
};
template <class Key, class Value> struct Writable<std::pair<const Key, Value>> {
  using Type = std::pair<Key, Value>;
};

template <class T> void save(T &value, Record &out) {
  if constexpr (std::is_convertible_v<T, std::string>) {
    out.push_back(value);
  } else if constexpr (std::is_same_v<T, llvm::VersionTuple>) {
    out.push_back(value.getAsString());
  } else if constexpr (std::is_scalar_v<T>) {
    out.push_back(std::to_string(static_cast<uint64_t>(value)));
  } else if constexpr (std::ranges::range<T>) {
    out.push_back(std::to_string(value.size()));
    for (auto &element : value)
      save(element, out);
  } else {
    std::apply([&](auto &...members) { (save(members, out), ...); }, membersOf(value));
  }
}

template <class T> void load(T &value, llvm::ArrayRef<std::string> &in) {
  if constexpr (std::is_same_v<T, std::string>) {
    value = in.consume_front();
  } else if constexpr (std::is_scalar_v<T>) {
    value = static_cast<T>(std::stoull(in.consume_front()));
  } else if constexpr (std::ranges::range<T>) {
    for (uint64_t count = std::stoull(in.consume_front()); count > 0; --count) {
      typename Writable<typename T::value_type>::Type element{};
      load(element, in);
      value.insert(value.end(), std::move(element));
    }
  } else {
    std::apply([&](auto &...members) { (load(members, in), ...); }, membersOf(value));
  }
}

std::string keyOf(RewriteRequest &request, llvm::ArrayRef<std::string> ruleFiles) {
  Record parts = {"translation", FileStamps::ofThisProgram(), resolvedPath(".")};
  save(request, parts);
  for (const std::string &file : ruleFiles)
    parts.push_back(textOf(file));
  // Clang's driver adds these to the include folders.
  for (const char *variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    parts.push_back(llvm::sys::Process::GetEnv(variable).value_or(""));
  return hashOf(parts);
}

} // namespace

RewrittenFiles
rewriteOrRecall(RewriteRequest request, llvm::ArrayRef<std::string> ruleFiles,
                llvm::function_ref<RewrittenFiles(const RewriteRequest &)> rewriteAnew) {
  std::optional<ResultStore> store = ResultStore::open();
  // Rules that come through a pipe cannot be read a second time.
  if (!store || !llvm::all_of(ruleFiles, [](const std::string &file) {
        return llvm::sys::fs::is_regular_file(file);
      }))
    return rewriteAnew(request);
  std::string key = keyOf(request, ruleFiles);
  FileObserver observer(request.files);
  if (std::optional<Record> entry = store->get(key); entry && observer.confirms(entry->front())) {
    std::vector<RewrittenFile> files;
    llvm::ArrayRef<std::string> rest = llvm::ArrayRef(*entry).drop_front();
    load(files, rest);
    return files;
  }

  Observations seen(observer);
  request.files = observeFiles(request.files, seen);
  RewrittenFiles files = rewriteAnew(request);
  if (files) {
    Record entry = {seen.pack()};
    save(*files, entry);
    store->put(key, entry);
  }
  return files;
}

} // namespace cu2hip
