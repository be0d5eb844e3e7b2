// Replaces the asm statements that hold PTX with C++, which lib/ptx writes.

#include "lex/syntax.h"
#include "ptx/recognition.h"
#include "ptx/refusals.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/inline_ptx/layout.h"
#include "rewriter/rules/inline_ptx/modules.h"
#include "rewriter/rules/inline_ptx/uses.h"
#include "rewriter/rules/inline_ptx/variants.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {

constexpr Rule ptxDiffers{
    "ptx-differs", "Translated PTX gives other values on an AMD GPU",
    "The statement is translated, but reads something that belongs to the hardware: a clock, the "
    "number of a multiprocessor, or, with `--warp native`, the lanes of a 32-lane warp.\n\n"
    "Check that the code does not rely on NVIDIA's values. `hipDeviceAttributeWallClockRate` gives "
    "the true rate behind `%globaltimer`."};

namespace {

constexpr Rule inlinePtx{
    "inline-ptx", "An asm statement has PTX that cannot be translated",
    "PTX is the instruction set of NVIDIA's GPUs. Most of it becomes C++, but this statement has "
    "an instruction, a modifier or a register that AMD GPUs lack or that is not translated. The "
    "finding names it. The statement is left as it is, and will not compile. In a header's device "
    "function it is put in `CU2HIP_UNPORTED`, so that only a file which uses the function "
    "fails. If none does, the finding is a note.\n\n"
    "Write the same in C++ under `#ifdef __HIP_PLATFORM_AMD__` and keep the PTX in the `#else` "
    "branch, which is then left alone. `docs/cuda/ptx.md` lists what is translated."};

constexpr Rule ptxFromMacro{
    "ptx-from-macro", "A macro makes the text of an asm statement, and its value is not known",
    "PTX that is built from macro arguments is translated once for each use that the parser saw. "
    "This use is in code that the given flags switch off, or the macro is never used. If it is "
    "compiled with a text that no other use has, the build stops.\n\n"
    "Translate with the `-D` flags that switch the code on, after `--`."};

constexpr const Rule *rules[] = {&inlinePtx, &ptxFromMacro, &ptxDiffers, &ptxModule};

/// The most ways in which the #if directives inside one statement may combine.
constexpr size_t mostReadings = 64;

/// The tokens between the parentheses, with one arm chosen from each #if among them.
struct Reading {
  /// For each chain that is decided, the arm; `none` where no arm is taken.
  std::map<unsigned, unsigned> arms;
  std::vector<TokenId> tokens;
  /// The first chain that is still to be decided.
  unsigned openChain = none;
};

Reading readWith(const LexedFile &source, const AsmSite &site, std::map<unsigned, unsigned> arms) {
  Reading reading{std::move(arms)};
  for (TokenId id = source.next(site.open); id < site.close; id = source.next(id)) {
    bool isChosen = true;
    unsigned undecided = none;
    for (unsigned arm = source[id].arm; arm != source[site.open].arm && arm != 0;
         arm = source.arms()[arm].parent) {
      auto choice = reading.arms.find(source.arms()[arm].chain);
      if (choice == reading.arms.end())
        undecided = source.arms()[arm].chain;
      else
        isChosen &= choice->second == arm;
    }
    if (isChosen && reading.openChain == none)
      reading.openChain = undecided;
    if (isChosen)
      reading.tokens.push_back(id);
  }
  return reading;
}

bool isPure(const FileRewrite &file, TokenSpan span) {
  const LexedFile &source = file.source;
  return llvm::none_of(llvm::seq_inclusive(span.first, span.last), [&](TokenId id) {
    llvm::StringRef text = source[id].text;
    bool isCall = text == "(" && id > span.first && source.isIdentifier(id - 1);
    return isCall || text == "++" || text == "--" || text == "," || text.ends_with("=") ||
           isMacroParameter(source, id) || file.macros.contains(text);
  });
}

/// Whether writing `other` could change which object `operand` is, as with `a[i]` and `i`.
bool dependsOn(const LexedFile &source, TokenSpan operand, TokenSpan other) {
  return operand.first != other.first &&
         llvm::any_of(llvm::seq_inclusive(operand.first, operand.last), [&](TokenId id) {
           return source.isIdentifier(id) && source[id].text == source[other.last].text &&
                  (id != operand.last || source.is(operand.first, "*"));
         });
}

/// The comments in `gap`, which holds no token.
void addComments(llvm::StringRef gap, unsigned offset, std::vector<ptx::Comment> &comments) {
  for (ptx::Comment &comment : ptx::lex(gap).comments) {
    comment.isTrailing = !gap.take_front(comment.offset).contains('\n');
    comment.offset = offset;
    comments.push_back(std::move(comment));
  }
}

class StatementRewriter {
public:
  StatementRewriter(FileRewrite &file, const AsmSite &site, ptx::SharedRegisters &shared)
      : file(file), source(file.source), macros(file.macros), site(site), shared(shared),
        layout(source, site, macros), function(enclosingFunction(source, site.keyword, macros)) {}

  void run() {
    Reading whole = readWith(source, site, {});
    AsmSyntax syntax = readAsm(source, whole.tokens);
    std::vector<AsmVariant> variants = variantsOf(file, site, syntax);
    if (variants.empty())
      reportUnknownText(syntax);
    if (llvm::none_of(variants, [&](const AsmVariant &v) { return needsLowering(v); }))
      return;
    if (!isRewritable() || !write(whole))
      return;
    if (whole.openChain != none)
      layout.newLine();
    file.edit(layout.range(), layout.take());
    for (const std::string &header : headers)
      file.require(header, site.keyword);
    // What the operands name is for the other rules.
    for (TokenId id = site.keyword; id <= site.close; ++id)
      if (source[id].directive == source[site.open].directive &&
          (id <= site.open || source[id].parent == site.open))
        file.claim(TokenSpan{id, id});
  }

private:
  bool isInCuda() const { return file.facts.languages.contains(Language::Cuda); }

  bool needsLowering(const AsmVariant &variant) const {
    switch (ptx::dialectOf(variant.text)) {
    case ptx::Dialect::Ptx:
      return true;
    case ptx::Dialect::Braces:
      return isInCuda();
    case ptx::Dialect::Empty:
      // On an AMD GPU, "r" is a register that all lanes share, and the others do not exist.
      return !variant.constraints.empty() && isInCuda() &&
             llvm::all_of(variant.constraints, ptx::isPtxConstraint) &&
             (function != EnclosingFunction::Other ||
              llvm::any_of(variant.constraints, [](llvm::StringRef constraint) {
                return constraint.find_first_of("fhl") != llvm::StringRef::npos;
              }));
    case ptx::Dialect::Other:
      break;
    }
    return false;
  }

  bool isRewritable() {
    if (source[site.keyword].parent == none && !source.directiveOf(site.keyword))
      return fail(ptx::refuse("cannot translate PTX outside a function",
                              "Declare the same variable or function in C++."));
    if (source[site.keyword].arm != source[site.close].arm)
      return fail(ptx::refuse("cannot translate PTX whose asm statement ends in another #if branch",
                              "Give each branch a whole asm statement."));
    return true;
  }

  bool fail(llvm::Error error, llvm::ArrayRef<Place> uses = {}) {
    llvm::handleAllErrors(std::move(error), [&](const ptx::Refusal &refusal) {
      if (uses.empty() && mayBeUnused())
        failOnlyIfUsed(refusal);
      else if (uses.empty())
        file.report(inlinePtx, Severity::Error, keyword(), refusal.text, refusal.advice);
      for (const Place &use : uses)
        if (FileRewrite *user = file.project.find(use.file))
          user->report(inlinePtx, Severity::Error, use.range, refusal.text, refusal.advice);
    });
    return false;
  }

  /// A header often wraps more instructions than the program calls.
  bool mayBeUnused() const {
    return function == EnclosingFunction::Device && !file.file.isUnit && !site.endsItself &&
           !source.directiveOf(site.keyword) && source[site.keyword].arm == source[site.close].arm;
  }

  void failOnlyIfUsed(const ptx::Refusal &refusal) {
    constexpr llvm::StringRef marker = "CU2HIP_UNPORTED";
    if (!source.is(source.previous(source[site.keyword].parent), marker))
      file.wrap(source.range({site.keyword, site.close}), marker + "(", ")");
    file.require("cu2hip/unported.h", site.keyword);
    if (isInUnusedFunction(file, site.keyword)) {
      file.report(inlinePtx, Severity::Note, keyword(), refusal.text,
                  "Nothing uses this function. " + refusal.advice);
      return;
    }
    size_t count = file.result.findings.size();
    file.report(inlinePtx, Severity::Error, keyword(), refusal.text, refusal.advice);
    for (Finding &finding : llvm::drop_begin(file.result.findings, count))
      finding.isForecast = true;
  }

  Range keyword() const { return source[site.keyword].range; }

  void reportUnknownText(const AsmSyntax &syntax) {
    auto isForeign = [&](const AsmOperand &operand) {
      std::optional<std::string> constraint = stringValue(source, operand.constraint);
      return constraint && !ptx::isPtxConstraint(*constraint);
    };
    auto endsStatement = [&](TokenId id) { return source[id].text.contains(';'); };
    if (!isInCuda() || (syntax.operands && llvm::any_of(*syntax.operands, isForeign)) ||
        (function == EnclosingFunction::Other && llvm::none_of(syntax.text, endsStatement)))
      return;
    bool isInMacro = source.directiveOf(site.keyword) != nullptr;
    file.report(ptxFromMacro, isInMacro ? Severity::Note : Severity::Warning, keyword(),
                "this asm statement is left as it is: the parser never saw its text",
                "Translate with the -D flags that switch its uses on.");
    reportUnseenUses({});
  }

  /// The uses of the statement's macro that are in code that the parser skipped.
  void reportUnseenUses(llvm::ArrayRef<AsmVariant> variants) {
    const Directive *macro = source.directiveOf(site.keyword);
    if (!macro || macros.named(source[macro->operand()].text).size() != 1)
      return;
    llvm::StringRef name = source[macro->operand()].text;
    std::set<Place> seen;
    for (const AsmVariant &variant : variants)
      seen.insert(variant.uses.begin(), variant.uses.end());
    for (auto &[path, user] : file.project.files)
      for (const Token &token : user.source.tokens())
        if (token.text == name && token.directive == none && !seen.contains({path, token.range}) &&
            !user.policy(token.arm).isCertain && user.file.isReadWith(file.file))
          user.report(ptxFromMacro, Severity::Warning, token.range,
                      "the PTX that this use of '" + name + "' makes may not be translated",
                      "Translate with the -D flags that switch this code on.");
  }

  bool write(const Reading &reading) {
    if (reading.openChain != none)
      return writeArms(reading);
    if (++readings > mostReadings)
      return fail(ptx::refuse("cannot translate PTX that so many #if directives cut up",
                              "Give each branch a whole asm statement."));
    if (!reading.arms.empty())
      layout.newLine();
    AsmSyntax syntax = readAsm(source, reading.tokens);
    std::vector<AsmVariant> variants = variantsOf(file, site, syntax);
    if (!syntax.operands || variants.empty())
      return fail(ptx::refuse("cannot translate PTX whose operands come from a macro",
                              "Write each operand out, as \"r\"(value)."));
    if (!isSpelledOut(source, syntax))
      return writeChoice(syntax, variants);
    llvm::Expected<ptx::Lowered> lowered = lower(syntax, variants[0], reading.arms.empty());
    if (!lowered)
      return fail(lowered.takeError());
    layout.addStatement(*lowered, *syntax.operands);
    return true;
  }

  /// Moves an #if out of the statement, with a whole statement in each of its arms.
  bool writeArms(const Reading &reading) {
    std::map<unsigned, unsigned> choices = reading.arms;
    auto writeArm = [&](unsigned arm, Piece directive) {
      choices[reading.openChain] = arm;
      layout.addDirective(std::move(directive));
      return write(readWith(source, site, choices));
    };
    bool hasElse = false;
    for (auto [number, arm] : llvm::enumerate(source.arms())) {
      if (arm.chain != reading.openChain)
        continue;
      const Directive &directive = source.directives()[arm.directive];
      hasElse |= directive.name == "else";
      if (!writeArm(number, source.range(directive.tokens)))
        return false;
    }
    if (!hasElse && !writeArm(none, "#else"))
      return false;
    layout.addDirective("#endif");
    return true;
  }

  /// One edit must serve every use of the macro, so the compiler picks by the text that it gets.
  bool writeChoice(const AsmSyntax &syntax, llvm::ArrayRef<AsmVariant> variants) {
    bool wasSeen = llvm::any_of(variants, [](const AsmVariant &v) { return !v.uses.empty(); });
    std::vector<std::pair<std::string, ptx::Lowered>> forms;
    for (const AsmVariant &variant : variants) {
      llvm::Expected<ptx::Lowered> lowered = lower(syntax, variant, false);
      if (lowered)
        forms.emplace_back(keyOf(source, syntax, variant), std::move(*lowered));
      else if (wasSeen && variant.uses.empty())
        llvm::consumeError(lowered.takeError());
      else
        fail(lowered.takeError(), variant.uses);
    }
    if (forms.empty())
      return false;
    if (llvm::any_of(syntax.text, [&](TokenId id) { return isMacroParameter(source, id); }))
      reportUnseenUses(variants);

    if (headers.empty())
      headers.insert("cu2hip/ptx_core.h");
    layout.beginBlock();
    layout.newLine();
    layout.add("constexpr int cu2hip_form = cu2hip::ptx::form_of(");
    layout.add(keyExpression(source, syntax));
    for (const std::string &key : llvm::make_first_range(forms)) {
      layout.add(",");
      layout.newLine();
      layout.add("    " + key);
    }
    layout.add(");");
    layout.newLine();
    layout.add("static_assert(cu2hip_form >= 0, \"this PTX was not translated\");");
    for (auto [number, form] : llvm::enumerate(forms)) {
      layout.newLine();
      layout.beginInner("if (cu2hip_form == " + std::to_string(number) + ") ");
      layout.addLines(form.second, *syntax.operands);
      layout.endInner();
    }
    layout.endBlock();
    return true;
  }

  std::vector<ptx::Binding> bindingsOf(llvm::ArrayRef<AsmOperand> operands,
                                       llvm::ArrayRef<std::string> constraints) const {
    std::vector<ptx::Binding> bindings;
    for (auto [operand, constraint] : llvm::zip(operands, constraints)) {
      TokenSpan span = operand.expression;
      bool dependsOnOutput = false;
      for (auto [other, kind] : llvm::zip(operands, constraints))
        dependsOnOutput |= kind.find_first_of("=+") != std::string::npos &&
                           dependsOn(source, span, other.expression);
      bindings.push_back({.name = operand.name.str(),
                          .constraint = constraint,
                          .isPure = isPure(file, span),
                          .isPrimary = file.takesCast(span),
                          .dependsOnOutput = dependsOnOutput});
    }
    return bindings;
  }

  /// Those outside the operands, which keep their own.
  std::vector<ptx::Comment> commentsOf(const AsmSyntax &syntax) const {
    std::vector<ptx::Comment> comments;
    unsigned offset = 0;
    for (TokenId id = site.keyword; id < site.close; ++id) {
      if (source[id].kind == TokenKind::String && llvm::is_contained(syntax.text, id))
        offset += stringValue(source[id].text).size();
      if (llvm::none_of(*syntax.operands, [&](const AsmOperand &operand) {
            return operand.expression.first <= id && id < operand.expression.last;
          }))
        addComments(source.text({source[id].range.end, source[id + 1].range.begin}), offset,
                    comments);
    }
    return comments;
  }

  bool isTaken(llvm::StringRef name) const {
    // A macro can bring in any name of the project.
    return macros.contains(name) || llvm::any_of(llvm::seq(site.open, site.close), [&](TokenId id) {
             return source.is(id, name) ||
                    (file.project.index.spelled.find(name, file.file) && source.isIdentifier(id) &&
                     (isMacroParameter(source, id) || macros.contains(source[id].text)));
           });
  }

  /// The end of the C++ block, if a declaration can stand where the statement does.
  TokenId endOfScope() const {
    TokenId before = source.previous(site.keyword);
    TokenId block = source[site.keyword].parent;
    return source.is(block, "{") && llvm::is_contained({";", "{", "}"}, source[before].text)
               ? source[block].partner
               : none;
  }

  /// Whether a later string in the block names the register before it declares one of its own.
  bool isUsedLater(llvm::StringRef name) const {
    for (TokenId id = site.close, end = endOfScope(); end != none && id < end; ++id) {
      if (source[id].kind != TokenKind::String || !source[id].text.contains(name))
        continue;
      bool isDeclaration = false;
      for (const ptx::Token &token : ptx::lex(stringValue(source[id].text)).tokens) {
        isDeclaration = token.text.starts_with(".reg") || (isDeclaration && !token.is(";"));
        if (token.text == name)
          return !isDeclaration;
      }
    }
    return false;
  }

  llvm::Expected<ptx::Lowered> lower(const AsmSyntax &syntax, const AsmVariant &variant,
                                     bool canShare) {
    auto isTakenName = [&](llvm::StringRef name) { return isTaken(name); };
    auto isShared = [&](llvm::StringRef name) { return canShare && isUsedLater(name); };
    ptx::SharedRegisters copy = shared;
    llvm::Expected<ptx::Lowered> lowered =
        ptx::lower({.text = variant.text,
                    .bindings = bindingsOf(*syntax.operands, variant.constraints),
                    .comments = commentsOf(syntax),
                    .isPinned = site.isVolatile && syntax.clobbersMemory,
                    .isInKernel = function == EnclosingFunction::Kernel,
                    .isTaken = isTakenName,
                    .isUsedLater = isShared},
                   canShare ? shared : copy);
    if (!lowered)
      return lowered;
    for (ptx::Register &declared : shared.visible)
      if (declared.end == 0)
        declared.end = endOfScope();
    headers.insert(lowered->headers.begin(), lowered->headers.end());
    for (const std::string &caveat : lowered->caveats)
      file.report(ptxDiffers, Severity::Note, keyword(), caveat);
    if (lowered->assumes32Lanes && file.project.request.settings.warp == WarpMode::Native)
      file.report(ptxDiffers, Severity::Warning, keyword(),
                  "this PTX works on 32 lanes, whatever the width of the wave",
                  "Write it with HIP's warp functions to use the whole wave.", TargetScope::Wave64);
    return lowered;
  }

  FileRewrite &file;
  const LexedFile &source;
  const Macros &macros;
  const AsmSite &site;
  ptx::SharedRegisters &shared;
  AsmLayout layout;
  EnclosingFunction function;
  std::set<std::string> headers;
  size_t readings = 0;
};

void portStatements(FileRewrite &file) {
  ptx::SharedRegisters shared;
  for (const AsmSite &site : findAsmStatements(file.source, file.macros)) {
    std::erase_if(shared.visible, [&](const ptx::Register &r) { return r.end < site.keyword; });
    if (file.isOpen(site.keyword))
      StatementRewriter(file, site, shared).run();
  }
}

/// A macro's statement is reported in the files that use it.
void apply(const ProjectRewrite &project) {
  llvm::for_each(llvm::make_second_range(project.files), portStatements);
}

} // namespace

constexpr Feature inlinePtxFeature{
    .collection = {collectAsmFunctions, Units::OfCuda}, .onProject = apply, .rules = rules};

} // namespace cu2hip
