#include "rewriter/model/sources.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

Sources::Sources(const RewriteRequest &request) : request(request), windowsPaths(request.files) {
  for (const CompileUnit &unit : llvm::concat<const CompileUnit>(request.units, request.headers))
    listed.insert(unit.path);
}

bool Sources::owns(llvm::StringRef path, bool isSystemHeader) {
  bool answer = isOwned(path, isSystemHeader);
  ownersAsked.insert((llvm::Twine(answer ? 'y' : 'n') + (isSystemHeader ? "s" : "u") + path).str());
  return answer;
}

std::string Sources::takeOwnersAsked() {
  return llvm::join(std::exchange(ownersAsked, {}), llvm::StringRef("\0", 1));
}

bool Sources::hasOwners(llvm::StringRef asked) const {
  return llvm::all_of(llvm::split(asked, '\0'), [&](llvm::StringRef entry) {
    return entry.empty() || isOwned(entry.drop_front(2), entry[1] == 's') == (entry[0] == 'y');
  });
}

bool Sources::isOwned(llvm::StringRef path, bool isSystemHeader) const {
  return listed.contains(path) ||
         (!isSystemHeader && request.ownsHeader && request.ownsHeader(path));
}

llvm::Expected<const LexedFile &> Sources::read(llvm::StringRef path) {
  if (auto found = lexed.find(path); found != lexed.end())
    return *found->second;
  auto buffer = request.files->getBufferForFile(path);
  if (!buffer)
    return makeError("cannot read '" + path + "': " + buffer.getError().message());
  auto file = std::make_unique<LexedFile>((*buffer)->getBuffer().str());
  return *lexed.try_emplace(path, std::move(file)).first->second;
}

std::string Sources::resolve(const Include &include, llvm::StringRef includer,
                             llvm::ArrayRef<std::string> flags) const {
  std::vector<llvm::StringRef> folders;
  if (!include.angled)
    folders.push_back(llvm::sys::path::parent_path(includer));
  for (size_t index = 0; index < flags.size(); ++index) {
    llvm::StringRef flag = flags[index];
    if (!flag.consume_front("-I") && !flag.consume_front("-idirafter") &&
        (include.angled || !flag.consume_front("-iquote")))
      continue;
    folders.push_back(flag.empty() && index + 1 < flags.size() ? flags[++index] : flag);
  }
  bool isOfWindows = isForMsvc(flags);
  for (llvm::StringRef folder : folders) {
    std::string candidate = (folder + "/" + include.name).str();
    if (isOfWindows)
      candidate = windowsPaths.spelledOnDisk(candidate);
    auto status = request.files->status(candidate);
    llvm::SmallString<256> real;
    if (status && status->isRegularFile() && !request.files->getRealPath(candidate, real))
      return isOwned(real, /*isSystemHeader=*/false) ? real.str().str() : "";
  }
  return "";
}

} // namespace cu2hip
