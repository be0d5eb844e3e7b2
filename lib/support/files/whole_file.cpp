#include "support/files/whole_file.h"

#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Signals.h>

namespace cu2hip {

namespace fs = llvm::sys::fs;

std::string textOf(const std::string &path) {
  auto file = llvm::MemoryBuffer::getFile(path, false, false, /*IsVolatile=*/true);
  // Callers take an empty text for a missing file.
  if (file.getError() == std::errc::not_enough_memory)
    llvm::report_bad_alloc_error("a file does not fit in memory");
  return file ? (*file)->getBuffer().str() : "";
}

llvm::Error replaceFile(llvm::StringRef path, llvm::StringRef bytes, bool isUsers) {
  // Not llvm::writeToOutput, which aborts when the disk is full.
  int descriptor = -1;
  llvm::SmallString<32> name;
  fs::createUniquePath(".cu2hip-%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
  std::string draft = joinPath(llvm::sys::path::parent_path(path), name);
  if (isUsers)
    llvm::sys::RemoveFileOnSignal(draft);
  std::error_code code = fs::openFileForWrite(draft, descriptor, fs::CD_CreateNew);
  if (!code) {
    llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true);
    out << bytes;
    out.close();
    code = out.has_error() ? out.error() : fs::rename(draft, path);
    out.clear_error();
    if (code)
      std::ignore = fs::remove(draft);
  }
  return code ? makeError("cannot write '" + path + "': " + code.message())
              : llvm::Error::success();
}

} // namespace cu2hip
