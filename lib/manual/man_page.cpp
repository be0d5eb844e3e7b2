#include "manual/manual.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::manual {
namespace {

std::string roff(llvm::StringRef text) {
  std::string result = text.starts_with(".") ? "\\&" : "";
  for (char c : text)
    switch (c) {
    case '\\':
      result += "\\e";
      break;
    case '-':
      result += "\\-";
      break;
    case '\'':
      result += "\\(aq";
      break;
    default:
      result += c;
    }
  return result;
}

void printDetails(llvm::raw_ostream &out, const Help &help) {
  for (const std::string &paragraph : help.paragraphs)
    out << ".PP\n" << roff(paragraph) << '\n';
  for (const Option &option : help.options) {
    out << ".TP\n\\fB" << roff(llvm::join(option.names, ", ")) << "\\fR";
    if (!option.value.empty())
      out << " \\fI" << roff(option.value) << "\\fR";
    out << '\n' << roff(option.help) << '\n';
  }
  if (help.examples.empty())
    return;
  out << ".PP\n.EX\n";
  for (const std::string &example : help.examples)
    out << roff(example) << '\n';
  out << ".EE\n";
}

void printUsage(llvm::raw_ostream &out, const Help &help) {
  for (const std::string &line : help.usage)
    out << "\\fB" << roff(line) << "\\fR\n.br\n";
}

} // namespace

std::string manPage(const Manual &manual) {
  std::string page;
  llvm::raw_string_ostream out(page);
  out << R"(.TH CU2HIP 1 "" ")" << manual.version << "\" \"User Commands\"\n"
      << ".SH NAME\ncu2hip \\- port CUDA projects to AMD GPUs\n.SH SYNOPSIS\n";
  printUsage(out, manual.program);
  out << ".SH DESCRIPTION\n";
  printDetails(out, manual.program);
  out << ".SH COMMANDS\n";
  for (const Help &command : manual.commands) {
    out << ".SS " << roff(command.name) << '\n';
    printUsage(out, command);
    printDetails(out, command);
  }
  out << R"(.SH ENVIRONMENT
.TP
.B ROCM_PATH
The ROCm to build with.
.TP
.B CU2HIP_ARCH
The targets, where no \-\-arch names them.
.TP
.B XDG_CACHE_HOME
Caches are kept in its folder cu2hip, which may be deleted at any time.
.SH SEE ALSO
The manual is installed in share/doc/cu2hip, and starts at README.md.
)";
  return page;
}

} // namespace cu2hip::manual
