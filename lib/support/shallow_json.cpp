#include "support/shallow_json.h"

#include "support/error.h"

namespace cu2hip {

llvm::Expected<llvm::json::Value> parseShallowJson(llvm::StringRef text) {
  constexpr int maxDepth = 64;
  int depth = 0;
  bool isInString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (c == '"')
      isInString = !isInString;
    else if (isInString)
      i += c == '\\' ? 1 : 0;
    else if (c == ']' || c == '}')
      --depth;
    else if ((c == '[' || c == '{') && ++depth > maxDepth)
      return makeError("line " + llvm::Twine(text.take_front(i).count('\n') + 1) +
                       ": this is nested too deeply");
  }
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
  if (json)
    return json;
  // LLVM's is "[3:14, byte=52]: Expected object key".
  std::string message = llvm::toString(json.takeError());
  auto [position, cause] = llvm::StringRef(message).split("]: ");
  return makeError("line " + position.drop_front().split(':').first + ": " + cause);
}

} // namespace cu2hip
