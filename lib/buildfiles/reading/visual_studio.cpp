// Turns the items of a Visual Studio project into the commands that would compile them.

#include "buildfiles/reading/commands.h"
#include "buildfiles/reading/msbuild.h"
#include "support/files/windows_paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/StringSaver.h>

namespace cu2hip {
namespace {

namespace path = llvm::sys::path;
using namespace buildfiles;
using llvm::StringRef;
using Strings = std::vector<std::string>;

bool is(const MsbuildValues &values, StringRef name, StringRef value) {
  return StringRef(values.lookup(name)).equals_insensitive(value);
}

Strings wordsOf(StringRef options) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<StringRef> words;
  llvm::cl::TokenizeWindowsCommandLineNoCopy(options, saver, words);
  return {words.begin(), words.end()};
}

class ProjectReader {
public:
  ProjectReader(const std::string &file, MsbuildProject project)
      : folder(path::parent_path(file)), project(std::move(project)) {}

  std::string locate(StringRef name) const { return disk.locate(name.trim('"'), folder); }

  void addCommands(Branches branches, BuildCommands &found) const {
    for (const MsbuildItem &item : project.items)
      if ((item.type == "clcompile" || item.type == "cudacompile") &&
          (branches == Branches::All || !is(item.metadata, "excludedfrombuild", "true")))
        found.commands.push_back(commandFor(item));
    found.filesRead.insert(project.filesRead.begin(), project.filesRead.end());
  }

  CompileCommand commandFor(const MsbuildItem &item) const {
    Strings flags = {msvcDefinition.str() + "=1930"};
    if (is(project.properties, "characterset", "Unicode"))
      llvm::append_values(flags, "-DUNICODE", "-D_UNICODE");
    if (item.type == "cudacompile")
      addForNvcc(item.metadata, flags);
    else
      addForCl(item.metadata, flags);
    for (const char *list : {"includepath", "externalincludepath"})
      addFolders(project.properties.lookup(list), flags);
    flags.push_back(locate(item.name));
    return {folder, FlagDialect::Clang, flags};
  }

  /// What `source` would be if it were added to the project.
  MsbuildItem itemFor(const std::string &source) const {
    std::string type = languageOf(source) == Language::Cuda ? "cudacompile" : "clcompile";
    return {type, source, project.definitions.lookup(type)};
  }

  const std::vector<MsbuildItem> &items() const { return project.items; }

private:
  /// Most of those that are not here are an SDK's.
  void addFolders(StringRef list, Strings &flags) const {
    for (const std::string &name : splitMsbuildList(list))
      if (std::string found = locate(name); found != "/" && llvm::sys::fs::is_directory(found))
        llvm::append_values(flags, "-I", found);
  }

  static void addEach(StringRef flag, StringRef list, Strings &flags) {
    for (const std::string &entry : splitMsbuildList(list))
      flags.push_back(flag.str() + entry);
  }

  void addForcedIncludes(StringRef list, Strings &flags) const {
    for (const std::string &name : splitMsbuildList(list))
      llvm::append_values(flags, "-include",
                          llvm::sys::fs::exists(locate(name)) ? locate(name) : name);
  }

  static void addStandard(StringRef version, Strings &flags) {
    flags.push_back("-std=c++" + (version == "latest" ? "23" : version.str()));
  }

  /// Takes one of cl's options off `words`, if it bears on parsing.
  bool takeClOption(llvm::ArrayRef<std::string> &words, Strings &flags) const {
    StringRef word = words.front();
    if (!word.consume_front("/") && !word.consume_front("-"))
      return false;
    StringRef name = word.take_front(word.starts_with("FI") ? 2 : 1);
    if (word.consume_front("std:c++")) {
      addStandard(word, flags);
    } else if (llvm::is_contained({"D", "U", "I", "FI"}, name)) {
      StringRef value = word.drop_front(name.size());
      if (value.empty() && words.size() > 1)
        value = (words = words.drop_front()).front();
      if (name == "I")
        addFolders(value, flags);
      else if (name == "FI")
        addForcedIncludes(value, flags);
      else
        flags.push_back(("-" + name + value).str());
    } else {
      return false;
    }
    words = words.drop_front();
    return true;
  }

  /// nvcc spells the options that it shares with cl as cl does, and its others are kept.
  void addOptions(StringRef options, bool areOfNvcc, Strings &flags) const {
    Strings words = wordsOf(options);
    for (llvm::ArrayRef<std::string> rest = words; !rest.empty();) {
      if (areOfNvcc && rest.size() > 1 &&
          llvm::is_contained({"-Xcompiler", "--compiler-options"}, rest.front())) {
        addOptions(llvm::join(llvm::split(rest[1], ','), " "), false, flags);
        rest = rest.drop_front(2);
      } else if (!takeClOption(rest, flags)) {
        if (const std::string &word = rest.consume_front(); areOfNvcc && !word.starts_with('/'))
          flags.push_back(word);
      }
    }
  }

  void addForCl(const MsbuildValues &metadata, Strings &flags) const {
    addFolders(metadata.lookup("additionalincludedirectories"), flags);
    addEach("-D", metadata.lookup("preprocessordefinitions"), flags);
    addEach("-U", metadata.lookup("undefinepreprocessordefinitions"), flags);
    addForcedIncludes(metadata.lookup("forcedincludefiles"), flags);
    if (std::string standard = metadata.lookup("languagestandard"); standard.starts_with("stdcpp"))
      addStandard(StringRef(standard).drop_front(StringRef("stdcpp").size()), flags);
    if (is(metadata, "compileas", "CompileAsCpp") || is(metadata, "compileas", "CompileAsC"))
      llvm::append_values(flags, "-x", is(metadata, "compileas", "CompileAsC") ? "c" : "c++");
    addOptions(metadata.lookup("additionaloptions"), false, flags);
  }

  /// The names are those of NVIDIA's build customization.
  void addForNvcc(const MsbuildValues &metadata, Strings &flags) const {
    MsbuildValues host = project.definitions.lookup("clcompile");
    llvm::append_values(flags, "-x", "cu");
    addFolders(metadata.lookup("include"), flags);
    if (!is(metadata, "usehostinclude", "false"))
      addFolders(host.lookup("additionalincludedirectories"), flags);
    if (!is(metadata, "usehostdefines", "false"))
      addEach("-D", host.lookup("preprocessordefinitions"), flags);
    addEach("-D", metadata.lookup("defines"), flags);
    for (StringRef pair : splitMsbuildList(metadata.lookup("codegeneration")))
      flags.push_back("-arch=" + pair.split(',').first.str());
    if (is(metadata, "fastmath", "true"))
      flags.emplace_back("--use_fast_math");
    if (is(metadata, "generaterelocatabledevicecode", "true"))
      flags.emplace_back("-rdc=true");
    addOptions(metadata.lookup("additionalcompileroptions"), false, flags);
    addOptions(metadata.lookup("additionaloptions"), true, flags);
  }

  std::string folder;
  MsbuildProject project;
  WindowsPaths disk;
};

/// In the configuration that is nearest to "Release|x64".
llvm::Expected<ProjectReader> openProject(const std::string &file) {
  constexpr StringRef usual = "Release|x64";
  llvm::Expected<MsbuildProject> project = evaluateMsbuild(file, usual);
  if (!project)
    return project.takeError();
  auto rank = [&](StringRef name) {
    return std::tuple(name.ends_with_insensitive("|x64"), name.starts_with_insensitive("Release|"),
                      name.contains_insensitive("release"), !name.empty());
  };
  std::string best;
  for (const MsbuildItem &item : project->items)
    if (item.type == "projectconfiguration" && rank(item.name) > rank(best))
      best = item.name;
  if (!best.empty() && best != usual)
    if (llvm::Error error = evaluateMsbuild(file, best).moveInto(*project))
      return error;
  return ProjectReader(file, std::move(*project));
}

} // namespace

bool isVisualStudioProject(StringRef file) { return file.ends_with_insensitive(".vcxproj"); }

BuildCommands readVisualStudioProject(const std::string &path, Branches branches,
                                      llvm::ArrayRef<std::string> sources) {
  BuildCommands found;
  std::optional<ProjectReader> project = llvm::expectedToOptional(openProject(path));
  if (!project)
    return found;
  project->addCommands(branches, found);
  for (const std::string &source : sources)
    found.possible.push_back(project->commandFor(project->itemFor(source)));
  return found;
}

llvm::Expected<Strings> sourcesOfVisualStudioProject(const std::string &path) {
  llvm::Expected<ProjectReader> project = openProject(path);
  if (!project)
    return project.takeError();
  Strings sources;
  for (const MsbuildItem &item : project->items())
    if (std::string file = project->locate(item.name);
        languageOf(file) != Language::Other && llvm::sys::fs::is_regular_file(file))
      sources.push_back(std::move(file));
  return sources;
}

} // namespace cu2hip
