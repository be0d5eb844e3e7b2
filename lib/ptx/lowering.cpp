#include "ptx/lowering.h"

#include "ptx/forms.h"
#include "ptx/instruction_writer.h"
#include "ptx/refusals.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

bool isOutput(const Binding &binding) {
  return binding.constraint.starts_with('=') || binding.constraint.starts_with('+');
}

/// The C++ type of the register that a constraint asks for. Empty if there is none.
StringRef registerType(const Binding &binding) {
  return llvm::StringSwitch<StringRef>(StringRef(binding.constraint).ltrim("=+&% "))
      .Case("h", "uint16_t")
      .Case("r", "uint32_t")
      .Case("l", "uint64_t")
      .Case("f", "float")
      .Case("d", "double")
      .Default("");
}

/// A line of C++, with the marks that `writeInstruction` leaves.
struct Draft {
  std::string code;
  /// Where its PTX begins.
  unsigned offset = 0;
  std::string comment;
};

struct Local {
  std::string name;
  StringRef type;
  /// The register's name in PTX.
  std::string declared;
};

class Lowering {
public:
  Lowering(const AsmStatement &statement, const SharedRegisters &shared)
      : statement(statement), bindings(statement.bindings),
        environment{.bindings = bindings,
                    .isPinned = statement.isPinned,
                    .isInKernel = statement.isInKernel,
                    .registers = shared,
                    .uses = std::vector<Environment::Uses>(bindings.size())} {
    for (const Register &declared : shared.visible)
      names.insert(declared.variable);
  }

  llvm::Expected<Lowered> run(SharedRegisters &shared) {
    LexedText lexed = lex(statement.text);
    llvm::Expected<std::vector<Statement>> parsed = parse(lexed.tokens);
    if (!parsed)
      return refuse("cannot read this PTX: " + llvm::toString(parsed.takeError()));
    if (llvm::Error error = nameLabels(*parsed))
      return error;
    for (const Statement &next : *parsed)
      if (llvm::Error error = add(next))
        return error;
    if (llvm::Error error = checkConstraints())
      return error;
    if (lexed.tokens.empty())
      hideOperands();

    shareRegisters();
    result().isBlock = !isOneExpression();
    addComments(lexed.comments);
    if (result().isBlock)
      writeBlock();
    else
      writeInPlace();
    // Every other header includes this one.
    if (result().headers.size() > 1)
      result().headers.erase("cu2hip/ptx_core.h");
    shared = std::move(environment.registers);
    return std::move(result());
  }

private:
  Lowered &result() { return environment.result; }

  std::string newName(StringRef stem) {
    std::string name = stem.str();
    for (unsigned number = 2; statement.isTaken(name) || names.contains(name); ++number)
      name = stem.rtrim('_').str() + "_" + std::to_string(number);
    names.insert(name);
    return name;
  }

  /// The '_' keeps it from being a keyword or a system header's macro.
  std::string newNameFor(StringRef ptxName) {
    std::string stem = ptxName.trim("%$_").str();
    llvm::replace(stem, '$', '_');
    return newName((stem.empty() || llvm::isDigit(stem[0]) ? "r" : "") + stem + "_");
  }

  llvm::Error nameLabels(llvm::ArrayRef<Statement> statements) {
    for (const Statement &label : statements)
      if (label.kind == Statement::Kind::Label &&
          !environment.labels.try_emplace(label.name, newNameFor(label.name)).second)
        return refuse("cannot translate two PTX labels named '" + label.name + "'",
                      "Rename one of them.");
    return llvm::Error::success();
  }

  llvm::Error add(const Statement &next) {
    SharedRegisters &registers = environment.registers;
    switch (next.kind) {
    case Statement::Kind::OpenScope:
      ++registers.depth;
      break;
    case Statement::Kind::CloseScope:
      --registers.depth;
      std::erase_if(registers.visible,
                    [&](const Register &r) { return r.depth > registers.depth; });
      break;
    case Statement::Kind::Label:
      body.push_back({environment.labels[next.name] + ":;", next.offset});
      break;
    case Statement::Kind::Declaration:
      return declare(next);
    case Statement::Kind::Instruction:
      llvm::Expected<std::string> code = writeInstruction(next, environment);
      if (!code)
        return code.takeError();
      body.push_back({std::move(*code), next.offset});
      isConditional |= !next.guard.empty();
    }
    return llvm::Error::success();
  }

  llvm::Error declare(const Statement &declaration) {
    StringRef name = StringRef(declaration.name).drop_front(StringRef(".reg.").size());
    const Type *type = findType(storedAs(name));
    if (!type || type->cxx.starts_with("@"))
      return refuse("cannot translate the PTX declaration '" + declaration.name + "'",
                    "Declare scalar registers of at most 64 bits.");
    for (const std::string &declared : declaration.declared) {
      variables.push_back({newNameFor(declared), type->cxx, declared});
      environment.registers.visible.push_back(
          {declared, variables.back().name, environment.registers.depth});
    }
    return llvm::Error::success();
  }

  llvm::Error checkConstraints() const {
    for (auto [index, binding] : llvm::enumerate(bindings))
      if (registerType(binding).empty() && !isConstant(binding) &&
          registerOwner(bindings, index) == index)
        return refuse("cannot translate PTX with the constraint \"" + binding.constraint + "\"");
    return llvm::Error::success();
  }

  void hideOperands() {
    environment.need("core");
    for (auto [index, binding] : llvm::enumerate(bindings)) {
      if (registerType(binding).empty())
        continue;
      std::string operand = markBinding(index);
      std::string call = ("@opaque<" + registerType(binding) +
                          (statement.isPinned ? ", @pinned>(" : ">(") + operand + ");")
                             .str();
      body.push_back({isOutput(binding) ? (llvm::Twine(operand) + " = " + call).str() : call});
      environment.uses[index] = {.reads = 1, .writes = isOutput(binding) ? 1U : 0U};
    }
  }

  /// Moves the variables that later statements use out of this one's block.
  void shareRegisters() {
    std::vector<Register> &visible = environment.registers.visible;
    std::erase_if(variables, [&](const Local &variable) {
      auto found =
          llvm::find_if(visible, [&](const Register &r) { return r.variable == variable.name; });
      if (found != visible.end() && statement.isUsedLater(variable.declared)) {
        environment.need("core");
        // With no initialiser, which a `case` label could not jump past.
        result().sharedDeclarations.push_back("__attribute__((unused)) " + variable.type.str() +
                                              " " + variable.name + ";");
        return true;
      }
      if (found != visible.end())
        visible.erase(found);
      return !environment.read.contains(variable.name) &&
             !environment.written.contains(variable.name);
    });
  }

  /// Whether each operand's own expression can stand where PTX names it.
  bool isOneExpression() const {
    auto standsInPlace = [&](unsigned index) {
      const Binding &binding = bindings[index];
      auto [reads, writes] = environment.uses[index];
      if (!isOutput(binding))
        return writes == 0 && reads == 1;
      bool mayBeRead = binding.constraint.starts_with('+') && binding.isPure;
      return writes == 1 && reads <= (mayBeRead ? 1U : 0U);
    };
    return body.size() == 1 && !isConditional && variables.empty() && environment.labels.empty() &&
           llvm::all_of(llvm::seq<unsigned>(bindings.size()), standsInPlace);
  }

  void addComments(llvm::ArrayRef<Comment> inPtx) {
    std::vector<Comment> comments;
    std::ranges::merge(statement.comments, inPtx, std::back_inserter(comments), {},
                       &Comment::offset, &Comment::offset);
    for (const Comment &comment : comments) {
      auto next = llvm::find_if(body, [&](const Draft &draft) {
        return !draft.code.empty() && (!result().isBlock || draft.offset >= comment.offset);
      });
      if (comment.isTrailing && next != body.begin() && std::prev(next)->comment.empty())
        std::prev(next)->comment = comment.text;
      else
        body.insert(next, {.comment = comment.text});
    }
  }

  /// `locals` has a name for each binding that is not written as its own expression.
  void emit(const Draft &draft, llvm::ArrayRef<std::string> locals = {}) {
    Line line{.comment = draft.comment};
    std::string text;
    for (StringRef rest = draft.code; !rest.empty(); rest = rest.drop_front()) {
      if (rest.front() != bindingMark) {
        text += rest.front() == '@' ? prefix : std::string(1, rest.front());
        continue;
      }
      unsigned index = 0;
      rest = rest.drop_front();
      rest.consumeInteger(10, index);
      if (!locals.empty()) {
        text += locals[index];
        continue;
      }
      bool isBare = bindings[index].isPrimary || !rest.drop_front().starts_with(" =");
      line.code.emplace_back(text + (isBare ? "" : "("));
      line.code.emplace_back(index);
      text = isBare ? "" : ")";
    }
    if (!text.empty())
      line.code.emplace_back(text);
    result().lines.push_back(std::move(line));
  }

  void writeInPlace() {
    for (const Draft &draft : body)
      emit(draft);
  }

  void writeBlock() {
    // Local labels let a function hold the statement twice.
    std::vector<std::string> labels;
    for (const std::string &label : llvm::make_second_range(environment.labels)) {
      if (environment.read.contains(label))
        labels.push_back(label);
      else
        for (Draft &draft : body)
          if (draft.code == label + ":;")
            draft.code.clear();
    }
    if (!labels.empty())
      emit({"__label__ " + llvm::join(labels, ", ") + ";"});
    if (!bindings.empty())
      environment.need("core");
    if (!statement.isTaken("ptx") && !result().headers.empty() && !body.empty()) {
      emit({"namespace ptx = cu2hip::ptx;"});
      prefix = "ptx::";
    }

    std::vector<std::string> locals(bindings.size());
    std::vector<Draft> writeBacks;
    for (unsigned index : llvm::seq<unsigned>(bindings.size()))
      locals[index] = bind(index, writeBacks);
    for (const Local &variable : variables)
      emit({(environment.read.contains(variable.name) ? "" : "__attribute__((unused)) ") +
            variable.type.str() + " " + variable.name +
            (variable.type == "bool" ? " = false;" : " = 0;")});
    for (const Draft &draft : body)
      if (!draft.code.empty() || !draft.comment.empty())
        emit(draft, locals);
    for (const Draft &draft : writeBacks)
      emit(draft);
  }

  /// Evaluates an operand once, into a variable whose name it returns.
  std::string bind(unsigned index, std::vector<Draft> &writeBacks) {
    const Binding &binding = bindings[index];
    std::string expression = markBinding(index);
    auto [reads, writes] = environment.uses[index];
    if (registerOwner(bindings, index) != index)
      return "";
    if (!isOutput(binding) && reads + writes == 0) {
      emit({"(void)(" + expression + ");"});
      return "";
    }
    std::string local = newName("op" + std::to_string(index));
    std::string declaration =
        (isConstant(binding) ? "const auto" : "@Reg<" + registerType(binding).str() + ">") + " " +
        local + " = ";
    if (!isOutput(binding)) {
      emit({declaration + expression + ";"});
      return local;
    }

    if (!binding.isPure || binding.dependsOnOutput) {
      std::string reference = newName("out" + std::to_string(index));
      emit({"auto &" + reference + " = " + expression + ";"});
      expression = reference;
    }
    std::string initial = binding.constraint.starts_with('+') ? expression : "0";
    for (unsigned input = index + 1; input < bindings.size(); ++input)
      if (registerOwner(bindings, input) == index)
        initial = markBinding(input);
    emit({declaration + initial + ";"});
    writeBacks.push_back({expression + " = " + local + ";"});
    return local;
  }

  const AsmStatement &statement;
  llvm::ArrayRef<Binding> bindings;
  Environment environment;
  std::vector<Draft> body;
  std::vector<Local> variables;
  std::set<std::string> names;
  std::string prefix = "cu2hip::ptx::";
  bool isConditional = false;
};

} // namespace

llvm::Expected<Lowered> lower(const AsmStatement &statement, SharedRegisters &shared) {
  return Lowering(statement, shared).run(shared);
}

} // namespace cu2hip::ptx
