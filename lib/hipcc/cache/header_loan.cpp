#include "hipcc/cache/header_loan.h"

#include "hipcc/cache/frontend_job.h"
#include "support/hash.h"
#include "targets/target_table.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

/// These ask about the processor after preprocessing.
constexpr llvm::StringRef lateQuestions[] = {"__builtin_amdgcn_processor_is",
                                             "__builtin_amdgcn_is_invocable"};

/// The macro that `line` defines or undefines, or "".
llvm::StringRef macroOf(llvm::StringRef line) {
  if (!line.consume_front("#define ") && !line.consume_front("#undef "))
    return "";
  return line.substr(0, line.find_first_of(" ("));
}

/// The last line about each macro.
std::map<llvm::StringRef, llvm::StringRef> byName(llvm::StringRef lines) {
  std::map<llvm::StringRef, llvm::StringRef> macros;
  for (llvm::StringRef line : llvm::split(lines.rtrim('\n'), '\n'))
    macros[macroOf(line)] = line;
  return macros;
}

} // namespace

std::string familyOf(llvm::StringRef processor) {
  const Processor *known = TargetTable::builtIn().find(processor);
  return known && !known->generic.empty() ? known->generic : processor.str();
}

std::vector<std::string> siblingsOf(llvm::StringRef processor) {
  std::string family = familyOf(processor);
  std::vector<std::string> siblings = TargetTable::builtIn().membersOf(family);
  siblings.push_back(family);
  llvm::erase(siblings, processor);
  return siblings;
}

// A borrowed header does not restore __COUNTER__, so the headers must have left it at 0.
std::string HeaderProfile::probeFor(llvm::StringRef prefix) {
  return prefix.str() + "counted __COUNTER__\n";
}

HeaderProfile HeaderProfile::fromPreprocessed(llvm::StringRef text) {
  auto [before, headers] = text.split(runtimeWrapper);
  if (!headers.rtrim().ends_with("counted 0") ||
      llvm::any_of(lateQuestions, [&](llvm::StringRef name) { return headers.contains(name); }))
    return {};
  HeaderProfile profile{.digest = digestOf(headers), .ownMacros = " "};
  for (llvm::StringRef line : llvm::split(before, '\n'))
    if (!macroOf(line).empty())
      profile.predefinitions.append(line).append("\n");
  for (llvm::StringRef line : llvm::split(headers, '\n'))
    if (llvm::StringRef name = macroOf(line); !name.empty())
      profile.ownMacros.append(name).append(" ");
  return profile;
}

std::optional<std::string> adapterBetween(const HeaderProfile &lender,
                                          const HeaderProfile &borrower) {
  if (lender.digest.empty() || lender.digest != borrower.digest)
    return std::nullopt;
  std::map<llvm::StringRef, llvm::StringRef> lent = byName(lender.predefinitions);
  std::map<llvm::StringRef, llvm::StringRef> wanted = byName(borrower.predefinitions);
  for (llvm::StringRef name : llvm::make_first_range(lent))
    wanted.try_emplace(name);

  std::string adapter = "#pragma clang system_header\n";
  for (const auto &[name, line] : wanted) {
    if (lent[name] == line)
      continue;
    if (llvm::StringRef(lender.ownMacros).contains((" " + name + " ").str()))
      return std::nullopt;
    adapter += ("#undef " + name + "\n" + line + "\n").str();
  }
  return adapter;
}

} // namespace cu2hip
