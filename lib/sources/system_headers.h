// Which system headers need translating. Most hold no CUDA, and some have a HIP path of their own.
// The rest may well compile as they are, and then mean something else.
#pragma once

#include "sources/include_guesser.h"

namespace cu2hip {

/// What CPATH and its kin add to the search for includes, as flags.
std::vector<std::string> includeFlagsOfEnvironment(bool isC);

class SystemHeaders {
public:
  /// `isVendorHeader` knows the include names of CUDA's headers.
  SystemHeaders(SourceFiles &files, std::function<bool(llvm::StringRef name)> isVendorHeader)
      : files(files), includes(files, {}, std::move(isVendorHeader)) {}

  /// The headers that `path` includes, in any arm, of libraries that know only CUDA. A library is a
  /// file or a folder directly within a system folder of Clang's `flags`, or /usr/local/include.
  std::set<std::string> toTranslate(const std::string &path, std::vector<std::string> flags);

private:
  struct Mentions {
    bool cuda = false;
    bool hip = false;
  };
  Mentions mentionsOf(const std::string &header);

  SourceFiles &files;
  IncludeGuesser includes;
  llvm::StringMap<Mentions> known;
};

} // namespace cu2hip
