// .cu2hip-written: what cu2hip has written below a folder. docs/output.md gives the format.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <set>
#include <string>

namespace cu2hip {

struct OutputRecord {
  /// The inputs of a run that wrote a tree, as seen from the folder. Single files have none.
  using Origin = std::set<std::string>;
  /// Stands for a folder's content.
  static constexpr const char *folderDigest = "folder";

  /// The digests that each path may have. There are two while a run is replacing it.
  std::map<std::string, std::set<std::string>> digests;
  /// The paths that each origin needs. Several may need one header.
  std::map<Origin, std::set<std::string>> paths;

  /// Any `text` may be given. A damaged line is passed over, as is a path that could lead out of
  /// the folder or into version control's data. The error completes "the file ...".
  static llvm::Expected<OutputRecord> parse(llvm::StringRef text);
  std::string format() const;

  bool has(const std::string &path, const std::string &digest) const;
};

/// Of a regular file's `bytes`, or of a link's text.
std::string digestForRecord(llvm::StringRef bytes, bool isLink);

} // namespace cu2hip
