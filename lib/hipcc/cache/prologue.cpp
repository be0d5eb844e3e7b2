#include "hipcc/cache/prologue.h"

#include "support/files/paths.h"
#include "support/files/torch.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <set>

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

/// Whether including it again does nothing.
bool isGuarded(llvm::StringRef text) {
  llvm::StringRef directive = takeDirective(text);
  llvm::StringRef name = takeName(text);
  return (directive == "pragma" && name == "once") ||
         (directive == "ifndef" && takeDirective(text) == "define" && takeName(text) == name);
}

constexpr llvm::StringRef runtimeHeader = "hip/hip_runtime.h";

/// Those of PyTorch's headers that take seconds to parse. All of PyTorch's mean the same in any
/// order.
constexpr llvm::StringRef largeTorchHeaders[] = {
    "torch/extension.h", "torch/torch.h",          "torch/all.h", "torch/script.h", "torch/types.h",
    "ATen/ATen.h",       "ATen/cuda/CUDAContext.h"};

class Scanner {
public:
  Scanner(const FrontendJob &job, llvm::StringRef lastingFolder)
      : job(job), lastingFolder(lastingFolder) {}

  Prologue scan() {
    if (llvm::all_of(job.forcedIncludes, [&](llvm::StringRef name) { return follow(name, "."); }))
      scanFile(job.source);
    // In one order, so that more files share them.
    for (llvm::StringRef name : largeTorchHeaders)
      if (isComplete && torchHeaders.contains(name.str())) {
        prologue.includesTorch = true;
        includes += "#include <" + name.str() + ">\n";
        prologue.libraryPrefixes.push_back(includes);
      }
    return prologue;
  }

private:
  std::string textOf(const std::string &path) const {
    auto buffer = job.files->getBufferForFile(path);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }

  /// Whether one of our own headers includes a library's, and so is slow to parse.
  bool bringsLibrary(const std::string &path) {
    if (!weighed.insert(absolutePath(path)).second)
      return false;
    std::string text = textOf(path);
    bool brings = false;
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.consume_front("#include \""))
        brings |=
            bringsLibrary(joinPath(llvm::sys::path::parent_path(path), line.split('"').first));
      else if (line.consume_front("#include <"))
        brings |= line.split('>').first.contains('/') && !line.starts_with("hip/hip_runtime") &&
                  !line.starts_with("hip/hip_vector") && !line.starts_with("cuda/");
    return brings;
  }

  void addInclude(const llvm::Twine &operand, bool isLibrary) {
    if (!torchHeaders.empty())
      return;
    includes += ("#include " + operand + "\n").str();
    if (isLibrary && isComplete)
      prologue.libraryPrefixes.push_back(includes);
  }

  // The functions below return whether the prologue goes on.

  /// `includerFolder` is given for the form in quotes.
  bool follow(llvm::StringRef name, std::optional<llvm::StringRef> includerFolder) {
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
    if (path.empty() && name == runtimeHeader) {
      prologue.includesRuntime |= !hasPassedHeaders;
      addInclude("<" + name + ">", /*isLibrary=*/false);
      return true;
    }
    if (path.empty())
      path = find(job.userFolders);
    if (!path.empty())
      return scanFile(path);
    if (llvm::is_contained(llvm::split(standardHeaders, ' '), name))
      return true;
    path = find(job.systemFolders);
    if (!path.empty() && (name == "Python.h" || isTorchHeader(name))) {
      hasPassedHeaders = true;
      if (name == "Python.h")
        addInclude("<Python.h>", /*isLibrary=*/false);
      else
        torchHeaders.insert(name.str());
      return true;
    }
    if (!name.contains('/') || !isGuarded(textOf(path)))
      return false;
    hasPassedHeaders = true;
    addInclude("<" + name + ">", /*isLibrary=*/true);
    return true;
  }

  bool scanInclude(llvm::StringRef &text, llvm::StringRef includer) {
    text = text.ltrim(" \t");
    bool isQuoted = text.consume_front("\"");
    if (!isQuoted && !text.consume_front("<"))
      return false;
    llvm::StringRef name;
    std::tie(name, text) = text.split(isQuoted ? '"' : '>');
    return follow(name,
                  isQuoted ? std::optional(llvm::sys::path::parent_path(includer)) : std::nullopt);
  }

  /// After `#ifndef`: whether an empty `#define` of the same, new, name follows.
  bool takeGuard(llvm::StringRef &text) {
    llvm::StringRef name = takeName(text);
    bool mayBeDefined =
        llvm::is_contained(prologue.guards, name) ||
        llvm::any_of(job.headerCommand, [&](llvm::StringRef flag) { return flag.contains(name); });
    prologue.guards.push_back(name.str());
    return !mayBeDefined && takeDirective(text) == "define" && takeName(text) == name;
  }

  bool scanFile(const std::string &path) {
    // Also ends headers that include each other.
    constexpr unsigned mostFiles = 64;
    llvm::ErrorOr<llvm::vfs::Status> status = job.files->status(path);
    if (++filesRead > mostFiles || !status || !status->isRegularFile())
      return false;
    std::string whole = textOf(path);
    llvm::StringRef text = whole;
    text.consume_front("\xEF\xBB\xBF");
    // The simulator's forced include says so: it neither uses nor changes HIP's headers.
    bool isIndependent = text.starts_with("// cu2hip: independent of other headers");
    if (!lastingFolder.empty() && isWithin(path, lastingFolder) && isGuarded(text)) {
      hasPassedHeaders |= !isIndependent;
      addInclude("\"" + path + "\"", bringsLibrary(path));
      return true;
    }
    if (isIndependent) {
      isComplete = false;
      return true;
    }
    for (skipSpace(text); !text.empty(); skipSpace(text)) {
      llvm::StringRef directive = takeDirective(text);
      if (directive == "include") {
        if (!scanInclude(text, path))
          return false;
        continue;
      }
      // A translation has one after each include that it adds.
      bool isHarmless = directive == "endif" || (directive == "line" && !takeName(text).empty()) ||
                        (directive == "ifndef" && takeGuard(text)) ||
                        (directive == "pragma" && takeName(text) == "once");
      if (!isHarmless)
        return false;
    }
    return true;
  }

  const FrontendJob &job;
  llvm::StringRef lastingFolder;
  Prologue prologue;
  std::string includes;
  /// Whether `includes` has all that could bear on a later header.
  bool isComplete = true;
  /// Any that the runtime's may not be parsed ahead of.
  bool hasPassedHeaders = false;
  /// From the first of these on, no other header joins `includes`.
  std::set<std::string> torchHeaders;
  std::set<std::string> weighed;
  unsigned filesRead = 0;
};

} // namespace

Prologue scanPrologue(const FrontendJob &job, llvm::StringRef lastingFolder) {
  return Scanner(job, lastingFolder).scan();
}

} // namespace cu2hip
