// Lets a chip use the precompiled header of another in its family, where the compiler shows that
// the headers read the same for both.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

/// The generic target that stands for `processor`'s family, or `processor` if it has none.
std::string familyOf(llvm::StringRef processor);
/// The other processors of that family.
std::vector<std::string> siblingsOf(llvm::StringRef processor);

/// How the headers read for one processor.
struct HeaderProfile {
  /// Of all that the preprocessor makes of them. Empty if something in them rules out a loan.
  std::string digest;
  /// The #define and #undef lines that come before any header.
  std::string predefinitions;
  /// The macros that the headers define or undefine, each between spaces.
  std::string ownMacros;

  /// The source text to preprocess, with `-E -dD`, for a header that holds `prefix`.
  static std::string probeFor(llvm::StringRef prefix);
  static HeaderProfile fromPreprocessed(llvm::StringRef text);
};

/// A header that turns the lender's predefined macros into the borrower's. Nothing if the lender's
/// precompiled header would not do.
std::optional<std::string> adapterBetween(const HeaderProfile &lender,
                                          const HeaderProfile &borrower);

} // namespace cu2hip
