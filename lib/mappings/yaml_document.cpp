#include "mappings/yaml_document.h"

#include "support/encoding.h"
#include "support/error.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/YAMLParser.h>

namespace cu2hip {
namespace {

/// Far more than the schema has, and far less than the stack holds.
constexpr unsigned maxDepth = 64;

std::string normalize(llvm::StringRef bytes) {
  std::string text = toUtf8(bytes);
  if (!llvm::StringRef(text).contains('\n'))
    llvm::replace(text, '\r', '\n');
  std::erase(text, '\r');
  // Text that is copied from a web page has no-break spaces.
  return llvm::join(llvm::to_vector(llvm::split(text, "\xC2\xA0")), " ");
}

void keepFirstError(const llvm::SMDiagnostic &diagnostic, void *context) {
  auto &error = *static_cast<std::string *>(context);
  if (!error.empty())
    return;
  error = llvm::formatv("{0}:{1}:{2}: {3}", diagnostic.getFilename(), diagnostic.getLineNo(),
                        diagnostic.getColumnNo() + 1, diagnostic.getMessage());
  // LLVM counts a tab as one space, and complains of whatever follows.
  llvm::StringRef text = diagnostic.getSourceMgr()->getMemoryBuffer(1)->getBuffer();
  if (size_t tab = text.find("\n\t"); tab != llvm::StringRef::npos)
    error += llvm::formatv("; line {0} is indented with a tab, and YAML needs spaces",
                           text.take_front(tab).count('\n') + 2);
  llvm::StringRef line = diagnostic.getLineContents();
  if (!line.trim().empty())
    error += "\n  " + line.str() + "\n  " + std::string(diagnostic.getColumnNo(), ' ') + "^";
}

} // namespace

const YamlNode *YamlNode::find(llvm::StringRef key) const {
  for (const YamlPair &pair : pairs)
    if (pair.key.text == key)
      return &pair.value;
  return nullptr;
}

YamlDocument::YamlDocument(llvm::StringRef bytes, llvm::StringRef fileName)
    : content(normalize(bytes)) {
  sources.setDiagHandler(keepFirstError, &firstError);
  llvm::yaml::Stream stream(llvm::MemoryBufferRef(content, fileName), sources);
  llvm::SMLoc start = llvm::SMLoc::getFromPointer(content.data());
  llvm::yaml::document_iterator document = stream.begin();
  top = convert(document->getRoot(), start, 0);
  if (!firstError.empty() || ++document == stream.end())
    return;
  YamlNode second = convert(document->getRoot(), start, 0);
  if (second.kind != YamlNode::Kind::Empty)
    fail(second, "a second YAML document starts here, and a file holds only one");
}

void YamlDocument::fail(const YamlNode &node, const llvm::Twine &message) {
  sources.PrintMessage(node.position, llvm::SourceMgr::DK_Error, message);
}

llvm::Error YamlDocument::error() const {
  return firstError.empty() ? llvm::Error::success() : makeError(firstError);
}

YamlNode YamlDocument::convert(llvm::yaml::Node *source, llvm::SMLoc fallback, unsigned depth) {
  YamlNode node{.position = fallback};
  if (!source || llvm::isa<llvm::yaml::NullNode>(source))
    return node;
  if (source->getSourceRange().isValid())
    node.position = source->getSourceRange().Start;
  if (depth > maxDepth)
    fail(node, "this is nested too deeply");
  if (!firstError.empty())
    return node;

  if (auto *scalar = llvm::dyn_cast<llvm::yaml::ScalarNode>(source)) {
    llvm::SmallString<128> storage;
    node.kind = YamlNode::Kind::Text;
    node.text = scalar->getValue(storage).copy(allocator);
  } else if (auto *block = llvm::dyn_cast<llvm::yaml::BlockScalarNode>(source)) {
    node.kind = YamlNode::Kind::Text;
    node.text = block->getValue().copy(allocator);
  } else if (auto *alias = llvm::dyn_cast<llvm::yaml::AliasNode>(source)) {
    if (!anchors.contains(alias->getName()))
      fail({.position = fallback},
           "no anchor '&" + alias->getName() +
               "' comes before this; put text that begins with '*' in quotes");
    return anchors.lookup(alias->getName());
  } else if (auto *sequence = llvm::dyn_cast<llvm::yaml::SequenceNode>(source)) {
    llvm::SmallVector<YamlNode, 8> items;
    // After an error LLVM would skip the rest, by a recursion that has no limit.
    for (llvm::yaml::Node &item : *sequence) {
      items.push_back(convert(&item, node.position, depth + 1));
      if (!firstError.empty())
        break;
    }
    node.kind = YamlNode::Kind::List;
    node.items = llvm::ArrayRef(items).copy(allocator);
  } else {
    node.kind = YamlNode::Kind::Map;
    node.pairs = convertPairs(*source, node.position, depth + 1);
  }
  if (!source->getAnchor().empty())
    anchors[source->getAnchor()] = node;
  return node;
}

llvm::ArrayRef<YamlPair> YamlDocument::convertPairs(llvm::yaml::Node &source, llvm::SMLoc fallback,
                                                    unsigned depth) {
  llvm::SmallVector<YamlPair, 8> pairs;
  llvm::SmallDenseSet<llvm::StringRef, 8> keys;
  for (llvm::yaml::KeyValueNode &pair : llvm::cast<llvm::yaml::MappingNode>(source)) {
    YamlNode key = convert(pair.getKey(), fallback, depth);
    if (key.kind != YamlNode::Kind::Text)
      fail(key, "expected a name as the key");
    else if (!keys.insert(key.text).second)
      fail(key, "'" + key.text + "' is given twice");
    if (firstError.empty())
      pairs.push_back({key, convert(pair.getValue(), key.position, depth)});
    if (!firstError.empty())
      break;
  }
  return llvm::ArrayRef(pairs).copy(allocator);
}

} // namespace cu2hip
