// A list of byte strings as one byte string, for what the cache keeps. Records may nest.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

using Record = std::vector<std::string>;

inline std::string packRecord(llvm::ArrayRef<std::string> fields) {
  std::string bytes;
  for (const std::string &field : fields)
    bytes.append(std::to_string(field.size())).append(":").append(field);
  return bytes;
}

inline std::optional<Record> unpackRecord(llvm::StringRef bytes) {
  Record fields;
  while (!bytes.empty()) {
    size_t size = 0;
    if (bytes.consumeInteger(10, size) || !bytes.consume_front(":") || size > bytes.size())
      return std::nullopt;
    fields.push_back(bytes.take_front(size).str());
    bytes = bytes.drop_front(size);
  }
  return fields;
}

} // namespace cu2hip
