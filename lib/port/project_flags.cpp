#include "port/project_flags.h"

#include "buildfiles/build_files.h"
#include "support/files/paths.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;
using Strings = std::vector<std::string>;

constexpr StringRef usualNames[] = {"CMakeLists.txt", "GNUmakefile", "makefile", "Makefile"};

/// Whether it is a Makefile that `make` reads only when told to, as a usual one is beside it.
bool isAlternative(const std::string &file) {
  return buildFileKind(file) == BuildFileKind::Make &&
         !llvm::is_contained(usualNames, path::filename(file)) &&
         llvm::any_of(llvm::drop_begin(usualNames), [&](StringRef name) {
           return llvm::sys::fs::exists(joinPath(path::parent_path(file), name));
         });
}

bool isCMakeProject(StringRef file) { return path::filename(file) == "CMakeLists.txt"; }

/// A Visual Studio project that the user named comes first. Then outer ones, as they hand their
/// variables down. In one folder, those that a tool would read unasked come before those that are
/// probably included.
Strings findBuildFiles(const Inputs &inputs) {
  std::set<std::string> files;
  std::set<std::string> builtWithoutWindows;
  auto consider = [&](const std::string &file) {
    BuildFileKind kind = buildFileKind(file);
    if (isCMakeProject(file) || kind == BuildFileKind::Make || isVisualStudioProject(file))
      files.insert(file);
    if (kind != BuildFileKind::None && !isVisualStudioProject(file) && !file.ends_with(".sh") &&
        !llvm::sys::fs::is_directory(file))
      builtWithoutWindows.insert(path::parent_path(file).str());
  };
  for (const TreeEntry &entry : inputs.entries)
    consider(entry.path);
  std::set<StringRef> searched;
  for (const InputPath &input : inputs.paths) {
    std::string top = findRepositoryRoot(input.folder()).value_or("/");
    for (StringRef at = input.folder(); isWithin(at, top) && searched.insert(at).second;
         at = path::parent_path(at)) {
      std::error_code code;
      for (llvm::sys::fs::directory_iterator entry(at, code), end; !code && entry != end;
           entry.increment(code))
        consider(entry->path());
    }
  }
  // Of a project that has both, the build that can run here says more.
  std::erase_if(files, [&](const std::string &file) {
    return isVisualStudioProject(file) && !inputs.findFile(file) &&
           llvm::any_of(builtWithoutWindows, [&](StringRef at) { return isWithin(file, at); });
  });
  Strings sorted;
  for (const std::string &file : files)
    if (llvm::sys::fs::is_regular_file(file) &&
        (isCMakeProject(file) ||
         !llvm::sys::fs::exists(joinPath(path::parent_path(file), "cmake_install.cmake"))) &&
        !StringRef(file).contains("/CMakeFiles/"))
      sorted.push_back(file);
  std::ranges::sort(sorted, {}, [&](StringRef file) {
    const StringRef *usual = llvm::find(usualNames, path::filename(file));
    return std::tuple(!isVisualStudioProject(file) || !inputs.findFile(file),
                      usual == std::end(usualNames), file.count('/'), usual, file);
  });
  return sorted;
}

BuildCommands readBuild(const std::string &file, Branches branches,
                        llvm::ArrayRef<std::string> sources) {
  if (isCMakeProject(file))
    return readCMakeProject(file, branches);
  return isVisualStudioProject(file) ? readVisualStudioProject(file, branches, sources)
                                     : readMakefile(file, branches, sources);
}

/// Without the flags whose value was to come from a program or from the environment.
Strings withoutIncomplete(llvm::ArrayRef<std::string> arguments) {
  Strings kept;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    StringRef next = index + 1 == arguments.size() ? "-c" : StringRef(arguments[index + 1]);
    // The value of these is itself a flag.
    bool passesOn = llvm::is_contained({"-Xcompiler", "--compiler-options", "-Xptxas"}, argument);
    bool lacksValue =
        passesOn ? next == "-c" || next == "-o" || next == argument ||
                       (!next.starts_with('-') && languageOf(next) != Language::Other)
                 : next.starts_with('-') && llvm::is_contained({"-I", "-D", "-U", "-L", "-l", "-o",
                                                                "-isystem", "-ccbin", "-arch"},
                                                               argument);
    if (!lacksValue && (!argument.ends_with('=') || argument.starts_with("-D")))
      kept.push_back(argument);
  }
  return kept;
}

/// Takes out what would stop the parser: a standard that it does not know, a macro with no name,
/// and a forced include that the build has yet to generate.
void keepUsable(Strings &flags) {
  static const llvm::Regex isUsable(
      R"(^-std=(c|gnu)(\+\+(11|14|17|20|23|26|0x|1y|1z|2a|2b)|89|90|99|11|17)$|)"
      R"(^-[DU][A-Za-z_][A-Za-z0-9_]*($|[=(]))");
  Strings given = std::exchange(flags, {});
  for (llvm::ArrayRef<std::string> rest = given; !rest.empty();) {
    const std::string &flag = rest.consume_front();
    if (isUsable.match(flag))
      flags.push_back(flag);
    else if ((flag == "-I" || flag.starts_with("-i")) && !rest.empty())
      if (const std::string &value = rest.consume_front();
          flag != "-include" || !value.starts_with('/') || llvm::sys::fs::exists(value))
        llvm::append_values(flags, flag, value);
  }
}

/// A project's copy of CUB, Thrust or libcu++ is not to hide them, as ROCm's stand in for them.
void demoteCopiesOfCudasLibraries(Strings &flags) {
  for (size_t at = 0; at + 1 < flags.size(); ++at)
    if (flags[at] == "-I" &&
        llvm::any_of(
            std::array{"cub/cub.cuh", "thrust/version.h", "cuda/std/atomic"},
            [&](StringRef name) { return llvm::sys::fs::exists(flags[at + 1] + "/" + name); }))
      flags[at] = "-idirafter";
}

} // namespace

ProjectFlags::ProjectFlags(const Inputs &inputs) {
  Strings compiled;
  for (const TreeEntry &entry : inputs.entries) {
    Language kind = languageOf(entry.path);
    if (entry.type != TreeEntry::Type::File || (kind == Language::Other && !inputs.isOneFile()))
      continue;
    sources.push_back(entry.path);
    if (isCompiled(kind) && kind != Language::Hip)
      compiled.push_back(entry.path);
  }
  Strings builds = findBuildFiles(inputs);
  for (Branches branches : {Branches::Taken, Branches::All}) {
    auto isOptional = [&](const std::string &build) {
      return branches == Branches::All || isAlternative(build);
    };
    std::set<std::string> read;
    std::vector<std::pair<std::string, std::vector<CompileCommand>>> possible;
    for (const std::string &build : builds) {
      if (read.contains(resolvedPath(build)))
        continue;
      // They are sorted, so those in the build's folder are together.
      std::string folder = path::parent_path(build).str() + "/";
      auto within = llvm::ArrayRef(std::to_address(llvm::lower_bound(compiled, folder)),
                                   std::to_address(compiled.end()))
                        .take_while([&](StringRef file) { return file.starts_with(folder); });
      BuildCommands found = readBuild(build, branches, within);
      read.merge(found.filesRead);
      llvm::ArrayRef<CompileCommand> all = found.commands;
      size_t first = commands.size();
      bool isWholeOptional = isOptional(build);
      add(all.take_front(found.ofDefaultGoal), build, isWholeOptional);
      // With no CUDA in its default goal, a Makefile is meant to be given one.
      bool isEnough = llvm::any_of(llvm::drop_begin(commands, first),
                                   [](const Command &command) { return command.isForCuda; });
      add(all.drop_front(std::min(found.ofDefaultGoal, all.size())), build,
          isEnough || isWholeOptional);
      possible.emplace_back(build, std::move(found.possible));
    }
    std::set<std::pair<std::string, Language>> listed;
    for (const auto &[source, index] : bySource)
      listed.emplace(commands[index].build, languageOf(source));
    size_t firstPossible = commands.size();
    for (const auto &[build, found] : llvm::reverse(possible))
      add(found, build, isOptional(build));
    // With none of a language listed, the list was probably to come from a program.
    for (const auto &[source, index] : bySource)
      if (index >= firstPossible && listed.contains({commands[index].build, languageOf(source)}))
        commands[index].isUnneeded = true;
    if (llvm::none_of(compiled, [&](const std::string &file) {
          return languageOf(file) == Language::Cuda && !bySource.contains(file);
        }))
      break;
  }
}

void ProjectFlags::add(llvm::ArrayRef<CompileCommand> found, const std::string &build,
                       bool isOptional) {
  for (const CompileCommand &command : found) {
    std::optional<CompileFlags> flags = llvm::expectedToOptional(
        readCompileFlags(withoutIncomplete(command.arguments), command.dialect, command.folder));
    if (!flags)
      continue;
    size_t index = commands.size();
    bool isFirstForAny = false;
    for (const std::string &input : flags->inputs) {
      std::string source = resolvedPath(absolutePath(input, command.folder));
      if (languageOf(source) == Language::Other || !llvm::sys::fs::exists(source) ||
          !bySource.try_emplace(source, index).second)
        continue;
      isFirstForAny = true;
      for (StringRef at = path::parent_path(source); isWithin(at, path::parent_path(build));
           at = path::parent_path(at))
        if (auto [entry, isNew] = byFolder.try_emplace(at.str(), index);
            entry->second != index && languageOf(source) == Language::Cuda &&
            !commands[entry->second].isForCuda)
          entry->second = index;
    }
    if (!isFirstForAny)
      continue;
    keepUsable(flags->parser);
    demoteCopiesOfCudasLibraries(flags->parser);
    Command &added = commands.emplace_back(Command{*flags, *flags, build});
    added.borrowed.language.reset();
    added.isForCuda = llvm::any_of(
        flags->inputs, [](StringRef file) { return languageOf(file) == Language::Cuda; });
    added.isOptional = isOptional;
    compilesCudaByDefault |= added.isForCuda && !added.isOptional;
  }
}

bool ProjectFlags::leavesOut(const std::string &path) const {
  auto found = bySource.find(path);
  if (found == bySource.end())
    return false;
  const Command &command = commands[found->second];
  return command.isUnneeded || (compilesCudaByDefault && command.isOptional);
}

const ProjectFlags::Command *ProjectFlags::commandFor(const std::string &file) const {
  if (auto found = bySource.find(file); found != bySource.end())
    return &commands[found->second];
  for (StringRef at = path::parent_path(file); !at.empty(); at = path::parent_path(at))
    if (auto found = byFolder.find(at.str()); found != byFolder.end())
      if (const Command &near = commands[found->second];
          near.isForCuda || languageOf(file) != Language::Cuda)
        return &near;
  return nullptr;
}

const CompileFlags *ProjectFlags::find(const std::string &path) const {
  const Command *command = commandFor(path);
  if (!command)
    return nullptr;
  return bySource.contains(path) ? &command->flags : &command->borrowed;
}

std::vector<Architectures> ProjectFlags::architectures() const {
  std::set<std::string> builds;
  for (const std::string &source : sources)
    if (const Command *command = commandFor(source))
      builds.insert(command->build);
  std::vector<Architectures> named;
  for (const Command &command : commands)
    if (builds.contains(command.build))
      named.push_back(command.flags.architectures);
  return named;
}

} // namespace cu2hip
