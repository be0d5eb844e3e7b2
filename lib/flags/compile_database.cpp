#include "flags/compile_database.h"

#include "sources/source_files.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/shallow_json.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

struct Entry {
  std::string directory;
  std::string file;
  std::optional<std::string> command;
  std::optional<std::vector<std::string>> arguments;
};

bool fromJSON(const llvm::json::Value &value, Entry &entry, llvm::json::Path path) {
  llvm::json::ObjectMapper mapper(value, path);
  if (!mapper || !mapper.map("directory", entry.directory) || !mapper.map("file", entry.file) ||
      !mapper.map("command", entry.command) || !mapper.map("arguments", entry.arguments))
    return false;
  if (!entry.command && !entry.arguments)
    path.report("expected 'command' or 'arguments'");
  return entry.command || entry.arguments;
}

/// Whether `word` comes before the compiler: ccache, `cmake -E env A=b`, and the like.
bool isLauncher(llvm::StringRef word) {
  return word.starts_with("-") || word.contains('=') ||
         llvm::is_contained(
             {"ccache", "sccache", "buildcache", "distcc", "icecc", "env", "cmake", "time", "nice"},
             llvm::sys::path::stem(word));
}

CompileCommand readEntry(const Entry &entry, const std::string &folder) {
  std::vector<std::string> words =
      entry.arguments ? *entry.arguments : splitCommand(*entry.command);
  auto compiler = llvm::find_if_not(words, isLauncher);
  if (compiler == words.end())
    return {folder};
  return commandOf(folder, {std::to_address(compiler), std::to_address(words.end())});
}

} // namespace

CompileCommand commandOf(const std::string &folder, llvm::ArrayRef<std::string> words) {
  llvm::StringRef compiler = llvm::sys::path::filename(words.consume_front());
  CompileCommand command = {
      folder, compiler.contains("nvcc") ? FlagDialect::Nvcc : FlagDialect::Clang, words};
  auto isC = [](const std::string &word) { return languageOf(word) == Language::C; };
  if (compiler.contains("++") && llvm::any_of(words, isC))
    command.arguments.insert(command.arguments.begin(), {"-x", "c++"});
  return command;
}

std::string CompileDatabase::fileAt(llvm::StringRef path) {
  return llvm::sys::fs::is_directory(path) ? joinPath(path, "compile_commands.json") : path.str();
}

llvm::Expected<CompileDatabase> CompileDatabase::load(llvm::StringRef path) {
  std::string name = fileAt(path);
  llvm::Expected<std::string> text = readTextFile(name);
  if (!text)
    return text.takeError();
  if (!llvm::json::isUTF8(*text))
    *text = llvm::json::fixUTF8(*text);
  auto refuse = [&](llvm::Error why) {
    return makeError("'" + name + "' is not a compile database: " + llvm::toString(std::move(why)));
  };
  llvm::Expected<llvm::json::Value> json = parseShallowJson(*text);
  if (!json)
    return refuse(json.takeError());
  std::vector<Entry> entries;
  if (llvm::json::Path::Root root("entries"); !fromJSON(*json, entries, root))
    return refuse(root.getError());

  CompileDatabase database;
  database.file = absolutePath(name);
  for (const Entry &entry : entries) {
    std::string folder = absolutePath(entry.directory, llvm::sys::path::parent_path(database.file));
    std::string source = entry.file.starts_with("/") ? entry.file : joinPath(folder, entry.file);
    database.commands.try_emplace(resolvedPath(source), readEntry(entry, folder));
  }
  return database;
}

std::vector<std::string> CompileDatabase::sources() const {
  std::vector<std::string> paths(commands.keys().begin(), commands.keys().end());
  llvm::sort(paths);
  return paths;
}

const CompileCommand *CompileDatabase::find(llvm::StringRef path) const {
  auto found = commands.find(path);
  return found == commands.end() ? nullptr : &found->second;
}

} // namespace cu2hip
