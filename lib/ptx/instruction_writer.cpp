#include "ptx/instruction_writer.h"

#include "ptx/constants.h"
#include "ptx/matching.h"
#include "ptx/refusals.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

class InstructionWriter {
public:
  InstructionWriter(const Statement &instruction, const Mnemonic &mnemonic, const Match &match,
                    Environment &environment)
      : instruction(instruction), mnemonic(mnemonic), match(match), form(*match.form),
        environment(environment), bindings(environment.bindings) {}

  llvm::Expected<std::string> write() {
    std::string code = writeOperation();
    if (!instruction.guard.empty())
      code = "if (" + source(instruction.guard) + ") " + code;
    if (!unknownName.empty())
      return refuseName(unknownName);
    if (!problem.empty())
      return refuse("cannot translate the PTX instruction '" + instruction.name + "': " + problem);
    return code + ";";
  }

private:
  std::string fail(const llvm::Twine &why) {
    if (problem.empty())
      problem = why.str();
    return "";
  }

  std::string writeOperation() {
    if (form.call == "return")
      return environment.isInKernel
                 ? "return"
                 : fail("only a kernel's own body can end one thread, with 'return'");
    if (form.call == "goto")
      return "goto " + label(instruction.operands[0].elements[0]);

    environment.need(form.topic);
    std::string destination;
    std::vector<std::string> arguments;
    for (auto [index, operand] : llvm::enumerate(instruction.operands)) {
      char role = match.roles[index];
      if (role == 'd' || role == 'p' || role == 'D')
        destination = writeDestination(operand, role == 'D');
      else if (role == 'm')
        destination = mergeInto(operand.elements[0], arguments);
      else if (role != '-')
        arguments.push_back(writeArgument(operand, role, index));
    }
    // Any register takes the result of a function, so moving one needs no call of its own.
    bool isCopy = form.call.starts_with("@mov<") && arguments[0].ends_with("()");
    return destination +
           (isCopy ? arguments[0] : callee() + "(" + llvm::join(arguments, ", ") + ")");
  }

  std::string callee() const {
    std::string text;
    for (StringRef rest = form.call; !rest.empty(); rest = rest.drop_front()) {
      if (rest.consume_front("$"))
        text += placeholder(rest.front());
      else
        text += rest.front();
    }
    return text;
  }

  std::string placeholder(char key) const {
    switch (key) {
    case '0':
      return mnemonic.opcode.str();
    case 'T':
      return llvm::join(
          llvm::map_range(mnemonic.types, [](StringRef type) { return findType(type)->cxx; }),
          ", ");
    case 'N':
      return std::to_string(instruction.operands[match.roles.find_first_of("DS")].elements.size());
    case 'M':
      return flags();
    default:
      return match.words[key - '1'].str();
    }
  }

  std::string flags() const {
    std::vector<std::string> names;
    for (auto [index, word] : llvm::enumerate(match.words))
      if (!word.empty() && !form.call.contains("$" + std::to_string(index + 1)))
        names.push_back("@" + word.str());
    bool isAccess = mnemonic.opcode == "ld" || mnemonic.opcode == "st";
    if (isAccess && names.empty() && environment.isPinned &&
        !llvm::is_contained(mnemonic.modifiers, "nc"))
      names.emplace_back("@pinned");
    return names.empty() ? "" : ", " + llvm::join(names, " | ");
  }

  std::string writeDestination(const Operand &operand, bool isVector) {
    std::vector<std::string> targets;
    targets.reserve(operand.elements.size());
    for (const Expression &element : operand.elements)
      targets.push_back(target(element));
    if (isVector || targets.size() > 1)
      return "@tie(" + llvm::join(targets, ", ") + ") = ";
    return targets[0] == sink ? "" : targets[0] + " = ";
  }

  std::string writeArgument(const Operand &operand, char role, size_t index) {
    if (role == 'a')
      return address(operand.elements[0], index);
    if (role == 't')
      return source(operand.elements[0]) + ", " + coordinates(operand.elements[1]);
    if (role == 'f')
      return field(operand.elements[0], mnemonic.types[index]);
    std::vector<std::string> values;
    values.reserve(operand.elements.size());
    for (const Expression &element : operand.elements)
      values.push_back(source(element, takesDouble(operand, index)));
    return role == 'S' ? "{" + llvm::join(values, ", ") + "}" : values[0];
  }

  std::string coordinates(Tokens tokens) {
    std::vector<std::string> values;
    for (Tokens part :
         split(isEnclosed(tokens, "{", "}") ? tokens.drop_front().drop_back() : tokens, ","))
      values.push_back(source(part));
    return values.size() > 4 ? fail("it has more than four coordinates")
                             : "{" + llvm::join(values, ", ") + "}";
  }

  /// Whether a floating-point literal at this place has 64 bits.
  bool takesDouble(const Operand &operand, size_t index) const {
    if (mnemonic.types.empty() || (mnemonic.opcode == "mov" && operand.elements.size() > 1))
      return false;
    bool isChoice = mnemonic.opcode == "slct" && index < 3;
    return (isChoice ? mnemonic.types.front() : mnemonic.types.back()).ends_with("64");
  }

  std::string address(llvm::ArrayRef<Token> tokens, size_t index) {
    auto names = [&](StringRef space) {
      return llvm::any_of(mnemonic.modifiers, [&](StringRef m) { return m.starts_with(space); });
    };
    // cp.async names two spaces, the destination's first.
    StringRef space = names("shared") && (index == 0 || !names("global")) ? "shared" : "generic";
    if (space == "generic" && environment.namesEverySpace && (names("global") || names("const")))
      space = names("global") ? "global" : "constant";
    if (tokens[0].kind == TokenKind::Pointer)
      space = "generic";
    std::string arguments = source(tokens.take_front());
    if (tokens.size() > 2 && (tokens[1].is("+") || tokens[1].is("-")))
      arguments += ", " + constant(tokens.drop_front(tokens[1].is("+") ? 2 : 1), false);
    else if (tokens.size() > 1)
      return fail("its address is not a register plus a constant");
    else if (space == "generic")
      return arguments;
    return "@" + space.str() + "(" + arguments + ")";
  }

  /// Takes the selector off an operand such as `a.b2` or `a.h1`, and returns it as the template
  /// arguments `uint8_t, 2`. Empty if there is none.
  static std::string takeSelector(Expression &tokens, StringRef type) {
    std::string &last = tokens.back().text;
    size_t dot = last.rfind('.');
    std::string selector = dot == std::string::npos ? "" : last.substr(dot + 1);
    if (!llvm::is_contained({"b0", "b1", "b2", "b3", "h0", "h1"}, selector))
      return "";
    last.resize(dot);
    if (last.empty())
      tokens.pop_back();
    return std::string(type == "u32" ? "uint" : "int") + (selector[0] == 'b' ? "8" : "16") +
           "_t, " + selector[1];
  }

  std::string field(Expression tokens, StringRef type) {
    std::string selector = takeSelector(tokens, type);
    return selector.empty() ? source(tokens) : "@field<" + selector + ">(" + source(tokens) + ")";
  }

  /// The field becomes the call's first argument.
  std::string mergeInto(Expression tokens, std::vector<std::string> &arguments) {
    std::string selector = takeSelector(tokens, mnemonic.types[0]);
    if (selector.empty() || tokens.empty())
      return fail("with four operands, it needs a second operation or a field of its destination");
    arguments.push_back("@Field<" + selector + ">()");
    return target(tokens) + " = ";
  }

  std::string label(const Expression &tokens) {
    auto found = environment.labels.find(tokens[0].text);
    if (found == environment.labels.end())
      return fail("its label is not in the same asm statement");
    environment.read.insert(found->second);
    return found->second;
  }

  std::optional<unsigned> findBinding(const Token &token) {
    unsigned index = 0;
    if (StringRef(token.text).getAsInteger(10, index))
      while (index < bindings.size() && bindings[index].name != token.text)
        ++index;
    if (index < bindings.size())
      return registerOwner(bindings, index);
    fail("the asm statement has no operand '%" + token.text + "'");
    return std::nullopt;
  }

  const Register *findRegister(const Token &token) const {
    for (const Register &declared : llvm::reverse(environment.registers.visible))
      if (declared.name == token.text)
        return &declared;
    return nullptr;
  }

  std::string target(const Expression &tokens) {
    const Token &token = tokens.front();
    if (tokens.size() == 1 && token.kind == TokenKind::Code)
      return token.text;
    if (tokens.size() > 1 || (token.kind != TokenKind::Word && token.kind != TokenKind::Reference))
      return fail("its destination is not a whole register");
    if (token.kind == TokenKind::Reference) {
      unsigned index = findBinding(token).value_or(bindings.size());
      if (index < bindings.size())
        ++environment.uses[index].writes;
      return markBinding(index);
    }
    if (const Register *declared = findRegister(token)) {
      environment.written.insert(declared->variable);
      return declared->variable;
    }
    if (token.text != "_")
      unknownName = token.text;
    return sink.str();
  }

  std::string source(llvm::ArrayRef<Token> tokens, bool isDouble = false) {
    if (tokens.size() == 1 &&
        (tokens[0].kind == TokenKind::Code || tokens[0].kind == TokenKind::Pointer))
      return tokens[0].text;
    if (tokens.size() == 2 && tokens[0].is("!") && findRegister(tokens[1]))
      return "!" + readName(tokens[1]);
    if (tokens.size() == 1 && tokens[0].kind == TokenKind::Word)
      return readName(tokens[0]);
    if (tokens.size() == 1 && tokens[0].kind == TokenKind::Reference)
      return readBinding(findBinding(tokens[0]));
    return constant(tokens, isDouble);
  }

  std::string readBinding(std::optional<unsigned> index) {
    if (!index)
      return "";
    ++environment.uses[*index].reads;
    return markBinding(*index);
  }

  std::string readName(const Token &token) {
    if (const Register *declared = findRegister(token)) {
      environment.read.insert(declared->variable);
      return declared->variable;
    }
    const SpecialRegister *special = findSpecialRegister(token.text);
    if (!special) {
      unknownName = token.text;
      return "";
    }
    environment.need(special->topic);
    if (!special->caveat.empty())
      environment.result.caveats.insert("on an AMD GPU, '" + token.text + "' " +
                                        special->caveat.str());
    return special->cxx.str();
  }

  std::string constant(Tokens tokens, bool isDouble) {
    llvm::Expected<std::string> text = writeExpression(tokens, isDouble, [&](const Token &token) {
      return constantTerm(token, tokens.size() == 1);
    });
    return text ? *text : fail(llvm::toString(text.takeError()));
  }

  std::string constantTerm(const Token &token, bool isAlone) {
    if (token.text == "WARP_SZ")
      return readName(token);
    std::optional<unsigned> index =
        token.kind == TokenKind::Reference ? findBinding(token) : std::nullopt;
    if (!index || !isConstant(bindings[*index]))
      return "";
    return isAlone ? readBinding(index) : "int64_t(" + readBinding(index) + ")";
  }

  static constexpr StringRef sink = "@Sink()";

  const Statement &instruction;
  const Mnemonic &mnemonic;
  const Match &match;
  const Form &form;
  Environment &environment;
  llvm::ArrayRef<Binding> bindings;
  std::string problem;
  std::string unknownName;
};

} // namespace

std::string markBinding(unsigned index) {
  return bindingMark + std::to_string(index) + bindingMark;
}

void Environment::need(StringRef topic) {
  result.headers.insert("cu2hip/ptx_" + topic.str() + ".h");
  result.assumes32Lanes |= topic == "warp" || topic == "matrix";
}

unsigned registerOwner(llvm::ArrayRef<Binding> bindings, unsigned index) {
  unsigned owner = 0;
  return StringRef(bindings[index].constraint).getAsInteger(10, owner) || owner >= index ? index
                                                                                         : owner;
}

bool isConstant(const Binding &binding) {
  return binding.constraint == "n" || binding.constraint == "i";
}

llvm::Expected<std::string> writeInstruction(const Statement &instruction,
                                             Environment &environment) {
  Mnemonic mnemonic(instruction.name);
  std::optional<Match> found = match(mnemonic, instruction.operands);
  if (!found)
    return refuseInstruction(instruction);
  return InstructionWriter(instruction, mnemonic, *found, environment).write();
}

} // namespace cu2hip::ptx
