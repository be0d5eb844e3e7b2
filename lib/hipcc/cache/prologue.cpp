#include "hipcc/cache/prologue.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// Headers that mean the same in any order. <complex.h> and <tgmath.h> are not here, because they
/// define `I` and `complex`.
constexpr llvm::StringRef standardHeaders =
    "algorithm any array assert.h atomic bit bitset cassert cctype cerrno cfenv cfloat charconv "
    "chrono cinttypes climits clocale cmath compare complex concepts condition_variable csignal "
    "cstdarg cstddef cstdint cstdio cstdlib cstring ctime ctype.h cwchar deque errno.h exception "
    "fcntl.h fenv.h filesystem float.h forward_list fstream functional future getopt.h "
    "initializer_list inttypes.h iomanip ios iosfwd iostream istream iterator limits limits.h list "
    "locale map math.h memory mutex new numbers numeric optional ostream pthread.h queue random "
    "ranges ratio regex set signal.h span sstream stack stdarg.h stdbool.h stddef.h stdexcept "
    "stdint.h stdio.h stdlib.h string string.h string_view strings.h sys/stat.h sys/time.h "
    "sys/types.h system_error thread time.h tuple type_traits typeinfo unistd.h unordered_map "
    "unordered_set utility valarray variant vector version wchar.h";

bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

/// Skips blanks and comments. Stops at a comment with a spliced line, which may end elsewhere than
/// it seems to.
void skipSpace(llvm::StringRef &text) {
  while (true) {
    text = text.ltrim();
    llvm::StringRef comment;
    if (text.starts_with("//"))
      comment = text.take_until(isLineEnd);
    else if (size_t end = text.find("*/", 2);
             text.starts_with("/*") && end != llvm::StringRef::npos)
      comment = text.take_front(end + 2);
    bool isSpliced = llvm::any_of(llvm::split(comment, '\n'), [](llvm::StringRef line) {
      return line.rtrim().ends_with("\\") || line.rtrim().ends_with("?\?/");
    });
    if (comment.empty() || isSpliced)
      return;
    text = text.drop_front(comment.size());
  }
}

llvm::StringRef takeName(llvm::StringRef &text) {
  text = text.ltrim(" \t");
  llvm::StringRef name = text.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
  text = text.drop_front(name.size());
  return name;
}

/// The name of the directive that comes next, or "".
llvm::StringRef takeDirective(llvm::StringRef &text) {
  skipSpace(text);
  return text.consume_front("#") ? takeName(text) : "";
}

class Scanner {
public:
  explicit Scanner(const FrontendJob &job) : job(job) {}

  Prologue scan() {
    Outcome outcome = Outcome::Harmless;
    for (const std::string &name : job.forcedIncludes)
      if (outcome == Outcome::Harmless)
        outcome = follow(name, ".");
    if (outcome == Outcome::Harmless)
      outcome = scanFile(job.source);
    return {outcome == Outcome::Runtime, guards};
  }

private:
  enum class Outcome { Harmless, Runtime, Other };

  /// `includerFolder` is given for the form in quotes.
  Outcome follow(llvm::StringRef name, std::optional<llvm::StringRef> includerFolder) {
    if (llvm::sys::path::is_absolute(name))
      return scanFile(name.str());
    auto find = [&](llvm::ArrayRef<std::string> folders) -> std::string {
      for (const std::string &folder : folders)
        if (std::string path = folder + "/" + name.str(); job.files->exists(path))
          return path;
      return "";
    };
    std::string path;
    if (includerFolder)
      path = find(includerFolder->empty() ? "." : includerFolder->str());
    if (includerFolder && path.empty())
      path = find(job.quoteFolders);
    // The cache checks that no -I folder has a header of its own by this name.
    if (path.empty() && name == "hip/hip_runtime.h")
      return Outcome::Runtime;
    if (path.empty())
      path = find(job.userFolders);
    if (!path.empty())
      return scanFile(path);
    return llvm::is_contained(llvm::split(standardHeaders, ' '), name) ? Outcome::Harmless
                                                                       : Outcome::Other;
  }

  Outcome scanInclude(llvm::StringRef &text, llvm::StringRef includer) {
    text = text.ltrim(" \t");
    bool isQuoted = text.consume_front("\"");
    if (!isQuoted && !text.consume_front("<"))
      return Outcome::Other;
    llvm::StringRef name;
    std::tie(name, text) = text.split(isQuoted ? '"' : '>');
    return follow(name,
                  isQuoted ? std::optional(llvm::sys::path::parent_path(includer)) : std::nullopt);
  }

  /// After `#ifndef`: whether an empty `#define` of the same, new, name follows.
  bool takeGuard(llvm::StringRef &text) {
    llvm::StringRef name = takeName(text);
    bool mayBeDefined =
        llvm::is_contained(guards, name) ||
        llvm::any_of(job.headerCommand, [&](llvm::StringRef flag) { return flag.contains(name); });
    guards.push_back(name.str());
    return !mayBeDefined && takeDirective(text) == "define" && takeName(text) == name;
  }

  Outcome scanFile(const std::string &path) {
    // Also ends headers that include each other.
    constexpr unsigned mostFiles = 32;
    llvm::ErrorOr<llvm::vfs::Status> status = job.files->status(path);
    if (++filesRead > mostFiles || !status || !status->isRegularFile())
      return Outcome::Other;
    auto buffer = job.files->getBufferForFile(path);
    if (!buffer)
      return Outcome::Other;
    llvm::StringRef text = (*buffer)->getBuffer();
    text.consume_front("\xEF\xBB\xBF");
    // The simulator's forced include says so: it neither uses nor changes HIP's headers.
    if (text.starts_with("// cu2hip: independent of other headers"))
      return Outcome::Harmless;
    for (skipSpace(text); !text.empty(); skipSpace(text)) {
      llvm::StringRef directive = takeDirective(text);
      if (directive == "include") {
        if (Outcome outcome = scanInclude(text, path); outcome != Outcome::Harmless)
          return outcome;
        continue;
      }
      bool isHarmless = directive == "endif" || (directive == "ifndef" && takeGuard(text)) ||
                        (directive == "pragma" && takeName(text) == "once");
      if (!isHarmless)
        return Outcome::Other;
    }
    return Outcome::Harmless;
  }

  const FrontendJob &job;
  std::vector<std::string> guards;
  unsigned filesRead = 0;
};

} // namespace

Prologue scanPrologue(const FrontendJob &job) { return Scanner(job).scan(); }

} // namespace cu2hip
