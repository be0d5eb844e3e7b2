// Reports the members of a CUDA library's namespace that its port does not have.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// A namespace of a table, or one inside it.
struct Scope {
  const Mapping *outermost = nullptr;
  /// Empty, or such as "wmma::".
  std::string path;

  bool operator==(const Scope &) const = default;
  bool has(llvm::StringRef name) const {
    return llvm::is_contained(outermost->members, path + name.str());
  }
  Scope inner(llvm::StringRef name) const { return {outermost, path + name.str() + "::"}; }
  bool exists() const {
    return llvm::any_of(outermost->members,
                        [&](const std::string &member) { return member.starts_with(path); });
  }
};

/// The namespaces with which a qualified name starts.
struct Qualifier {
  Scope scope;
  TokenId last = none;
};

class MemberChecker {
public:
  void learn(const FileRewrite &file, TokenId id) {
    std::optional<Qualifier> qualifier = qualifierAt(file, id);
    if (!qualifier)
      return;
    const LexedFile &source = file.source;
    TokenId before = source.previous(id);
    if (source.is(before, "::"))
      before = source.previous(before);
    TokenId after = source.next(qualifier->last);
    if (source.is(before, "=") && source.is(after, ";"))
      shorthands.add(source[source.previous(before)].text, file.file, qualifier->scope);
    else if (source.is(before, "namespace") && source.is(after, ";"))
      learnInnerNamespaces(file.file, qualifier->scope);
    else if (source.is(before, "namespace"))
      learnAdditions(file.file, after);
  }

  void check(FileRewrite &file, TokenId id) const {
    const LexedFile &source = file.source;
    std::optional<Qualifier> qualifier = qualifierAt(file, id);
    TokenId member = qualifier ? memberAfter(source, qualifier->last) : none;
    // A member that has an entry of its own is reported by that.
    if (member == none || qualifier->scope.has(source[member].text) ||
        additions.find(source[member].text, file.file) || hasGap(file, member))
      return;
    const auto &[space, path] = qualifier->scope;
    const Table &table = *file.project.catalog.findTable(space->library);
    file.report(unmappedApi, Severity::Error, source[member].range,
                "'" + space->cuda + "::" + path + source[member].text + "' has no equal in HIP",
                table.otherwise ? table.otherwise->why + " " + table.otherwise->instead : "");
  }

private:
  static bool hasGap(const FileRewrite &file, TokenId id) {
    const Mapping *mapping = file.cudaName(id);
    return mapping && mapping->replacement.gap;
  }

  static TokenId memberAfter(const LexedFile &source, TokenId id) {
    TokenId member = source.next(source.next(id));
    return source.is(source.next(id), "::") && source.isIdentifier(member) &&
                   !source.is(member, "template") && !source.is(source.next(member), "##") &&
                   !isMacroParameter(source, member)
               ? member
               : none;
  }

  std::optional<Qualifier> qualifierAt(const FileRewrite &file, TokenId id) const {
    const LexedFile &source = file.source;
    Qualifier found{.last = id};
    if (const Mapping *mapping = file.cudaName(id))
      found.scope.outermost = mapping;
    else if (const Scope *scope = shorthands.find(source[id].text, file.file);
             scope && file.isOpen(id) && qualifierOf(source, id) == none)
      found.scope = *scope;
    if (!found.scope.outermost || found.scope.outermost->members.empty())
      return std::nullopt;
    for (TokenId next = memberAfter(source, id);
         next != none && found.scope.inner(source[next].text).exists();
         next = memberAfter(source, next))
      found = {found.scope.inner(source[next].text), next};
    return found;
  }

  /// After `using namespace nvcuda`, `wmma` names `nvcuda::wmma`. `std` stays the standard's.
  void learnInnerNamespaces(const ProjectFile &file, const Scope &scope) {
    for (llvm::StringRef member : scope.outermost->members)
      if (member.consume_front(scope.path) && member.contains("::") && !member.starts_with("std::"))
        shorthands.add(member.split("::").first, file, scope.inner(member.split("::").first));
  }

  /// The project opens the namespace itself, so any name in the block may be a member.
  void learnAdditions(const ProjectFile &file, TokenId from) {
    const LexedFile &source = *file.source;
    TokenId open = from;
    while (source.is(open, "::") || source.isIdentifier(open))
      open = source.next(open);
    if (!source.is(open, "{") || source[open].partner == none)
      return;
    for (TokenId id = from; id < source[open].partner; ++id)
      if (source.isIdentifier(id) && (id < open || qualifierOf(source, id) == none))
        additions.add(source[id].text, file);
  }

  ScopedMap<Scope> shorthands;
  ScopedMap<> additions;
};

void apply(const ProjectRewrite &project) {
  MemberChecker checker;
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    for (TokenId id = 0; id < file.source.size(); ++id)
      if (file.source.isIdentifier(id))
        checker.learn(file, id);
  for (FileRewrite &file : llvm::make_second_range(project.files))
    for (TokenId id = 0; id < file.source.size(); ++id)
      if (file.source.isIdentifier(id) && file.source.is(file.source.next(id), "::"))
        checker.check(file, id);
}

} // namespace

constexpr Feature namespaceMembersFeature{.onProject = apply};

} // namespace cu2hip
