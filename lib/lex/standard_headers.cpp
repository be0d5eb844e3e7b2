#include "lex/standard_headers.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// Each is both <name.h> and <cname>.
constexpr llvm::StringRef isoC =
    "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal "
    "stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string tgmath "
    "threads time uchar wchar wctype";

/// Each is <name.h>.
constexpr llvm::StringRef system =
    "aio alloca byteswap dirent dlfcn endian execinfo fcntl features fnmatch getopt glob grp iconv "
    "langinfo libgen libintl malloc memory netdb omp poll pthread pwd regex sched search semaphore "
    "spawn strings syslog termios unistd utime";

constexpr llvm::StringRef isoCxx =
    "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex "
    "concepts condition_variable coroutine deque exception execution expected filesystem format "
    "forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream "
    "iterator latch limits list locale map mdspan memory memory_resource mutex new numbers numeric "
    "optional ostream print queue random ranges ratio regex scoped_allocator semaphore set "
    "shared_mutex source_location span sstream stack stdexcept stop_token streambuf string "
    "string_view syncstream system_error thread tuple type_traits typeindex typeinfo "
    "unordered_map unordered_set utility valarray variant vector version";

bool isIn(llvm::StringRef list, llvm::StringRef word) {
  return llvm::is_contained(llvm::split(list, ' '), word);
}

} // namespace

bool isStandardHeader(llvm::StringRef name) {
  if (name.contains('/'))
    return isIn("arpa bits linux net netinet sys", name.split('/').first);
  if (name.consume_back(".h"))
    return isIn(isoC, name) || isIn(system, name);
  return isIn(isoCxx, name) || (name.consume_front("c") && isIn(isoC, name));
}

} // namespace cu2hip
