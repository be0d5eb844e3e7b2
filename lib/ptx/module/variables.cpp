#include "ptx/module/variables.h"

#include "ptx/constants.h"
#include "ptx/forms.h"
#include "ptx/refusals.h"
#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;
using Strings = std::vector<std::string>;

/// Empty if there is none.
StringRef elementType(const Variable &variable) {
  const Type *type = findType(storedAs(variable.type));
  return type && !type->cxx.starts_with("@") ? type->cxx : "";
}

std::string unsignedType(const Variable &variable) {
  return variable.type == "pred" ? "bool"
                                 : "uint" + std::to_string(8 * elementBytes(variable)) + "_t";
}

uint64_t alignmentOf(const Variable &variable) {
  return std::max<uint64_t>(variable.alignment,
                            uint64_t{elementBytes(variable)} * std::max(variable.vectorLength, 1U));
}

/// A byte of an address, as in `0xFF00(name)`: its number.
std::optional<unsigned> maskedByte(Tokens value) {
  uint64_t mask = 0;
  if (value.size() < 4 || !isEnclosed(value.drop_front(), "(", ")") ||
      StringRef(value[0].text).getAsInteger(0, mask) || mask == 0)
    return std::nullopt;
  unsigned byte = llvm::countr_zero(mask) / 8;
  return mask == uint64_t{0xFF} << (8 * byte) ? std::optional(byte) : std::nullopt;
}

class InitialiserWriter {
public:
  InitialiserWriter(const Variable &variable, Symbols &symbols)
      : variable(variable), symbols(symbols) {}

  /// Its braces and values, each with the comma that follows it.
  llvm::Expected<Strings> pieces() const {
    Strings written;
    for (Tokens rest = variable.initialiser; !rest.empty();) {
      if (rest[0].is("{") || rest[0].is("}")) {
        written.push_back(rest.consume_front().text);
        continue;
      }
      if (rest[0].is(",") && !written.empty()) {
        written.back() += rest.consume_front().text + " ";
        continue;
      }
      Tokens value =
          rest.take_until([](const Token &token) { return token.is(",") || token.is("}"); });
      if (llvm::Error error = element(value).moveInto(written.emplace_back()))
        return error;
      rest = rest.drop_front(value.size());
    }
    return written;
  }

  /// Whether it is an array of bytes with addresses among them, which C++ can write only as a
  /// struct.
  bool hasMaskedAddresses() const {
    return variable.dimensions.size() == 1 && elementBytes(variable) == 1 &&
           isEnclosed(variable.initialiser, "{", "}") &&
           llvm::any_of(split(inner(), ","),
                        [](Tokens value) { return maskedByte(value).has_value(); });
  }

  /// Adds the members of that struct to `members`.
  llvm::Expected<Strings> packedPieces(std::string &members) const {
    std::vector<Tokens> values = split(inner(), ",");
    Strings written = {"{"};
    size_t run = 0;
    auto endRun = [&](size_t end, size_t length) {
      if (length != 0)
        members += " uint8_t before" + std::to_string(end) + "[" + std::to_string(length) + "];";
      run = 0;
    };
    for (size_t index = 0; index < values.size();) {
      bool isAddress = maskedByte(values[index]).has_value();
      for (unsigned byte = 0; isAddress && byte < 8; ++byte)
        if (index + byte >= values.size() || maskedByte(values[index + byte]) != byte)
          return makeError("it holds only a part of an address");
      if (llvm::Error error = (isAddress ? address(values[index].drop_front(2).drop_back())
                                         : element(values[index]))
                                  .moveInto(written.emplace_back()))
        return error;
      written.back() += ", ";
      if (isAddress) {
        endRun(index, run);
        members += " uint64_t at" + std::to_string(index) + ";";
      }
      run += isAddress ? 0 : 1;
      index += isAddress ? 8 : 1;
    }
    size_t size = std::max<size_t>(variable.dimensions[0], values.size());
    endRun(size, run + size - values.size());
    written.emplace_back("}");
    return written;
  }

private:
  Tokens inner() const { return Tokens(variable.initialiser).drop_front().drop_back(); }

  llvm::Expected<std::string> element(Tokens value) const {
    if (!value.empty() && value[0].kind == TokenKind::Word && value[0].text != "WARP_SZ")
      return elementBytes(variable) == 8 ? address(value) : makeError("an address needs 64 bits");
    std::string type = elementType(variable).str();
    llvm::Expected<std::string> text = writeExpression(value, elementBytes(variable) == 8);
    if (!text)
      return text;
    bool isFloat = llvm::any_of(value, isFloatLiteral);
    if (isFloat && elementBytes(variable) < 4)
      return makeError("a floating-point literal needs 32 or 64 bits");
    if (isFloat && text->starts_with("0x"))
      return "__builtin_bit_cast(" + type + ", " + unsignedType(variable) + "(" + *text + "))";
    if (isFloat)
      return type.ends_with("_t") ? "__builtin_bit_cast(" + type + ", " + *text + ")" : *text;
    uint64_t number = 0;
    bool fits = !StringRef(*text).getAsInteger(0, number) &&
                llvm::isUIntN(8 * elementBytes(variable) - (type.starts_with('u') ? 0 : 1), number);
    return fits && type.ends_with("_t") ? *text : type + "(" + *text + ")";
  }

  /// `name`, `generic(name)`, or either with an offset.
  llvm::Expected<std::string> address(Tokens value) const {
    bool isGeneric = value.size() > 3 && value[0].text == "generic" && value[3].is(")");
    StringRef name = value.empty() ? "" : StringRef(value[isGeneric ? 2 : 0].text);
    Symbol *symbol = symbols.find(name);
    bool hasAddress = symbol && ((symbol->function && !symbol->function->isEntry) ||
                                 (symbol->variable && symbol->variable->space >= Space::Global));
    if (!hasAddress)
      return makeError("'" + name +
                       "' is no function, and no variable in global or constant memory");
    symbol->isUsed = true;
    Tokens offset = value.drop_front(isGeneric ? 4 : 1);
    if (offset.empty())
      return "(uint64_t)&" + symbol->cxx;
    llvm::Expected<std::string> bytes = writeExpression(offset, false);
    if (!bytes)
      return bytes;
    return "(uint64_t)((char *)&" + symbol->cxx + " + (" + StringRef(*bytes).ltrim('+').str() +
           "))";
  }

  const Variable &variable;
  Symbols &symbols;
};

StringRef linkagePrefix(const Variable &variable, bool hasLabel) {
  if (variable.linkage == Linkage::External)
    return "extern ";
  if (!hasLabel || (variable.space == Space::Shared && variable.linkage == Linkage::Private))
    return "static ";
  if (variable.linkage == Linkage::Private)
    return "CU2HIP_PTX_PRIVATE ";
  return variable.linkage == Linkage::Weak ? "CU2HIP_PTX_WEAK " : "";
}

StringRef spaceQualifier(const Variable &variable) {
  if (variable.isManaged)
    return "__managed__ ";
  if (variable.space == Space::Shared)
    return "__shared__ ";
  return variable.space == Space::Constant ? "__constant__ " : "__device__ ";
}

} // namespace

llvm::Error checkVariable(const Variable &variable) {
  std::string start = "cannot translate the PTX variable '" + variable.name + "': ";
  if (variable.type.ends_with("ref"))
    return refuse(start + "references to textures, samplers and surfaces are not translated",
                  "Pass a texture object or a surface object as a parameter.");
  if (elementType(variable).empty() ||
      (variable.type == "pred" && variable.space != Space::Register))
    return refuse(start + "it lacks a type of at most 64 bits", "Declare it with such a type.");
  bool needsSize = variable.initialiser.empty() && variable.linkage != Linkage::External;
  if (needsSize && llvm::is_contained(variable.dimensions, 0) && variable.space != Space::Global &&
      variable.space != Space::Constant)
    return refuse(start + "its size is not known", "Give the array a size.");
  if ((variable.space == Space::Register && !variable.dimensions.empty()) ||
      (variable.space != Space::Register && variable.count) ||
      (variable.space < Space::Global && !variable.initialiser.empty()))
    return refuse(start + "its state space does not allow this declaration",
                  "Declare each variable by itself, and store its value with an instruction.");
  return llvm::Error::success();
}

unsigned elementBytes(const Variable &variable) {
  unsigned bits = 8;
  llvm::to_integer(storedAs(variable.type).drop_front(), bits);
  return bits / 8;
}

uint64_t sizeInBytes(const Variable &variable) {
  uint64_t size = uint64_t{elementBytes(variable)} * std::max(variable.vectorLength, 1U);
  for (uint64_t length : variable.dimensions)
    size *= length;
  return size;
}

bool isScalar(const Variable &variable) {
  return variable.dimensions.empty() && variable.vectorLength == 0;
}

std::string valueType(const Variable &variable) {
  if (isScalar(variable))
    return elementType(variable).str();
  if (variable.space == Space::Register)
    return "@Vector<" + unsignedType(variable) + ", " + std::to_string(variable.vectorLength) + ">";
  return "@Bytes<" + std::to_string(sizeInBytes(variable)) + ", " +
         std::to_string(alignmentOf(variable)) + ">";
}

std::string passedType(const Variable &variable) {
  return isScalar(variable) ? unsignedType(variable) : valueType(variable);
}

std::string declareMemory(const Variable &variable, StringRef qualifiers, StringRef name) {
  std::string text;
  if (alignmentOf(variable) > elementBytes(variable))
    text = "alignas(" + std::to_string(alignmentOf(variable)) + ") ";
  text += (qualifiers + elementType(variable) + " " + name).str();
  // An array may be empty in PTX, and not in C++.
  bool mayLackSize = variable.linkage == Linkage::External || !variable.initialiser.empty();
  for (uint64_t length : variable.dimensions)
    text += length == 0 && mayLackSize ? "[]"
                                       : "[" + std::to_string(std::max<uint64_t>(length, 1)) + "]";
  if (variable.vectorLength != 0)
    text += "[" + std::to_string(variable.vectorLength) + "]";
  return text;
}

llvm::Expected<Strings> defineStatic(const Variable &variable, StringRef name, StringRef label,
                                     Symbols &symbols) {
  std::string qualifiers =
      (linkagePrefix(variable, !label.empty()) + spaceQualifier(variable)).str();
  InitialiserWriter initialiser(variable, symbols);
  std::string members;
  llvm::Expected<Strings> pieces =
      initialiser.hasMaskedAddresses() ? initialiser.packedPieces(members) : initialiser.pieces();
  if (!pieces)
    return refuse("cannot translate the initial value of '" + variable.name +
                      "': " + llvm::toString(pieces.takeError()),
                  "Store the value from a kernel, or from the host.");
  Strings lines = {members.empty() ? declareMemory(variable, qualifiers, name)
                                   : "alignas(" + std::to_string(alignmentOf(variable)) + ") " +
                                         qualifiers + "struct __attribute__((packed)) " +
                                         name.str() + "Parts {" + members + " } " + name.str()};
  if (!label.empty() && variable.space != Space::Shared)
    lines.back() += " __asm__(\"" + label.str() + "\")";
  lines.back() += pieces->empty() ? "" : " = ";
  constexpr size_t width = 100;
  for (const std::string &piece : *pieces) {
    if (lines.back().size() + piece.size() > width && lines.back().ends_with(", ")) {
      lines.back().pop_back();
      lines.emplace_back("    ");
    }
    lines.back() += piece;
  }
  lines.back() += ";";
  return lines;
}

} // namespace cu2hip::ptx
