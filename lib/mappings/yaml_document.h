// A YAML file as a tree with positions. LLVM's parser is a stream that can be walked only once and
// in order, which does not suit a schema whose keys come in any order.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/StringSaver.h>

namespace llvm::yaml {
class Node;
} // namespace llvm::yaml

namespace cu2hip {

struct YamlPair;

struct YamlNode {
  enum class Kind { Empty, Text, List, Map };

  /// The value of a map's `key`, or null.
  const YamlNode *find(llvm::StringRef key) const;

  Kind kind = Kind::Empty;
  llvm::SMLoc position;
  llvm::StringRef text;
  llvm::ArrayRef<YamlNode> items;
  llvm::ArrayRef<YamlPair> pairs;
};

struct YamlPair {
  YamlNode key, value;
};

/// Owns the nodes, and keeps the first error: its own, or one that a reader of the tree reports.
class YamlDocument {
public:
  /// `bytes` may be UTF-8, UTF-16 or Latin-1, with a byte order mark and any line ends.
  YamlDocument(llvm::StringRef bytes, llvm::StringRef fileName);
  YamlDocument(const YamlDocument &) = delete;
  YamlDocument &operator=(const YamlDocument &) = delete;

  const YamlNode &root() const { return top; }
  void fail(const YamlNode &node, const llvm::Twine &message);
  /// The first error, as `file:line:column: message` with the line's text.
  llvm::Error error() const;

private:
  YamlNode convert(llvm::yaml::Node *source, llvm::SMLoc fallback, unsigned depth);
  llvm::ArrayRef<YamlPair> convertPairs(llvm::yaml::Node &source, llvm::SMLoc fallback,
                                        unsigned depth);

  std::string content;
  llvm::SourceMgr sources;
  llvm::BumpPtrAllocator allocator;
  llvm::StringMap<YamlNode> anchors;
  YamlNode top;
  std::string firstError;
};

} // namespace cu2hip
