// For `--warp native`: makes warps as wide as the hardware's waves, and reports what counts on 32.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/warps/warp_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

constexpr Rule warpWidth{
    "warp-width", "With `--warp native`, code assumes that a warp has 32 lanes",
    "With `--warp native` a warp has 64 lanes on GCN and CDNA chips, and this code takes it to "
    "have "
    "32. The findings are lane masks of 32 bits, thread numbers divided by 32, constants that name "
    "the warp size, and shuffles that stop at 16 or 31.\n\n"
    "Write `warpSize` for 32, keep masks in `unsigned long long`, and count them with `__popcll` "
    "and `__ffsll`. Or leave out `--warp native`, and warps have 32 lanes everywhere."};

constexpr const Rule *rules[] = {&warpWidth};

constexpr llvm::StringRef on64 = "; a warp has 64 lanes on GCN and CDNA chips";

bool givesMask(llvm::StringRef name) {
  return name.starts_with("__ballot") || name.starts_with("__match") || name == "__activemask";
}

class AssumptionFinder {
public:
  explicit AssumptionFinder(FileRewrite &file) : file(file), source(file.source) {}

  void run(bool projectUsesWarps) {
    for (TokenId id = 0; id < source.size(); ++id) {
      if (source.isIdentifier(id))
        checkDefinition(id);
      if (isWarpName(file.cudaName(id)))
        checkCall(id);
      else if (projectUsesWarps)
        checkArithmetic(id);
    }
  }

private:
  void report(TokenSpan span, const llvm::Twine &message, llvm::StringRef advice) {
    file.report(warpWidth, Severity::Warning, source.range(span), message + on64, advice,
                TargetScope::Wave64);
  }

  /// The value of a number, or of a constant that stands for one.
  std::optional<uint64_t> valueOf(TokenId id) const {
    if (auto known = constants.find(source[id].text); known != constants.end())
      return known->second;
    const LexedFile *holder = &source;
    if (std::vector<MacroDefinition> macro = file.macros.named(source[id].text); !macro.empty()) {
      holder = macro.front().file->source;
      id = holder->next(macro.front().directive->operand());
    }
    return literalAt(*holder, id);
  }

  static std::optional<uint64_t> literalAt(const LexedFile &text, TokenId id) {
    if (text.is(id, "(") && text[id].partner == id + 2)
      ++id;
    uint64_t value = 0;
    if (text[id].kind != TokenKind::Number || text[id].text.rtrim("uUlL").getAsInteger(0, value))
      return std::nullopt;
    return value;
  }

  static bool namesWarps(llvm::StringRef name) {
    return name.contains_insensitive("warp") || name.contains_insensitive("lane");
  }

  /// Notes what `name = ...` and `#define name ...` hold.
  void checkDefinition(TokenId name) {
    bool isMacro = isMacroBeingDefined(source, name);
    if (!isMacro && !source.is(source.next(name), "="))
      return;
    TokenId first = isMacro ? source.next(name) : source.next(source.next(name));
    TokenId end = first;
    for (; end != none &&
           (source[end].parent != source[name].parent ||
            !llvm::is_contained({";", ",", "}"}, source[end].text)) &&
           end != source[source[name].parent].partner;
         end = source.next(end))
      if (isThreadNumber(end))
        threadNumbers.insert(source[name].text);
    std::optional<uint64_t> value = literalAt(source, first);
    if (!value || source.next(source.is(first, "(") ? source[first].partner : first) != end ||
        !namesWarps(source[name].text))
      return;
    constants[source[name].text] = *value;
    bool isLogarithm = *value == 5 && (source[name].text.contains_insensitive("log") ||
                                       source[name].text.contains_insensitive("shift"));
    if (*value == 32 || *value == 31 || isLogarithm)
      report({name, name}, "'" + source[name].text + "' is for 32 lanes",
             "Derive it from warpSize.");
  }

  bool isThreadNumber(TokenId id) const {
    return llvm::is_contained({"threadIdx", "blockDim", "thread_rank"}, source[id].text) ||
           threadNumbers.contains(source[id].text);
  }

  /// Whether the operand that ends at `last` has a thread's number in it.
  bool endsInThreadNumber(TokenId last) const {
    TokenId first = source.is(last, ")") ? source.previous(source[last].partner) : last;
    if (isMemberAccess(source, first))
      first = source.previous(source.previous(first));
    for (TokenId id = first; id != none && id <= last; id = source.next(id))
      if (isThreadNumber(id) ||
          (source.isIdentifier(id) && (source[id].text == "tid" || namesWarps(source[id].text))))
        return true;
    return false;
  }

  void checkArithmetic(TokenId id) {
    constexpr std::pair<llvm::StringRef, uint64_t> forms[] = {{"/", 32},  {"%", 32},  {"*", 32},
                                                              {"<", 32},  {">=", 32}, {"&", 31},
                                                              {"==", 31}, {">>", 5},  {"<<", 5}};
    TokenId operand = source.next(id);
    if (source[id].kind != TokenKind::Punctuation)
      return;
    for (auto [operation, value] : forms)
      if (source.is(id, operation) && valueOf(operand) == value &&
          endsInThreadNumber(source.previous(id)))
        report({id, operand}, "this groups threads by 32", "If it means warps, use warpSize.");
    llvm::StringRef shifted = source[source.previous(id)].text;
    if (source.is(id, "<<") && shifted.rtrim("uU") == "1" &&
        source[operand].text.contains_insensitive("lane"))
      report({source.previous(id), operand}, "this lane mask has 32 bits", "Shift 1ull.");
  }

  void checkCall(TokenId name) {
    llvm::StringRef function = source[name].text;
    std::optional<ArgumentList> list = argumentsAfter(source, name);
    if (!list || followsType(source, name) || isMacroBeingDefined(source, name))
      return;
    if (givesMask(function) && !masks.contains(name))
      report({name, name}, "'" + function + "' now gives 64 bits, where CUDA code keeps 32",
             "Keep it in an unsigned long long, and use __popcll and __ffsll.");
    bool hasMask = function.ends_with("_sync") || function == "__syncwarp";
    if (hasMask && !list->arguments.empty() && !list->arguments[0].empty())
      checkMask(list->arguments[0]);
    size_t operand = hasMask ? 2 : 1;
    // With a width, the shuffle means what it did.
    if (function.starts_with("__shfl") && list->arguments.size() == operand + 1)
      checkShuffle(name, list->arguments[operand]);
  }

  void checkMask(TokenSpan mask) {
    if (givesMask(source[mask.first].text))
      masks.insert(mask.first);
    else
      report(
          mask, "this lane mask has 32 bits",
          "All ones is taken to mean the whole wave. Make any other mask an unsigned long long.");
  }

  void checkShuffle(TokenId name, TokenSpan operand) {
    constexpr llvm::StringRef advice = "Derive it from warpSize, or pass 32 as the width.";
    std::optional<uint64_t> value =
        operand.first == operand.last ? valueOf(operand.first) : std::nullopt;
    if (value == 16U || value == 31U)
      report(operand, "this shuffle covers 32 lanes", advice);
    // The bound of the loop that counts the operand.
    for (TokenId id = name - 1; !value && source[id].parent != none; --id) {
      if (!source.is(id, source[operand.first].text) ||
          !source.is(source.previous(source[id].parent), "for"))
        continue;
      TokenId head = source[id].parent;
      for (TokenId bound = head; bound < source[head].partner; ++bound)
        if (valueOf(bound) == 16U || valueOf(bound) == 32U)
          report({bound, bound}, "this loop of shuffles covers 32 lanes", advice);
      return;
    }
  }

  FileRewrite &file;
  const LexedFile &source;
  llvm::StringSet<> threadNumbers;
  llvm::StringMap<uint64_t> constants;
  /// The calls whose result goes straight to a mask parameter.
  std::set<TokenId> masks;
};

void widen(FileRewrite &file) {
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id); isWarpName(mapping))
      spanWave(file, id, *mapping);
}

void apply(const ProjectRewrite &project) {
  if (project.request.settings.warp != WarpMode::Native)
    return;
  // Without warps in sight, a 32 is as likely to be a tile's size.
  llvm::SparseBitVector<> readersOfWarps;
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    if (llvm::any_of(file.source.tokens(), [&](const Token &token) {
          return token.kind == TokenKind::Identifier &&
                 (token.text.contains_insensitive("warp") ||
                  isWarpName(project.catalog.find(token.text)));
        }))
      readersOfWarps |= file.file.readers;
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    AssumptionFinder(file).run(file.file.readers.intersects(readersOfWarps));
    widen(file);
  }
}

} // namespace

constexpr Feature nativeWarpsFeature{.onProject = apply, .rules = rules};

} // namespace cu2hip
