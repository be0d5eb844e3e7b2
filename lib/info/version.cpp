#include "info/commands.h"

#include "mappings/builtin_tables.h"
#include "support/hash.h"

#include <llvm/Config/llvm-config.h>

namespace cu2hip {

CommandResult printVersion() {
  // The tables change between releases too, so their content names them.
  std::vector<std::string> content;
  for (const EmbeddedFile &table : builtinTables())
    llvm::append_values(content, table.name.str(), table.text.str());
  llvm::outs() << "cu2hip " CU2HIP_VERSION "\nLLVM " LLVM_VERSION_STRING "\nmapping tables "
               << hashOf(content).substr(0, 12) << " (" << builtinTables().size()
               << " tables, format " << tableFormat << ")\n";
  return Done;
}

} // namespace cu2hip
