#include "rewriter/parse/declarations.h"

#include "lex/edits.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {
namespace {

/// "char[256]" and "name" give "char name[256]"; "void (*)(int)" gives "void (*name)(int)".
std::string declarator(llvm::StringRef type, llvm::StringRef name) {
  size_t pointer = type.find("*)");
  size_t split = pointer != llvm::StringRef::npos ? pointer + 1 : type.find('[');
  return (type.take_front(split) + " " + name + type.substr(split)).str();
}

/// Fields whose paths start with `prefix`. Those that share the next part share an inner struct.
void writeFields(llvm::raw_ostream &out, llvm::ArrayRef<Mapping> fields, llvm::StringRef prefix) {
  llvm::StringSet<> innerStructs;
  for (const Mapping &field : fields) {
    llvm::StringRef path = field.cuda;
    if (!path.consume_front(prefix))
      continue;
    auto [name, rest] = path.split('.');
    if (rest.empty()) {
      out << declarator(field.type, name) << "; ";
    } else if (innerStructs.insert(name).second) {
      out << "struct { ";
      writeFields(out, fields, (prefix + name + ".").str());
      out << "} " << name << "; ";
    }
  }
}

void writeDeclaration(llvm::raw_ostream &out, const Mapping &mapping) {
  const std::string &name = mapping.cuda;
  switch (mapping.kind) {
  case NameKind::Enum:
    out << "typedef enum " << name << " { ";
    for (const Mapping &enumerator : mapping.children) {
      out << enumerator.cuda;
      if (enumerator.number && !mapping.rare)
        out << " = " << *enumerator.number;
      out << ", ";
    }
    out << "__cu2hip_last_" << name << " = 0x7fffffff } " << name << ";\n";
    break;
  case NameKind::Struct:
    // An opaque struct may still be held by value.
    out << "struct " << name << (mapping.children.empty() ? " { char __cu2hip_opaque; " : " { ");
    writeFields(out, mapping.children, "");
    out << "};\n";
    break;
  case NameKind::Type:
    out << "typedef " << declarator(mapping.type, name) << ";\n";
    break;
  case NameKind::Variable:
    out << "extern __device__ " << declarator(mapping.type, name) << ";\n";
    break;
  case NameKind::Function:
    out << "__host__ __device__ " << mapping.type << ' ' << name << "(__CU2HIP_ANY);\n";
    break;
  case NameKind::Macro:
    out << "#define " << name << ' ' << mapping.type << '\n';
    break;
  case NameKind::Namespace:
    out << "#ifdef __cplusplus\nnamespace " << name << " {}\n#endif\n";
    break;
  case NameKind::Header:
  case NameKind::Field:
  case NameKind::Enumerator:
    break;
  }
}

void writeKinds(llvm::raw_ostream &out, const Table &table, std::initializer_list<NameKind> kinds) {
  for (NameKind kind : kinds)
    for (const Mapping &mapping : table.mappings) {
      if (mapping.kind == kind && mapping.declare)
        out << *mapping.declare << (kind == NameKind::Macro ? "\n" : "\n;\n");
      else if (mapping.kind == kind)
        writeDeclaration(out, mapping);
    }
}

// A header may be included inside `extern "C"`, where overloads are not allowed.
constexpr llvm::StringRef beginLinkage = "#ifdef __cplusplus\nextern \"C++\" {\n#endif\n";
constexpr llvm::StringRef endLinkage = "#ifdef __cplusplus\n}\n#endif\n";

} // namespace

std::string cudaDeclarations(const Table &table) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << beginLinkage;
  writeKinds(out, table, {NameKind::Macro, NameKind::Namespace, NameKind::Enum});
  for (const Mapping &mapping : table.mappings)
    if (mapping.kind == NameKind::Struct && !mapping.declare)
      out << "typedef struct " << mapping.cuda << ' ' << mapping.cuda << ";\n";
  writeKinds(out, table, {NameKind::Type});
  out << table.declarations << '\n';
  writeKinds(out, table, {NameKind::Struct, NameKind::Variable, NameKind::Function});
  out << endLinkage;
  return text;
}

std::string hipDeclarations(const Table &table, const Catalog &catalog) {
  LexedFile cuda(cudaDeclarations(table));
  std::vector<Edit> edits;
  for (const Token &token : cuda.tokens()) {
    const Mapping *mapping = catalog.find(token.text);
    if (!mapping)
      continue;
    const std::string &hip = mapping->replacement.hip;
    edits.push_back({token.range, {hip.empty() ? "__cu2hip_absent_" + mapping->cuda : hip}});
  }
  return applyEdits(cuda, edits).text;
}

} // namespace cu2hip
