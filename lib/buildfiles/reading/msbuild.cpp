#include "buildfiles/reading/msbuild.h"

#include "buildfiles/reading/commands.h"
#include "sources/discovery.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/files/windows_paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SaveAndRestore.h>

#include <libxml/parser.h>

namespace cu2hip::buildfiles {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;

std::string take(xmlChar *text) {
  std::string copy = text ? reinterpret_cast<const char *>(text) : "";
  xmlFree(text);
  return copy;
}

std::string nameOf(const xmlChar *name) {
  return StringRef(reinterpret_cast<const char *>(name)).lower();
}

std::string attribute(const xmlNode *node, const char *name) {
  return take(xmlGetProp(node, reinterpret_cast<const xmlChar *>(name)));
}

std::vector<xmlNode *> childrenOf(xmlNode *node) {
  std::vector<xmlNode *> children;
  for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
    children.push_back(child);
  return children;
}

/// Reads a condition from left to right. What it does not know is false.
class Condition {
public:
  using Function = llvm::function_ref<std::string(StringRef)>;

  Condition(StringRef text, Function expand, Function locate)
      : rest(text), expand(expand), locate(locate) {}

  bool any(unsigned depth = 0) {
    bool value = all(depth);
    while (accept("or"))
      value |= all(depth);
    return value;
  }

private:
  bool accept(StringRef word) { return (rest = rest.ltrim()).consume_front_insensitive(word); }

  bool all(unsigned depth) {
    bool value = one(depth);
    while (accept("and"))
      value &= one(depth);
    return value;
  }

  bool one(unsigned depth) {
    if (depth > Budget::deepest)
      return false;
    if (accept("!"))
      return !one(depth + 1);
    if (accept("("))
      return closed(any(depth + 1));
    if (accept("exists") && accept("(")) {
      std::string name = operand();
      return closed(!name.empty() && llvm::sys::fs::exists(locate(name)));
    }
    if (accept("hastrailingslash") && accept("(")) {
      std::string name = operand();
      return closed(name.ends_with('/') || name.ends_with('\\'));
    }
    std::string left = operand();
    if (accept("=="))
      return StringRef(left).equals_insensitive(operand());
    if (accept("!="))
      return !StringRef(left).equals_insensitive(operand());
    return StringRef(left).equals_insensitive("true");
  }

  bool closed(bool value) { return accept(")") && value; }

  std::string operand() {
    size_t length = 0;
    if (accept("'")) {
      StringRef quoted;
      std::tie(quoted, rest) = rest.split('\'');
      return expand(quoted);
    }
    if (rest.starts_with("$("))
      length = rest.substr(0, rest.find(')')).size() + 1;
    else
      length = rest.take_while([](char c) { return llvm::isAlnum(c) || c == '.'; }).size();
    return expand(std::exchange(rest, rest.substr(length)).take_front(length));
  }

  StringRef rest;
  Function expand, locate;
};

class Evaluator {
public:
  Evaluator(const std::string &project, StringRef configuration)
      : file(project), folder(path::parent_path(project)) {
    auto [name, platform] = configuration.split('|');
    result.properties = {{"configuration", name.str()},
                         {"platform", platform.str()},
                         {"projectdir", folder + "/"},
                         {"projectname", path::stem(project).str()},
                         {"msbuildprojectname", path::stem(project).str()},
                         {"msbuildprojectdirectory", folder},
                         {"solutiondir", nearestFolderWith("*.sln*").value_or(folder) + "/"}};
  }

  llvm::Expected<MsbuildProject> run() {
    // Visual Studio's own imports bring this one.
    if (std::optional<std::string> above = nearestFolderWith("Directory.Build.props"))
      llvm::consumeError(import(joinPath(*above, "Directory.Build.props")));
    if (llvm::Error error = import(std::string(file)))
      return error;
    // Definitions see the last value of each property, and items see every definition.
    forEachWithin("itemdefinitiongroup", [&](xmlNode *definition) {
      addMetadata(definition, result.definitions[nameOf(definition->name)]);
    });
    forEachWithin("itemgroup", [&](xmlNode *item) { addItems(item); });
    return std::move(result);
  }

private:
  std::optional<std::string> nearestFolderWith(StringRef pattern) const {
    std::string top = findRepositoryRoot(folder).value_or("/");
    for (StringRef at = folder; !at.empty() && isWithin(at, top); at = path::parent_path(at))
      if (!findMatches(pattern, at).empty())
        return at.str();
    return std::nullopt;
  }

  /// `metadata` is what `%(Name)` stands for.
  std::string expand(StringRef text, const MsbuildValues &metadata = {}) {
    std::string expanded;
    for (size_t open = 0; (open = text.find('(', 1)) != StringRef::npos;) {
      char sign = text[open - 1];
      if (!StringRef("$%@").contains(sign)) {
        expanded += text.take_front(open);
        text = text.drop_front(open);
        continue;
      }
      size_t close = open;
      for (int depth = 1; depth > 0 && ++close < text.size();)
        depth += (text[close] == '(') - (text[close] == ')');
      std::string value = valueOf(sign, text.slice(open + 1, close).lower(), metadata);
      if (!budget.spend(value.size()))
        return "";
      expanded += text.take_front(open - 1).str() + value;
      text = text.substr(close + 1);
    }
    return expanded + text.str();
  }

  std::string valueOf(char sign, StringRef name, const MsbuildValues &metadata) const {
    if (sign != '$')
      return sign == '%' ? metadata.lookup(name.substr(name.find('.') + 1)) : "";
    return name == "msbuildthisfiledirectory" ? path::parent_path(file).str() + "/"
                                              : result.properties.lookup(name);
  }

  /// The paths in an import start from its own file, and all others from the project.
  bool applies(const xmlNode *node) {
    std::string text = attribute(node, "Condition");
    StringRef from = nameOf(node->name).starts_with("import") ? path::parent_path(file) : folder;
    return StringRef(text).trim().empty() ||
           Condition(
               text, [&](StringRef operand) { return expand(operand); },
               [&](StringRef name) { return disk.locate(name, from); })
               .any();
  }

  llvm::Error import(const std::string &name) {
    if (!llvm::sys::fs::is_regular_file(name) ||
        !result.filesRead.insert(resolvedPath(name)).second)
      return llvm::Error::success();
    std::string bytes = textOf(name);
    xmlDoc *document = xmlReadMemory(bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (!document) {
      const xmlError *error = xmlGetLastError();
      return makeError(name + ":" + llvm::Twine(error ? error->line : 1) + ": this is not XML: " +
                       StringRef(error ? error->message : "it is empty").trim());
    }
    documents.emplace_back(document, xmlFreeDoc);
    llvm::SaveAndRestore reading(file, name);
    readProperties(xmlDocGetRootElement(document));
    return llvm::Error::success();
  }

  void readProperties(xmlNode *parent) {
    for (xmlNode *node : childrenOf(parent)) {
      std::string kind = nameOf(node->name);
      if (kind.starts_with("item"))
        laterGroups.emplace_back(node, file);
      else if (!applies(node))
        continue;
      if (kind == "propertygroup") {
        setProperties(node);
      } else if (kind == "import") {
        llvm::consumeError(
            import(disk.locate(expand(attribute(node, "Project")), path::parent_path(file))));
      } else if (llvm::is_contained({"importgroup", "choose", "when", "otherwise"}, kind)) {
        readProperties(node);
        if (kind == "when")
          return;
      }
    }
  }

  void setProperties(xmlNode *group) {
    for (xmlNode *property : childrenOf(group))
      // The caller's choice of these two is final.
      if (std::string name = nameOf(property->name);
          name != "configuration" && name != "platform" && applies(property))
        result.properties[name] = expand(StringRef(take(xmlNodeGetContent(property))).trim());
  }

  void forEachWithin(StringRef kind, llvm::function_ref<void(xmlNode *)> visit) {
    for (const auto &[group, source] : laterGroups) {
      file = source;
      if (nameOf(group->name) == kind && applies(group))
        for (xmlNode *child : childrenOf(group))
          if (applies(child))
            visit(child);
    }
  }

  void addMetadata(xmlNode *node, MsbuildValues &metadata) {
    for (xmlNode *entry : childrenOf(node))
      if (applies(entry))
        metadata[nameOf(entry->name)] =
            expand(StringRef(take(xmlNodeGetContent(entry))).trim(), metadata);
  }

  /// With each wildcard replaced by the files that fit it.
  std::vector<std::string> namesIn(const xmlNode *node, const char *list) {
    std::vector<std::string> names;
    for (const std::string &name : splitMsbuildList(expand(attribute(node, list)))) {
      if (name.find_first_of("*?") == std::string::npos) {
        names.push_back(name);
        continue;
      }
      std::string pattern = disk.locate(name, folder);
      auto [top, below] = StringRef(pattern).split("/**/");
      std::vector<std::string> folders = {folder};
      if (!below.empty() && top.size() > 1) {
        folders = {top.str()};
        for (const TreeEntry &entry : listTree(top.str()))
          if (entry.type == TreeEntry::Type::Folder)
            folders.push_back(entry.path);
      }
      for (const std::string &start : folders)
        llvm::append_range(names, findMatches(below.empty() ? top : below, start));
    }
    return names;
  }

  std::set<std::string> pathsIn(const xmlNode *node, const char *list) {
    std::set<std::string> paths;
    for (const std::string &name : namesIn(node, list))
      paths.insert(disk.locate(name, folder));
    return paths;
  }

  void addItems(xmlNode *node) {
    std::string type = nameOf(node->name);
    auto isAmong = [&](const MsbuildItem &item, const std::set<std::string> &paths) {
      return item.type == type && paths.contains(disk.locate(item.name, folder));
    };
    std::set<std::string> excluded = pathsIn(node, "Exclude");
    for (std::string &name : namesIn(node, "Include"))
      if (MsbuildItem item{type, std::move(name), result.definitions.lookup(type)};
          !isAmong(item, excluded))
        addMetadata(node, result.items.emplace_back(std::move(item)).metadata);
    if (std::set<std::string> removed = pathsIn(node, "Remove"); !removed.empty())
      std::erase_if(result.items, [&](const MsbuildItem &item) { return isAmong(item, removed); });
    if (std::set<std::string> updated = pathsIn(node, "Update"); !updated.empty())
      for (MsbuildItem &item : result.items)
        if (isAmong(item, updated))
          addMetadata(node, item.metadata);
  }

  /// The one that is being read.
  std::string file;
  std::string folder;
  WindowsPaths disk;
  Budget budget;
  std::vector<std::unique_ptr<xmlDoc, void (*)(xmlDoc *)>> documents;
  /// The groups of items and of their definitions, each with its file.
  std::vector<std::pair<xmlNode *, std::string>> laterGroups;
  MsbuildProject result;
};

} // namespace

llvm::Expected<MsbuildProject> evaluateMsbuild(const std::string &path, StringRef configuration) {
  return Evaluator(path, configuration).run();
}

std::vector<std::string> splitMsbuildList(StringRef list) {
  std::vector<std::string> entries;
  for (StringRef rest : llvm::split(list, ';')) {
    std::string entry;
    for (rest = rest.trim(); !rest.empty();) {
      uint8_t code = 0;
      bool isEscape =
          rest.size() > 2 && rest[0] == '%' && llvm::tryGetHexFromNibbles(rest[1], rest[2], code);
      entry += isEscape ? static_cast<char>(code) : rest[0];
      rest = rest.drop_front(isEscape ? 3 : 1);
    }
    if (!entry.empty())
      entries.push_back(std::move(entry));
  }
  return entries;
}

} // namespace cu2hip::buildfiles
