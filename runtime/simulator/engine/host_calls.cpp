#include "host_calls.h"

#include "address_space.h"
#include "stop.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <filesystem>
#include <link.h>
#include <mutex>
#include <set>
#include <unistd.h>

namespace cu2hip::sim {
namespace {

bool isLibraryLine(std::string_view line) {
  constexpr const char *folders[] = {
      "/include/hip/",  "/include/thrust/", "/include/rocprim/", "/include/hipcub/",
      "/include/c++/",  "/lib/clang/",      "/sysdeps/",         "/csu/",
      "/cu2hip/detail/"};
  return line.starts_with("?") || line.ends_with("?") || line.ends_with(":0") ||
         std::filesystem::path(line).parent_path().filename() == "cu2hip" ||
         std::ranges::any_of(folders, [&](const char *folder) {
           return line.find(folder) != std::string_view::npos;
         });
}

const link_map *fileOf(void *address) {
  Dl_info info;
  void *file = nullptr;
  return dladdr1(address, &info, &file, RTLD_DL_LINKMAP) ? static_cast<link_map *>(file) : nullptr;
}

/// `offsets` are in `file`, each after a space.
std::string firstUserLine(const link_map &file, const std::string &offsets) {
  // By its descriptor, so that no name has to be quoted.
  int descriptor = open(*file.l_name ? file.l_name : "/proc/self/exe", O_RDONLY | O_CLOEXEC);
  std::string command =
      format("addr2line -i -e /proc/%d/fd/%d%s 2>/dev/null", getpid(), descriptor, offsets.c_str());
  std::string found;
  // NOLINTNEXTLINE(bugprone-command-processor): the command holds only numbers of ours.
  if (FILE *lines = popen(command.c_str(), "r")) {
    for (std::array<char, 4096> text; found.empty() && fgets(text.data(), text.size(), lines);) {
      std::string_view line = text.data();
      line = line.substr(0, std::min(line.find(" (discriminator"), line.find('\n')));
      found = isLibraryLine(line) ? "" : line;
    }
    pclose(lines);
  }
  close(descriptor);
  std::error_code ignored;
  std::string folder = std::filesystem::current_path(ignored).string() + "/";
  found = std::filesystem::path(found).lexically_normal();
  return found.starts_with(folder) ? found.substr(folder.size()) : found;
}

} // namespace

const HostCalls *currentHostCalls() {
  static std::mutex mutex;
  static auto &known = *new std::set<HostCalls>;
  std::array<void *, 48> frames;
  int count = backtrace(frames.data(), frames.size());
  std::scoped_lock lock(mutex);
  return &*known.emplace(frames.begin(), frames.begin() + count).first;
}

std::string userLineOf(const HostCalls &calls) {
  for (auto next = calls.begin(); next != calls.end();) {
    const link_map *file = fileOf(*next);
    std::string offsets;
    // A return address is that of the instruction after the call.
    for (; next != calls.end() && fileOf(*next) == file; ++next)
      offsets += format(" %lx", addressOf(*next) - 1 - (file ? file->l_addr : 0));
    if (std::string line = file ? firstUserLine(*file, offsets) : ""; !line.empty())
      return line;
  }
  return "";
}

} // namespace cu2hip::sim
