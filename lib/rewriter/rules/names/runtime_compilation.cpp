// Reports what goes into NVRTC as text, and what comes out of it and is taken for text.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule runtimeCompilation{
    "runtime-compilation", "Code compiled at run time needs a port of its own",
    "NVRTC's calls become hipRTC's, but strings are never changed. In a file that calls NVRTC, "
    "this finding marks CUDA source in a string, an option that names an NVIDIA GPU, and a "
    "compiled program that is treated as text. hipRTC gives a binary code object, which has NUL "
    "bytes in it.\n\n"
    "Put the source in a file, translate that, and load or embed the result. Give no target, so "
    "that hipRTC compiles for the current device. Keep the size beside the code."};

constexpr const Rule *rules[] = {&runtimeCompilation};

void checkString(FileRewrite &file, const Token &token) {
  llvm::StringRef text = token.text.split('"').second;
  if (text.contains("__global__"))
    file.report(runtimeCompilation, Severity::Warning, token.range,
                "the CUDA source in this string is not translated",
                "Put it in a file, translate that, and load or embed the result.");
  else if ((text.starts_with("--gpu-architecture") || text.starts_with("-arch")) &&
           (text.contains("compute_") || text.contains("sm_")))
    file.report(runtimeCompilation, Severity::Error, token.range,
                "hipRTC cannot compile for an NVIDIA GPU",
                "Leave the option out; hipRTC then compiles for the current device.");
}

/// `strlen(ptx)`, `string(ptx)`, `out << ptx.c_str()` or `string copy = ptx.c_str()`.
bool isTakenForText(const LexedFile &source, TokenId buffer) {
  TokenId before = source.previous(buffer);
  bool isCString = source.is(buffer + 1, ".") && source.is(buffer + 2, "c_str");
  TokenId after = isCString ? buffer + 5 : buffer + 1;
  if (source.is(before, "(") && source.is(after, ")"))
    return llvm::is_contained({"strlen", "strdup", "string", "puts"}, source[before - 1].text);
  if (source.is(before, "<<"))
    return isCString;
  // A pointer that is only passed on keeps all the bytes.
  return isCString && source.is(before, "=") && source.is(before - 2, "string");
}

void checkResult(FileRewrite &file, TokenId call) {
  const LexedFile &source = file.source;
  std::optional<ArgumentList> list = argumentsAfter(source, call);
  if (!list || list->arguments.size() != 2 || list->arguments[1].empty())
    return;
  TokenId buffer = list->arguments[1].first;
  while (buffer < list->close && !source.isIdentifier(buffer))
    ++buffer;
  TokenId body = call;
  while (source[body].parent != none)
    body = source[body].parent;
  for (TokenId id = list->close; id < std::min(source[body].partner, source.size()); ++id)
    if (source.is(id, source[buffer].text) && isTakenForText(source, id))
      file.report(runtimeCompilation, Severity::Error, source[id].range,
                  "'" + source[id].text + "' holds binary code, which is cut at its first NUL here",
                  "Copy it by the size that hiprtcGetCodeSize gives.");
}

void apply(FileRewrite &file) {
  if (file.usesOf("nvrtcCreateProgram").empty() && file.usesOf("nvrtcCompileProgram").empty())
    return;
  for (const Token &token : file.source.tokens())
    if (token.kind == TokenKind::String)
      checkString(file, token);
  for (TokenId call : file.usesOf("nvrtcGetPTX"))
    checkResult(file, call);
}

} // namespace

constexpr Feature runtimeCompilationFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
