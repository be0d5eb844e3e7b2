#include "translate/destination.h"

#include "buildfiles/build_files.h"
#include "flags/compile_database.h"
#include "output/unified_diff.h"
#include "output/written_texts.h"
#include "port/rules.h"
#include "sources/ignored_files.h"
#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Changes = std::vector<FileChange>;
using Kind = Destination::Kind;

/// A run that was killed may have left folders, with only temporary files in them.
bool holdsNoFile(llvm::StringRef folder) {
  std::error_code code;
  for (fs::recursive_directory_iterator entry(folder, code, /*follow_symlinks=*/false), end;
       !code && entry != end; entry.increment(code)) {
    llvm::StringRef name = path::filename(entry->path());
    if (fs::get_file_type(entry->path(), /*Follow=*/false) != fs::file_type::directory_file &&
        !name.starts_with(temporaryPrefix) && !name.starts_with(outputRecordName))
      return false;
  }
  return !code;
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

FileChange copyOf(const std::string &file, std::string to, const Port &port) {
  const PatchedFiles &patched = port.originals->patched();
  if (patched.contains(file))
    return {FileChange::Type::Write, std::move(to), patched.at(file), file};
  return {FileChange::Type::Copy, std::move(to), file, file};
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
  std::set<std::string> folders;
  // Each folder comes before what it holds, so that it has its mode by then.
  auto addFolder = [&](const auto &self, llvm::StringRef folder) -> void {
    if (folder.size() <= base.size() || !folders.insert(folder.str()).second)
      return;
    self(self, path::parent_path(folder));
    changes.push_back({FileChange::Type::Folder, mirrored(folder.str()), "", folder.str()});
  };
  auto add = [&](llvm::StringRef source, FileChange change) {
    addFolder(addFolder, path::parent_path(source));
    changes.push_back(std::move(change));
  };
  for (const TreeEntry &entry : port.inputs.entries) {
    if (isWithin(entry.path, root) && port.inputs.contains(root))
      continue;
    if (entry.type == TreeEntry::Type::Folder)
      addFolder(addFolder, entry.path);
    else if (entry.type == TreeEntry::Type::Link)
      add(entry.path, {FileChange::Type::Link, mirrored(entry.path), linkText(entry)});
    else if (entry.type == TreeEntry::Type::File && !port.find(entry.path))
      add(entry.path, copyOf(entry.path, mirrored(entry.path), port));
  }
  for (const RewrittenFile &file : port.files)
    add(file.path, writeOf(file, mirrored(file.path), port));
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

/// The support headers to write to `folder`, beside the `changes` for `root`. A copy that belongs
/// to the project may hold its owner's edits, and stays.
Changes supportHeadersFor(Port &port, const Destination &destination, llvm::StringRef folder,
                          const Changes &changes, const InputFiles &inputs) {
  bool editsProject = destination.purpose() == PortPurpose::InPlace;
  Changes headers;
  for (const auto &[name, text] : port.supportHeaders) {
    FileChange change = {FileChange::Type::Write, joinPath(folder, name), text};
    auto copy = llvm::find_if(changes, [&](const FileChange &c) { return c.path == change.path; });
    FileChange inProject = change;
    if (copy != changes.end())
      inProject.path = copy->source;
    fs::file_status status;
    bool isProjects =
        copy != changes.end() || (editsProject ? !fs::status(change.path, status, /*Follow=*/false)
                                               : inputs.contains(change.path));
    bool isReplaced =
        copy == changes.end() && destination.kind == Kind::InPlace && destination.force;
    if (isProjects && isUpToDate(inProject))
      continue;
    if (!isProjects || isReplaced)
      headers.push_back(std::move(change));
    else
      port.report.findings.push_back(
          fileFinding(fileKeptRule, Severity::Warning, inProject.path,
                      "differs from the support header that cu2hip would write, and is kept",
                      "delete it and translate again to get that one"));
  }
  return headers;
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

/// More time or memory may give a better translation, but only while the CUDA text is there.
llvm::Error checkAllWereParsed(const Port &port) {
  for (const RewrittenFile &file : port.files)
    for (const Finding &finding : file.findings)
      if (finding.rule == "parser-failed" && !llvm::StringRef(finding.message).contains("crashed"))
        return makeError("nothing was written, as the CUDA text of '" + file.path +
                         "' would be lost to a translation by spelling alone: " + finding.message +
                         "; give --force to take that");
  return llvm::Error::success();
}

llvm::Error addInPlace(Changes headers, llvm::StringRef supportFolder, Changes changes,
                       const Port &port, Outputs &outputs) {
  // They go first, so that no source is ever in place without them.
  for (FileChange &header : headers) {
    if (std::string link = linkOnTheWay(supportFolder, header.path); !link.empty())
      return makeError("cannot write the support headers: '" + link +
                       "' is a link; name the folder that is to hold them with --support-dir");
    outputs.addEdit(std::move(header));
  }
  putIncludersFirst(changes, port);
  for (FileChange &change : changes)
    outputs.addEdit(std::move(change));
  return llvm::Error::success();
}

/// The copy that a merge needs travels with the output, so a secret must not get into it.
void allowMerging(Changes &changes, const Port &port) {
  IgnoredFiles ignored(port.inputs.base);
  // Spares reading a large data file into memory.
  auto isSmall = [](const std::string &file) {
    uint64_t size = 0;
    return !fs::file_size(file, size) && size <= WrittenTexts::mostBytes;
  };
  for (FileChange &change : changes)
    change.isMergeable = !ignored.contains(change.source) &&
                         (change.type == FileChange::Type::Write ||
                          (change.type == FileChange::Type::Copy && isSmall(change.source) &&
                           !path::filename(change.source).starts_with('.')));
}

void addCopies(Changes headers, const std::string &supportFolder, Changes changes,
               const std::string &root, const Destination &destination, const Port &port,
               Outputs &outputs) {
  for (FileChange &header : headers)
    header.isMergeable = true;
  if (!changes.empty())
    allowMerging(changes, port);
  if (!headers.empty())
    llvm::append_range(isWithin(supportFolder, root) ? changes
                                                     : outputs.folder(supportFolder).changes,
                       std::move(headers));
  if (root.empty())
    return;
  OutputFolder &folder = outputs.folder(root);
  folder.changes = std::move(changes);
  if (destination.kind != Kind::Folder)
    return;
  std::string base = baseOf(port);
  for (const InputPath &input : port.inputs.paths) {
    folder.origin.push_back(input.path);
    if (input.path == base)
      folder.model = base;
  }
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
    if (isWithin(root, input.path) && fs::exists(root) &&
        !fs::exists(joinPath(root, outputMarkerName)) && !holdsNoFile(root))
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
  bool isFile = fs::exists(target)
                    ? !fs::is_directory(target)
                    : !output.ends_with("/") && languageOf(output) != Language::Other;
  if (!isFile || !inputs.isOneFile()) {
    if (llvm::Error error = checkFolder(output, target, inputs))
      return error;
    return Destination{Kind::Folder, target};
  }
  if (fs::equivalent(target, inputs.paths[0].path))
    return makeError("'-o " + output + "' is the input; choose another name, or use --in-place");
  return Destination{Kind::File, target == "/dev/null" ? target : placeOf(output)};
}

llvm::Expected<OutputNeeds> writeOutput(Port &port, const Destination &destination,
                                        const PortOptions &options, llvm::raw_ostream &out) {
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

  // The files that are only copied are inputs too.
  InputFiles inputs = filesReadFor(port, options);
  for (const TreeEntry &entry : port.inputs.entries)
    inputs.add(entry.path);
  Changes headers;
  if (needs.supportFolder.empty())
    needs.supportFolder = root;
  if (needs.supportFolder.empty())
    llvm::append_range(needs.supportHeaders, llvm::make_first_range(port.supportHeaders));
  else
    headers = supportHeadersFor(port, destination, needs.supportFolder, changes, inputs);
  if (port.supportHeaders.empty())
    needs.supportFolder.clear();
  port.report.sort();

  if (destination.kind == Kind::Diff) {
    changes.insert(changes.begin(), headers.begin(), headers.end());
    printPatch(changes, port, out);
    return needs;
  }
  if (editsProject && !destination.force)
    if (llvm::Error error = checkAllWereParsed(port))
      return error;
  Outputs outputs(inputs, destination.force);
  if (!editsProject)
    addCopies(std::move(headers), needs.supportFolder, std::move(changes), root, destination, port,
              outputs);
  else if (llvm::Error error = addInPlace(std::move(headers), needs.supportFolder,
                                          std::move(changes), port, outputs))
    return error;
  if (llvm::Error error = outputs.write().moveInto(needs.remarks))
    return error;
  if (destination.kind == Kind::Stream)
    out << port.bytesOf(*onlyFile);
  return needs;
}

} // namespace cu2hip
