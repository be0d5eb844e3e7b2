#include "report/console.h"

#include "report/display.h"

#include <llvm/Support/WithColor.h>

namespace cu2hip {

void printError(const llvm::Twine &message) {
  llvm::outs().flush();
  llvm::WithColor::error(llvm::errs(), "cu2hip") << message << '\n';
}

void warn(const llvm::Twine &message) {
  llvm::WithColor::warning(llvm::errs(), "cu2hip") << printable(message.str()) << '\n';
}

void printNote(const llvm::Twine &message) {
  llvm::WithColor::note(llvm::errs(), "cu2hip") << message << '\n';
}

} // namespace cu2hip
