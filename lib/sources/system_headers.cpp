#include "sources/system_headers.h"

#include "sources/discovery.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

using llvm::StringRef;

/// Whether a word starts with `prefix`, and goes on with a capital, as cudaMalloc does.
bool hasNameWith(StringRef code, StringRef prefix) {
  for (size_t at = 0; (at = code.find(prefix, at)) != StringRef::npos; ++at)
    if (StringRef rest = code.substr(at + prefix.size());
        !rest.empty() && llvm::isUpper(rest[0]) && (at == 0 || !llvm::isAlnum(code[at - 1])))
      return true;
  return false;
}

/// The deepest first, as one may be within another.
std::vector<std::string> systemFoldersOf(llvm::ArrayRef<std::string> flags) {
  std::vector<std::string> folders;
  for (auto [flag, value] : llvm::zip(flags, flags.drop_front()))
    if (flag == "-isystem" || flag == "-idirafter")
      folders.push_back(value);
  std::ranges::sort(folders, std::greater());
  return folders;
}

} // namespace

std::vector<std::string> includeFlagsOfEnvironment(bool isC) {
  std::vector<std::string> flags;
  auto add = [&](const char *flag, const char *variable) {
    if (std::string list = llvm::sys::Process::GetEnv(variable).value_or(""); !list.empty())
      for (StringRef folder : llvm::split(list, ':'))
        if (std::string path = absolutePath(folder); !findSdk(resolvedPath(path)))
          llvm::append_values(flags, flag, path);
  };
  add("-I", "CPATH");
  add("-isystem", isC ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH");
  return flags;
}

SystemHeaders::Mentions SystemHeaders::mentionsOf(const std::string &header) {
  auto [entry, isNew] = known.try_emplace(header);
  if (!isNew)
    return entry->second;
  auto source = files.read(header);
  if (!source || !(*source)->isSource())
    return {};
  auto mentionsIn = [](StringRef text) {
    constexpr StringRef signs[] = {"__device__", "__global__", "__CUDA_ARCH__", "__CUDACC__",
                                   "threadIdx",  "<cuda",      "<cublas"};
    return Mentions{llvm::any_of(signs, [&](StringRef sign) { return text.contains(sign); }) ||
                        hasNameWith(text, "cuda"),
                    text.contains("__HIP")};
  };
  // Few headers get as far as the removal of their comments.
  if (Mentions anywhere = mentionsIn((*source)->text); anywhere.cuda || anywhere.hip)
    entry->second = mentionsIn(codeOnly((*source)->text));
  return entry->second;
}

std::set<std::string> SystemHeaders::toTranslate(const std::string &path,
                                                 std::vector<std::string> flags) {
  llvm::append_values(flags, "-isystem", "/usr/local/include");
  std::vector<std::string> folders = systemFoldersOf(flags);
  struct Library {
    Mentions mentions;
    std::set<std::string> headers;
  };
  llvm::StringMap<Library> libraries;
  for (const auto &[header, name] : includes.follow(path, flags)) {
    auto folder = llvm::find_if(folders, [&](StringRef one) { return isWithin(name, one); });
    if (folder == folders.end())
      continue;
    Library &library = libraries[name.substr(0, name.find('/', folder->size() + 1))];
    Mentions mentions = mentionsOf(header);
    library.mentions.cuda |= mentions.cuda;
    library.mentions.hip |= mentions.hip;
    library.headers.insert(header);
  }
  std::set<std::string> headers;
  for (auto &[name, library] : libraries)
    if (library.mentions.cuda && !library.mentions.hip)
      headers.merge(library.headers);
  return headers;
}

} // namespace cu2hip
