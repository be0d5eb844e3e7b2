// Something that cu2hip has to say about one place in the user's source.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cu2hip {

enum class Severity {
  /// Ported, and worth knowing.
  Note,
  /// It may not mean the same, or could not be checked.
  Warning,
  /// It will not compile, or will not mean the same.
  Error,
};

/// The targets on which a finding holds.
enum class TargetScope {
  All,
  Wave64,
  /// Those that give a block 64 KiB of shared memory.
  SharedMemory64K,
};

/// A kind of finding. Its id never changes.
struct Rule {
  llvm::StringRef id;
  /// One line.
  llvm::StringRef summary;
  /// What it means and how to fix it, in paragraphs of Markdown, for `explain` and the docs.
  llvm::StringRef explanation;
};

struct Finding {
  std::string file;
  /// Counted from 1; the column in bytes of `sourceLine`. Line 0 means the whole file.
  unsigned line = 0;
  unsigned column = 0;
  /// The bytes that it is about, from the column on.
  unsigned length = 0;
  Severity severity = Severity::Error;
  std::string rule;
  std::string message;
  /// The way forward. May be empty.
  std::string advice;
  /// Without its line end. Not always valid UTF-8.
  std::string sourceLine;
  /// False in an #if arm that the flags switch off, and in a macro, which may never be used.
  bool isSurelyCompiled = true;
  TargetScope scope = TargetScope::All;
  /// It only foretells an error of the compiler's, so a build lets the compiler decide.
  bool isForecast = false;
  /// In an #if arm that no unit compiles with its flags, or in a header that only such an arm
  /// includes.
  bool isSwitchedOff = false;
  /// The title of the CUDA library that it is about, if any. lib/port fills it in.
  std::string library;

  /// Equal for the findings that one change would end. The names of one missing feature share their
  /// advice; other rules have one advice for many causes, which their message tells apart.
  std::pair<llvm::StringRef, llvm::StringRef> cause() const {
    return {rule, !library.empty() && !advice.empty() ? advice : message};
  }
  /// For an error that does not hold in this build. The message stays, as it identifies the
  /// finding.
  void lowerToWarning(llvm::StringRef why) {
    if (severity != Severity::Error)
      return;
    severity = Severity::Warning;
    if (!llvm::StringRef(advice).starts_with(why))
      advice = why.str() + (advice.empty() ? "" : " ") + advice;
  }
  bool stopsBuild() const { return severity == Severity::Error && isSurelyCompiled && !isForecast; }
};

} // namespace cu2hip
