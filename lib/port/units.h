// Decides how each source file is parsed: as what language, and with which flags.
#pragma once

#include "port/port.h"

namespace cu2hip {

/// Reads the flags and the compile database into `port`, and gives the `units` and `headers` of a
/// request. Files that cannot be read as source are reported, and left out. `PortPurpose::Compile`
/// needs no `catalog`.
llvm::Expected<RewriteRequest> describeUnits(Port &port, const PortOptions &options,
                                             PortPurpose purpose,
                                             const std::optional<Catalog> &catalog);

} // namespace cu2hip
