#include "output/output_folder.h"

#include "output/merge.h"
#include "output/written_texts.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/permissions.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include <filesystem>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Origin = OutputRecord::Origin;
using Type = FileChange::Type;

constexpr const char *folderDigest = OutputRecord::folderDigest;
constexpr const char *unreadable = "unreadable";
constexpr const char *wasEdited = "was edited since cu2hip wrote it";

std::string digestOfFile(const std::string &file) {
  auto bytes = llvm::MemoryBuffer::getFile(file, false, /*RequiresNullTerminator=*/false);
  return bytes ? digestForRecord((*bytes)->getBuffer(), false) : unreadable;
}

/// Of what is at `place`, with no link followed. Empty if nothing is.
std::string digestAt(const std::string &place) {
  fs::file_status status;
  if (fs::status(place, status, /*Follow=*/false))
    return "";
  if (std::error_code code; fs::is_symlink_file(status))
    return digestForRecord(std::filesystem::read_symlink(place, code).native(), true);
  if (fs::is_directory(status))
    return folderDigest;
  return fs::is_regular_file(status) ? digestOfFile(place) : unreadable;
}

std::string digestAfter(const FileChange &change) {
  if (change.type == Type::Folder)
    return folderDigest;
  return change.type == Type::Copy ? digestOfFile(change.content)
                                   : digestForRecord(change.content, change.type == Type::Link);
}

std::string bytesAfter(const FileChange &change) {
  return change.type == Type::Copy ? textOf(change.content) : change.content;
}

bool isDevice(const std::string &place) {
  fs::file_status status;
  return !fs::status(place, status) && fs::is_other(status);
}

/// In a folder such as /tmp, nobody can replace another user's record.
std::string recordPathIn(const std::string &root) {
  llvm::ErrorOr<fs::perms> mode = fs::getPermissions(root);
  bool isShared = mode && (*mode & fs::sticky_bit) != fs::no_perms;
  return joinPath(root, outputRecordName) + (isShared ? "-" + std::to_string(geteuid()) : "");
}

class Planner {
public:
  Planner(OutputFolder given, bool force, const InputFiles &inputs, OutputPlan &plan)
      : folder(std::move(given)), force(force), inputs(inputs), plan(plan),
        recordPath(recordPathIn(folder.root)) {
    for (const std::string &input : folder.origin)
      origin.insert(relativePath(input, folder.root));
  }

  void run(bool isNew) {
    readRecord();
    bool keepsTexts = llvm::any_of(folder.changes, std::mem_fn(&FileChange::isMergeable));
    if (keepsTexts && fs::get_file_type(textsPath, /*Follow=*/false) == fs::file_type::regular_file)
      texts = WrittenTexts::parse(textOf(textsPath));
    if (isNew && !origin.empty())
      written["."] = folderDigest;
    keepRootPrivate(isNew);
    for (FileChange &change : folder.changes)
      judge(change);
    std::erase_if(folder.changes, [&](const FileChange &c) { return inputs.contains(c.path); });

    OutputRecord during = before;
    for (const auto &[name, digest] : written) {
      during.digests[name].insert(digest);
      during.paths[origin].insert(name);
    }
    OutputRecord after = settleLeftovers();
    plan.changes.push_back(changeOf(during));
    plan.records.push_back(changeOf(after));
    if (keepsTexts) {
      plan.changes.push_back(changeOfTexts(during));
      plan.records.push_back(changeOfTexts(after));
    }
    llvm::append_range(plan.changes, std::move(folder.changes));
  }

private:
  std::string pathOf(const std::string &name) const { return absolutePath(name, folder.root); }
  std::string nameOf(llvm::StringRef place) const { return relativePath(place, folder.root); }

  FileChange changeOf(const OutputRecord &record) const {
    return {.path = recordPath, .content = record.format(), .limit = recordLimit};
  }

  FileChange changeOfTexts(const OutputRecord &record) const {
    std::set<std::string> needed;
    for (const std::set<std::string> &digests : llvm::make_second_range(record.digests))
      needed.insert(digests.begin(), digests.end());
    return {.path = textsPath,
            .content = texts.format([&](const std::string &one) { return needed.contains(one); }),
            .limit = recordLimit};
  }

  void readRecord() {
    fs::file_status status;
    if (fs::status(recordPath, status, /*Follow=*/false))
      return;
    if (llvm::Error error =
            OutputRecord::parse(fs::is_regular_file(status) ? textOf(recordPath) : "")
                .moveInto(before))
      plan.conflicts[recordPath] = llvm::toString(std::move(error));
  }

  /// A root that was there before cu2hip keeps its mode, so what is put into it must be closed.
  void keepRootPrivate(bool isNew) {
    if (folder.model.empty())
      return;
    if (isNew || before.has(".", folderDigest)) {
      folder.changes.push_back({Type::Folder, folder.root, "", folder.model});
      return;
    }
    fs::perms opened = privacyOf(folder.root) & ~privacyOf(folder.model);
    fs::perms limit = fs::all_perms;
    for (fs::perms others : {fs::group_all, fs::others_all})
      if ((opened & others & fs::all_exe) != fs::no_perms)
        limit &= ~others;
    for (FileChange &change : folder.changes)
      if (path::parent_path(change.path) == folder.root)
        change.limit &= limit;
  }

  void judge(FileChange &change) {
    // The record shows the names, and a short secret can be guessed from its digest.
    recordLimit &= (change.limit & privacyOf(change.source)) | fs::all_write;
    bool isFolder = change.type == Type::Folder;
    bool isClear = clearFolder(isFolder ? change.path : path::parent_path(change.path).str());
    if (isFolder)
      return;
    std::string name = nameOf(change.path);
    if (name.starts_with(outputRecordName))
      plan.faults[change.path] = "is where cu2hip records what it wrote";
    std::string digest = digestAfter(change);
    std::string present = isClear ? digestAt(change.path) : "";
    if (present == digest && inputs.contains(change.path))
      return;
    written[name] = digest;
    if (change.isMergeable && !texts.contains(digest))
      texts.add(digest, bytesAfter(change));
    // A script makes an empty file to reserve a name, as mktemp does.
    bool isReserved = origin.empty() && present == digestForRecord("", false) &&
                      !before.digests.contains(name) && !inputs.contains(change.path);
    if (present == folderDigest)
      displaceFolder(change.path);
    else if (!present.empty() && present != digest && !isReserved)
      checkIsOurs(change.path, present);
    if (auto conflict = plan.conflicts.find(change.path);
        conflict != plan.conflicts.end() && conflict->second == wasEdited && change.isMergeable &&
        !force && present != unreadable) {
      if (llvm::Error error = keepEdits(change, digest))
        conflict->second += ", and cannot be merged: " + llvm::toString(std::move(error));
      else
        plan.conflicts.erase(conflict);
    }
  }

  /// Turns `change` into one that writes the merged text. The record keeps the unmerged `digest`.
  llvm::Error keepEdits(FileChange &change, const std::string &digest) {
    std::string edited = textOf(change.path);
    std::string merged = edited;
    // A run that was killed leaves two. The older one loses nothing, whether it had merged or not.
    std::set<std::string> bases = before.digests.at(nameOf(change.path));
    bases.erase(digest);
    if (!bases.empty()) {
      std::optional<std::string> base =
          bases.size() == 1 ? texts.find(*bases.begin()) : std::nullopt;
      if (!base)
        return makeError("no copy of that text was kept");
      if (hasMergeConflicts(edited))
        return makeError("it has the conflict markers of an earlier merge");
      if (llvm::Error error = mergeEdits(*base, edited, bytesAfter(change)).moveInto(merged))
        return error;
    }
    if (hasMergeConflicts(merged))
      plan.unresolved[change.path] =
          "has conflicts between your edits and the new translation, which are marked";
    else
      plan.merged[change.path] = bases.empty() ? "keeps your edits" : "was merged with your edits";
    change.type = Type::Write;
    change.content = std::move(merged);
    change.before = std::move(edited);
    return llvm::Error::success();
  }

  /// Makes way for the folder. False if what is below it now will be gone by then.
  bool clearFolder(const std::string &place) {
    if (place == folder.root)
      return true;
    if (auto known = clearFolders.find(place); known != clearFolders.end())
      return known->second;
    std::string present = clearFolder(path::parent_path(place).str()) ? digestAt(place) : "";
    if (!present.empty() && present != folderDigest) {
      checkIsOurs(place, present);
      plan.obstacles.push_back(place);
    }
    if (present != folderDigest || before.has(nameOf(place), folderDigest))
      written[nameOf(place)] = folderDigest;
    return clearFolders[place] = present == folderDigest;
  }

  void checkIsOurs(const std::string &place, const std::string &present) {
    std::string name = nameOf(place);
    bool isOurs = before.has(name, present);
    if (inputs.contains(place) || (!isOurs && inputs.contains(resolvedPath(place))))
      plan.faults[place] = "is an input of this command";
    else if (!isOurs && (isStream(place) || isDevice(place)))
      plan.faults[place] = "is not a regular file";
    else if (!isOurs && fs::is_symlink_file(place))
      plan.conflicts[place] = "is a link that cu2hip did not make";
    else if (!isOurs)
      plan.conflicts[place] =
          before.digests.contains(name) ? wasEdited : "is not recorded as cu2hip's";
  }

  /// Not even --force removes a folder of the user's files.
  void displaceFolder(const std::string &top) {
    std::vector<std::string> places = {top};
    std::error_code code;
    for (fs::recursive_directory_iterator entry(top, code, /*follow_symlinks=*/false), end;
         !code && entry != end; entry.increment(code))
      places.push_back(entry->path());
    if (code || !llvm::all_of(places, [&](const std::string &place) {
          return before.has(nameOf(place), digestAt(place)) && !inputs.contains(place);
        }))
      plan.faults[top] = "is a folder, and not a regular file";
    llvm::append_range(plan.obstacles, llvm::reverse(places));
  }

  /// Whether this run does again what the one from `earlier` did: it has each of those inputs that
  /// is still there.
  bool repeats(const Origin &earlier) const {
    auto isInput = [&](const std::string &name) {
      return origin.contains(name) || llvm::any_of(folder.origin, [&](const std::string &input) {
               return isWithin(pathOf(name), input);
             });
    };
    return llvm::any_of(earlier, isInput) && llvm::all_of(earlier, [&](const std::string &name) {
             return isInput(name) || !fs::exists(pathOf(name));
           });
  }

  bool isGone(const Origin &earlier) const {
    return !earlier.empty() && llvm::none_of(earlier, [&](const std::string &name) {
      return fs::exists(pathOf(name));
    });
  }

  /// Returns the record for after the run.
  OutputRecord settleLeftovers() {
    OutputRecord after;
    for (const auto &[name, digest] : written) {
      after.digests[name] = {digest};
      after.paths[origin].insert(name);
    }
    auto keep = [&](const Origin &owner, const std::string &name) {
      after.digests.try_emplace(name, before.digests.at(name));
      after.paths[owner].insert(name);
    };
    std::set<std::string> unneeded;
    for (const auto &[earlier, names] : before.paths) {
      bool isRepeated = repeats(earlier);
      bool isOrphaned = !origin.empty() && !isRepeated && isGone(earlier);
      for (const std::string &name : names) {
        std::string place = pathOf(name);
        fs::file_status status;
        if (!linkOnTheWay(folder.root, place).empty() ||
            fs::status(place, status, /*Follow=*/false) || (isOrphaned && written.contains(name)))
          continue;
        if (isRepeated && name != ".")
          unneeded.insert(name);
        else
          keep(isRepeated ? origin : earlier, name);
        // It may be the only form of that code now.
        if (isOrphaned && !fs::is_directory(status))
          plan.kept[place] = "was made from an input that is gone, and is kept";
      }
    }
    // What a folder holds comes before the folder.
    for (const std::string &name : llvm::reverse(unneeded)) {
      std::string place = pathOf(name);
      if (after.digests.contains(name) || inputs.contains(place))
        continue;
      if (std::string present = digestAt(place); before.has(name, present)) {
        plan.leftovers.push_back(place);
      } else if (present != folderDigest) {
        plan.kept[place] = "is no longer part of the output, but was edited, and is kept";
        keep(origin, name);
      }
    }
    return after;
  }

  OutputFolder folder;
  bool force;
  const InputFiles &inputs;
  OutputPlan &plan;
  std::string recordPath;
  std::string textsPath = recordPath + ".texts";
  fs::perms recordLimit = fs::all_perms;
  Origin origin;
  OutputRecord before;
  WrittenTexts texts;
  /// This run's files, and the folders that are cu2hip's, with their digests.
  std::map<std::string, std::string> written;
  std::map<std::string, bool> clearFolders;
};

} // namespace

void planOutput(OutputFolder folder, bool isNew, bool force, const InputFiles &inputs,
                OutputPlan &plan) {
  Planner(std::move(folder), force, inputs, plan).run(isNew);
}

void leaveOutEarlierOutputs(std::vector<TreeEntry> &entries, llvm::StringRef input) {
  std::set<std::string> written;
  for (const TreeEntry &entry : entries) {
    if (entry.type != TreeEntry::Type::Folder || isWithin(input, entry.path))
      continue;
    std::string file = joinPath(entry.path, outputRecordName);
    if (!fs::is_regular_file(file))
      continue;
    OutputRecord record =
        llvm::expectedToOptional(OutputRecord::parse(textOf(file))).value_or(OutputRecord());
    record.paths.erase(Origin());
    for (const std::set<std::string> &names : llvm::make_second_range(record.paths))
      for (const std::string &name : names)
        written.insert(joinPath(entry.path, name));
  }
  std::erase_if(entries, [&](const TreeEntry &entry) { return written.contains(entry.path); });
}

std::string linkOnTheWay(llvm::StringRef root, llvm::StringRef place) {
  std::string link;
  while ((place = path::parent_path(place)).size() > root.size())
    if (fs::is_symlink_file(place))
      link = place;
  return link;
}

bool isStream(llvm::StringRef place) {
  return llvm::is_contained({"/dev/stdout", "/dev/stderr"}, place) ||
         place.starts_with("/dev/fd/") || place.starts_with("/proc/self/fd/") ||
         llvm::is_contained({fs::file_type::character_file, fs::file_type::fifo_file},
                            fs::get_file_type(place));
}

} // namespace cu2hip
