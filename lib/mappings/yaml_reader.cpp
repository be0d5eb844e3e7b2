#include "mappings/yaml_reader.h"

#include "support/spelling.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

llvm::ArrayRef<YamlPair> YamlReader::pairs(const YamlNode *node) {
  if (!node)
    return {};
  if (node->kind != YamlNode::Kind::Map && node->kind != YamlNode::Kind::Empty)
    document.fail(*node, "expected 'key: value' pairs");
  return node->pairs;
}

llvm::ArrayRef<YamlNode> YamlReader::items(const YamlNode *node) {
  if (!node)
    return {};
  if (node->kind != YamlNode::Kind::List && node->kind != YamlNode::Kind::Empty)
    document.fail(*node, "expected a list, such as [a, b]");
  return node->items;
}

std::string YamlReader::text(const YamlNode *node, llvm::StringRef fallback) {
  if (!node)
    return fallback.str();
  if (node->kind == YamlNode::Kind::Empty)
    document.fail(*node, "the value is missing");
  else if (node->kind != YamlNode::Kind::Text)
    document.fail(*node, "expected text; put it in quotes if it has ': ', '[' or '{' in it");
  return node->text.trim().str();
}

std::vector<std::string> YamlReader::texts(const YamlNode *node) {
  std::vector<std::string> result;
  for (const YamlNode &item : items(node))
    result.push_back(text(&item));
  return result;
}

bool YamlReader::flag(const YamlNode *node) {
  std::string word = node ? node->text.lower() : "false";
  if (word != "true" && word != "false")
    document.fail(*node, "expected 'true' or 'false'");
  return word == "true";
}

unsigned YamlReader::number(const YamlNode *node) {
  unsigned value = 0;
  if (node && node->text.getAsInteger(10, value))
    document.fail(*node, "expected a whole number");
  return value;
}

const YamlNode *YamlReader::required(const YamlNode &map, llvm::StringRef key) {
  const YamlNode *value = map.find(key);
  if (!value)
    document.fail(map, "the key '" + key + "' is required here");
  return value;
}

void YamlReader::checkKeys(const YamlNode &map, Keys known) {
  for (const YamlPair &pair : pairs(&map)) {
    if (llvm::is_contained(known, pair.key.text))
      continue;
    if (pair.value.kind == YamlNode::Kind::Empty && pair.key.text.contains(' '))
      document.fail(pair.key, "a comma ended the text before this; put that text in quotes");
    else
      failUnknown(pair.key, "key", known);
  }
}

void YamlReader::failUnknown(const YamlNode &node, llvm::StringRef what, Keys known) {
  document.fail(node, "unknown " + what + " '" + node.text + "'" + suggest(node.text, known));
}

void YamlReader::checkFormat(const YamlNode &root, unsigned currentFormat, llvm::StringRef what) {
  const YamlNode *node = root.find("format");
  if (!node) {
    document.fail(root, "a " + what + " begins with 'format: 1'");
    return;
  }
  unsigned format = number(node);
  if (format > currentFormat)
    document.fail(*node, "format " + llvm::Twine(format) +
                             " needs a newer cu2hip; this one reads format " +
                             llvm::Twine(currentFormat));
  else if (format == 0)
    document.fail(*node, "formats are counted from 1");
}

} // namespace cu2hip
