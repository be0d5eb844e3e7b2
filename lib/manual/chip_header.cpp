#include "manual/pages.h"

#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef start =
    R"(/* Generated from lib/targets/targets.yaml; do not edit. What a chip can do: each macro is for the
 * target of device code, and each function takes a device's gcnArchName. */
#pragma once

#include <stddef.h>

/* Whether `list`, of ids that each end in a space, has the chip. Its features do not count. */
static inline int cu2hipDetailIsAmong(const char *chip, const char *list) {
  while (*list) {
    size_t same = 0;
    while (list[same] != ' ' && list[same] == chip[same])
      ++same;
    if (list[same] == ' ' && (!chip[same] || chip[same] == ':'))
      return 1;
    while (*list++ != ' ')
      continue;
  }
  return 0;
}

/* Whether the target has one of Clang's builtins. SPIR-V claims them all. */
#ifdef __has_builtin
#define CU2HIP_CHIP_HAS(name) (CU2HIP_CHIP_GENERATION && __has_builtin(__builtin_amdgcn_##name))
#else
#define CU2HIP_CHIP_HAS(name) 0
#endif

/* clang-format off */
)";

} // namespace

std::string chipHeader() {
  std::string text = start.str();
  llvm::raw_string_ostream out(text);
  for (auto [key, member] : abilityKeys) {
    std::string name = key;
    llvm::replace(name, '-', '_');
    std::string macro = "#define CU2HIP_CHIP_" + llvm::StringRef(name).upper() + " ";
    unsigned usual = Abilities().*member;
    std::map<unsigned, std::vector<std::string>> others;
    for (const Processor &chip : TargetTable::builtIn().processors)
      if (chip.*member != usual)
        others[chip.*member].push_back(chip.id);

    std::string body;
    out << '\n';
    for (auto &[value, ids] : others) {
      out << (body.empty() ? "#if" : "#elif") << " defined(__";
      body += "  if (cu2hipDetailIsAmong(chip, \"" + llvm::join(ids, " ") + " \"))\n    return " +
              std::to_string(value) + ";\n";
      for (std::string &id : ids)
        llvm::replace(id, '-', '_');
      out << llvm::join(ids, "__) || defined(__") << "__)\n" << macro << value << '\n';
    }
    out << "#else\n"
        << macro << usual << "\n#endif\nstatic inline int cu2hipChip"
        << llvm::convertToCamelFromSnakeCase(name, true) << "(const char *chip) {\n"
        << body << "  return " << usual << ";\n}\n";
  }
  return text;
}

} // namespace cu2hip
