#include "hipcc/cache/job_inputs.h"

#include "hipcc/cache/header_probes.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

namespace path = llvm::sys::path;

/// Part of every key. Change it with the layout or the meaning of an entry.
constexpr const char *formatVersion = "2";

/// What the linker and the bundler read. The driver turns the compiler's variables into flags.
constexpr const char *variables[] = {
    "COMPRESSED_BUNDLE_FORMAT_VERSION", "LLD_VERSION", "OFFLOAD_BUNDLER_COMPRESS",
    "OFFLOAD_BUNDLER_COMPRESSION_LEVEL", "OFFLOAD_BUNDLER_VERBOSE"};

/// Text whose meaning comes from the clock, or from a file that the compiler does not list.
bool isUnrepeatable(llvm::StringRef text) {
  return llvm::any_of(std::array{"__DATE__", "__TIME__", "__TIMESTAMP__", "incbin", "INCBIN",
                                 ".include \\\"", ".include\\\"", ".include \"", ".include\\t"},
                      [&](llvm::StringRef word) { return text.contains(word); });
}

/// Whether an option of LLVM's own, or of the linker's, looks as if it wrote a file.
bool mayWriteAFile(llvm::StringRef option) {
  llvm::StringRef name = option.split('=').first;
  return option.starts_with("-") &&
         llvm::any_of(std::array{"file", "output", "dump", "dot-", "-dir", "temps", "remarks",
                                 "time-", "-Map", "reproduce"},
                      [&](llvm::StringRef word) { return name.contains(word); });
}

/// The link of one slice from the objects of earlier jobs, and the bundling of the slices.
bool isSimpleTool(llvm::ArrayRef<std::string> command) {
  llvm::StringRef program = path::filename(command.front());
  if (program.starts_with("clang-offload-bundler"))
    return !llvm::is_contained(command, "-unbundle");
  return program.contains("lld") && llvm::is_contained(command, "elf64_amdgpu") &&
         llvm::none_of(command, [](llvm::StringRef flag) {
           flag.consume_front("-plugin-opt=");
           return flag.starts_with("-l") || flag.starts_with("--library") ||
                  flag.starts_with("@") || flag.ends_with(".a") || flag.contains("save-temps") ||
                  mayWriteAFile(flag);
         });
}

bool isPathCharacter(char c) {
  return llvm::isAlnum(c) || !llvm::isASCII(c) || llvm::StringRef("_./+-@").contains(c);
}

/// Whatever in `text` stands between <> or "" and could be a header's name.
void addNames(llvm::StringRef text, llvm::StringSet<> &angled, llvm::StringSet<> &quoted) {
  bool mayHaveAnyName = text.contains("include");
  for (size_t open = 0; (open = text.find_first_of("<\"", open)) != llvm::StringRef::npos; ++open) {
    bool isAngled = text[open] == '<';
    size_t close = text.find(isAngled ? '>' : '"', open + 1);
    llvm::StringRef name = text.slice(open + 1, close);
    if (close != llvm::StringRef::npos && !name.empty() &&
        (mayHaveAnyName || llvm::all_of(name, isPathCharacter)))
      (isAngled ? angled : quoted).insert(name);
  }
}

/// Every directive counts, in any #if arm: a name may reach #include by a macro.
/// Returns whether an #include names its file by a macro.
bool addNamesInDirectives(llvm::StringRef text, llvm::StringSet<> &angled,
                          llvm::StringSet<> &quoted) {
  bool includesByMacro = false;
  while (!(text = text.split('#').second).empty()) {
    size_t end = text.find('\n');
    while (end != llvm::StringRef::npos && text.take_front(end).rtrim('\r').ends_with("\\"))
      end = text.find('\n', end + 1);
    llvm::StringRef directive = text.take_front(end);
    addNames(directive, angled, quoted);
    if (llvm::StringRef rest = directive.ltrim();
        rest.consume_front("include") || rest.consume_front("embed")) {
      rest.consume_front("_next");
      includesByMacro |= !rest.ltrim().starts_with("<") && !rest.ltrim().starts_with("\"");
    }
    text = text.substr(end);
  }
  return includesByMacro;
}

/// Notes whether headers are in folders. Where a whole subfolder is missing, that is all it notes.
class Prober {
public:
  Prober(Observations &seen, std::vector<std::string> &found) : seen(seen), found(found) {}

  void lookIn(llvm::StringRef folder, const llvm::StringSet<> &names) {
    for (llvm::StringRef name : names.keys()) {
      std::string place = folder.empty() ? "." : folder.str();
      if (path::is_absolute(name))
        place = "/";
      for (llvm::StringRef rest = name.ltrim('/'); isFolder(place) && !rest.empty();) {
        place.append("/").append(rest.split('/').first);
        rest = rest.split('/').second;
      }
    }
  }

private:
  bool isFolder(const std::string &place) {
    auto [known, isNew] = kinds.try_emplace(place);
    if (isNew)
      known->second = seen.note(Aspect::Kind, place);
    if (isNew && known->second == FileObserver::regularFile)
      found.push_back(place);
    return known->second == FileObserver::folder;
  }

  Observations &seen;
  std::vector<std::string> &found;
  llvm::StringMap<llvm::StringRef> kinds;
};

std::set<std::string> searchFoldersOf(const FrontendJob &job) {
  std::set<std::string> folders(job.systemFolders.begin(), job.systemFolders.end());
  folders.insert(job.userFolders.begin(), job.userFolders.end());
  folders.insert(job.quoteFolders.begin(), job.quoteFolders.end());
  return folders;
}

/// The flags that may hold a header's name, such as -DCONFIG="config.h".
std::vector<std::string> flagsWithNames(const FrontendJob &job) {
  std::vector<std::string> flags;
  llvm::copy_if(job.headerCommand, std::back_inserter(flags), [](llvm::StringRef flag) {
    return flag.find_first_of("<\"") != std::string::npos;
  });
  return flags;
}

/// The job's -D flags, as directives.
std::string definitionsOf(const FrontendJob &job) {
  std::string text;
  for (auto [previous, flag] : llvm::zip(job.headerCommand, llvm::drop_begin(job.headerCommand)))
    if (llvm::StringRef macro = flag; macro.consume_front("-D") || previous == "-D")
      text += ("#define " + macro.split('=').first + " " + macro.split('=').second + "\n").str();
  return text;
}

} // namespace

std::optional<JobKey> JobInputs::keyOf(llvm::ArrayRef<std::string> command,
                                       const FrontendJob *frontend) {
  if (frontend ? observer.ask(Aspect::Kind, frontend->source) != FileObserver::regularFile
               : !isSimpleTool(command))
    return std::nullopt;
  JobKey key;
  Record parts = {formatVersion, context.stamps.ofProgram(command.front()),
                  hashOf(context.environment)};
  for (const char *variable : variables)
    parts.push_back(llvm::sys::Process::GetEnv(variable).value_or(""));
  // An overlay counts by what is seen through it.
  if (frontend)
    llvm::append_values(parts, context.folder, hashOf(frontend->exposedNames));

  for (auto [previous, text] : llvm::zip(command, command.drop_front())) {
    llvm::StringRef argument = text;
    if (previous == "-o" || previous == "-ivfsoverlay" || argument.starts_with("-output="))
      continue;
    if (argument == "-fcolor-diagnostics" || argument.starts_with("-fmessage-length=")) {
      key.style += argument;
      continue;
    }
    if ((previous == "-mllvm" && mayWriteAFile(argument)) || isUnrepeatable(argument))
      return std::nullopt;
    llvm::StringRef file = argument.starts_with("-") ? argument.split('=').second : argument;
    llvm::StringRef content = file.empty() ? "" : observer.ask(Aspect::Content, file);
    if (!content.empty() && isWithin(file, context.temporaryFolder))
      argument = argument.drop_back(file.size());
    else if (!content.empty())
      key.namedFiles.push_back(file.str());
    if (argument.contains(context.temporaryFolder))
      return std::nullopt;
    llvm::append_values(parts, argument.str(), content.str());
  }
  key.hash = hashOf(parts);
  return key;
}

std::optional<std::string> JobInputs::describe(const FrontendJob &job,
                                               llvm::ArrayRef<std::string> files) {
  std::set<std::string> folders = searchFoldersOf(job);
  std::string question =
      hashOf({hashOf(files), hashOf(Record(folders.begin(), folders.end())),
              hashOf(job.forcedIncludes), hashOf(flagsWithNames(job)), definitionsOf(job)});
  std::unique_lock lock(mutex);
  auto known = described.find(question);
  if (known == described.end()) {
    lock.unlock();
    std::optional<Description> description = describeAnew(job, files);
    lock.lock();
    known = described.try_emplace(question, std::move(description)).first;
  }
  lock.unlock();
  if (!known->second || anyHasChanged(known->second->existing))
    return std::nullopt;
  return known->second->key;
}

std::optional<JobInputs::Description> JobInputs::describeAnew(const FrontendJob &job,
                                                              llvm::ArrayRef<std::string> files) {
  std::set<std::string> folders = searchFoldersOf(job);
  Observations seen(observer);
  Description description{.existing = files.vec()};
  Prober prober(seen, description.existing);

  llvm::StringSet<> names;
  llvm::StringSet<> quotedNames;
  std::set<llvm::StringRef> foldersOfMacroIncludes;
  std::string definitions = definitionsOf(job);
  std::vector<llvm::StringRef> texts = {definitions};
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> buffers;
  for (const std::string &file : files) {
    llvm::StringRef content = seen.note(Aspect::Content, file);
    if (content == FileObserver::missing)
      return std::nullopt;
    auto buffer = job.files->getBufferForFile(file, -1, false, /*IsVolatile=*/true);
    if (!buffer || isUnrepeatable((*buffer)->getBuffer()))
      return std::nullopt;
    texts.push_back(buffers.emplace_back(std::move(*buffer))->getBuffer());
    llvm::StringSet<> quoted;
    if (addNamesInDirectives(texts.back(), names, quoted))
      foldersOfMacroIncludes.insert(path::parent_path(file));
    prober.lookIn(path::parent_path(file), quoted);
    quotedNames.insert_range(quoted.keys());
    // A name that a macro put together shows only in the path.
    for (llvm::StringRef folder : folders)
      if (llvm::StringRef name = file;
          name.consume_front(path::remove_leading_dotslash(folder).rtrim('/')) &&
          name.consume_front("/"))
        names.insert(name);
    if (path::is_relative(file) && (folders.contains(".") || folders.contains("./")))
      names.insert(file);
  }
  std::optional<llvm::StringSet<>> probed = probedHeaders(texts);
  if (!probed)
    return std::nullopt;
  names.insert_range(probed->keys());
  // A macro asks from the folder of the file that uses it.
  for (const std::string &file : files)
    if (!job.isSystems(file))
      prober.lookIn(path::parent_path(file), *probed);
  for (const std::string &flag : flagsWithNames(job))
    addNames(flag, names, quotedNames);
  llvm::StringSet<> forced(llvm::from_range, job.forcedIncludes);
  forced.insert(runtimeWrapper);
  prober.lookIn(".", forced);
  names.insert_range(llvm::concat<llvm::StringRef>(forced.keys(), quotedNames.keys()));
  for (llvm::StringRef folder : llvm::concat<llvm::StringRef>(folders, foldersOfMacroIncludes))
    prober.lookIn(folder, names);

  Record record = {packRecord(files), seen.pack()};
  description.key = hashOf({formatVersion, digestOf(record[0]), digestOf(record[1])});
  context.store.put(description.key, record);
  return description;
}

std::optional<std::vector<std::string>> JobInputs::confirm(const std::string &description) {
  std::scoped_lock lock(mutex);
  auto [known, isNew] = confirmed.try_emplace(description);
  if (isNew)
    if (std::optional<Record> record = context.store.get(description);
        record && record->size() == 2 && observer.confirms((*record)[1]))
      known->second = unpackRecord((*record)[0]);
  return known->second;
}

bool JobInputs::anyHasChanged(llvm::ArrayRef<std::string> files) const {
  return llvm::any_of(files, [&](const std::string &file) {
    return changedSince(path::is_absolute(file) ? file : joinPath(context.folder, file),
                        context.start);
  });
}

} // namespace cu2hip
