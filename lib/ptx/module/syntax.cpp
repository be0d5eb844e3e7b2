#include "ptx/module/syntax.h"

#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

constexpr unsigned mostNestedBlocks = 100;
constexpr size_t mostDimensions = 16;
/// So that no product of sizes overflows.
constexpr uint64_t mostElements = uint64_t{1} << 40;

std::optional<Space> spaceNamed(StringRef word) {
  return llvm::StringSwitch<std::optional<Space>>(word)
      .Case(".reg", Space::Register)
      .Case(".param", Space::Parameter)
      .Case(".local", Space::Local)
      .Case(".shared", Space::Shared)
      .Cases({".global", ".tex"}, Space::Global)
      .Case(".const", Space::Constant)
      .Default(std::nullopt);
}

std::optional<Linkage> linkageNamed(StringRef word) {
  return llvm::StringSwitch<std::optional<Linkage>>(word)
      .Case(".visible", Linkage::Visible)
      .Cases({".weak", ".common"}, Linkage::Weak)
      .Case(".extern", Linkage::External)
      .Default(std::nullopt);
}

/// No blank is needed between directives, as in `.param.u64`. Those of an instruction stay joined.
std::vector<Token> withDirectivesApart(std::vector<Token> tokens) {
  std::vector<Token> apart;
  apart.reserve(tokens.size());
  for (Token &token : tokens) {
    if (token.kind != TokenKind::Word || !token.text.starts_with('.')) {
      apart.push_back(std::move(token));
      continue;
    }
    for (StringRef word : llvm::split(StringRef(token.text).drop_front(), '.'))
      apart.push_back({TokenKind::Word, "." + word.str(), token.offset});
  }
  return apart;
}

class Reader {
public:
  Reader(StringRef text, std::vector<Problem> &problems) : text(text), problems(problems) {}

  Module run() {
    // Blanks keep the offsets.
    StringRef unmarked = withoutByteOrderMark(text);
    LexedText lexed =
        lex(std::string(text.size() - unmarked.size(), ' ') + unmarked.str(), Origin::Module);
    module.comments = std::move(lexed.comments);
    std::vector<Token> tokens = withDirectivesApart(std::move(lexed.tokens));
    rest = tokens;
    end.offset = tokens.empty() ? 0 : tokens.back().offset;
    if (next().text != ".version") {
      fail("this is not a PTX module: it does not begin with '.version'");
      return {};
    }
    while (canGoOn())
      if (!readItem())
        skipStatement();
    return std::move(module);
  }

private:
  bool canGoOn() const { return !rest.empty() && problems.size() < mostProblems; }
  const Token &next() const { return rest.empty() ? end : rest.front(); }
  bool take(StringRef spelling) {
    bool isNext = next().text == spelling;
    rest = rest.drop_front(isNext ? 1 : 0);
    return isNext;
  }

  bool fail(const llvm::Twine &message, StringRef advice = "") {
    problems.push_back({next().offset, message.str(), advice.str()});
    return false;
  }
  bool failFor(const llvm::Twine &wanted) {
    return fail("cannot read this PTX: " + wanted + " is missing before " +
                (rest.empty() ? "the end" : "'" + next().text.substr(0, 40) + "'"));
  }
  bool expect(StringRef spelling) { return take(spelling) || failFor("'" + spelling + "'"); }

  bool readName(std::string &name) {
    if (next().kind != TokenKind::Word ||
        StringRef(next().text).find_first_of(".:") != StringRef::npos)
      return failFor("a name");
    name = rest.consume_front().text;
    return true;
  }
  bool readNumber(uint64_t &value) {
    if (StringRef(next().text).rtrim('U').getAsInteger(0, value) || value > mostElements)
      return failFor("a number of at most 2^40");
    rest = rest.drop_front();
    return true;
  }

  /// Through the next ';', or through a body in braces.
  void skipStatement() {
    for (unsigned depth = 0; !rest.empty();) {
      if (depth == 0 && next().is("}") && isInBody)
        return;
      const Token &token = rest.consume_front();
      depth += token.is("{") ? 1 : 0;
      depth -= token.is("}") && depth > 0 ? 1 : 0;
      if (depth == 0 && (token.is(";") || (token.is("}") && !isInBody)))
        return;
    }
  }

  /// Those that end with their line, or that say nothing of what the code does.
  bool skipRemark() {
    if (take(";"))
      return true;
    if (take(".pragma") || take(".section")) {
      skipStatement();
      return true;
    }
    if (take(".version")) {
      rest = rest.drop_front(next().kind == TokenKind::Number ? 1 : 0);
      return true;
    }
    if (take(".target")) {
      for (std::string word; readName(word) && take(",");) {
      }
      return true;
    }
    if (!llvm::is_contained({".file", ".loc"}, next().text))
      return false;
    for (unsigned previous = next().offset;
         !rest.empty() &&
         text.slice(previous, next().offset).find_first_of("\r\n") == StringRef::npos;)
      previous = rest.consume_front().offset;
    return true;
  }

  bool readItem() {
    if (next().text == ".pragma" && rest.size() > 1 && rest[1].text.starts_with("\"cu2hip-image"))
      return fail("this is a module that cu2hip compiled, and holds no PTX to translate",
                  "Load it with cuModuleLoad, or give the CUDA source that it was made from.");
    if (skipRemark())
      return true;
    if (take(".address_size")) {
      if (!take("64")) {
        fail("cannot translate PTX whose addresses do not have 64 bits",
             "Generate it for nvptx64.");
        rest = {};
      }
      return true;
    }
    if (Alias alias{next().offset}; take(".alias")) {
      if (!readName(alias.name) || !expect(",") || !readName(alias.function) || !expect(";"))
        return false;
      module.items.emplace_back(std::move(alias));
      return true;
    }
    unsigned offset = next().offset;
    std::optional<Linkage> linkage = linkageNamed(next().text);
    rest = rest.drop_front(linkage ? 1 : 0);
    if (next().text == ".entry" || next().text == ".func")
      return readFunction({.offset = offset, .linkage = linkage.value_or(Linkage::Private)});
    if (!spaceNamed(next().text))
      return failFor("a function or a variable");
    return readVariables(linkage.value_or(Linkage::Private), module.items);
  }

  /// From the state space to the name.
  bool readQualifiers(Variable &variable) {
    variable.offset = next().offset;
    std::optional<Space> space = spaceNamed(next().text);
    if (!space)
      return failFor("a state space");
    variable.space = *space;
    for (rest = rest.drop_front(); next().text.starts_with('.');) {
      StringRef word = rest.consume_front().text;
      if (word == ".align") {
        uint64_t alignment = 0;
        if (!readNumber(alignment))
          return false;
        if (!llvm::isPowerOf2_64(alignment))
          return fail("cannot read this PTX: an alignment is not a power of two");
        // After .ptr, it is that of what the parameter points to.
        variable.alignment = variable.isPointer ? variable.alignment : alignment;
      } else if (word == ".attribute") {
        variable.isManaged = expect("(") && expect(".managed") && expect(")");
        if (!variable.isManaged)
          return false;
      } else if (llvm::is_contained({".v2", ".v4", ".v8"}, word)) {
        variable.vectorLength = word.back() - '0';
      } else if (word == ".ptr") {
        variable.isPointer = true;
      } else if (!variable.isPointer || !spaceNamed(word)) {
        variable.type = word.drop_front();
      }
    }
    return true;
  }

  bool readDeclarator(Variable &variable) {
    if (!readName(variable.name))
      return false;
    if (take("<"))
      return readNumber(variable.count.emplace()) && expect(">");
    for (uint64_t elements = 1; take("[");) {
      uint64_t &length = variable.dimensions.emplace_back();
      if (!take("]") && !(readNumber(length) && expect("]")))
        return false;
      elements = llvm::SaturatingMultiply(elements, std::max<uint64_t>(length, 1));
      if (elements > mostElements || variable.dimensions.size() > mostDimensions)
        return fail("cannot translate an array of more than 2^40 elements or 16 dimensions");
    }
    if (!take("="))
      return true;
    for (int depth = 0; !rest.empty() && !next().is(";") && (depth != 0 || !next().is(","));) {
      depth += next().is("{") || next().is("(") ? 1 : 0;
      depth -= next().is("}") || next().is(")") ? 1 : 0;
      variable.initialiser.push_back(rest.consume_front());
    }
    return !variable.initialiser.empty() || failFor("a value");
  }

  template <class Items> bool readVariables(Linkage linkage, Items &items) {
    Variable common{.linkage = linkage};
    if (!readQualifiers(common))
      return false;
    do {
      Variable variable = common;
      if (!readDeclarator(variable))
        return false;
      items.emplace_back(std::move(variable));
    } while (take(","));
    return expect(";");
  }

  bool readParameters(std::vector<Variable> &parameters) {
    if (!take("(") || take(")"))
      return true;
    do
      if (Variable &parameter = parameters.emplace_back();
          !readQualifiers(parameter) || !readDeclarator(parameter))
        return false;
    while (take(","));
    return expect(")");
  }

  bool readTuning(Function &function) {
    while (next().text.starts_with('.')) {
      StringRef directive = next().text;
      if (directive.contains("cluster"))
        return fail("cannot translate the PTX directive '" + directive +
                        "': AMD GPUs have no thread block clusters",
                    "Exchange data between blocks through global memory.");
      if (directive == ".pragma") {
        skipStatement();
        continue;
      }
      if (!llvm::is_contained({".maxntid", ".reqntid", ".minnctapersm", ".maxnctapersm", ".maxnreg",
                               ".noreturn", ".abi_preserve", ".abi_preserve_control"},
                              directive))
        return true;
      uint64_t product = 1;
      for (rest = rest.drop_front(); next().kind == TokenKind::Number; take(",")) {
        uint64_t factor = 0;
        if (!readNumber(factor))
          return false;
        product = llvm::SaturatingMultiply(product, factor);
      }
      if (directive.ends_with("ntid"))
        function.mostThreads = product;
      else if (directive == ".minnctapersm")
        function.leastBlocks = product;
    }
    return true;
  }

  bool readFunction(Function function) {
    function.isEntry = rest.consume_front().text == ".entry";
    if ((!function.isEntry && !readParameters(function.results)) || !readName(function.name) ||
        !readParameters(function.parameters) || !readTuning(function))
      return false;
    if (take("{"))
      readBody(function);
    else if (!next().text.starts_with('.') && !expect(";"))
      return false;
    module.items.emplace_back(std::move(function));
    return true;
  }

  void readBody(Function &function) {
    std::vector<BodyItem> &body = function.body.emplace();
    isInBody = true;
    unsigned depth = 1;
    while (depth > 0 && canGoOn()) {
      function.endOffset = next().offset;
      if (take("{")) {
        body.emplace_back(Statement{Statement::Kind::OpenScope, function.endOffset});
        if (++depth > mostNestedBlocks)
          break;
      } else if (take("}")) {
        if (--depth > 0)
          body.emplace_back(Statement{Statement::Kind::CloseScope, function.endOffset});
      } else if (!skipRemark() && !readBodyItem(body)) {
        skipStatement();
      }
    }
    isInBody = false;
    if (depth == 0)
      return;
    if (depth > mostNestedBlocks)
      fail("cannot translate PTX that nests blocks more than " + llvm::Twine(mostNestedBlocks) +
           " deep");
    else if (rest.empty())
      failFor("'}'");
    function.body.reset();
    rest = {};
  }

  bool readBodyItem(std::vector<BodyItem> &body) {
    if (spaceNamed(next().text))
      return readVariables(Linkage::Private, body);
    if (rest.size() > 1 && rest[1].is(":"))
      return readLabel(body);
    Tokens own = rest.take_until([](const Token &token) { return token.is(";"); });
    if (own.size() == rest.size()) {
      fail("cannot read this PTX: no ';' ends the statement");
      rest = rest.take_back();
      return false;
    }
    if (next().text.starts_with('.'))
      return fail("cannot translate the PTX directive '" + next().text + "' in a function");
    llvm::Expected<Statement> statement = readStatement(own);
    if (statement)
      body.emplace_back(std::move(*statement));
    else
      fail("cannot read this PTX: " + llvm::toString(statement.takeError()));
    rest = rest.drop_front(own.size());
    return true;
  }

  bool readLabel(std::vector<BodyItem> &body) {
    TargetList list{next().offset};
    if (!readName(list.name) || !expect(":"))
      return false;
    if (take(".branchtargets")) {
      do
        if (!readName(list.labels.emplace_back()))
          return false;
      while (take(","));
    } else if (take(".callprototype") || take(".calltargets")) {
      skipStatement();
    } else {
      body.emplace_back(Statement{Statement::Kind::Label, list.offset, list.name});
      return true;
    }
    body.emplace_back(std::move(list));
    return true;
  }

  StringRef text;
  std::vector<Problem> &problems;
  Tokens rest;
  Token end;
  bool isInBody = false;
  Module module;
};

} // namespace

Module readModule(StringRef text, std::vector<Problem> &problems) {
  return Reader(text, problems).run();
}

} // namespace cu2hip::ptx
