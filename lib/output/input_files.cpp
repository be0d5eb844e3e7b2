#include "output/input_files.h"

namespace cu2hip {

namespace fs = llvm::sys::fs;

void InputFiles::add(const llvm::Twine &path) {
  for (bool follows : {false, true})
    if (fs::file_status status; !fs::status(path, status, follows) &&
                                (fs::is_regular_file(status) || fs::is_symlink_file(status)))
      files.insert(status.getUniqueID());
}

void InputFiles::addNamedIn(llvm::ArrayRef<std::string> flags) {
  // The linker's flags may name the output, as its soname.
  constexpr llvm::StringRef withOtherValue[] = {"-o", "-D", "-MF", "-MT", "-MQ", "-Xlinker", "-x"};
  bool isOtherValue = false;
  for (llvm::StringRef flag : flags) {
    if (std::exchange(isOtherValue, llvm::is_contained(withOtherValue, flag)) ||
        flag.starts_with("-D") || flag.contains("-Wl,"))
      continue;
    flag.consume_front("@");
    add(flag.starts_with("-") ? flag.split('=').second : flag);
  }
}

bool InputFiles::contains(const llvm::Twine &path) const {
  fs::file_status status;
  return !fs::status(path, status, /*Follow=*/false) && files.contains(status.getUniqueID());
}

} // namespace cu2hip
