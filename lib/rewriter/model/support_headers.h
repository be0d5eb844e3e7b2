// The support headers that translated code includes: compat/cu2hip/, built into the program.
#pragma once

#include "rewriter/model/request.h"

namespace cu2hip {

/// The text of each of `used` ("cu2hip/warp.h") and of the support headers that they include,
/// by name, with the assumptions of `settings` as their defaults.
std::map<std::string, std::string> supportFiles(const std::set<std::string> &used,
                                                const PortSettings &settings);

std::map<std::string, std::string> allSupportFiles(const PortSettings &settings);

/// As it is written, with no assumptions filled in.
std::optional<llvm::StringRef> supportHeaderText(llvm::StringRef name);

inline bool isSupportHeader(llvm::StringRef include) { return include.starts_with("cu2hip/"); }

/// As `__CUDA_ARCH__` writes it: 860 for 8.6.
unsigned computeCapabilityNumber(const PortSettings &settings);
/// As `CUDA_VERSION` writes it: 12040 for 12.4.
unsigned cudaVersionNumber(const PortSettings &settings);

} // namespace cu2hip
