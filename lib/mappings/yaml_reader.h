// Takes values out of a YamlDocument, and reports those of the wrong shape where they stand.
#pragma once

#include "mappings/yaml_document.h"

namespace cu2hip {

/// The base of a schema's reader. The document keeps the first error, so reading simply goes on
/// after one, with empty values. A null node is a key that was left out.
class YamlReader {
protected:
  using Keys = llvm::ArrayRef<llvm::StringRef>;

  explicit YamlReader(YamlDocument &document) : document(document) {}

  llvm::ArrayRef<YamlPair> pairs(const YamlNode *node);
  llvm::ArrayRef<YamlNode> items(const YamlNode *node);
  std::string text(const YamlNode *node, llvm::StringRef fallback = "");
  std::vector<std::string> texts(const YamlNode *node);
  bool flag(const YamlNode *node);
  unsigned number(const YamlNode *node);
  const YamlNode *required(const YamlNode &map, llvm::StringRef key);
  void checkKeys(const YamlNode &map, Keys known);
  void failUnknown(const YamlNode &node, llvm::StringRef what, Keys known);
  /// To be called first, since a newer format may well have keys that this one lacks.
  void checkFormat(const YamlNode &root, unsigned currentFormat, llvm::StringRef what);

  YamlDocument &document;
};

} // namespace cu2hip
