#include "mappings/custom_map.h"

#include "support/encoding.h"
#include "support/error.h"

#include <llvm/Support/JSON.h>

namespace cu2hip {

llvm::Expected<std::optional<std::vector<Mapping>>> parseCustomMap(llvm::StringRef bytes,
                                                                   llvm::StringRef fileName) {
  std::string text = toUtf8(bytes);
  bytes = text;
  if (!bytes.ltrim().starts_with("{") || !bytes.contains("\"custom_map\""))
    return std::nullopt;

  auto refuse = [&](const llvm::Twine &why) {
    return makeError("'" + fileName + "' is not a custom map: " + why);
  };
  llvm::Expected<llvm::json::Value> root = llvm::json::parse(bytes);
  if (!root)
    return refuse(llvm::toString(root.takeError()));
  const llvm::json::Object *names = root->getAsObject()->getObject("custom_map");
  if (!names)
    return refuse("its member \"custom_map\" must be an object");
  std::vector<Mapping> mappings;
  for (const auto &[key, value] : *names) {
    std::optional<llvm::StringRef> hip = value.getAsString();
    if (llvm::StringRef(key).trim().empty())
      return refuse("a name is empty");
    if (!hip)
      return refuse("what \"" + key.str() + "\" becomes must be a string");
    mappings.push_back(
        {.cuda = key.str(), .library = customMapLibrary.str(), .replacement = {.hip = hip->str()}});
  }
  return mappings;
}

} // namespace cu2hip
