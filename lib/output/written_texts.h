// .cu2hip-written.texts: the files as cu2hip wrote them, from which a later run merges.
// docs/output.md gives the format.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

#include <map>
#include <optional>
#include <string>

namespace cu2hip {

class WrittenTexts {
public:
  /// Larger files are data, which nobody edits by hand.
  static constexpr size_t mostBytes = size_t{4} << 20;

  /// Any `bytes` may be given. What is damaged is left out.
  static WrittenTexts parse(llvm::StringRef bytes);
  /// With those whose digest `isNeeded`.
  std::string format(llvm::function_ref<bool(const std::string &digest)> isNeeded) const;

  /// `digest` is `digestForRecord` of the text. One that is not text, or is huge, is not kept.
  void add(const std::string &digest, llvm::StringRef text);
  std::optional<std::string> find(const std::string &digest) const;
  bool contains(const std::string &digest) const { return entries.contains(digest); }

private:
  struct Entry {
    size_t size = 0;
    std::string packed;
  };
  std::map<std::string, Entry> entries;
};

} // namespace cu2hip
