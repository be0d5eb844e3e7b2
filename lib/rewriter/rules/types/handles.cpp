// Adds the casts that a handle needs when it is an integer in CUDA and a pointer in HIP.

#include "rewriter/rules/types/handles.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

constexpr Rule handleArithmetic{
    "handle-arithmetic", "A handle that HIP makes a pointer is used as a number",
    "`CUdeviceptr` and texture objects are integers in CUDA and pointers in HIP. cu2hip casts them "
    "wherever they meet integers. Here it could not: the expression is split across macros, "
    "changes a handle that has side effects, uses the value of a postfix `++`, or gives a template "
    "a handle other than zero.\n\n"
    "Put the handle in a variable and change it in a statement of its own, or cast it to "
    "`uintptr_t` yourself."};

constexpr const Rule *rules[] = {&handleArithmetic};

/// `p += n` becomes `p = (hipDeviceptr_t)((uintptr_t)p + n)`.
void update(FileRewrite &file, const HandleUpdate &site) {
  const LexedFile &source = file.source;
  TokenSpan whole = source.span(site.range);
  TokenSpan target = source.span(site.handle);
  bool isPrefix = whole.first != target.first;
  llvm::StringRef op = source[isPrefix ? whole.first : target.last + 1].text;
  bool isStep = op == "++" || op == "--";
  // An assignment binds less tightly than the step that it replaces.
  bool needsParentheses = isStep && !source.is(source.next(whole.last), ";") &&
                          !source.is(source.previous(whole.first), ";");

  std::vector<Piece> pieces = {std::string(needsParentheses ? "(" : ""), site.handle,
                               " = (" + site.hipType + ")((uintptr_t)", site.handle,
                               " " + op.drop_back().str() + " "};
  if (TokenSpan amount{target.last + 2, whole.last}; isStep)
    pieces.emplace_back("1");
  else if (file.takesCast(amount))
    pieces.emplace_back(source.range(amount));
  else
    pieces.insert(pieces.end(), {"(", source.range(amount), ")"});
  pieces.emplace_back(needsParentheses ? "))" : ")");
  file.edit(site.range, std::move(pieces));
}

void apply(FileRewrite &file) {
  for (const IntegerAsHandle &site : file.sites<IntegerAsHandle>())
    file.cast(site.range, site.hipType);
  for (const ZeroAsHandleArgument &site : file.sites<ZeroAsHandleArgument>())
    file.replace(site.range, "nullptr");
  for (const HandleAsInteger &site : file.sites<HandleAsInteger>())
    file.cast(site.range, site.isSigned ? "intptr_t" : "uintptr_t");
  for (const HandleCutShort &site : file.sites<HandleCutShort>())
    file.report(handleArithmetic, Severity::Warning, site.range,
                "'" + site.hipType + "' is a pointer, and this integer cannot hold it",
                "If the handle is used again, keep it in its own type.");
  for (const HandleUpdate &site : file.sites<HandleUpdate>())
    update(file, site);
  for (const HandleOutOfReach &site : file.sites<HandleOutOfReach>())
    file.report(handleArithmetic, Severity::Error, site.range,
                "'" + site.hipType + "' is a pointer, and is used as a number here",
                "Cast it to uintptr_t and back, in a statement of its own.");
}

} // namespace

constexpr Feature handlesFeature{.collection = {collectHandles}, .onFile = apply, .rules = rules};

} // namespace cu2hip
