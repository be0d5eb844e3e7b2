#include "port/output.h"

#include "port/rules.h"
#include "project/file_changes.h"
#include "project/unified_diff.h"
#include "support/error.h"
#include "support/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Changes = std::vector<FileChange>;
using Kind = Destination::Kind;

bool isEmptyFolder(llvm::StringRef folder) {
  std::error_code code;
  return fs::directory_iterator(folder, code) == fs::directory_iterator() && !code;
}

/// Where `file` is once the links to its folder are followed. It may be a link itself.
std::string placeOf(llvm::StringRef file) {
  return joinPath(resolvedPath(path::parent_path(file)), path::filename(file));
}

/// What `link` points at, one step on.
std::string targetOf(const TreeEntry &link) {
  llvm::StringRef text = link.detail;
  std::string target =
      path::is_absolute(text) ? text.str() : joinPath(path::parent_path(link.path), text);
  return fs::is_directory(target) ? resolvedPath(target) : placeOf(target);
}

/// What `link` holds once its target has its new name.
std::string followRename(const TreeEntry &link, const Port &port) {
  auto name = port.renames.find(targetOf(link));
  return name == port.renames.end() ? link.detail
                                    : joinPath(path::parent_path(link.detail), name->second);
}

/// The folder that the output's root stands for.
std::string baseOf(const Port &port) {
  std::string base = port.inputs.base;
  for (const RewrittenFile &file : port.files)
    base = commonPath(base, file.path);
  return base;
}

FileChange writeOf(const RewrittenFile &file, std::string to, const Port &port) {
  return {FileChange::Type::Write, std::move(to), port.bytesOf(file), file.path};
}

Changes mirror(const Port &port, llvm::StringRef root) {
  std::string base = baseOf(port);
  auto mirrored = [&](const std::string &file) {
    return absolutePath(relativePath(port.renamed(file), base), root);
  };
  // A link leads to the copy of its target where there is one, and else to the target itself.
  auto linkText = [&](const TreeEntry &link) {
    std::string target = targetOf(link);
    std::string folder = path::parent_path(mirrored(link.path)).str();
    bool isAbsolute = path::is_absolute(link.detail);
    if (!port.inputs.contains(target))
      return isAbsolute ? link.detail : relativePath(target, folder);
    std::string text = followRename(link, port);
    return !isAbsolute && isWithin(absolutePath(text, folder), root)
               ? text
               : relativePath(mirrored(target), folder);
  };

  Changes changes;
  if (port.inputs.contains(root))
    changes.push_back({FileChange::Type::Write, joinPath(root, outputMarkerName),
                       "cu2hip wrote this folder, and leaves it out of the tree around it.\n"});
  for (const TreeEntry &entry : port.inputs.entries) {
    if (isWithin(entry.path, root) && port.inputs.contains(root))
      continue;
    if (entry.type == TreeEntry::Type::Folder)
      changes.push_back({FileChange::Type::Folder, mirrored(entry.path)});
    else if (entry.type == TreeEntry::Type::Link)
      changes.push_back({FileChange::Type::Link, mirrored(entry.path), linkText(entry)});
    else if (entry.type == TreeEntry::Type::File && !port.find(entry.path))
      changes.push_back({FileChange::Type::Copy, mirrored(entry.path), "", entry.path});
  }
  for (const RewrittenFile &file : port.files)
    changes.push_back(writeOf(file, mirrored(file.path), port));
  return changes;
}

Changes inPlace(const Port &port) {
  Changes changes;
  auto add = [&](FileChange change, std::string before) {
    if (port.renames.contains(change.path))
      change.renameTo = port.renamed(change.path);
    if (change.content == before && change.renameTo.empty())
      return;
    change.before = std::move(before);
    changes.push_back(std::move(change));
  };
  for (const RewrittenFile &file : port.files)
    add(writeOf(file, file.path, port), port.original(file).bytes());
  for (const TreeEntry &entry : port.inputs.entries)
    if (entry.type == TreeEntry::Type::Link)
      add({FileChange::Type::Link, entry.path, followRename(entry, port)}, entry.detail);
  return changes;
}

/// They go first, so that no source is ever in place without them. A copy that belongs to the
/// project may hold its owner's edits, and stays.
void addSupportHeaders(Port &port, llvm::StringRef folder, bool editsProject, Changes &changes) {
  for (const auto &[name, text] : port.supportHeaders) {
    FileChange change = {FileChange::Type::Write, joinPath(folder, name), text};
    auto copy = llvm::find_if(changes, [&](const FileChange &c) { return c.path == change.path; });
    FileChange inProject = change;
    if (copy != changes.end())
      inProject.path = copy->source;
    bool exists = copy != changes.end() ||
                  (fs::exists(change.path) && (editsProject || port.inputs.contains(change.path)));
    if (!exists)
      changes.insert(changes.begin(), std::move(change));
    else if (!isUpToDate(inProject))
      port.report.findings.push_back(
          fileFinding(fileKeptRule, Severity::Warning, inProject.path,
                      "differs from the support header that cu2hip would write, and is kept",
                      "delete it and translate again to get that one"));
  }
}

/// Other files, then each source before those that it includes. A source may need an include for
/// the CUDA in its headers, which the run after a killed one could no longer see.
void putIncludersFirst(Changes &changes, const Port &port) {
  std::map<llvm::StringRef, int> ranks;
  int next = static_cast<int>(port.files.size());
  auto visit = [&](const auto &self, const RewrittenFile *file) -> void {
    if (!file || !ranks.try_emplace(file->path).second)
      return;
    for (const std::string &header : file->includes)
      self(self, port.find(header));
    ranks[file->path] = next--;
  };
  for (const RewrittenFile &file : port.files)
    visit(visit, &file);
  std::ranges::sort(changes, {}, [&](const FileChange &change) {
    auto rank = ranks.find(change.path);
    return rank == ranks.end() ? 0 : rank->second;
  });
}

/// Links in the output, or a root among the inputs, can lead a write back to the project.
llvm::Error checkSparesInputs(const Changes &changes, const Port &port, llvm::StringRef root) {
  bool isAmongInputs = root == baseOf(port);
  bool isOwnFolder = port.inputs.contains(root);
  for (const FileChange &change : changes) {
    std::string place = placeOf(change.path);
    bool isInput = port.find(place) ||
                   (port.inputs.contains(place) && !(isOwnFolder && isWithin(place, root)));
    bool isNeighbour = isAmongInputs && fs::exists(place);
    if ((isInput || isNeighbour) && !isUpToDate(change) && !isSupportHeaderCopy(place))
      return makeError("the output would overwrite '" + place +
                       "', which is part of the project; choose another -o, or use --in-place");
  }
  return llvm::Error::success();
}

/// Names files as `git diff` would: from the top of their repository, where there is one.
void printPatch(const Changes &changes, const Port &port, llvm::raw_ostream &out) {
  std::string base = port.inputs.base;
  for (const FileChange &change : changes)
    base = commonPath(base, change.path);
  std::string workingFolder = resolvedPath(".");
  std::string top =
      findRepositoryRoot(base).value_or(isWithin(base, workingFolder) ? workingFolder : base);

  for (const FileChange &change : changes) {
    std::string name = relativePath(change.path, top);
    std::string newName = change.renameTo.empty() ? name : relativePath(change.renameTo, top);
    if (!change.before) {
      printDiff(out, {.newName = name, .newBytes = change.content});
    } else if (change.type == FileChange::Type::Link) {
      printDiff(out, {.oldName = name, .oldBytes = *change.before, .isLink = true});
      printDiff(out, {.newName = newName, .newBytes = change.content, .isLink = true});
    } else {
      printDiff(out, {name, newName, *change.before, change.content,
                      port.find(change.path)->originalLines});
    }
  }
}

llvm::Error checkFolder(llvm::StringRef output, llvm::StringRef root, const Inputs &inputs) {
  if (fs::exists(root) && !fs::is_directory(root))
    return makeError("'-o " + output + "' is a file, and the output is a folder");
  for (const InputPath &input : inputs.paths) {
    if (!input.isFolder)
      continue;
    if (isWithin(input.path, root))
      return makeError("'-o " + output + "' " + (input.path == root ? "is" : "holds") +
                       " the input '" + input.argument +
                       "'; choose another folder, or use --in-place");
    if (isWithin(root, input.path) && fs::exists(root) && !isEmptyFolder(root) &&
        !fs::exists(joinPath(root, outputMarkerName)))
      return makeError("'-o " + output + "' is part of the input '" + input.argument +
                       "'; choose a new or empty folder");
  }
  return llvm::Error::success();
}

} // namespace

PortPurpose Destination::purpose() const {
  return kind == Kind::InPlace || kind == Kind::Diff ? PortPurpose::InPlace : PortPurpose::Copy;
}

llvm::Expected<Destination> destinationFor(llvm::StringRef output, const Inputs &inputs) {
  if (output.empty() || output == "-" || output == "/dev/stdout") {
    if (!inputs.isOneFile())
      return makeError("more than one file cannot go to standard output; give -o FOLDER, "
                       "--in-place or --diff");
    return Destination{Kind::Stream};
  }
  std::string target = resolvedPath(output);
  bool isFile = fs::exists(target) ? !fs::is_directory(target)
                                   : !output.ends_with("/") && fileKind(output) != FileKind::Other;
  if (!isFile || !inputs.isOneFile()) {
    if (llvm::Error error = checkFolder(output, target, inputs))
      return error;
    return Destination{Kind::Folder, target};
  }
  if (fs::equivalent(target, inputs.paths[0].path))
    return makeError("'-o " + output + "' is the input; choose another name, or use --in-place");
  return Destination{Kind::File, target};
}

llvm::Expected<OutputNeeds> writeOutput(Port &port, const Destination &destination,
                                        llvm::raw_ostream &out) {
  bool editsProject = destination.purpose() == PortPurpose::InPlace;
  const RewrittenFile *onlyFile = port.find(port.inputs.paths[0].path);
  OutputNeeds needs = {destination.supportFolder};
  std::string root;
  Changes changes;
  if (editsProject) {
    root = port.inputs.base;
    changes = inPlace(port);
  } else if (destination.kind == Kind::Folder) {
    root = destination.path;
    changes = mirror(port, root);
  } else {
    for (const RewrittenFile &file : port.files)
      if (&file != onlyFile && file.changed)
        needs.localHeaders.push_back(file.path);
    if (destination.kind == Kind::File && destination.path != "/dev/null") {
      root = path::parent_path(destination.path);
      changes = {writeOf(*onlyFile, destination.path, port)};
    }
  }

  if (needs.supportFolder.empty())
    needs.supportFolder = root;
  if (needs.supportFolder.empty())
    llvm::append_range(needs.supportHeaders, llvm::make_first_range(port.supportHeaders));
  else
    addSupportHeaders(port, needs.supportFolder, editsProject, changes);
  if (port.supportHeaders.empty())
    needs.supportFolder.clear();
  port.report.sort();

  if (destination.kind == Kind::Diff) {
    printPatch(changes, port, out);
    return needs;
  }
  if (!editsProject)
    if (llvm::Error error = checkSparesInputs(changes, port, destination.path))
      return error;
  if (editsProject)
    putIncludersFirst(changes, port);
  if (llvm::Error error = applyChanges(changes))
    return error;
  if (destination.kind == Kind::Stream)
    out << port.bytesOf(*onlyFile);
  return needs;
}

} // namespace cu2hip
