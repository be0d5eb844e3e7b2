#include "output/output_record.h"

#include "report/display.h"
#include "sources/discovery.h"
#include "support/encoding.h"
#include "support/error.h"
#include "support/hash.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringLiteral formatName = "cu2hip-written ";
constexpr llvm::StringLiteral formatVersion = "1";

std::string uriDecoded(llvm::StringRef text) {
  std::string bytes;
  while (!text.empty()) {
    std::string byte;
    bool isEscape =
        text.size() >= 3 && text[0] == '%' && llvm::tryGetFromHex(text.substr(1, 2), byte);
    bytes += isEscape ? byte[0] : text[0];
    text = text.drop_front(isEscape ? 3 : 1);
  }
  return bytes;
}

bool isPlainPath(llvm::StringRef path) {
  return !path.contains('\0') && llvm::none_of(llvm::split(path, '/'), [](llvm::StringRef name) {
    return name.empty() || name == "." || name == ".." || isVersionControlName(name) ||
           name.starts_with(outputRecordName);
  });
}

} // namespace

llvm::Expected<OutputRecord> OutputRecord::parse(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines = splitLines(withoutByteOrderMark(text));
  if (lines.empty() || !lines[0].consume_front(formatName))
    return makeError("is not a record of what cu2hip wrote");
  if (lines[0] != formatVersion)
    return makeError("has format " + printable(lines[0]) + ", and this cu2hip reads format " +
                     formatVersion);
  OutputRecord record;
  std::set<std::string> *paths = &record.paths[{}];
  for (llvm::StringRef line : llvm::drop_begin(lines)) {
    auto [word, rest] = line.split(' ');
    if (word == "from") {
      Origin origin;
      for (llvm::StringRef input : llvm::split(rest, ' '))
        origin.insert(uriDecoded(input));
      paths = &record.paths[origin];
    } else if (std::string path = uriDecoded(rest);
               isPlainPath(path) || (path == "." && word == folderDigest)) {
      record.digests[path].insert(word.str());
      paths->insert(path);
    }
  }
  return record;
}

std::string OutputRecord::format() const {
  std::string text = (formatName + formatVersion + "\n").str();
  for (const auto &[origin, needed] : paths) {
    if (!origin.empty() && !needed.empty())
      text +=
          "from " + llvm::join(llvm::to_vector(llvm::map_range(origin, uriEncoded)), " ") + "\n";
    for (const std::string &path : needed)
      for (const std::string &digest : digests.at(path))
        text += digest + " " + uriEncoded(path) + "\n";
  }
  return text;
}

bool OutputRecord::has(const std::string &path, const std::string &digest) const {
  auto known = digests.find(path);
  return known != digests.end() && known->second.contains(digest);
}

std::string digestForRecord(llvm::StringRef bytes, bool isLink) {
  return (isLink ? "link:" : "file:") + llvm::toHex(digestOf(bytes), /*LowerCase=*/true);
}

} // namespace cu2hip
