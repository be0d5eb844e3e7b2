#include "rewriter/model/facts.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

void merge(IncludeTarget &into, const IncludeTarget &other) {
  into.projectFiles.insert(other.projectFiles.begin(), other.projectFiles.end());
  into.cudaHeader = std::max(into.cudaHeader, other.cudaHeader);
  into.found |= other.found;
}

void mergeFile(FileFacts &into, FileFacts &other) {
  into.languages.merge(other.languages);
  into.libraries.merge(other.libraries);
  into.activeArms.merge(other.activeArms);
  into.mergedDeclarations.merge(other.mergedDeclarations);
  into.sites.merge(other.sites);
  for (const auto &[offset, use] : other.names)
    cu2hip::merge(into.names[offset], use);
  for (const auto &[offset, arguments] : other.calls)
    cu2hip::merge(into.calls[offset], arguments);
  for (const auto &[offset, target] : other.includes)
    merge(into.includes[offset], target);
  for (auto &[offset, expansions] : other.asmExpansions)
    into.asmExpansions[offset].merge(expansions);
  for (auto &[range, signatures] : other.mergedUses)
    into.mergedUses[range].merge(signatures);
}

} // namespace

void merge(NameUse &into, const NameUse &other) {
  into.own |= other.own;
  into.redeclared = into.redeclared ? into.redeclared : other.redeclared;
  if (!into.cuda || !other.cuda) {
    into.cuda = into.cuda ? into.cuda : other.cuda;
    return;
  }
  // Only a field's name can have two meanings. If they port differently, no one edit suits both.
  const std::string &first = into.cuda->replacement.hip;
  const std::string &second = other.cuda->replacement.hip;
  into.own |= first != second;
  if (std::tie(second, other.cuda->cuda) < std::tie(first, into.cuda->cuda))
    into.cuda = other.cuda;
}

void merge(std::vector<ArgumentTraits> &into, const std::vector<ArgumentTraits> &other) {
  for (auto [mine, theirs] : llvm::zip(into, other)) {
    mine.alwaysZero &= theirs.alwaysZero;
    mine.mayBeFunction |= theirs.mayBeFunction;
    mine.mayBeConstPointer |= theirs.mayBeConstPointer;
    if (theirs.type != ArgumentType::Unknown && theirs.type != mine.type)
      mine.type = mine.type == ArgumentType::Unknown ? theirs.type : ArgumentType::Other;
  }
  if (other.size() > into.size())
    llvm::append_range(into, llvm::drop_begin(other, into.size()));
}

void Facts::merge(Facts other) {
  for (auto &[path, file] : other.files)
    mergeFile(files[path], file);
  pastes.merge(other.pastes);
}

} // namespace cu2hip
