#include "port/configuration.h"

#include "mappings/yaml_reader.h"
#include "port/port.h"
#include "port/rules.h"
#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

constexpr unsigned currentFormat = 1;

class ConfigurationReader : YamlReader {
public:
  ConfigurationReader(YamlDocument &document, PortOptions &options)
      : YamlReader(document), options(options), result(options.configuration),
        folder(llvm::sys::path::parent_path(result.file)) {}

  void read() {
    const YamlNode &root = document.root();
    checkFormat(root, currentFormat, "configuration");
    std::vector<llvm::StringRef> keys = {"format",   "paths",    "exclude", "flags",
                                         "database", "mappings", "levels",  "baseline",
                                         "fail-on",  "targets",  "patches"};
    for (const Setting &setting : allSettings())
      keys.push_back(setting.key());
    checkKeys(root, keys);

    result.paths = existingPaths(root.find("paths"));
    result.patches = existingPaths(root.find("patches"));
    std::vector<std::string> mappings = existingPaths(root.find("mappings"));
    options.ruleFiles.insert(options.ruleFiles.begin(), mappings.begin(), mappings.end());
    if (const YamlNode *node = root.find("database")) {
      std::string database = path(*node);
      options.database = options.database.empty() ? database : options.database;
    }
    if (const YamlNode *node = root.find("baseline"))
      result.baseline = path(*node);
    if (const YamlNode *node = root.find("fail-on"))
      result.failOn = choice(*node, "level", failOnLevels);
    readExcluded(root.find("exclude"));
    readFlags(root.find("flags"));
    readTargets(root.find("targets"));
    readLevels(root.find("levels"));
    readSettings(root);
  }

private:
  /// A list of one may be written without its brackets.
  llvm::ArrayRef<YamlNode> oneOrMore(const YamlNode *node) {
    return node && node->kind == YamlNode::Kind::Text ? llvm::ArrayRef(*node) : items(node);
  }

  void check(const YamlNode &node, llvm::Error error) {
    if (error)
      document.fail(node, llvm::toString(std::move(error)));
  }

  std::string choice(const YamlNode &node, llvm::StringRef what, Keys choices) {
    std::string value = llvm::StringRef(text(&node)).lower();
    if (!llvm::is_contained(choices, value))
      failUnknown(node, what, choices);
    return value;
  }

  std::string path(const YamlNode &node) { return absolutePath(text(&node), folder); }

  std::vector<std::string> existingPaths(const YamlNode *list) {
    std::vector<std::string> paths;
    for (const YamlNode &node : oneOrMore(list))
      if (!fs::exists(paths.emplace_back(path(node))))
        document.fail(node, "there is no '" + node.text + "' in '" + folder + "'");
    return paths;
  }

  void readExcluded(const YamlNode *list) {
    result.excluded.folder = folder;
    for (const YamlNode &node : oneOrMore(list)) {
      llvm::StringRef pattern = result.excluded.patterns.emplace_back(text(&node));
      if (pattern.starts_with("!"))
        document.fail(node, "a pattern cannot take files back; list them under 'paths'");
      else if (pattern.trim("./").empty() || pattern.starts_with("../"))
        document.fail(node, "a pattern names files below this file's folder");
      else if (pattern.contains('\\'))
        document.fail(node, "write '/' between the names of a path");
    }
  }

  void readFlags(const YamlNode *list) {
    std::vector<std::string> flags;
    llvm::ArrayRef<YamlNode> nodes = oneOrMore(list);
    for (const YamlNode &node : nodes) {
      llvm::append_range(flags, splitCommand(text(&node)));
      llvm::Expected<CompileFlags> read = readCompileFlags(flags, FlagDialect::Clang, folder);
      // The next item may be this flag's value.
      if (!read && &node != &nodes.back())
        llvm::consumeError(read.takeError());
      else if (!read)
        check(node, read.takeError());
      else if (!read->inputs.empty())
        document.fail(node, "'" + read->inputs.front() + "' is not a flag");
      else if (!read->actions.empty())
        document.fail(node, "'" + read->actions.begin()->first + "' is each command's own choice");
      else
        result.flags = std::move(*read);
    }
    for (std::string &flag : result.flags.linker)
      if (flag.starts_with("-L") && flag.size() > 2)
        flag = "-L" + absolutePath(flag.substr(2), folder);
  }

  void readTargets(const YamlNode *list) {
    for (const YamlNode &node : oneOrMore(list)) {
      result.targets.push_back(text(&node));
      // What `native` means depends on the machine, and a command may need no targets.
      if (result.targets.back() != "native")
        check(node, parseTargetList(result.targets.back()).takeError());
    }
  }

  void readLevels(const YamlNode *map) {
    std::vector<llvm::StringRef> ids = allRuleIds();
    for (const auto &[rule, level] : pairs(map)) {
      std::string id = choice(rule, "rule", ids);
      result.levels[id] =
          severityNamed(choice(level, "level", {"error", "warning", "note", "off"}));
    }
  }

  void readSettings(const YamlNode &root) {
    for (const Setting &setting : allSettings()) {
      PortSettings overridden;
      bool isStated = options.statedSettings.contains(setting.key().str());
      if (const YamlNode *node = root.find(setting.key())) {
        check(*node, setting.read(text(node), isStated ? overridden : options.settings));
        options.statedSettings.insert(setting.key().str());
      }
    }
  }

  PortOptions &options;
  Configuration &result;
  std::string folder;
};

/// Empty if there is none.
std::string nearestConfiguration(llvm::StringRef path) {
  for (; !path.empty(); path = llvm::sys::path::parent_path(path))
    if (std::string file = joinPath(path, configurationName); fs::exists(file))
      return file;
  return "";
}

llvm::Expected<std::string> findConfiguration(llvm::ArrayRef<std::string> paths) {
  if (paths.empty())
    return nearestConfiguration(resolvedPath("."));
  std::string found;
  for (const std::string &path : paths) {
    std::string file = nearestConfiguration(resolvedPath(path));
    if (!found.empty() && !file.empty() && file != found)
      return makeError("these paths have two configurations, '" + llvm::Twine(found) + "' and '" +
                       file + "'; run once for each, or choose one with --config");
    found = file.empty() ? found : file;
  }
  return found;
}

bool areTargetsStated(llvm::ArrayRef<std::string> archLists) {
  std::string variable = llvm::sys::Process::GetEnv("CU2HIP_ARCH").value_or("");
  return !archLists.empty() || !llvm::StringRef(variable).trim().empty();
}

} // namespace

llvm::Expected<PatchedFiles> Configuration::applyPatches() const {
  return cu2hip::applyPatches(patches, llvm::sys::path::parent_path(file).str());
}

llvm::Error configure(PortOptions &options, llvm::ArrayRef<std::string> paths) {
  if (llvm::Error error =
          readCompileFlags(options.flagWords, FlagDialect::Clang, "").moveInto(options.flags))
    return error;
  std::string &file = options.configuration.file;
  if (options.ignoresConfiguration && !file.empty())
    return makeError("give only one of --config and --no-config");
  if (file.empty() && !options.ignoresConfiguration)
    if (llvm::Error error = findConfiguration(paths).moveInto(file))
      return error;
  if (file.empty())
    return llvm::Error::success();

  // If it is a link, its paths still start beside the link.
  file =
      joinPath(resolvedPath(llvm::sys::path::parent_path(file)), llvm::sys::path::filename(file));
  auto bytes = llvm::MemoryBuffer::getFile(file);
  if (!bytes)
    return makeError("cannot read '" + file + "': " + bytes.getError().message());
  YamlDocument document((*bytes)->getBuffer(), file);
  ConfigurationReader(document, options).read();
  return document.error();
}

llvm::Expected<TargetSelection> selectTargets(llvm::ArrayRef<std::string> archLists,
                                              const Configuration &configuration) {
  if (areTargetsStated(archLists) || configuration.targets.empty())
    return selectTargets(archLists);
  llvm::Expected<TargetSelection> selection = selectTargets(configuration.targets);
  if (!selection)
    return makeError("in " + configuration.file + ": " + llvm::toString(selection.takeError()));
  selection->source = configuration.file;
  return selection;
}

llvm::Expected<std::vector<TargetId>> shippedTargets(llvm::ArrayRef<std::string> archLists,
                                                     const Configuration &configuration) {
  if (!areTargetsStated(archLists) && configuration.targets.empty())
    return defaultTargets();
  llvm::Expected<TargetSelection> selection = selectTargets(archLists, configuration);
  if (!selection)
    return selection.takeError();
  return std::move(selection->targets);
}

CompileFlags withConfiguredFlags(const Configuration &configuration, const CompileFlags &given) {
  CompileFlags all = configuration.flags;
  dropRedefinitions(all.compiler, given.compiler);
  all.language = given.language ? given.language : all.language;
  for (auto list : {&CompileFlags::parser, &CompileFlags::compiler, &CompileFlags::linker,
                    &CompileFlags::inputs})
    llvm::append_range(all.*list, given.*list);
  llvm::append_range(all.remarks, given.remarks);
  return all;
}

} // namespace cu2hip
