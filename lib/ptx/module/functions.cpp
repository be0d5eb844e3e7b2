#include "ptx/module/functions.h"

#include "ptx/instruction_writer.h"
#include "ptx/matching.h"
#include "ptx/module/operands.h"
#include "ptx/module/signatures.h"
#include "ptx/module/variables.h"
#include "ptx/refusals.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;
using Strings = std::vector<std::string>;

/// Older code passes values between the lanes of a warp in these ways, with no barrier.
bool needsLockstep(const Statement &instruction) {
  Mnemonic mnemonic(instruction.name);
  auto has = [&](StringRef word) { return llvm::is_contained(mnemonic.modifiers, word); };
  if (mnemonic.opcode == "st")
    return has("volatile") && !has("global") && !has("local");
  return (mnemonic.opcode == "atom" || mnemonic.opcode == "red") && has("shared");
}

class FunctionWriter {
public:
  FunctionWriter(const Symbol &symbol, ModuleContext &context)
      : symbol(symbol), function(*symbol.function), body(*function.body), context(context),
        symbols(context.symbols), isExiting(context.calls.exiting.contains(&function)) {}

  void run() {
    symbols.openScope();
    Strings parameters;
    for (const Variable &parameter : function.parameters)
      parameters.push_back(declareParameter(parameter));
    size_t parameterCount = symbols.locals().size();
    for (const Variable &result : function.results)
      results.push_back(declareParameter(result));
    for (Symbol &result : llvm::drop_begin(symbols.locals(), parameterCount))
      result.isUsed = true;
    findLabels();
    // The body may hide a parameter.
    openBlock(0);
    for (size_t index = 0; index < body.size() && context.result.problems.size() < mostProblems;
         ++index)
      std::visit([&](const auto &item) { add(item, index); }, body[index]);
    if (!results.empty() && (lines.empty() || !lines.back().text.starts_with("  return")))
      lines.push_back({"  " + writeReturn() + ";", function.endOffset});

    context.addLine(function.offset, beginDefinition(symbol, parameters, context) + " {");
    addDeclarations(parameterCount);
    addBody();
    context.addLine(function.endOffset, "}");
    context.result.headers.merge(environment.result.headers);
    for (; depth > 0; --depth)
      symbols.closeScope();
    symbols.closeScope();
  }

private:
  Symbol *declare(unsigned offset, const std::string &name, Symbol declared) {
    Symbol *added = symbols.declare(name, std::move(declared));
    if (!added)
      context.report(offset, refuse("the PTX name '" + name + "' is declared twice in one block",
                                    "Rename one of them."));
    return added;
  }

  std::string declareParameter(const Variable &parameter) {
    // A kernel's parameter keeps its type, by which a host passes it.
    std::string type = function.isEntry ? valueType(parameter) : passedType(parameter);
    const Symbol *added =
        declare(parameter.offset, parameter.name, {.variable = &parameter, .type = type});
    return added ? added->cxx : "";
  }

  /// A label is known throughout its block. A block is known by the index of its first item.
  void findLabels() {
    std::vector<size_t> open = {0};
    for (auto [index, item] : llvm::enumerate(body)) {
      const auto *statement = std::get_if<Statement>(&item);
      if (statement && statement->kind == Statement::Kind::OpenScope)
        open.push_back(index + 1);
      else if (statement && statement->kind == Statement::Kind::CloseScope)
        open.pop_back();
      else if (statement ? statement->kind == Statement::Kind::Label
                         : std::holds_alternative<TargetList>(item))
        labelsOf[open.back()].push_back(&item);
    }
  }

  void openBlock(size_t first) {
    symbols.openScope();
    ++depth;
    for (const BodyItem *item : labelsOf.lookup(first))
      if (const auto *list = std::get_if<TargetList>(item))
        declare(list->offset, list->name, {.targets = list});
      else
        declare(std::get<Statement>(*item).offset, std::get<Statement>(*item).name, {});
  }

  void add(const TargetList &, size_t) {}

  void add(const Variable &variable, size_t) {
    // One that is never used does no harm, whatever its type.
    Symbol declared{.variable = &variable};
    bool isValid = !llvm::errorToBool(checkVariable(variable));
    if (isValid && variable.space <= Space::Parameter)
      declared.type =
          variable.space == Space::Register ? valueType(variable) : passedType(variable);
    if (variable.count) {
      symbols.declareRange(declared);
      return;
    }
    if (variable.space >= Space::Shared)
      declared.cxx = symbols.newGlobalName(variable.name);
    const Symbol *added = declare(variable.offset, variable.name, declared);
    if (!added || !isValid || variable.space < Space::Shared)
      return;
    llvm::Expected<Strings> definition = defineStatic(variable, added->cxx, "", symbols);
    if (!context.report(variable.offset, definition.takeError()))
      for (std::string &line : *definition)
        context.addLine(variable.offset, std::move(line));
  }

  void add(const Statement &statement, size_t index) {
    if (statement.kind == Statement::Kind::OpenScope) {
      openBlock(index + 1);
    } else if (statement.kind == Statement::Kind::CloseScope) {
      symbols.closeScope();
      --depth;
    } else if (statement.kind == Statement::Kind::Label) {
      labelAt[lines.size()] = symbols.find(statement.name);
      lines.push_back({"", statement.offset});
    } else if (statement.name != "exit" || isLiveExit(body, index)) {
      context.report(statement.offset, addInstruction(statement));
    }
  }

  llvm::Error addInstruction(Statement instruction) {
    llvm::Expected<std::string> guard = writeGuard(instruction, symbols);
    if (!guard)
      return guard.takeError();
    instruction.guard.clear();
    llvm::Expected<std::string> code = write(instruction);
    if (!code)
      return code.takeError();
    lines.push_back({"  " + *guard + *code, instruction.offset});
    if (needsLockstep(instruction)) {
      lines.back().text += " cu2hip_lockstep();";
      context.result.headers.insert("cu2hip/warp.h");
    }
    for (const std::string &caveat : std::exchange(environment.result.caveats, {}))
      context.result.caveats.push_back({instruction.offset, caveat});
    return llvm::Error::success();
  }

  llvm::Expected<std::string> write(const Statement &instruction) {
    StringRef opcode = opcodeOf(instruction);
    if (opcode == "ret" || (opcode == "exit" && function.isEntry))
      return writeReturn() + ";";
    if (opcode == "exit")
      return "{ hasExited = true; " + writeReturn() + "; }";
    if (opcode == "call")
      return writeCall(readCall(instruction));
    if (opcode == "bra" && instruction.operands.size() == 1)
      return writeGoto(instruction.operands[0].elements[0][0].text);
    if (opcode == "brx" && instruction.operands.size() == 2)
      return writeSwitch(instruction.operands[0].elements[0],
                         instruction.operands[1].elements[0][0].text);
    if (opcode == "alloca" && instruction.operands.size() > 1)
      return writeAllocation(instruction);
    llvm::Expected<Statement> resolved = resolveNames(instruction, symbols);
    return resolved ? writeInstruction(*resolved, environment) : resolved.takeError();
  }

  std::string writeReturn() const {
    if (results.empty())
      return "return";
    return results.size() == 1 ? "return " + results[0]
                               : "return {" + llvm::join(results, ", ") + "}";
  }

  llvm::Expected<std::string> writeGoto(StringRef name) {
    Symbol *label = symbols.find(name);
    if (!label || !label->isLabel())
      return refuse("the PTX label '" + name + "' is not in this block, nor in one around it",
                    "Define the label in the function that branches to it.");
    label->isUsed = true;
    return "goto " + label->cxx + ";";
  }

  llvm::Expected<std::string> writeSwitch(Tokens index, StringRef listName) {
    const Symbol *list = symbols.find(listName);
    if (!list || !list->targets || list->targets->labels.empty())
      return refuse("'" + listName + "' names no '.branchtargets'",
                    "Declare the list in this function.");
    llvm::Expected<Value> value = resolveValue(index, symbols);
    if (!value)
      return value.takeError();
    std::string text = "switch (" + value->as("uint32_t") + ") {";
    for (auto [number, label] : llvm::enumerate(list->targets->labels)) {
      llvm::Expected<std::string> jump = writeGoto(label);
      if (!jump)
        return jump;
      text += "\n  case " + std::to_string(number) + ": " + *jump;
    }
    return text + "\n  default: __builtin_trap();\n  }";
  }

  llvm::Expected<std::string> writeAllocation(const Statement &instruction) {
    Strings operands;
    for (const Operand &operand : instruction.operands) {
      llvm::Expected<Value> value = resolveValue(operand.elements[0], symbols);
      if (!value)
        return value.takeError();
      operands.push_back(value->code);
    }
    context.allocates = true;
    return operands[0] + " = @mov<uint64_t>(__builtin_alloca_with_align(" + operands[1] + ", 8 * " +
           (operands.size() > 2 ? operands[2] : "8") + "));";
  }

  llvm::Expected<std::vector<Value>> resolveAll(llvm::ArrayRef<Tokens> operands,
                                                const std::vector<Variable> *declared) {
    if (declared && declared->size() != operands.size())
      return refuse("this PTX call does not fit the function's declaration",
                    "Give as many arguments and results as it declares.");
    std::vector<Value> values(operands.size());
    for (auto [index, tokens] : llvm::enumerate(operands))
      if (llvm::Error error =
              resolveValue(tokens, symbols, declared && elementBytes((*declared)[index]) == 8)
                  .moveInto(values[index]))
        return error;
    return values;
  }

  llvm::Expected<std::string> writeCall(const Call &call) {
    Symbol *callee = call.callee ? symbols.find(call.callee->text) : nullptr;
    const Function *declared = callee ? callee->function : nullptr;
    if (declared ? declared->isEntry : !callee || !callee->isRegister())
      return refuse("this PTX call names no function and no register",
                    "Declare the function before the call.");
    callee->isUsed = true;
    std::vector<Value> arguments;
    std::vector<Value> targets;
    if (llvm::Error error = resolveAll(call.arguments, declared ? &declared->parameters : nullptr)
                                .moveInto(arguments))
      return error;
    if (llvm::Error error =
            resolveAll(call.results, declared ? &declared->results : nullptr).moveInto(targets))
      return error;
    Signature signature = declared ? signatureOf(*declared) : signatureOf(targets, arguments);
    bool mayExit = context.calls.exiting.contains(declared);
    callsExiting |= mayExit;
    Strings passed(mayExit ? 1 : 0, "hasExited");
    for (auto [argument, type] : llvm::zip_equal(arguments, signature.parameters))
      passed.push_back(argument.as(type));
    std::string plain = declared ? callee->cxx
                                 : "@as<" + signature.result + " (*)(" +
                                       llvm::join(signature.parameters, ", ") + ")>(" +
                                       callee->cxx + ")";
    Value value = {mayExit ? exitingName(*callee) : plain, signature.result};
    value.code += "(" + llvm::join(passed, ", ") + ")";
    std::string text = value.code + ";";
    if (targets.size() == 1)
      text = targets[0].code + " = " + value.as(targets[0].type) + ";";
    else if (!targets.empty())
      text = "@tie(" + llvm::join(llvm::map_range(targets, std::mem_fn(&Value::code)), ", ") +
             ") = " + text;
    return mayExit ? "{ " + text + " if (hasExited) " + writeReturn() + "; }" : text;
  }

  void addDeclarations(size_t parameterCount) {
    if (callsExiting && !isExiting)
      context.addLine(function.offset, "  bool hasExited = false;");
    llvm::MapVector<StringRef, Strings> byType;
    for (const Symbol &local : llvm::drop_begin(symbols.locals(), parameterCount)) {
      if (!local.isUsed || !local.variable || local.variable->space >= Space::Shared)
        continue;
      if (!local.isRegister())
        context.localBytes += sizeInBytes(*local.variable);
      if (local.variable->space == Space::Local)
        context.addLine(function.offset,
                        "  " + declareMemory(*local.variable, "", local.cxx) + ";");
      else
        byType[local.type].push_back(local.cxx + "{}");
    }
    constexpr size_t width = 98;
    for (const auto &[type, names] : byType) {
      std::string line;
      for (const std::string &name : names) {
        if (!line.empty() && line.size() + name.size() > width)
          context.addLine(function.offset, std::exchange(line, "") + ";");
        line += (line.empty() ? "  " + type.str() + " " : ", ") + name;
      }
      context.addLine(function.offset, line + ";");
    }
  }

  void addBody() {
    if (!lines.empty() && lines.back().text == "  return;")
      lines.pop_back();
    for (auto [index, line] : llvm::enumerate(lines))
      if (const Symbol *label = labelAt.lookup(index); label && label->isUsed)
        context.addLine(line.offset, label->cxx + ":;");
      else if (!line.text.empty())
        for (StringRef part : llvm::split(line.text, '\n'))
          context.addLine(line.offset, part.str());
  }

  const Symbol &symbol;
  const Function &function;
  llvm::ArrayRef<BodyItem> body;
  ModuleContext &context;
  Symbols &symbols;
  /// Whether it tells its caller, through `hasExited`, that the thread is to end.
  bool isExiting;
  bool callsExiting = false;
  Environment environment{.namesEverySpace = true};
  Strings results;
  unsigned depth = 0;
  llvm::DenseMap<size_t, std::vector<const BodyItem *>> labelsOf;
  std::vector<TranslatedLine> lines;
  /// By the index of its line, which is written only if a branch names it.
  llvm::DenseMap<size_t, const Symbol *> labelAt;
};

} // namespace

void defineFunction(const Symbol &symbol, ModuleContext &context) {
  FunctionWriter(symbol, context).run();
}

} // namespace cu2hip::ptx
