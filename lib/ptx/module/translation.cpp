#include "ptx/module/translation.h"

#include "ptx/module/functions.h"
#include "ptx/module/signatures.h"
#include "ptx/module/variables.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

bool isDefinition(const Symbol &symbol) {
  return symbol.function ? symbol.function->body.has_value()
                         : symbol.variable->linkage != Linkage::External;
}

/// Gives each name its definition, or else its first declaration.
void declareAll(const Module &module, Symbols &symbols, std::vector<Problem> &problems) {
  auto declare = [&](unsigned offset, const std::string &name, const Symbol &symbol) {
    if (symbols.declare(name, symbol) || !isDefinition(symbol))
      return;
    Symbol &known = *symbols.find(name);
    if (isDefinition(known) || !known.function != !symbol.function)
      problems.push_back(
          {offset, "the PTX name '" + name + "' is defined twice", "Rename one of them."});
    else
      known = {.variable = symbol.variable, .function = symbol.function, .cxx = known.cxx};
  };
  for (const auto &item : module.items)
    if (const auto *variable = std::get_if<Variable>(&item))
      declare(variable->offset, variable->name, {.variable = variable});
    else if (const auto *function = std::get_if<Function>(&item))
      declare(function->offset, function->name, {.function = function});
  for (const auto &item : module.items) {
    const auto *alias = std::get_if<Alias>(&item);
    if (!alias)
      continue;
    Symbol *name = symbols.find(alias->name);
    const Symbol *function = symbols.find(alias->function);
    if (name && name->function && !name->function->body && function && function->function)
      *name = *function;
    else
      problems.push_back(
          {alias->offset, "this PTX alias does not join a declared function to another"});
  }
}

class ModuleWriter {
public:
  explicit ModuleWriter(ModuleContext &context) : context(context) {}

  void add(const Alias &) {}

  void add(const Variable &variable) {
    const Symbol &symbol = *context.symbols.find(variable.name);
    if (!written.insert(&symbol).second && symbol.variable != &variable)
      return;
    if (variable.space < Space::Shared)
      context.report(variable.offset,
                     refuse("cannot translate the PTX variable '" + variable.name +
                                "': only a function can have one in its state space",
                            "Declare it in the functions that use it."));
    if (variable.space < Space::Shared ||
        context.report(variable.offset, checkVariable(*symbol.variable)))
      return;
    // A declaration gets the type of the definition that follows.
    Variable declared = *symbol.variable;
    if (symbol.variable != &variable) {
      declared.linkage = Linkage::External;
      declared.initialiser.clear();
    }
    auto lines = defineStatic(declared, symbol.cxx, variable.name, context.symbols);
    if (!context.report(variable.offset, lines.takeError()))
      for (std::string &line : *lines)
        context.addLine(variable.offset, std::move(line));
  }

  void add(const Function &function) {
    const Symbol &symbol = *context.symbols.find(function.name);
    bool isNew = written.insert(&symbol).second;
    if ((!isNew && !function.body) || !check(*symbol.function))
      return;
    if (function.body)
      context.addLine(function.offset, "");
    if (isNew && !symbol.function->isEntry)
      declareFunction(symbol, context);
    if (function.body)
      defineFunction(symbol, context);
  }

private:
  bool check(const Function &function) const {
    if (function.isEntry && function.name.starts_with('%'))
      return !context.report(
          function.offset,
          refuse("cannot translate a kernel whose name begins with '%'", "Rename it."));
    return llvm::none_of(llvm::concat<const Variable>(function.results, function.parameters),
                         [&](const Variable &variable) {
                           return context.report(variable.offset, checkVariable(variable)) ||
                                  context.report(variable.offset,
                                                 checkParameter(variable, function));
                         });
  }

  static llvm::Error checkParameter(const Variable &variable, const Function &function) {
    if (variable.space > Space::Parameter || variable.count)
      return refuse("the PTX parameter '" + variable.name + "' is no single '.param' or '.reg'",
                    "Declare it so.");
    if (function.results.size() > 1 && !llvm::all_of(function.results, isScalar))
      return refuse("cannot translate several results of which one is no scalar",
                    "Return one array of bytes.");
    return llvm::Error::success();
  }

  ModuleContext &context;
  llvm::DenseSet<const Symbol *> written;
};

/// As lines that begin with `//`, none of which C++ would join to the next.
std::vector<std::string> linesOf(const Comment &comment) {
  StringRef text = comment.text;
  if (!text.consume_front("//") && text.consume_front("/*"))
    text.consume_back("*/");
  std::vector<std::string> lines;
  while (!text.empty()) {
    StringRef line = text.take_until([](char c) { return c == '\r' || c == '\n'; });
    text = text.drop_front(line.size()).ltrim("\r\n");
    line = line.rtrim(StringRef(" \t\v\f\0", 5));
    lines.push_back("//" + line.str() +
                    (line.ends_with("\\") || line.ends_with("??"
                                                            "/")
                         ? " ."
                         : ""));
  }
  return lines;
}

/// Puts in the support namespace, and then the comments, which may hold any character.
std::vector<TranslatedLine> finish(llvm::ArrayRef<TranslatedLine> code,
                                   llvm::ArrayRef<Comment> comments) {
  std::vector<TranslatedLine> lines;
  auto addCommentsBefore = [&](unsigned offset, StringRef indent) {
    for (; !comments.empty() && comments[0].offset < offset; comments = comments.drop_front()) {
      bool isTrailing = comments[0].isTrailing && !lines.empty() && !lines.back().text.empty();
      for (const std::string &text : linesOf(comments[0]))
        if (std::exchange(isTrailing, false))
          lines.back().text += " " + text;
        else
          lines.push_back({indent.str() + text, comments[0].offset});
    }
  };
  for (const TranslatedLine &line : code) {
    // A blank line goes before the comments on what follows it.
    if (!line.text.empty())
      addCommentsBefore(line.offset, line.text.starts_with(' ') || line.text == "}" ? "  " : "");
    lines.push_back({llvm::join(llvm::split(line.text, '@'), "ptx::"), line.offset});
  }
  addCommentsBefore(~0U, "");
  return lines;
}

} // namespace

TranslatedModule translateModule(StringRef text, const Surroundings &surroundings) {
  TranslatedModule result{.headers = {"cu2hip/ptx_module.h"}};
  Module module = readModule(text, result.problems);
  Symbols symbols;
  declareAll(module, symbols, result.problems);
  // What could not be read would be missed wherever it is named.
  if (!result.problems.empty())
    return result;

  CallGraph calls(module, symbols);
  ModuleContext context{surroundings, symbols, calls, result};
  context.addLine(0, "namespace ptx = cu2hip::ptx;");
  context.addLine(0, "");
  ModuleWriter writer(context);
  for (const auto &item : module.items)
    if (result.problems.size() < mostProblems)
      std::visit([&](const auto &one) { writer.add(one); }, item);
  if (calls.hasUnknownDepth || context.allocates)
    result.stackedBytes = context.localBytes;
  // The first header includes these.
  result.headers.erase("cu2hip/ptx_core.h");
  result.headers.erase("cu2hip/ptx_memory.h");
  result.lines = result.problems.empty() ? finish(result.lines, module.comments)
                                         : std::vector<TranslatedLine>();
  return result;
}

} // namespace cu2hip::ptx
