// Reports positional initialisers of structs whose fields HIP orders differently.

#include "rewriter/rules/rules.h"

namespace cu2hip {
namespace {

constexpr Rule fieldOrder{"field-order",
                          "A struct is initialised by position, and HIP's has another field order",
                          "The values would go to other fields after the port.\n\n"
                          "Initialise the struct with `{}` and assign each field by name."};

constexpr const Rule *rules[] = {&fieldOrder};

void apply(FileRewrite &file) {
  for (const Site *site : file.sites(SiteKind::ReorderedInitializer))
    file.report(fieldOrder, Severity::Error, site->range,
                "HIP orders the fields of '" + site->detail + "' differently",
                "Initialise it with {} and assign each field by name.");
}

} // namespace

constexpr Pass fieldOrderPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
