#include "manual/manual.h"

#include "support/error.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::manual {
namespace {

llvm::Expected<std::string> outputOf(llvm::ArrayRef<std::string> command) {
  llvm::Expected<SubprocessResult> result = runSubprocess(command);
  if (!result)
    return result.takeError();
  if (result->status != 0)
    return makeError("'" + llvm::join(command, " ") + "' failed: " + result->err);
  return result->out;
}

llvm::Expected<Manual> readManual(const std::string &program) {
  Manual manual;
  std::string text;
  if (llvm::Error error = outputOf({program, "--version"}).moveInto(text))
    return error;
  manual.version = llvm::StringRef(text).split('\n').first;

  if (llvm::Error error = outputOf({program, "targets"}).moveInto(text))
    return error;
  llvm::Regex target("^(gfx[^ ]+) |^  ([a-z0-9-]+):");
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (llvm::SmallVector<llvm::StringRef> groups; target.match(line, &groups))
      manual.targets.push_back((groups[1] + groups[2]).str());

  if (llvm::Error error = outputOf({program, "--help"}).moveInto(text))
    return error;
  manual.program = parseHelp(text);
  for (const Option &command : manual.program.options) {
    const std::string &name = command.names.front();
    if (name == "help" || name.starts_with("-"))
      continue;
    if (llvm::Error error = outputOf({program, name, "--help"}).moveInto(text))
      return error;
    Help &help = manual.commands.emplace_back(parseHelp(text));
    help.name = name;
    help.summary = command.help;
  }
  return manual;
}

} // namespace

llvm::Error writeManual(const std::string &program, const std::string &folder) {
  llvm::Expected<Manual> manual = readManual(program);
  if (!manual)
    return manual.takeError();
  const std::pair<const char *, std::string> files[] = {{"/cu2hip.1", manPage(*manual)},
                                                        {"/cu2hip.bash", bashCompletion(*manual)},
                                                        {"/_cu2hip", zshCompletion(*manual)}};
  for (const auto &[name, text] : files)
    if (llvm::Error error = llvm::writeToOutput(folder + name, [&](llvm::raw_ostream &out) {
          out << text;
          return llvm::Error::success();
        }))
      return error;
  return llvm::Error::success();
}

} // namespace cu2hip::manual
